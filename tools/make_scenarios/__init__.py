"""Rebuilds the built-in traffic scenarios: run `python -m make_scenarios` in `tools`."""
