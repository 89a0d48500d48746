"""Runs read-only probes on the user's machine, and writes what they print as one report."""
