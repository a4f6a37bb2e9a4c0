"""A traffic scenario, as `infragym sweep` runs it."""

from collections.abc import Mapping
from typing import Any

from infragym.envs.traffic.jobs.sensors import sensor_note
from infragym.envs.traffic.jobs.site import MEASURES, Site
from infragym.envs.traffic.jobs.training import learning_problem
from infragym.learn.sweeps.posed import Posed


def pose(arguments: Mapping[str, Any], sensors: str) -> Posed:
    site = Site.survey(arguments, "fast")
    return Posed(learning_problem(site, sensors), MEASURES, [*site.notes(), sensor_note(sensors)])
