"""Readers that turn SUMO files into plain descriptions."""
