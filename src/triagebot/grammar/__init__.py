"""Loads grammars/, and parses a line by one of their rules."""
