"""The GitHub App and the Action: read a thread as it is now, plan, and apply the difference."""
