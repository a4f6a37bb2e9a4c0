"""Eye pointing: the gaze model of Chen, Acharya, Oulasvirta and Howes (CHI 2021)."""

from infragym.envs.pointing.search import eye_bundle, eye_search
from infragym.envs.pointing.task import ChenEyePointingTask
from infragym.envs.pointing.world import PointingWorld

__all__ = ["ChenEyePointingTask", "PointingWorld", "eye_bundle", "eye_search"]
