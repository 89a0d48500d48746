"""Lines to events and environment."""
