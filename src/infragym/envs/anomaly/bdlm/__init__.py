"""Bayesian dynamic linear models."""
