import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from infragym.core.errors import InputError
from infragym.envs.iot.flows import FlowOptions, Schema, read_flows_like
from infragym.envs.iot.flows.names import role_by_name
from infragym.envs.iot.flows.splitting import fingerprints_of

ROW = np.arange(400)
COUNTER = "a counter or an identifier"
NAMES = {
    "a port": "id.resp_p; Destination Port; L4_SRC_PORT; sport; dsport; tcp.dstport",
    "an address": "id.orig_h; Src IP; IPV4_DST_ADDR; srcip; saddr; ip.src_host; smac; dns_query",
    "a time": "ts; Timestamp; stime; Ltime; frame.time; date; pkt_time",
    COUNTER: "uid; Flow ID; pkSeqID; Unnamed: 0; __index_level_0__; seq; stcpb; tcp.checksum",
    "another label": "attack_cat; Attack_type; true_8class_label; subcategory; type; y",
    None: "orig_ip_bytes; ct_src_dport_ltm; Time_To_Live; Protocol Type; IPv; Flow IAT Mean; sttl;"
    "Idle Max; flow_duration; service; conn_state; transport; TnP_Per_Dport; MI_dir_L5_weight",
}
LEAKS = {
    "a counter that restarts": (lambda random: ROW % 100, COUNTER),
    "a shuffled counter": (lambda random: random.permutation(400), COUNTER),
    "a clock from zero": (lambda random: random.random(400).cumsum(), COUNTER),
    "a slow counter": (lambda random: ROW // 7, COUNTER),
    "milliseconds": (lambda random: random.uniform(1.6e12, 1.61e12, 400), "a time"),
    "dates": (lambda random: random.choice(["2020-01-02", "2020-01-03"], 400), "a time"),
    "IPv4": (lambda random: random.choice(["192.0.2.1", "192.0.2.2"], 400), "an address"),
    "IPv6": (lambda random: random.choice(["2001:db8::1", "2001:db8::2"], 400), "an address"),
    "services": (lambda random: random.choice([22, 53, 443, 1883], 400), "a port"),
    "ephemeral ports": (lambda random: random.integers(32768, 61000, 400), "a port"),
    "tokens": (lambda random: [f"x{n}" for n in ROW], "an identifier or free text"),
    "a class code": (lambda random: ROW // 100 * 2.5, "restates the label"),
    "a flag": (lambda random: ROW >= 100, "restates the label"),
    "a capture number": (lambda random: ROW // 50, "restates the label"),
    "a finer label": (lambda random: [f"k{n // 100}{n % 2}" for n in ROW], "restates the label"),
    "a verdict": (lambda random: random.choice(["benign", "attack"], 400), "another label"),
    "mixed units": (
        lambda random: [f"{n % 30} {'kkM'[n % 3]}B" for n in ROW],
        "numbers with units; take the units out to use it",
    ),
    "a constant": (lambda random: 7, "constant"),
}


@pytest.mark.parametrize("role", NAMES)
def test_names(role):
    names = [name.strip() for name in NAMES[role].split(";")]
    assert {name: role_by_name(name) for name in names} == dict.fromkeys(names, role)


@pytest.mark.parametrize("leak", LEAKS)
def test_a_leak_is_found_by_its_values(leak, table, read):
    make, reason = LEAKS[leak]
    flows = read(table.assign(extra=make(np.random.default_rng(1))))
    assert flows.facts["left_out"] == {"extra": reason}


def test_a_measurement_that_separates_well_is_kept(table, read):
    packets = np.random.default_rng(1).integers(1, 6, 400) + 50 * (ROW >= 100)
    assert "extra" in read(table.assign(extra=packets)).schema.features


def test_few_features_are_padded(table, read):
    flows = read(table.assign(twin=table.duration), drop=["orig_pkts"])
    assert flows.schema.features == ("duration", "orig_bytes", "proto")
    assert flows.facts["left_out"]["twin"] == "the same as duration"
    features = flows.pools["predictor"].features
    assert (features.shape[1], features.dtype) == (22, np.float32)
    assert features.any(axis=0).tolist() == [True] * 3 + [False] * 19


def test_given_features_are_used_in_their_order(table, read):
    flows = read(table.assign(dport=ROW % 3), features=["PROTO", "dport", "duration"])
    assert flows.schema.features == ("proto", "dport", "duration")
    assert "The given feature dport is a port, and may give the label away" in flows.lines


def wide(table):
    """Thirty columns that all repeat `duration`."""
    return table.assign(**{f"copy{n}": table.duration * (n + 2) for n in range(30)})


def test_informative_columns_come_before_repeats(table, read):
    features = read(wide(table)).schema.features
    assert len(features) == 22
    assert {"orig_bytes", "orig_pkts", "proto"} <= set(features[:4])


def test_held_out_rows_shape_neither_the_choice_nor_the_scaling(table, read):
    random = np.random.default_rng(1)
    table = table.assign(device=ROW % 5, **{f"noise{n}": random.random(400) for n in range(30)})
    before = read(table, split_by="device")
    held_out = table.device.astype(str).isin(before.facts["split"]["held_out"])
    for name in table.filter(like="noise").columns[::2]:
        table.loc[held_out, name] += 100 * (ROW[held_out] // 100)
    assert read(table, split_by="device").schema == before.schema


def test_heavy_tails_are_scaled_to_an_even_spread(table, read):
    table["orig_bytes"] = 10 ** np.random.default_rng(1).uniform(0, 8, 400)
    flows = read(table)
    values = flows.pools["predictor"].features[:, flows.schema.features.index("orig_bytes")]
    assert (values.mean(), values.std()) == pytest.approx((0, 1), abs=1e-4)
    assert np.quantile(values, [0.25, 0.75]) == pytest.approx([-0.87, 0.87], abs=0.2)


def test_a_saved_schema_encodes_a_raw_table_as_the_pools_were(table, read, rows_of):
    flows = read(table, stages={"Mirai": "flood"}, drop=["orig_pkts"])
    schema = Schema.from_json(json.loads(json.dumps(flows.schema.to_json())))
    assert schema == flows.schema
    raw = table.drop(columns="label").rename(columns=str.upper).astype({"DURATION": str})
    raw["PROTO"] = raw.PROTO.str.upper().astype("category")
    pooled = np.concatenate([pool.features for pool in flows.pools.values()])
    assert rows_of(schema.encode(raw)) == rows_of(pooled)
    assert schema.encode(raw[:0]).shape == (0, 22)


def test_case_counts_only_in_a_history(table, read):
    letters = np.random.default_rng(1).choice(["S", "s", "D"], 400)
    schema = read(
        table.assign(history=letters, state=letters), features=["history", "state", "duration"]
    ).schema
    assert [set(scale.levels) for scale in schema.scales[:2]] == [{"S", "s", "D"}, {"s", "d"}]


def test_odd_values_encode_within_the_bound(table, read):
    schema = read(table, features=["duration", "proto"]).schema
    odd = {"duration": [np.inf, -1e308, np.nan, 0], "proto": ["udp", "tcp", "sctp", None]}
    features = schema.encode(pd.DataFrame(odd))
    assert features[:2, 0].tolist() == [8, -8]
    assert features[2, 0] == features[3, 0]
    assert features[:, 1].tolist() == [-2, 2, 0, 0]


@pytest.mark.parametrize(
    "damage",
    [{"scales": []}, {"features": 3}, {"scales": [{"unit": 0, "centre": 0, "spread": 1}] * 4}],
)
def test_a_damaged_schema_is_refused(damage, table, read):
    with pytest.raises(InputError, match="damaged"):
        Schema.from_json(read(table).schema.to_json() | damage)


def test_a_second_table_is_read_like_the_first(table, read, rows_of, tmp_path):
    table = table.rename(columns={"label": "code"}).assign(code=ROW // 100)
    first = read(table, label="code", stages={1: "benign", 3: "flood"})
    table[table.columns[::-1]][100:].to_csv(tmp_path / "other.csv")
    second = read_flows_like(tmp_path / "other.csv", first.schema)
    assert list(second.pools) == ["evaluation"]
    assert second.facts["stages"] == {"1": "benign", "2": "foothold", "3": "flood"}
    assert rows_of(second.pools["evaluation"].features) == rows_of(first.schema.encode(table[100:]))

    options = FlowOptions(stages={2: "botnet"})
    trained = fingerprints_of(first.pools["predictor"].features)
    unseen = read_flows_like(tmp_path / "other.csv", first.schema, options, trained)
    assert np.bincount(unseen.pools["evaluation"].stages).tolist() == [50, 0, 0, 50, 50]


def test_a_second_table_may_be_one_class_in_other_units(table, read, tmp_path):
    other = table.drop(columns="label").assign(duration=table.duration * 1e9)
    other.to_csv(tmp_path / "SqlInjection.pcap.csv", index=False)
    flows = read_flows_like(tmp_path / "SqlInjection.pcap.csv", read(table).schema)
    assert flows.facts["stages"] == {"SqlInjection": "foothold"}
    assert flows.lines[-1].endswith("perhaps in other units: duration")


def test_a_second_table_must_have_the_features(table, read, tmp_path):
    schema = read(table).schema
    table.drop(columns=["proto", "duration"]).to_csv(tmp_path / "other.csv")
    with pytest.raises(InputError, match=r"other\.csv: lacks the trained features duration, proto"):
        read_flows_like(tmp_path / "other.csv", schema)
    with pytest.raises(InputError, match="column duration: holds text"):
        schema.encode(table.assign(duration="long"))


def test_the_schema_loads_no_table_library():
    check = "import sys, infragym.envs.iot.flows; print({'pandas', 'pyarrow'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "set()\n"
