"""No vehicle is lost and no two overlap, on any network and under any actions."""

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from scenarios import NAMES, scenario_arguments

from support.traffic import built_in, driving, make, netgenerate, play, random_trips, write_routes


def check_episode(env, seed, every=1):
    world = env.unwrapped.world
    lengths = world.blueprint.roads["lanes"][0]["length"]
    for step, info in enumerate(play(env, seed)):
        accounted = info["arrived"] + info["driving"] + info["backlog"] + info["discarded"]
        assert np.array_equal(accounted, info["due"])
        if step % every:
            continue
        cars = driving(world)
        assert len(cars["slot"]) == info["driving"][0]
        assert np.all((cars["speed"] >= 0) & (cars["position"] <= lengths[cars["lane"]]))
        order = np.lexsort((cars["position"], cars["lane"]))
        behind, ahead = order[:-1], order[1:]
        same_lane = cars["lane"][behind] == cars["lane"][ahead]
        gaps = cars["position"][ahead] - cars["length"][ahead] - cars["position"][behind]
        assert np.all(gaps[same_lane] > -1e-3)
        assert np.array_equal(cars["ahead"][behind], np.where(same_lane, cars["slot"][ahead], 0))
    assert info["arrived"][0] > 0


@pytest.mark.parametrize("name", ["junction", "corridor", "grid"])
def test_built_in_scenarios(name):
    check_episode(make(**built_in(name, 900), delta_time=1), seed=1)


@pytest.mark.parametrize("name", NAMES)
def test_real_networks(shared_data, name):
    arguments = scenario_arguments(shared_data / "traffic" / name)
    check_episode(make(**arguments), seed=2, every=2)


@settings(
    max_examples=8,
    deadline=None,
    derandomize=True,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(
    seed=st.integers(0, 1000),
    lanes=st.integers(1, 3),
    shortest=st.sampled_from([15, 40, 100]),
    is_routed=st.booleans(),
    teleport=st.sampled_from([-1, 15]),
    yellow=st.integers(0, 3),
    task=st.fixed_dictionaries(
        {
            "demand_scale": st.floats(0.5, 4.0),
            "headway_scale": st.floats(0.5, 3.0),
            "dawdling_scale": st.floats(0.0, 2.0),
            "box_blocking": st.floats(0.0, 1.0),
            "speed_scale": st.floats(0.25, 2.0),
        }
    ),
)
def test_random_networks_and_tasks(
    tmp_path, seed, lanes, shortest, is_routed, teleport, yellow, task
):
    net = netgenerate(
        tmp_path,
        f"--rand --rand.iterations 25 --seed {seed} -L {lanes} --random-lanenumber "
        f"--rand.min-distance {shortest} --rand.max-distance {2 * shortest} -j traffic_light",
    )
    arguments = random_trips(net, seconds=400, period=1.5, seed=seed, is_routed=is_routed)
    check_episode(
        make(**arguments, time_to_teleport=teleport, delta_time=1, yellow_time=yellow, tasks=task),
        seed,
    )


@pytest.mark.parametrize("position", ["base", "random", "free", "random_free", "0", "-3"])
@pytest.mark.parametrize("speed", ["avg", "max", "desired", "speedLimit", "random", "last", "0"])
def test_every_way_of_starting(tmp_path, position, speed):
    routes = write_routes(
        tmp_path,
        f"""<vTypeDistribution id="mixed">
              <vType id="car" tau="0.6"/> <vType id="bus" vClass="bus"/>
            </vTypeDistribution>
            <flow id="f" type="mixed" from="west1-A1" to="A1-east1" period="1" departLane="random"
                  departPos="{position}" departSpeed="{speed}" arrivalPos="60"/>""",
    )
    check_episode(make(**built_in("junction", 300) | {"route_file": routes}, delta_time=1), seed=3)
