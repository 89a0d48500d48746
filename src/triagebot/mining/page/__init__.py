"""report.html: one file with the findings, their charts and every issue."""
