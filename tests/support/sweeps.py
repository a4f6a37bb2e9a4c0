"""Sweeps whose workers can be watched, blinded and broken."""

import json
import os
import shutil
import signal
import sys
from concurrent.futures import Future
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import partial
from io import StringIO
from pathlib import Path

import yaml

import infragym
from infragym.cli import main
from infragym.learn.problem import Problem
from infragym.learn.settings import Budget
from infragym.learn.sweeps.jobs import Job
from infragym.learn.sweeps.model import Scenario, Setup
from infragym.learn.sweeps.pools import Disk
from infragym.learn.sweeps.posed import Posed

_JUNCTION = Path(infragym.__file__).parent / "envs" / "traffic" / "scenarios" / "junction"


def run_json(*words, status=0):
    with redirect_stdout(StringIO()) as out:
        assert main([*map(str, words), "--json"]) == status
    return json.loads(out.getvalue())


def write_sweep(file="study.yml", **document):
    Path(file).write_text(yaml.safe_dump(document, sort_keys=False))
    return Path(file)


def write_city(folder):
    """A .sumocfg that names one file by an absolute path, and one outside its own folder."""
    (folder / "city").mkdir()
    shutil.copy(_JUNCTION / "junction.net.xml", folder / "city" / "my roads.net.xml")
    shutil.copy(_JUNCTION / "junction.rou.xml", folder / "demand.rou.xml")
    (folder / "city" / "city.sumocfg").write_text(
        f'<configuration><net-file value="{folder / "city" / "my roads.net.xml"}"/>'
        '<route-files value="../demand.rou.xml"/><end value="200"/></configuration>'
    )
    return folder / "city" / "city.sumocfg"


class InlinePool:
    """One worker in this very process, which is sent copies of the inputs."""

    def __init__(self, scratch):
        self.disk, self.calls = Disk(False, partial(str, scratch)), []

    def slots(self):
        return 1

    def warm_up(self, *_):
        pass

    def submit(self, function, job, *arguments):
        self.calls.append(job)
        future = Future()
        future.set_result(function(job, *arguments))
        return future

    def close(self):
        pass


@dataclass(frozen=True)
class Errand(Job):
    """Calls a function in place of training."""

    name: str
    seed: int
    action: object

    group = property(lambda self: self.name)
    key = property(lambda self: f"{self.name}{self.seed}")

    def perform(self, posed, folder):
        return {"value": self.action(), "pid": os.getpid()}


def errand(name, action=int, seed=0, **values):
    setup = Setup("support.sweeps:pose_nothing", values)
    return Errand(Scenario("any", "any", setup, Budget(steps=1), 1, None, {}), name, seed, action)


def pose_nothing(**values):
    return Posed(Problem("any", "any", {}), [])


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def die_once(flag):
    if not flag.exists():
        flag.touch()
        die()


def blind_to(folder, folder_of_its_own):
    """From now on, this process can neither read nor write there."""

    def refuse(event, arguments):
        touches = event in ("open", "os.listdir", "os.scandir", "os.mkdir")
        if touches and str(arguments[0]).startswith(str(folder)):
            raise FileNotFoundError(2, "not on this machine", str(arguments[0]))

    os.chdir(folder_of_its_own)  # or a relative path would pass
    sys.addaudithook(refuse)


@contextmanager
def blind_cluster(client_folder, scratch, workers):
    """A Dask cluster on loopback, whose workers cannot see the client's folder."""
    from distributed import LocalCluster

    scratch.mkdir()
    preload = f"from support.sweeps import blind_to\nblind_to{str(client_folder), str(scratch)}\n"
    with LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        processes=True,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
        local_directory=str(scratch),
        preload=[preload],
    ) as cluster:
        yield cluster
