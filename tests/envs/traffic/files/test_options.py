import pytest

from infragym.core.errors import InputError
from infragym.envs.traffic.files import episode_cap, read_scenario
from infragym.envs.traffic.files.config import settle_config

CAR = '<vehicle id="v" route="r" depart="{}"/>'
DAY_AND_HOUR = 90_000


@pytest.mark.parametrize(
    ("demand", "options", "cap"),
    [
        (CAR.format(5000.5), {}, 8601),
        (CAR.format(5000), {"begin": 4000, "end": -1}, 4600),
        ('<flow id="f" route="r" end="9000" period="10"/>', {}, 12_590),
        (
            '<interval begin="0" end="50"><flow id="f" route="r" probability="1"/></interval>',
            {},
            3650,
        ),
        ('<flow id="f" route="r" period="exp(0.5)" number="100"/>', {}, 3900),
        ('<flow id="f" route="r" period="100" end="1e6"/>', {}, DAY_AND_HOUR),
    ],
)
def test_with_no_end_the_episode_is_capped_after_the_demand(demand, options, cap, write_config):
    sumocfg = write_config(demand, options=options)
    scenario = read_scenario(sumocfg=sumocfg)
    assert (scenario.ends_when_served, scenario.seconds) == (True, cap)
    assert episode_cap(settle_config(sumocfg=sumocfg)) == cap


def test_any_other_episode_has_a_fixed_length(write_config, junction_net, tmp_path):
    scenarios = (
        read_scenario(sumocfg=write_config(), num_seconds=50),
        read_scenario(sumocfg=write_config(options={"end": 70})),
        read_scenario(net_file=junction_net, route_file=tmp_path / "a.rou.xml"),
    )
    assert [each.seconds for each in scenarios] == [50, 70, 3600]
    assert not any(each.ends_when_served for each in scenarios)


@pytest.mark.parametrize(
    ("demand", "cap"),
    [
        (CAR.format("triggered") + '<person id="p" depart="400"/><novelty/>', 4000),
        ('<include href="more.xml"/>', DAY_AND_HOUR),
        ("<unclosed>", DAY_AND_HOUR),
    ],
)
def test_the_cap_refuses_nothing(demand, cap, write_config):
    sumocfg = write_config(demand, options={"lateral-resolution": 0.8})
    assert episode_cap(settle_config(sumocfg=sumocfg, refuse_unmodelled=False)) == cap


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, {}),
        ({"time-to-teleport": "0:02:00"}, {"time_to_teleport": 120}),
        ({"time-to-teleport": 0.5}, {"time_to_teleport": 1}),
        ({"time-to-teleport": -20}, {"time_to_teleport": -1}),
        (
            {"max-depart-delay": 0.5, "waiting-time-memory": 99.9},
            {"max_depart_delay": 0, "waiting_time_memory": 99},
        ),
    ],
)
def test_run_options_are_whole_seconds(options, expected, write_config):
    sumocfg = write_config(options=options)
    assert read_scenario(sumocfg=sumocfg).run_options == expected
    assert settle_config(sumocfg=sumocfg, refuse_unmodelled=False).run_options == expected


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, (180, False, False)),
        ({"adaptation-interval": 10, "adaptation-steps": 6}, (60, False, False)),
        ({"adaptation-interval": 0, "probability": 0}, (0, False, False)),
        ({"adaptation-steps": 0, "threads": 4}, (1, False, False)),
        ({"probability": 1, "deterministic": "true"}, (180, True, False)),
    ],
)
def test_routing_options(options, expected, read):
    found = read(options={f"device.rerouting.{name}": value for name, value in options.items()})
    (route,) = found.departures[0].journey.routes.items
    assert (found.travel_time_memory, not route.complete, found.skips_unroutable) == expected


def test_ignoring_route_errors_skips_unroutable_trips(read):
    assert read(options={"ignore-route-errors": "true"}).skips_unroutable


@pytest.mark.parametrize(
    "name",
    ["time-to-teleport", "ignore-route-errors", "device.rerouting.adaptation-steps"],
)
def test_a_wrong_value_is_an_error(name, read):
    with pytest.raises(InputError, match=rf"a\.sumocfg:5: <{name}>: value must be"):
        read(options={name: "many"})
