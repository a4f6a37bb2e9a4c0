"""Turning a scenario into the tables that the compiled rules read."""
