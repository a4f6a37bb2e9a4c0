import numpy as np

from infragym.envs.anomaly.jobs.curves import curve


def test_values_next_to_zero_stay_numbers():
    assert curve(np.asarray, np.arange(2.0), np.array([0, 1e-320]))["y"] == [0, 0]
