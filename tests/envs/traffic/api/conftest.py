import importlib.resources

import numpy as np
import pytest

from infragym.envs.traffic import SumoEnvironment

SCENARIOS = importlib.resources.files("infragym.envs.traffic") / "scenarios"


@pytest.fixture(params=["fast", "sumo"])
def backend(request):
    if request.param == "sumo":
        pytest.importorskip("libsumo")
    return request.param


@pytest.fixture
def build():
    """Makes environments on built-in scenarios, and closes them so that libsumo is free again."""
    made = []

    def make(name="junction", seconds=100, maker=SumoEnvironment, **arguments):
        if arguments.get("backend") == "sumo":
            pytest.importorskip("libsumo")
        stem = SCENARIOS / name / name
        files = {"net_file": f"{stem}.net.xml", "route_file": f"{stem}.rou.xml"}
        made.append(maker(**files | {"num_seconds": seconds, "sumo_warnings": False} | arguments))
        return made[-1]

    yield make
    for env in made:
        env.close()


@pytest.fixture
def make(build, backend):
    return lambda *positional, **arguments: build(*positional, backend=backend, **arguments)


@pytest.fixture
def sumo_rl(monkeypatch):
    """sumo-rl on libsumo, whatever was imported before."""
    monkeypatch.setenv("SUMO_HOME", pytest.importorskip("sumo").SUMO_HOME)
    libsumo, peer = pytest.importorskip("libsumo"), pytest.importorskip("sumo_rl")
    module = importlib.import_module("sumo_rl.environment.env")
    monkeypatch.setattr(module, "traci", libsumo)
    monkeypatch.setattr(module, "LIBSUMO", True)
    return peer


@pytest.fixture
def play():
    def run(env, seed=0):
        """What each step of an episode returns, under actions that are always the same."""
        random, steps = np.random.default_rng(0), []
        env.reset(seed=seed)
        while env.sim_step < env.sim_max_time:
            actions = {name: random.integers(env.action_spaces(name).n) for name in env.ts_ids}
            steps.append(env.step(actions[env.ts_ids[0]] if env.single_agent else actions))
        return steps

    return run
