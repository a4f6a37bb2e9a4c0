"""Timing, for `infragym bench` and for the scripts that compare with other libraries."""
