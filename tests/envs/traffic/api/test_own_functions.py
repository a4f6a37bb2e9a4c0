"""Users' own rewards, observations and subclasses."""

from copy import deepcopy

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Dict, Discrete

from infragym.core.errors import InputError, NotModelledError
from infragym.envs.traffic import ObservationFunction, SumoEnvironment, TrafficSignal

USE_SUMO = 'use backend="sumo"'


def cars_in_sight(ts):
    return len(ts._get_veh_list())


def test_a_list_of_rewards_is_an_array_or_a_weighted_sum(make, play):
    def rewards(**arguments):
        env = make(single_agent=True, **arguments)
        found = np.array([step[1] for step in play(env)])
        assert env.reward_space.shape == (env.reward_dim,) == (found[0].size,)
        env.close()
        return found

    parts = ["queue", cars_in_sight]
    both = rewards(reward_fn=parts)
    assert both.T.tolist() == [rewards(reward_fn=part).tolist() for part in parts]
    assert both.any(axis=0).all()
    assert rewards(reward_fn=parts, reward_weights=[2, 0.5]) == pytest.approx(both @ [2, 0.5])
    with pytest.raises(InputError, match="reward_weights needs 2"):
        make(reward_fn=parts, reward_weights=[1])


def test_a_dict_of_rewards_chooses_the_signals(make, play):
    env = make("corridor", reward_fn={"C1": "queue", "A1": lambda ts: ts.id})
    observations, rewards, _, info = play(env)[-1]
    assert env.ts_ids == list(observations) == ["C1", "A1"]
    assert rewards == {"C1": -info["C1_stopped"], "A1": "A1"}


def test_rewards_are_registered_by_name(make, play, monkeypatch):
    monkeypatch.setattr(TrafficSignal, "reward_fns", TrafficSignal.reward_fns.copy())
    with pytest.raises(NotImplementedError, match="cars_in_sight"):
        make(reward_fn="cars_in_sight")
    TrafficSignal.register_reward_fn(cars_in_sight)
    with pytest.raises(KeyError, match="cars_in_sight"):
        TrafficSignal.register_reward_fn(cars_in_sight)
    env = make(reward_fn="cars_in_sight")
    assert play(env)[-1][1]["A1"] == cars_in_sight(env.traffic_signals["A1"]) > 0


class Queues(ObservationFunction):
    """It asks the simulation for its size, and reuses its array."""

    def __init__(self, ts):
        super().__init__(ts)
        self.queues = np.zeros(len(ts.get_lanes_queue()), np.float32)

    def __call__(self):
        self.queues[:] = self.ts.get_lanes_queue()
        return {"phase": self.ts.green_phase, "queues": self.queues}

    def observation_space(self):
        lanes = set(self.ts.sumo.trafficlight.getControlledLanes(self.ts.id))
        return Dict(phase=Discrete(self.ts.num_green_phases), queues=Box(0, 1, (len(lanes),)))


def test_an_observation_need_not_be_an_array(make, play):
    env = make(observation_class=Queues, single_agent=True)
    space = env.observation_space
    first, *_, last = (step[0] for step in play(env))
    assert first in space
    assert last in space
    assert first["queues"].sum() == 0 < last["queues"].sum()


class Counting(SumoEnvironment):
    seconds = 0

    def _sumo_step(self):
        self.seconds += 1
        super()._sumo_step()


def test_an_own_stepping_method_runs_on_sumo_and_is_refused_on_fast(build, play):
    with pytest.raises(NotModelledError, match=f"Counting._sumo_step; {USE_SUMO}"):
        build(maker=Counting)
    runs = []
    for maker in (SumoEnvironment, Counting):
        env = build("corridor", maker=maker, backend="sumo")
        runs.append([step[1:] for step in play(env)])
        env.close()
    assert env.seconds == 100
    assert runs[0] == runs[1]


@pytest.mark.parametrize("name", ["_sumo_step", "_run_steps", "update"])
def test_a_stepping_method_that_is_patched_in_later_is_refused_too(build, name):
    env = build()
    env.reset()
    setattr(env.traffic_signals["A1"] if name == "update" else env, name, lambda: None)
    with pytest.raises(NotModelledError, match=f"{name}; {USE_SUMO}"):
        env.step({})


def test_a_subclass_may_add_to_the_info(make, play):
    class Informative(SumoEnvironment):
        def _get_system_info(self):
            return super()._get_system_info() | {"cars": len(self.sumo.vehicle.getIDList())}

    assert play(make(maker=Informative))[-1][-1]["cars"] > 0


@pytest.mark.parametrize(
    "arguments",
    [
        {"use_gui": True},
        {"render_mode": "human"},
        {"tripinfo_dir": "trips"},
        {"additional_sumo_cmd": "--no-step-log --scale 2"},
    ],
)
def test_the_fast_back_end_refuses_what_only_sumo_can_do(build, arguments):
    with pytest.raises(NotModelledError, match=USE_SUMO):
        build(**arguments)


def test_cosmetic_options_change_nothing(make, play):
    options = "--no-step-log --duration-log.disable true -W --xml-validation=never"
    env = make(additional_sumo_cmd=options)
    info = play(env)[-1][-1]
    env.close()
    assert info == play(make())[-1][-1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"additional_sumo_cmd": "--log 'open"}, "additional_sumo_cmd"),
        ({"additional_sumo_cmd": ["-W"]}, "additional_sumo_cmd"),
        ({"time_to_teleport": None}, "time_to_teleport"),
        ({"route_file": "absent.rou.xml"}, "absent.rou.xml"),
        ({"ts_ids": ["Z9"]}, "Z9"),
    ],
)
def test_bad_arguments_are_named(make, arguments, cause):
    with pytest.raises(InputError, match=cause):
        make(**arguments)


def test_stepping_outside_an_episode(make, backend):
    env = make(seconds=7)
    with pytest.raises(ResetNeeded):
        env.step({})
    env.reset()
    assert [env.step({})[2]["__all__"] for _ in range(2)] == [False, True]
    if backend == "sumo":
        assert env.step({})[-1]["step"] == 15
        env.close()
    with pytest.raises(ResetNeeded):
        env.step({})


def test_a_route_file_is_read_again_once_it_changes(make, play, tmp_path):
    path, seen = tmp_path / "demand.rou.xml", []
    flow = '<routes><flow id="f" from="northA-A1" to="A1-southA" end="50" number="{}"/></routes>'
    path.write_text(flow.format(1))
    env = make(route_file=str(path), seconds=10)
    for number in (5, 10):
        path.write_text(flow.format(number))
        play(env)
        seen.append(env.sumo.vehicle.getIDList())
    assert seen == [("f.0",), ("f.0", "f.1")]


def test_timing_is_changed_on_the_environment_between_episodes(make):
    env = make()
    with pytest.raises(AttributeError):
        env.traffic_signals["A1"].min_green = 0
    env.delta_time = 7
    env.reset()
    assert env.step({})[-1]["step"] == env.traffic_signals["A1"].delta_time == 7


def test_a_signal_with_one_green_is_no_agent(make, tmp_path):
    program = (
        '<tlLogic id="C1" programID="one" type="static"><phase duration="9" state="GGGGGrrr"/>'
    )
    (tmp_path / "one.add.xml").write_text(f"<additional>{program}</tlLogic></additional>")
    assert make("corridor", additional_file=tmp_path / "one.add.xml").ts_ids == ["A1", "B1", "D1"]


def test_a_copy_on_the_fast_back_end_goes_on_alike_with_own_functions(build):
    env = build("corridor", reward_fn=cars_in_sight, observation_class=Queues)
    env.reset(seed=0)
    for _ in range(8):
        env.step({})
    original, copied = ([one.step({"A1": 1})[1:] for _ in range(8)] for one in (env, deepcopy(env)))
    assert original == copied
