import numpy as np
import pytest
from anomaly_calibration import clean_series

import infragym
from infragym.envs.anomaly.bdlm import Model, Series
from infragym.envs.anomaly.evidence import SCALES
from infragym.envs.anomaly.files import Readings
from infragym.envs.anomaly.jobs.agent import PRETRAINED, load_units
from infragym.envs.anomaly.monitor.record import Record
from infragym.envs.anomaly.monitor.sensor import Column
from infragym.envs.anomaly.monitor.survey import learn_monitor, run_monitor
from infragym.envs.anomaly.monitor.watching import Watcher
from infragym.learn.networks import norm


def record_of(days, columns):
    readings = Readings("made", days, True, np.arange(len(days)), columns)
    parts = {name: Column.of(days, values, readings.rows) for name, values in columns.items()}
    return Record(readings, parts, {}, (), None)


def test_false_alarms_come_at_about_the_rate_asked_for():
    """Thirty are expected, so that a few short series suffice."""
    rng, days = np.random.default_rng(0), 7.0 * np.arange(470)
    record = record_of(days, {f"s{n}": clean_series(rng, days, n % 3 == 0) for n in range(36)})
    outcomes = run_monitor(learn_monitor(record, load_units(), per_year=5), record).values()
    assert sum(outcome.guard.false_alarms for outcome in outcomes) == pytest.approx(30, rel=0.01)
    assert 0.4 * 30 < sum(len(outcome.alarms) for outcome in outcomes) < 1.5 * 30


def test_a_rarer_alarm_needs_a_higher_threshold():
    days = 7.0 * np.arange(300)
    record = record_of(days, {"a": clean_series(np.random.default_rng(1), days, False)})
    thresholds = [
        learn_monitor(record, load_units(), rate).guards["a"].threshold
        for rate in (1e-6, 0.003, 0.1, 3)
    ]
    assert (np.diff(thresholds) < 0).all()


def test_the_compiled_agent_scores_as_the_policy_does():
    model, values = Model("level"), np.random.default_rng(0).normal(size=300) + np.arange(300) / 99
    inputs = model.inputs(Series(values))
    moments = Watcher(model, load_units(), 300).run(model.prior(), inputs, np.inf)
    keep, averages, expected = 1 - 0.5 ** np.arange(SCALES), 0, []
    for innovation in moments["innovation"]:
        averages = keep * averages + np.sqrt(1 - keep**2) * innovation
        expected.append(norm(np, infragym.load_policy(PRETRAINED).weights, averages))
    assert moments["score"][1:] == pytest.approx(expected[1:], rel=1e-3)
