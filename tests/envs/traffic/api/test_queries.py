"""TraCI's read calls on the fast back end, beside SUMO's answers on traffic without chance."""

import re
from pathlib import Path

import numpy as np
import pytest

from infragym.core.errors import InputError, NotModelledError

pytest.importorskip("sumo")

from support.traffic import netconvert, netgenerate, write_routes

NODES = """
    <node id="a" x="0" y="0" type="traffic_light"/>
    <node id="b" x="130" y="0" type="traffic_light"/>
    <node id="w" x="-200" y="0"/> <node id="e" x="250" y="0"/>
    <node id="n" x="0" y="120"/> <node id="s" x="0" y="-90"/>
    <node id="m" x="130" y="100"/> <node id="t" x="130" y="-100"/>"""
EDGES = "".join(
    f'<edge id="{a}{b}" from="{a}" to="{b}" speed="13.89"/>'
    for a, b in ("wa", "ab", "be", "na", "as", "mb", "bt")
)
DEMAND = """
    <vType id="car" sigma="0" speedDev="0"/>
    <vType id="van" sigma="0" speedDev="0" vClass="delivery" length="7" maxSpeed="12"/>
    <flow id="east" type="car" from="wa" to="be" end="200" period="9" departSpeed="max"/>
    <flow id="south" type="van" from="na" to="as" end="200" period="13"/>
    <trip id="lone" type="car" from="mb" to="bt" depart="14"/>"""
DOMAINS = ("lane", "edge", "junction", "trafficlight", "vehicle", "simulation")
WITHOUT_ID = ("getIDList", "getIDCount")


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("street")
    return {
        "net_file": netconvert(folder, NODES, EDGES),
        "route_file": write_routes(folder, DEMAND),
    }


def in_step(build, **arguments):
    """Yield the two environments and what they returned, after every step."""
    envs = [build(seconds=130, backend=name, **arguments) for name in ("fast", "sumo")]
    for env in envs:
        env.reset(seed=0)
    while (now := envs[0].sim_step) < 130:
        actions = {"a": int(now // 30 % 2), "b": int(now // 45 % 2)}
        yield envs, [env.step({name: actions[name] for name in env.ts_ids}) for env in envs]


def is_same(ours, theirs):
    if hasattr(theirs, "phases"):
        return is_same(*([(p.duration * 1.0, p.state) for p in x.phases] for x in (ours, theirs)))
    if type(ours) is not type(theirs):
        return False
    if isinstance(theirs, tuple | list):
        return len(ours) == len(theirs) and all(map(is_same, ours, theirs))
    return ours == pytest.approx(theirs, abs=0.01)


def compare_calls(fast, sumo, domains):
    """Yield each call's name, its argument and both answers."""
    for domain in domains:
        ours, theirs = getattr(fast.sumo, domain), getattr(sumo.sumo, domain)
        for call in (name for name in dir(ours) if name.startswith("get")):
            if call == "getAllProgramLogics" and not fast.fixed_ts:
                continue  # SUMO adds a program for the lights that an agent sets
            needs_id = domain != "simulation" and call not in WITHOUT_ID
            for given in zip(theirs.getIDList()) if needs_id else [()]:
                yield (
                    f"{domain}.{call}",
                    given,
                    getattr(ours, call)(*given),
                    getattr(theirs, call)(*given),
                )


@pytest.mark.parametrize("arguments", [{"ts_ids": ["a"]}, {"fixed_ts": True}])
def test_every_call_has_sumos_type_and_value(build, files, arguments):
    answered = set()
    for envs, _ in in_step(build, **files, **arguments, delta_time=1):
        for call, given, ours, theirs in compare_calls(*envs, DOMAINS):
            assert is_same(ours, theirs), (envs[0].sim_step, call, given)
            answered.add(call if theirs else None)
    assert {"simulation.getArrivedIDList", "vehicle.getNextTLS", "lane.getWaitingTime"} < answered


def test_roads_with_several_lanes_and_crossings_are_described_as_by_sumo(build, tmp_path):
    options = "-g --grid.number 2 --grid.attach-length 90 -L 2 --tls.set A0,B1"
    net = netgenerate(tmp_path, f"{options} --sidewalks.guess --crossings.guess")
    trip = '<trip id="t" depart="0" from="A0B0" to="B0B1"/>'
    files = {"net_file": net, "route_file": write_routes(tmp_path, trip), "fixed_ts": True}
    envs = [build(**files, backend=name) for name in ("fast", "sumo")]
    for env in envs:
        env.reset()
    assert any(lane.startswith(":") for lane in envs[0].traffic_signals["A0"].lanes)
    for call, given, ours, theirs in compare_calls(*envs, ("lane", "edge", "trafficlight")):
        assert is_same(ours, theirs), (call, given)


def test_the_docs_list_exactly_the_calls_that_are_answered(build):
    page = (Path(__file__).parents[4] / "docs" / "sumo-rl.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (`[a-z`, ]+`) \| (`get.*) \|$", page, re.MULTILINE)
    sumo = build().sumo
    for domain in DOMAINS:
        listed = " ".join(calls for domains, calls in rows if f"`{domain}`" in domains)
        answered = [name for name in dir(getattr(sumo, domain)) if name.startswith("get")]
        assert sorted(re.findall(r"get\w+", listed)) == answered


@pytest.mark.parametrize("observation", ["default", "look-ahead", "roadside", "phase-counts"])
@pytest.mark.parametrize("fixed_ts", [False, True])
def test_observations_and_time_loss_are_the_same_on_both(build, files, observation, fixed_ts):
    arguments = {"observation": observation, "reward_fn": "time-loss", "fixed_ts": fixed_ts}
    lost = 0
    for _, (fast, sumo) in in_step(build, **files, **arguments):
        for name in "ab":
            np.testing.assert_allclose(fast[0][name], sumo[0][name], atol=1e-3)
        assert fast[1] == pytest.approx(sumo[1], abs=1e-3)
        lost -= sum(sumo[1].values())
    assert lost > 1


@pytest.mark.parametrize(
    "call",
    [
        lambda sumo: sumo.vehicle.getCO2Emission("east.0"),
        lambda sumo: sumo.vehicle.setSpeed("east.0", 3),
        lambda sumo: sumo.trafficlight.setPhase("A1", 1),
        lambda sumo: sumo.person.getIDList(),
        lambda sumo: sumo.simulationStep(),
    ],
)
def test_other_calls_point_to_sumo(build, call):
    with pytest.raises(NotModelledError, match=r'does not answer .*; use backend="sumo"'):
        call(build().sumo)


def test_an_unknown_id_is_named(build):
    sumo = build().sumo
    for domain in DOMAINS[:-1]:
        for name in dir(getattr(sumo, domain)):
            if name.startswith("get") and name not in WITHOUT_ID:
                with pytest.raises(InputError, match="'nothing' is not known"):
                    getattr(getattr(sumo, domain), name)("nothing")
