import json
import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import gymnasium as gym
import pytest

from infragym import load_policy
from infragym.learn.sweeps.cluster import Cluster
from infragym.learn.sweeps.pools import PoolLostError

from support.sweeps import blind_cluster, run_json, write_city, write_sweep

distributed = pytest.importorskip("distributed")


def kill_a_worker_in_mid_run(cluster, sweep):
    while not sweep.done():
        for nanny in cluster.workers.values():
            if any(Path(nanny.worker_dir).glob("*/run/checkpoint.safetensors")):
                os.kill(pid := nanny.pid, signal.SIGKILL)
                return pid
        time.sleep(0.02)
    return None


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_workers_without_the_clients_disk_finish_a_sweep_although_one_is_killed(folder, tmp_path):
    sumocfg = write_city(folder)
    city = {"world": "traffic", "sumocfg": "city/city.sumocfg"}
    file = write_sweep(scenarios={"city": city}, algorithms="ppo", seeds=2, steps=1, episodes=2)
    with blind_cluster(folder, tmp_path / "workers", workers=2) as cluster:
        address = cluster.scheduler_address
        with (
            distributed.Client(address, set_as_default=False) as client,
            pytest.raises(FileNotFoundError, match="not on this machine"),
        ):
            client.submit(sumocfg.read_text).result()
        with ThreadPoolExecutor(1) as thread:
            sweep = thread.submit(run_json, "sweep", file, "--scheduler", address)
            assert kill_a_worker_in_mid_run(cluster, sweep)
            facts = sweep.result()
        bereft = Cluster(address)
    with pytest.raises(PoolLostError):
        bereft.slots()
    bereft.close()

    assert (facts["trained"], facts["failures"]) == (2, [])
    run = facts["scenarios"]["city"]["runs"][1]
    scoring = "--sumocfg", sumocfg, "--episodes", 2, "--seed", 2
    scored = run_json("eval", "traffic", "--policy", run["out"], *scoring)
    assert scored["delay"] == run["figures"]["delay"]
    policy = load_policy(run["out"])
    gym.make(policy.world, **policy.environment).reset(seed=0)
    inputs = json.loads(Path(run["out"], "run.json").read_text())["inputs"]
    assert {str(sumocfg), str(folder / "demand.rou.xml")} <= {one["path"] for one in inputs}
    again = run_json("sweep", file, "--scheduler", address)  # needs no cluster
    assert (again["trained"], again["failures"]) == (0, [])
    assert "<canvas" in Path(again["report"]).read_text(encoding="utf-8")  # the map
