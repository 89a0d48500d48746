"""Loads and checks signatures/."""
