"""What the bot, the miner and the command line share of GitHub's API."""
