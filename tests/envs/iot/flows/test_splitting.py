from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.metrics import balanced_accuracy_score, f1_score
from threadpoolctl import threadpool_limits

from infragym.core.errors import InputError
from infragym.envs.iot.flows import FlowOptions, read_flows, read_flows_like

ROW = np.arange(400)
NOON = 1_600_084_800  # of 14 September 2020


def assert_disjoint(flows):
    rows = [{row.tobytes() for row in pool.features} for pool in flows.pools.values()]
    assert not any(one & other for one, other in combinations(rows, 2))


def predictions(flows):
    """The true and the predicted stages of the evaluation rows."""
    training, held_out = flows.pools["predictor"], flows.pools["evaluation"]
    model = HistGradientBoostingClassifier(max_iter=15, learning_rate=0.2)
    with threadpool_limits(1):
        model.fit(training.features, training.stages)
        return held_out.stages, model.predict(held_out.features)


def test_each_class_is_dealt_in_the_shares(table, read):
    sizes = {name: np.bincount(pool.classes).tolist() for name, pool in read(table).pools.items()}
    assert sizes == {
        "predictor": [50] * 4,
        "calibration": [10] * 4,
        "defender": [20] * 4,
        "evaluation": [20] * 4,
    }


def test_the_seed_decides_the_split(table, read, assert_same):
    assert_same(read(table, seed=3), read(table, seed=3))
    assert read(table, seed=3).schema != read(table, seed=4).schema


def test_copies_become_a_weight_on_one_side(table, read):
    copied = pd.concat([table] * 3 + [table[:40].assign(label="DDoS")], ignore_index=True)
    flows = read(copied.assign(sport=np.arange(len(copied))))
    assert_disjoint(flows)
    weights = np.concatenate([pool.weights for pool in flows.pools.values()])
    assert sorted(weights) == [1] * 40 + [3] * 400
    assert flows.facts["classes"]["DDoS"]["distinct_rows"] == 140


def test_rows_that_differ_only_in_a_column_left_out_stay_together(table, read):
    table = table.assign(**{f"copy{n}": table.duration * (n + 2) for n in range(20)})
    table = table.assign(**{f"m{n}": np.random.default_rng(n).random(400) for n in range(22)})
    flows = read(pd.concat([table.assign(extra=0), table.assign(extra=ROW % 2)]))
    assert "extra" not in flows.schema.features
    assert_disjoint(flows)
    assert {weight for pool in flows.pools.values() for weight in pool.weights} == {2}


@pytest.mark.parametrize("seed", range(3))
def test_a_handful_of_rows_reaches_every_pool_that_it_can(seed, table, read):
    flows = read(pd.concat([table[:204], table[300:302], table[300:301]]), seed)
    classes = flows.facts["classes"]
    assert list(classes["Mirai"]["pools"].values()) == [1, 1, 1, 1]
    assert list(classes["DDoS"]["pools"].values()) == [1, 0, 0, 1]
    assert "Too few distinct rows of DDoS to reach: calibration, defender" in flows.lines
    training = flows.pools["predictor"]
    assert training.weights[training.stages == 4].tolist() == [2]


def test_shuffled_labels_score_at_chance(table, read):
    """Each row has five copies, from which a split by rows would learn its label by heart."""
    random = np.random.default_rng(0)
    noise = pd.DataFrame(random.random((1000, 30))).add_prefix("m")
    noise["label"] = random.permutation(np.repeat(["Benign", "DDoS"], 500))
    flows = read(pd.concat([noise] * 5).sort_values("label").assign(serial=np.arange(5000)))
    assert balanced_accuracy_score(*predictions(flows)) == pytest.approx(0.5, abs=0.1)
    assert balanced_accuracy_score(*predictions(read(table))) > 0.45  # against 0.25


@pytest.mark.parametrize("devices", [2, 3, 10])
def test_split_by_holds_out_whole_devices(devices, table, read, rows_of):
    table["unit"] = [f"unit {row % devices}" for row in ROW]
    flows = read(table, split_by="unit")
    assert "unit" not in flows.schema.features
    assert_disjoint(flows)
    assert flows.facts["split"]["whole_groups_in_every_pool"] == (devices == 10)
    for name, pool in flows.pools.items():
        assert set(pool.stages) == {0, 1, 3, 4}
        pooled = rows_of(pool.features)
        units = table.unit[[row.tobytes() in pooled for row in flows.schema.encode(table)]]
        if name == "evaluation" or devices == 10:
            assert len(units) == table.unit.isin(units).sum()


def test_a_row_that_two_devices_share_is_not_evaluated(table, read):
    table["unit"] = ROW % 2
    flows = read(pd.concat([table, table[:40].assign(unit=1 - table.unit)]), split_by="unit")
    assert_disjoint(flows)
    assert flows.facts["passed_over"] == {"held out, but a copy of a training row": 40}


def test_split_by_file(table, tmp_path):
    for part in range(2):
        table[part::2].to_csv(tmp_path / f"{part}.csv")
    flows = read_flows(tmp_path, FlowOptions(split_by="file"))
    assert len(flows.pools["evaluation"].stages) == 200


def test_split_by_refuses_what_it_cannot_hold_out(table, read):
    with pytest.raises(InputError, match="split_by ts: every row is of 2020-09-14"):
        read(table.assign(ts=NOON + ROW), split_by="ts")
    with pytest.raises(InputError, match="split_by ts: cannot tell the day from"):
        read(table.assign(ts=ROW / 7), split_by="ts")
    with pytest.raises(InputError, match="split_by unit leaves the predictor pool without both"):
        read(table.assign(unit=ROW < 100), split_by="unit")


def spelled(seconds, style):
    return pd.to_datetime(seconds, unit="s").strftime(style)


TIMES = {
    "seconds": lambda s: {"ts": s},
    "milliseconds": lambda s: {"ts": s * 1000},
    "ISO": lambda s: {"ts": spelled(s, "%Y-%m-%dT%H:%M:%SZ")},
    "day first": lambda s: {"ts": spelled(s, "%d/%m/%Y %H:%M:%S")},
    "month first": lambda s: {"ts": spelled(s, "%m/%d/%Y %I:%M:%S %p")},
    "a spreadsheet's days": lambda s: {"ts": s / 86400 + 25569},
    "two columns": lambda s: {"date": spelled(s, "%d-%b-%y"), "time": spelled(s, "%H:%M:%S")},
}


@pytest.mark.parametrize("style", TIMES)
def test_a_time_column_means_days_which_replay_in_true_order(style, table, read):
    table = pd.concat([table, table[:1]], ignore_index=True)
    seconds = NOON + 1000 * np.random.default_rng(0).permutation(401)
    times = TIMES[style](seconds)
    flows = read(table.assign(**times), split_by=next(iter(times)))
    assert flows.facts["split"]["groups"] == 6
    days = spelled(np.sort(seconds), "%Y-%m-%d")
    expected = flows.schema.encode(table.iloc[np.argsort(seconds)])
    expected = expected[days.isin(flows.facts["split"]["held_out"])]
    trained = np.concatenate([p.features for n, p in flows.pools.items() if n != "evaluation"])
    is_new = ~(expected[:, None] == trained).all(axis=2).any(axis=1)
    np.testing.assert_array_equal(flows.replay.features, expected[is_new])


def test_replay_keeps_the_copies_of_the_evaluation_rows(table, read, rows_of):
    assert read(table).replay is None
    flows = read(pd.concat([table, table]).assign(ts=NOON + np.arange(800)))
    assert rows_of(flows.replay.features) == rows_of(flows.pools["evaluation"].features)
    assert flows.replay.stages.tolist() == np.repeat([0, 1, 3, 4], 20).tolist() * 2


def test_a_clock_without_dates_replays_only_when_named(table, read):
    assert read(table.assign(ts=-ROW / 7)).lines[-1].startswith("No replay: column ts has no dates")
    assert read(table.assign(ts=-ROW / 7), time="ts").replay.stages[::20].tolist() == [4, 3, 1, 0]


def test_a_date_centuries_away_is_only_an_early_one(table, read):
    table["ts"] = ["0001-01-01 00:00:00", *spelled(NOON + ROW[1:], "%Y-%m-%d %H:%M:%S")]
    assert read(table).replay.stages[::20].tolist() == [0, 1, 3, 4]


def test_ambiguous_dates_are_not_guessed(table, read):
    table["ts"] = [f"0{1 + row % 2}/0{2 - row % 2}/2020 10:{row % 60:02}" for row in ROW]
    flows = read(table)
    assert flows.replay is None
    assert "day or the month first" in flows.lines[-1]
    with pytest.raises(InputError, match="column ts: 01/02/2020 10:00 may have the day or"):
        read(table, split_by="ts")


def test_rt_iot2022(shared_data):
    flows = read_flows(shared_data / "iot" / "RT_IOT2022.zip")
    facts = flows.facts
    rows = pd.DataFrame(facts["classes"].values()).groupby("stage").rows.sum().to_dict()
    assert rows == {"benign": 12507, "reconnaissance": 7630, "foothold": 7787, "flood": 95193}
    assert facts["unknown_labels"] == []
    unusable = {name for name, why in facts["left_out"].items() if not why.startswith("adds less")}
    assert unusable == {"column 1", "id.orig_p", "id.resp_p", "bwd_URG_flag_count"}
    assert all(len(set(pool.classes)) == 12 for pool in flows.pools.values())
    assert_disjoint(flows)
    true, predicted = predictions(flows)
    assert f1_score(true > 0, predicted > 0, average="macro") > 0.97
    assert f1_score(true, predicted, average="macro") > 0.85


def test_iot23(shared_data):
    flows = read_flows(shared_data / "iot" / "iot23_34-1_conn.log.labeled.gz")
    assert [(each["stage"], each["rows"]) for each in flows.facts["classes"].values()] == [
        ("benign", 1923),
        ("reconnaissance", 122),
        ("botnet", 6706),
        ("flood", 14394),
    ]
    assert len(flows.schema.features) == 12
    assert len(flows.replay.stages) == flows.pools["evaluation"].weights.sum()


def test_ciciot2023(shared_data):
    flows = read_flows(shared_data / "iot" / "ciciot2023_46f_sample_traffic.csv")
    assert flows.facts["classes"]["0"]["stage"] == "benign"
    assert not {"IAT", "Number", "Weight", "true_binary_label"} & set(flows.schema.features)
    with pytest.raises(InputError, match="lacks the trained features"):
        read_flows_like(shared_data / "iot" / "ciciot2023_39f_SqlInjection.csv.gz", flows.schema)
