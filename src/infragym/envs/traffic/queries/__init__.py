"""Answers to the read calls of TraCI, from the fast simulator."""
