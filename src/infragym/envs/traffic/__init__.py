"""Traffic signals on SUMO networks."""
