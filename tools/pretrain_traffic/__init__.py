"""Rebuilds the pretrained traffic policies: run `python -m pretrain_traffic` in `tools`."""
