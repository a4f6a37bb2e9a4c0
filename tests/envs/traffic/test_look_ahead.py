"""What the look-ahead says of queues between signals, and what roadside sensors miss."""

import gymnasium as gym
import numpy as np
import pytest

from support.traffic import STEADY, netconvert, write_routes

# Two signals 70 m apart, and before the first a side street at which some traffic turns off.
NODES = """
    <node id="a" x="0" y="0" type="traffic_light"/> <node id="b" x="70" y="0" type="traffic_light"/>
    <node id="w" x="-300" y="0"/> <node id="j" x="-60" y="0" type="priority"/>
    <node id="k" x="-60" y="-100"/> <node id="e" x="200" y="0"/>
    <node id="n" x="0" y="100"/> <node id="s" x="0" y="-100"/>
    <node id="m" x="70" y="100"/> <node id="t" x="70" y="-100"/>"""
EDGES = "".join(
    f'<edge id="{a}{b}" from="{a}" to="{b}" speed="13.89"/>'
    for a, b in ("wj", "ja", "jk", "ab", "be", "na", "as", "mb", "bt")
)
ACROSS, ALONG = 0, 1  # the phases
SERVED = slice(4, 14)
BACKLOG, NO_ROOM, STALLED, READY, LEAVING, HELD_UP = 33, 35, 36, 37, 38, 42


@pytest.fixture(scope="module")
def net(tmp_path_factory):
    return netconvert(tmp_path_factory.mktemp("street"), NODES, EDGES)


def watch(net, folder, demand, observation, phases, steps):
    files = {"net_file": net, "route_file": write_routes(folder, STEADY + demand)}
    env = gym.make("infragym/Traffic-v0", **files, num_seconds=600, observation=observation)
    env.reset(seed=0)
    return np.array([env.step(phases)[0] for _ in range(steps)])


@pytest.mark.parametrize("observation", ["look-ahead", "roadside"])
def test_a_queue_that_spills_back_shows_at_both_signals(net, tmp_path, observation):
    flow = '<flow id="east" from="wj" to="be" end="600" period="2"/>'
    seen = watch(net, tmp_path, flow, observation, [ALONG, ACROSS], steps=60)
    assert not seen[3, :, :, [NO_ROOM, STALLED, HELD_UP]].any()
    first, second = seen[-1, :, ALONG]
    assert first[NO_ROOM] >= first[STALLED] > 0.5
    assert first[READY] == first[LEAVING] == 0
    assert second[HELD_UP] == pytest.approx(first[NO_ROOM])
    assert second[READY] == pytest.approx(0.5)
    assert second[LEAVING] == pytest.approx(second[SERVED].sum())
    assert (first[BACKLOG] > 0) == (observation == "look-ahead")


def test_roadside_sensors_do_not_know_where_a_vehicle_turns(net, tmp_path):
    def served(observation, destination):
        trip = f'<trip id="one" from="wj" to="{destination}" depart="0"/>'
        return watch(net, tmp_path, trip, observation, [ALONG] * 2, steps=3)[-1, 0, ALONG, SERVED]

    assert served("look-ahead", "be").sum() == pytest.approx(0.1)
    assert not served("look-ahead", "jk").any()
    assert np.array_equal(served("roadside", "jk"), served("look-ahead", "be"))
