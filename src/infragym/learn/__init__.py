"""Learners, saved policies and evaluation, for any Gymnasium vector environment."""

from typing import TYPE_CHECKING

from infragym.core.lazy import lazy_names
from infragym.learn.tabular import EpsilonGreedy, QLAgent

if TYPE_CHECKING:
    from infragym.learn.factory import AlgorithmFactory

__all__ = ["AlgorithmFactory", "EpsilonGreedy", "QLAgent"]

__getattr__ = lazy_names(__name__, {"factory": ["AlgorithmFactory"]})  # keeps `--help` quick
