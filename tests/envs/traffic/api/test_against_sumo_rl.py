"""The interface beside sumo-rl's own."""

import inspect
from operator import attrgetter

import numpy as np
import pytest

pytest.importorskip("sumo")

from sumo_rl_scripts import delay_reward, lane_observation

from infragym.envs import traffic

GETTERS = (
    "get_accumulated_waiting_time_per_lane",
    "get_average_speed",
    "get_lanes_density",
    "get_lanes_queue",
    "get_pressure",
    "get_total_queued",
    "_get_veh_list",
    "_observation_fn_default",
)
ATTRIBUTES = attrgetter(
    *("id", "delta_time", "yellow_time", "min_green", "max_green", "green_phase", "is_yellow"),
    *("time_since_last_phase_change", "next_action_time", "time_to_act", "num_green_phases"),
    *("lanes", "lanes_length", "yellow_dict", "observation_space", "action_space"),
)


def assert_same(ours, theirs):
    """Equal but for rounding, and for the one key that sumo-rl's info lacks."""
    if isinstance(theirs, dict):
        assert [key for key in ours if key != "action_ignored"] == list(theirs)
        assert_same([ours[key] for key in theirs], list(theirs.values()))
    elif isinstance(theirs, list | tuple):
        assert type(ours) is type(theirs)
        for pair in zip(ours, theirs, strict=True):
            assert_same(*pair)
    elif isinstance(theirs, np.ndarray):
        np.testing.assert_allclose(ours, theirs, atol=1e-7, strict=True)
    else:
        assert ours == pytest.approx(theirs, abs=1e-9)


@pytest.mark.parametrize("name", ["SumoEnvironment", "TrafficSignal", "ObservationFunction"])
def test_arguments_defaults_and_methods_are_sumo_rls(sumo_rl, name):
    ours, theirs = getattr(traffic, name), getattr(sumo_rl, name)
    for method, function in vars(theirs).items():
        if inspect.isfunction(function) and (method == "__init__" or method[0] != "_"):
            own = list(inspect.signature(getattr(ours, method)).parameters.values())
            for place, argument in enumerate(inspect.signature(function).parameters.values()):
                if argument.kind != argument.VAR_KEYWORD:
                    default = getattr(argument.default, "__name__", argument.default)
                    assert own[place].name == argument.name
                    assert getattr(own[place].default, "__name__", own[place].default) == default


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("junction", {"single_agent": True}),
        ("junction", {"reward_fn": "average-speed", "delta_time": 4, "yellow_time": 3}),
        ("junction", {"reward_fn": "queue", "begin_time": 700, "max_depart_delay": 0}),
        ("corridor", {"waiting_time_memory": 20, "min_green": 9}),
        ("corridor", {"reward_fn": "pressure", "add_system_info": False}),
        ("grid", {"add_per_agent_info": False}),
    ],
)
def test_the_sumo_back_end_equals_sumo_rl_step_for_step(sumo_rl, build, play, name, arguments):
    peer = build(name, 300, sumo_rl.SumoEnvironment, **arguments)
    theirs = play(peer, seed=3)
    peer.close()
    assert_same(play(build(name, 300, backend="sumo", **arguments), seed=3), theirs)


def test_custom_functions_give_sumo_rls_numbers(sumo_rl, build, play):
    runs = []
    for library, arguments in ((traffic, {"backend": "sumo"}), (sumo_rl, {})):
        arguments |= {"reward_fn": delay_reward, "observation_class": lane_observation(library)}
        env = build("corridor", 150, library.SumoEnvironment, **arguments)
        runs.append(play(env))
        env.close()
    assert_same(*runs)


def test_signals_have_sumo_rls_attributes_and_getters(sumo_rl, build, play, backend):
    states, answers = [], []
    for maker, more in (
        (traffic.SumoEnvironment, {"backend": backend}),
        (sumo_rl.SumoEnvironment, {}),
    ):
        env = build("corridor", 150, maker, **more)
        play(env)
        signals = env.traffic_signals.values()
        phases = [[(one.duration, one.state) for one in ts.all_phases] for ts in signals]
        states.append(
            [env.ts_ids, phases, *((ATTRIBUTES(ts), set(ts.out_lanes)) for ts in signals)]
        )
        answers.append([[getattr(ts, name)() for name in GETTERS] for ts in signals])
        answers[-1].append([sorted(ts.get_out_lanes_density()) for ts in signals])
        names = {name for one in (env, *signals) for name in vars(one) if name[0] != "_"}
        if more:
            ours = set(dir(env)) | set(dir(env.traffic_signals["A1"]))
        env.close()
    assert states[0] == states[1]
    assert names - ours == {"disp"}
    if backend == "sumo":
        assert_same(*answers)


@pytest.mark.parametrize("single_agent", [True, False])
def test_returns_and_csv_files_have_sumo_rls_form(sumo_rl, build, make, tmp_path, single_agent):
    def form(value):
        if isinstance(value, dict):
            return [(key, form(one)) for key, one in value.items() if key != "action_ignored"]
        if isinstance(value, tuple):
            return [form(one) for one in value]
        return (value.shape, value.dtype) if np.ndim(value) else isinstance(value, bool)

    name, forms = "junction" if single_agent else "corridor", []
    for maker in (make, lambda *given, **more: build(*given, sumo_rl.SumoEnvironment, **more)):
        env = maker(name, 20, single_agent=single_agent)
        action = 1 if single_agent else dict.fromkeys(env.ts_ids, 1)
        returned = form((env.reset(seed=0), env.step(action), env.step(action)))
        env.save_csv(str(tmp_path / "out" / str(len(forms))), 7)
        lines = (tmp_path / "out" / f"{len(forms)}_conn{env.label}_ep7.csv").read_text().split()
        forms.append((returned, lines[0], [line.split(",")[0] for line in lines]))
        env.close()
    assert forms[0] == forms[1]
