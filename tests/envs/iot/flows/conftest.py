import numpy as np
import pandas as pd
import pytest

from infragym.envs.iot.flows import FlowOptions, read_flows


@pytest.fixture
def table():
    """Four classes of 100 distinct flows each, which overlap in every column."""
    random = np.random.default_rng(0)
    kind = np.repeat(np.arange(4), 100)
    return pd.DataFrame(
        {
            "duration": random.lognormal(-kind, 1.0).round(6),
            "orig_bytes": random.lognormal(5 + kind % 2, 1.0).astype(int),
            "orig_pkts": random.poisson(3 + 4 * (kind // 2)),
            "proto": np.where(random.random(400) < 0.2 + 0.2 * kind, "tcp", "udp"),
            "label": np.array(["Benign", "PortScan", "Mirai", "DDoS"])[kind],
        }
    )


@pytest.fixture
def read(tmp_path):
    """Saves a table as CSV, and reads it with these options."""

    def read(table, seed=0, **options):
        table.to_csv(tmp_path / "flows.csv", index=False)
        return read_flows(tmp_path / "flows.csv", FlowOptions(**options), seed)

    return read


@pytest.fixture
def assert_same():
    def assert_same(flows, expected):
        assert flows.schema.features == expected.schema.features
        assert flows.class_names == expected.class_names
        for name, pool in expected.pools.items():
            np.testing.assert_array_equal(flows.pools[name].features, pool.features)
            np.testing.assert_array_equal(flows.pools[name].stages, pool.stages)
            np.testing.assert_array_equal(flows.pools[name].weights, pool.weights)

    return assert_same


@pytest.fixture
def rows_of():
    """The set of a pool's rows of features."""
    return lambda features: {row.tobytes() for row in features}
