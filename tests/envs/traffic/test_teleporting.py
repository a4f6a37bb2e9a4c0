"""Vehicles that are stuck for too long."""

from contextlib import closing
from pathlib import Path

import pytest
from traffic_fidelity import sumo_trips

from support.traffic import STEADY, built_in, final_info, make, write_additional, write_routes

EASTBOUND_GREEN = [0]


@pytest.fixture
def at_red(tmp_path):
    flow = '<flow id="f" from="northA-A1" to="A1-southA" period="4" end="400"/>'
    return built_in("junction", 600) | {"route_file": write_routes(tmp_path, STEADY + flow)}


def test_as_many_get_past_an_endless_red_as_in_sumo(tmp_path, at_red):
    links = len(make(**at_red).unwrapped.world.blueprint.signals.stage_states[0])
    phases = "".join(
        f'<phase duration="900" state="{state}"/>'
        for state in ("r" * links, "G" + "r" * (links - 1), "r" * (links - 1) + "G")
    )
    program = f'<tlLogic id="A1" programID="red" type="static">{phases}</tlLogic>'
    arguments = at_red | {
        "additional_file": write_additional(tmp_path, program),
        "time_to_teleport": 50,
    }
    arrived = sum(float(trip["arrival"]) >= 0 for trip in sumo_trips(arguments, seed=1))
    info = final_info(make(**arguments, fixed_ts=True))
    assert info["arrived"] == pytest.approx(arrived, abs=1)
    assert info["arrived"] <= info["teleported"] <= info["arrived"] + 1


@pytest.mark.parametrize(
    "way",
    [{"time_to_teleport": 1}, {"time_to_teleport": 200}, {"max_depart_delay": 5}, "hasty"],
    ids=str,
)
def test_losing_vehicles_never_improves_the_delay_or_the_reward(at_red, way):
    def scores(**more):
        env = make(**at_red, reward_fn="time-loss", **more)
        env.reset(seed=0)
        steps = [env.step(EASTBOUND_GREEN) for _ in range(120)]
        return steps[-1][-1], sum(step[1] for step in steps)

    kept, kept_reward = scores()
    if way == "hasty":
        routes, way = Path(at_red["route_file"]), {}
        routes.write_text(routes.read_text().replace('sigma="0"', 'tau="0.8"'))
    lost, lost_reward = scores(**way)
    assert kept["teleported"] == kept["discarded"] == 0 < lost["teleported"] + lost["discarded"]
    assert lost["delay"] >= kept["delay"] - 1e-3
    assert lost_reward <= 0.999 * kept_reward  # the backlog is charged in whole steps


@pytest.mark.parametrize("option", ["", '<collision.action value="none"/>'])
def test_a_tau_below_the_step_makes_collisions_as_in_sumo(tmp_path, option):
    hasty = """<vType id="hasty" tau="0.8"/>
               <flow id="f" type="hasty" from="northA-A1" to="A1-southA" period="6"/>"""
    net, config = built_in("junction")["net_file"], tmp_path / "hasty.sumocfg"
    config.write_text(
        f"""<configuration><net-file value="{net}"/><end value="1200"/>{option}
            <route-files value="{write_routes(tmp_path, hasty)}"/></configuration>"""
    )
    ours = final_info(make(sumocfg=config, fixed_ts=True))
    with closing(make(sumocfg=config, fixed_ts=True, backend="sumo", sumo_warnings=False)) as env:
        theirs = final_info(env)
    assert (ours["collisions"] == 0) == bool(option)
    assert ours["collisions"] == pytest.approx(theirs["collisions"], rel=0.25)
    assert ours["teleported"] == pytest.approx(theirs["teleported"], rel=0.25)
    assert ours["delay"] == pytest.approx(theirs["delay"], rel=0.25)
    assert ours["time_loss"] == pytest.approx(theirs["time_loss"], rel=0.25)
