"""Small situations in which drivers must neither lock up nor jump the queue."""

import pytest

from support.traffic import (
    STEADY,
    built_in,
    driving,
    final_info,
    make,
    netconvert,
    netgenerate,
    play,
    write_routes,
)


def two_junctions(folder, first_type):
    """A main road through junctions `a` and `b`, 25 m apart, each with a one-way cross street."""
    places = {"w": (-200, 0), "e": (225, 0), "n": (0, 100), "s": (0, -100), "o": (25, 100)}
    nodes = "".join(f'<node id="{name}" x="{x}" y="{y}"/>' for name, (x, y) in places.items())
    nodes += f"""<node id="t" x="25" y="-100"/> <node id="a" x="0" y="0" type="{first_type}"/>
                 <node id="b" x="25" y="0" type="traffic_light"/>"""
    edges = "".join(
        f'<edge id="{a}{b}" from="{a}" to="{b}" priority="{2 if a + b in "wabe" else 1}"/>'
        for a, b in ("wa", "ab", "be", "na", "as", "ob", "bt")
    )
    return netconvert(folder, nodes, edges)


def test_a_vehicle_longer_than_the_road_between_two_signals_gets_through(tmp_path):
    offset = tmp_path / "offset.add.xml"
    offset.write_text('<additional><tlLogic id="b" programID="0" offset="45"/></additional>')
    lorry = (
        '<vType id="long" vClass="trailer"/><trip id="x" type="long" depart="0" from="wa" to="be"/>'
    )
    env = make(
        net_file=two_junctions(tmp_path, "traffic_light"),
        route_file=write_routes(tmp_path, lorry),
        additional_file=offset,
        num_seconds=300,
        fixed_ts=True,
    )
    assert final_info(env)["arrived"] == 1


@pytest.mark.parametrize("depart", [11, 12])
def test_a_driver_who_will_stop_at_a_later_red_still_has_priority(tmp_path, depart):
    trips = f"""{STEADY}
        <trip id="major" depart="0" departSpeed="max" from="wa" to="be"/>
        <trip id="minor" depart="{depart}" departPos="-1" departSpeed="0" from="na" to="as"/>"""
    net, routes = two_junctions(tmp_path, "priority"), write_routes(tmp_path, trips)
    env = make(net_file=net, route_file=routes, num_seconds=30, delta_time=1)
    world, entered = env.unwrapped.world, []
    for _ in play(env, act=[1]):  # the signal gives green to its cross street
        cars = driving(world)
        entered += [int(one) for one in cars["origin"][cars["inside"] != 0] if one not in entered]
    assert entered == [0, 1]


@pytest.mark.parametrize("depart", [0, 20, 60])
def test_drivers_at_waiting_points_do_not_yield_to_each_other_for_ever(tmp_path, depart):
    grid = "--grid --grid.number 3 --grid.length 120 --grid.attach-length 100"
    net = netgenerate(tmp_path, f"{grid} --tls.set B1 --bikelanes.guess")
    start = f'depart="{depart}" departPos="90" departSpeed="0"'
    trips = f"""{STEADY} <vType id="bike" vClass="bicycle" sigma="0" speedDev="0"/>
        <trip id="left" type="bike" {start} from="A1B1" to="B1B2"/>
        <trip id="right" {start} from="A1B1" to="B1B0"/>
        <trip id="oncoming" {start} from="C1B1" to="B1B0"/>"""
    routes = write_routes(tmp_path, trips)
    env = make(net_file=net, route_file=routes, num_seconds=300, fixed_ts=True)
    assert final_info(env)["arrived"] == 3


def test_whoever_starts_above_the_limit_is_a_driver_who_speeds(tmp_path):
    flow = '<flow id="f" from="west1-A1" to="A1-east1" period="7" departSpeed="16"/>'
    env = make(**built_in("junction", 200) | {"route_file": write_routes(tmp_path, flow)})
    slowest = min(driving(env.unwrapped.world)["speed_factor"].min() for _ in play(env, act=[0]))
    assert slowest >= 16 / 13.89 - 1e-3


@pytest.mark.parametrize(("box_blocking", "waits_on"), [(0, "wa_0"), (1, "ab_0")])
def test_only_a_box_blocker_follows_a_turner_who_waits_in_the_next_junction(
    tmp_path, box_blocking, waits_on
):
    places = {"w": (-200, 0), "e": (200, 0), "n": (0, 100), "s": (0, -100), "o": (15, 100)}
    nodes = "".join(f'<node id="{name}" x="{x}" y="{y}"/>' for name, (x, y) in places.items())
    nodes += '<node id="a" x="0" y="0"/> <node id="b" x="15" y="0" type="traffic_light"/>'
    edges = "".join(
        f'<edge id="{a}{b}" from="{a}" to="{b}" priority="{1 if a + b in "nas" else 2}"/>'
        for a, b in ("wa", "ab", "be", "eb", "ba", "aw", "na", "as", "bo", "ob")
    )
    trips = f"""{STEADY}
        <flow id="oncoming" begin="0" end="90" period="2" departSpeed="max" from="eb" to="aw"/>
        <trip id="turner" depart="10" from="wa" to="bo"/>
        <trip id="follower" depart="25" from="wa" to="bo"/>"""
    net, routes = netconvert(tmp_path, nodes, edges), write_routes(tmp_path, trips)
    env = make(
        net_file=net, route_file=routes, num_seconds=80, tasks={"box_blocking": box_blocking}
    )
    world = env.unwrapped.world
    main_road_green = max((0, 1), key=lambda phase: final_info(env, act=[phase])["arrived"])
    final_info(env, act=[main_road_green])
    cars = driving(world)
    lanes = {
        world.blueprint.origins.ids[origin]: world.blueprint.lanes[lane]
        for origin, lane in zip(cars["origin"], cars["lane"], strict=True)
    }
    assert (lanes["turner"][:2], lanes["follower"]) == (":b", waits_on)
