"""From a file of readings to calibrated alarms."""
