"""Learners, saved policies and evaluation, for any Gymnasium vector environment."""

from infragym.learn.tabular import EpsilonGreedy, QLAgent

__all__ = ["EpsilonGreedy", "QLAgent"]
