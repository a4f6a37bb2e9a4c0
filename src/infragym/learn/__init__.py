"""Learners, saved policies and evaluation, for any Gymnasium vector environment."""
