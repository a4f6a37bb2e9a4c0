"""The classes of sumo-rl, on either back end."""
