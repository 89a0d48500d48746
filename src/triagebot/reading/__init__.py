"""From bytes and Markdown to clean lines that remember where they came from."""
