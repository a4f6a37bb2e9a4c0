"""Batches that are too large are refused in every world, before they fill the memory."""

import json
import subprocess
import sys

import gymnasium as gym
import pytest

from infragym.core.arguments import MAX_ROWS, MAX_WORKERS
from infragym.core.errors import InputError

WORLDS = [f"infragym/{name}-v0" for name in ("Traffic", "Anomaly", "IoT", "Pointing", "Bandit")]
UNDER_A_CAP = """
import json, resource, sys
import gymnasium as gym
from infragym.core.errors import InputError

def mebibytes(name):
    return next(int(line.split()[1]) >> 10 for line in open("/proc/self/status") if name in line)

cases = json.loads(sys.argv[1])
for world, *_ in cases:
    gym.make_vec(world)  # loads its libraries
resource.setrlimit(resource.RLIMIT_AS, [(mebibytes("VmSize") + 1024) << 20] * 2)
before = mebibytes("VmHWM")
for world, rows, arguments in cases:
    try:
        gym.make_vec(world, rows, **arguments) if rows else gym.make(world, **arguments)
    except InputError as error:
        print(error)
print(mebibytes("VmHWM") - before)
"""


@pytest.mark.parametrize("world", WORLDS)
@pytest.mark.parametrize(("name", "most"), [("num_envs", MAX_ROWS), ("threads", MAX_WORKERS)])
def test_a_count_past_its_limit_is_refused(world, name, most):
    with pytest.raises(InputError, match=f"{name} must be at most {most}"):
        gym.make_vec(world, **{name: most + 1})


def test_rows_that_are_environments_of_their_own_have_a_lower_limit():
    with pytest.raises(InputError, match=f"reward_fn of your own, num_envs .* most {MAX_WORKERS}"):
        gym.make_vec(WORLDS[0], MAX_WORKERS + 1, reward_fn=lambda signal: 0.0)


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on the address space")
def test_what_the_memory_cannot_hold_is_refused_before_it_is_filled(tmp_path):
    routes = tmp_path / "specks.rou.xml"
    routes.write_text(
        '<routes><vType id="speck" length="1e-6"/>'
        '<flow id="f" type="speck" from="west1-A1" to="A1-east1" period="exp(500)"/></routes>'
    )
    cases = [
        *((world, MAX_ROWS, {}) for world in WORLDS),
        (WORLDS[0], 2**17, {}),
        (WORLDS[2], 2**17, {}),
        (WORLDS[-1], MAX_WORKERS, {"threads": MAX_WORKERS}),
        (WORLDS[-1], 4096, {"observation_engine": {"novelty": {"buckets": 2**24}}}),
        (WORLDS[0], None, {"scenario": "junction", "route_file": str(routes)}),
    ]
    command = [sys.executable, "-c", UNDER_A_CAP, json.dumps(cases)]
    *messages, filled = subprocess.check_output(command, text=True).splitlines()
    assert sum(text.startswith("there is not enough memory") for text in messages) == len(cases)
    assert int(filled) < 256  # MiB, of the 1,024 that the cap leaves
