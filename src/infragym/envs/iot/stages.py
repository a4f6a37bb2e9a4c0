"""The stages of an attack, and the width of the telemetry that shows them."""

STAGES = ("benign", "reconnaissance", "foothold", "botnet", "flood")  # a stage is its index
FEATURE_COUNT = 22
FEATURE_BOUND = 8.0  # no scaled feature is further from zero
