"""Actuated programs show the lights that SUMO's do, second by second."""

import re
import subprocess
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest

from support.traffic import (
    STEADY,
    SUMO_HOME,
    final_info,
    make,
    netconvert,
    play,
    write_additional,
    write_routes,
)

FLOWS = """<flow id="rush" from="wc" to="ce" period="2.3" end="150"/>
           <flow id="south" from="nc" to="cs" period="6.1"/>
           <flow id="east" from="wc" to="ce" period="4.7" begin="150"/>"""
SECONDS = 400


def crossroads(folder, west, parameters, offset):
    nodes = f"""<node id="c" x="0" y="0" type="traffic_light"/> <node id="w" x="-{west}" y="0"/>
        <node id="e" x="200" y="0"/> <node id="n" x="0" y="120"/> <node id="s" x="0" y="-90"/>"""
    edges = "".join(f'<edge id="{a}{b}" from="{a}" to="{b}"/>' for a, b in ("wc", "ce", "nc", "cs"))
    program = f"""<tlLogic id="c" programID="a" type="actuated" offset="{offset}">
        {"".join(f'<param key="{key}" value="{value}"/>' for key, value in parameters.items())}
        <phase duration="30" minDur="6" maxDur="25" state="GGrr"/><phase duration="3" state="yyrr"/>
        <phase duration="30" minDur="9" maxDur="40" state="rrGG"/><phase duration="3" state="rryy"/>
        <phase duration="2" state="rrrr"/></tlLogic>
        <timedEvent type="SaveTLSStates" source="c" dest="lights.xml"/>"""
    return {
        "net_file": netconvert(folder, nodes, edges),
        "route_file": write_routes(folder, STEADY + FLOWS),
        "additional_file": write_additional(folder, program),
    }


@pytest.mark.parametrize(
    ("west", "parameters", "offset"),
    [
        (150, {}, 0),
        (150, {}, 20),
        (25, {}, 0),
        (150, {"max-gap": 5, "detector-gap": 3.5, "passing-time": 1.2}, 0),
        (150, {"jam-threshold": 4}, 0),
    ],
    ids=str,
)
def test_the_lights_are_sumos(tmp_path, west, parameters, offset):
    files = crossroads(tmp_path, west, parameters, offset)
    flags = [f"-{name[0]}={path}" for name, path in files.items()]
    subprocess.run([SUMO_HOME / "bin" / "sumo", *flags, f"-e={SECONDS}"], check=True)
    theirs = [one.get("state") for one in ET.parse(tmp_path / "lights.xml").iter("tlsState")]

    env = make(**files, num_seconds=SECONDS - 1, fixed_ts=True, delta_time=1)
    world = env.unwrapped.world
    states = world.blueprint.signals.stage_states
    ours = [states[world.state["signals"]["stage"].item()] for _ in play(env)]
    assert ours == theirs[1:]


def test_a_push_button_that_nobody_presses_stays_green(tmp_path):
    nodes = """<node id="w" x="-99" y="0"/> <node id="p" x="0" y="0" type="traffic_light"/>
        <node id="c" x="200" y="0" type="traffic_light"/> <node id="n" x="200" y="99"/>
        <node id="e" x="299" y="0"/>"""
    roads = ("wp", "pw", "pc", "cp", "nc", "ce")
    edges = "".join(f'<edge id="{a}{b}" from="{a}" to="{b}" sidewalkWidth="2"/>' for a, b in roads)
    (tmp_path / "c.con.xml").write_text(
        '<connections><crossing node="p" edges="wp pw"/></connections>'
    )
    options = f"-x {tmp_path / 'c.con.xml'} --tls.default-type actuated --no-turnarounds"
    net = netconvert(tmp_path, nodes, edges, options)
    assert ET.parse(net).find("tlLogic[@id='p']/phase").get("next") == "0 1"
    flow = '<flow id="f" from="wp" to="pc" period="7"/>'
    env = make(
        net_file=net, route_file=write_routes(tmp_path, flow), num_seconds=300, fixed_ts=True
    )
    assert final_info(env)["longest_wait"] == 0


def test_a_green_whose_least_duration_is_nothing_is_still_shown_and_extended(tmp_path):
    files = crossroads(tmp_path, 150, {}, 0)
    program = Path(files["additional_file"])
    program.write_text(re.sub(r'minDur="\d"', 'minDur="0"', program.read_text()))
    info = final_info(make(**files, num_seconds=SECONDS, fixed_ts=True))
    assert info["arrived"] > 0.8 * info["due"]
