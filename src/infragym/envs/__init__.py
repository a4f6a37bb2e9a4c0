"""One folder a world."""
