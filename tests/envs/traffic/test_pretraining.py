"""The command that rebuilds the pretrained policies."""

import subprocess
import sys

import infragym
from infragym.envs.traffic.jobs.sensors import SENSORS


def test_it_writes_a_policy_for_each_kind_of_sensors(pytestconfig, tmp_path):
    command = [sys.executable, "-m", "pretrain_traffic", tmp_path, "--effort=0.004", "--towns=3"]
    subprocess.run(command, cwd=pytestconfig.rootpath / "tools", check=True)
    for name, sensors in SENSORS.items():
        policy = infragym.load_policy(tmp_path / name)
        assert policy.environment == {"observation": sensors.observation}
