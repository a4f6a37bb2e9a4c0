"""Reads the files in which engineers keep a structure's readings."""

from infragym.core.serials import datenum_to_datetime
from infragym.envs.anomaly.files.reading import read_readings
from infragym.envs.anomaly.files.readings import Readings
from infragym.envs.anomaly.files.states import createData

__all__ = ["Readings", "createData", "datenum_to_datetime", "read_readings"]
