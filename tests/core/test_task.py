import math
import pickle
from dataclasses import FrozenInstanceError, dataclass

import numpy as np
import pytest

from infragym.core.compile import kernel
from infragym.core.errors import InputError
from infragym.core.task import Task, TaskRows, parameter


@dataclass(frozen=True)
class Weather(Task):
    rain: float = parameter(1.0, low=0.0, high=4.0)
    winds: tuple[float, ...] = parameter((0.0, 0.5), low=-1.0, high=1.0)


@kernel
def storminess(records, row):
    return records[row].rain + records[row].winds[1]


def test_values_become_plain_floats_and_tuples():
    task = Weather(rain=np.int32(4), winds=np.array([-1, 1]))
    assert repr(task) == "Weather(rain=4.0, winds=(-1.0, 1.0))"
    assert len({task, pickle.loads(pickle.dumps(task))}) == 1
    with pytest.raises(FrozenInstanceError):
        task.rain = 0.0


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"rain": 4.1}, r"Weather\.rain must be a number from 0 to 4, not 4\.1"),
        ({"rain": -0.1}, r"Weather\.rain"),
        ({"rain": math.nan}, r"Weather\.rain .* not nan"),
        ({"rain": 10**400}, r"Weather\.rain"),
        ({"rain": "1"}, r"Weather\.rain"),
        ({"rain": [1.0]}, r"Weather\.rain"),
        ({"winds": 0.5}, r"Weather\.winds must be a list"),
        ({"winds": [0.0, 2.0]}, r"Weather\.winds\[1\]"),
        ({"snow": 1.0}, "no parameter 'snow'; it has rain, winds"),
        ({"cls": 1.0}, "no parameter 'cls'"),
    ],
)
def test_bad_values_are_refused_by_name(values, message):
    with pytest.raises(InputError, match=message):
        Weather(**values)
    with pytest.raises(InputError, match=message):
        TaskRows(Weather, 2, values)


@pytest.mark.parametrize(
    ("tasks", "rains"),
    [
        (None, [1, 1, 1]),
        (Weather(rain=2), [2, 2, 2]),
        ({"rain": 3}, [3, 3, 3]),
        ([Weather(rain=2), {"rain": 3}], [2, 3, 2]),
        ([{"rain": rain} for rain in range(5)], [0, 1, 2]),
    ],
)
def test_tasks_are_cycled_over_the_rows(tasks, rains):
    rows = TaskRows(Weather, 3, tasks)
    assert list(rows) == [Weather(rain=rain) for rain in rains]
    assert rows.records["rain"].tolist() == rains


@pytest.mark.parametrize(
    ("tasks", "message"),
    [
        ([], "empty"),
        ("rain", "must be a Weather or a mapping"),
        ([Task()], "must be a Weather or a mapping"),
        ([{}, {"winds": [0.0]}], r"Weather\.winds has 1 values, but .* have 2"),
    ],
)
def test_bad_lists_of_tasks_are_refused(tasks, message):
    with pytest.raises(InputError, match=message):
        TaskRows(Weather, 3, tasks)


def test_a_kernel_sees_a_changed_row_without_recompiling():
    rows = TaskRows(Weather, 2)
    records = rows.records
    assert storminess(records, 1) == 1.5
    rows[1] = {"rain": 3, "winds": [0, -1]}
    assert [storminess(records, row) for row in range(2)] == [1.5, 2.0]
    assert len(storminess.signatures) == 1


def test_a_refused_task_changes_nothing():
    rows = TaskRows(Weather, 2)
    with pytest.raises(InputError):
        rows[:] = {"rain": 3, "winds": [0.0]}
    assert list(rows) == [Weather(), Weather()]


def test_a_flag_is_no_number():
    with pytest.raises(InputError, match="not True"):
        TaskRows(Weather, 2, {"rain": True})


def test_rows_are_read_one_at_a_time():
    with pytest.raises(InputError, match="one row at a time"):
        TaskRows(Weather, 2)[:2]
