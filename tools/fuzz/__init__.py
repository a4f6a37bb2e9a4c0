"""Feeds damaged files to the readers. In `tools`, run `python -m fuzz --help`."""
