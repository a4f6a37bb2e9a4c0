"""Learners, saved policies and evaluation, for any Gymnasium vector environment."""

from infragym.learn.factory import AlgorithmFactory
from infragym.learn.tabular import EpsilonGreedy, QLAgent

__all__ = ["AlgorithmFactory", "EpsilonGreedy", "QLAgent"]
