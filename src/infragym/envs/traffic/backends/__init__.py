"""One simulation at a time, fast or in real SUMO, behind one interface."""
