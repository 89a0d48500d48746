"""What keeps breaking in a tracker's past issues, for whom, and what no signature explains yet."""
