import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from infragym.core.errors import InputError, NotModelledError
from infragym.envs.traffic.files.schedules import Regular


def flow(timing, name="f"):
    return f'<flow id="{name}" route="r" {timing}/>'


def vehicle(name, depart, extra=""):
    return f'<vehicle id="{name}" route="r" depart="{depart}" {extra}/>'


@pytest.mark.parametrize(
    ("demand", "options"),
    [
        (flow('begin="0" end="50" period="10"'), {}),
        (flow('begin="0.25" end="50" period="10.4"'), {}),
        (flow('begin="0" end="100" vehsPerHour="170"'), {}),
        (flow('begin="0:00:05" end="0:01:40" perHour="333"'), {}),
        (flow('begin="0" end="50" number="3"'), {"begin": 10}),
        (flow('begin="5" end="5" number="2"'), {}),
        (flow('number="7"'), {"begin": 10}),
        (flow('period="45"'), {"begin": 15}),
        (flow('begin="0" period="20" number="4"'), {"begin": 15}),
        (flow('end="9" number="0"', "none") + vehicle("v", 3), {}),
        ('<interval begin="10" end="50">' + flow('period="10" number="9"') + "</interval>", {}),
        ('<interval begin="10" end="50">' + flow('number="3"') + "</interval>", {}),
        (vehicle("a", 3) + vehicle("b", "begin") + vehicle("c", "0:0:0:20.5"), {"begin": 7}),
        (vehicle("a", 10) + vehicle("b", 5), {"route-steps": 0}),
        (vehicle("a", 50, 'line="7"') + vehicle("b", 5), {}),
        (vehicle("a", 10) + flow('begin="0" end="50" period="10"'), {"begin": 20}),
    ],
)
def test_departures_equal_sumos(demand, options, read, write_config, sumo_trips):
    options = options | {"end": 200}
    trips = sumo_trips(write_config(demand, options=options))
    expected = {trip["id"]: float(trip["depart"]) - float(trip["departDelay"]) for trip in trips}
    found = {
        f"{entry.id}.{index}" if entry.is_flow else entry.id: time
        for entry in read(demand, options=options).departures
        for index, time in enumerate(entry.times)
    }
    assert found == pytest.approx(expected, abs=1e-6)


def test_a_flow_lasts_a_day_when_nothing_has_an_end(read):
    assert read(flow('number="48"')).departures[0].times == tuple(range(0, 86400, 1800))


def test_random_flows_are_cut_to_the_episode(read):
    demand = (
        flow('begin="0" probability="0.2" number="9"', "trials")
        + flow('begin="20.5" end="30.5" probability="1"', "late")
        + flow('begin="20.5" end="900" period="exp(0.3)"', "gaps")
        + flow('begin="500" end="900" probability="0.5"', "after")
    )
    flows = read(demand, options={"begin": 10, "end": 100}).random_flows
    assert [(f.id, f.begin, f.end, f.rate, f.poisson, f.limit) for f in flows] == [
        ("trials", 10, 100, 0.2, False, 9),
        ("late", 21, 31, 1, False, None),
        ("gaps", 20.5, 100, 0.3, True, None),
    ]


def test_a_counted_poisson_flow_cannot_begin_before_the_episode(read):
    with pytest.raises(NotModelledError, match="begins before the episode"):
        read(flow('begin="0" period="exp(0.1)" number="40"'), options={"begin": 10})


@pytest.mark.parametrize("late", [vehicle("b", 5), flow('begin="0" end="50" period="10"')])
def test_what_sumo_would_drop_as_unsorted_is_an_error(late, read, write_config, sumo_trips):
    demand = vehicle("a", 10) + "\n" + late
    assert [trip["id"] for trip in sumo_trips(write_config(demand))] == ["a"]
    with pytest.raises(InputError, match=r"a\.rou\.xml:3: .*sort the file"):
        read(demand)


def test_an_empty_episode_says_when_the_demand_is(read):
    with pytest.raises(InputError, match="demand starts at 25200 s and ends at 28000 s"):
        read(vehicle("a", 25200) + vehicle("b", 28000), options={"end": 3600})


@settings(derandomize=True, database=None, deadline=None)
@given(*[st.integers(0, 40)] * 5)
def test_a_regular_flow_lists_exactly_the_times_in_a_window(start, period, count, begin, length):
    times = [start + index * period for index in range(count)]
    expected = tuple(time / 1000 for time in times if begin <= time < begin + length)
    assert Regular(start, period, count).seconds(begin, begin + length) == expected
