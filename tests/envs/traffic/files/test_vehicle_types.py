from dataclasses import astuple

import pytest

from infragym.envs.traffic.files.unmodelled import VEHICLE, VEHICLE_TYPE
from infragym.envs.traffic.files.vehicle_classes import ROAD_CLASSES

TYPES = {name: f'vClass="{name}"/' for name in [*ROAD_CLASSES, "transport"]} | {
    "hard": 'decel="10"/',
    "soft": 'vClass="bus" decel="2" speedFactor="1.1"/',
    "own": 'length="9" minGap="1" sigma="0.1" tau="1.4" maxSpeed="20" emergencyDecel="5"/',
    "heir": 'refId="own" accel="1" speedFactor="normc(0.9,0.2,0.5,1.5)" speedDev="0.15"/',
    "nested": 'accel="1"><carFollowing-Krauss accel="2" tau="1.5"/></vType',
}
GETTERS = {
    "length": "getLength",
    "min_gap": "getMinGap",
    "accel": "getAccel",
    "decel": "getDecel",
    "emergency_decel": "getEmergencyDecel",
    "sigma": "getImperfection",
    "tau": "getTau",
    "max_speed": "getMaxSpeed",
    "vehicle_class": "getVehicleClass",
}


def one_of_each(names):
    return "".join(f'<vehicle id="{name}" type="{name}" route="r" depart="0"/>' for name in names)


def types_of(scenario):
    return {entry.id: entry.journey.types.items[0] for entry in scenario.departures}


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"default.emergencydecel": "decel"},
        {"default.emergencydecel": 6, "default.speeddev": 0.3},
    ],
)
def test_types_equal_sumos(options, read, write_config, start_sumo):
    demand = "".join(f'<vType id="{name}" {rest}>' for name, rest in TYPES.items())
    demand += one_of_each([*TYPES, "DEFAULT_VEHTYPE", "DEFAULT_BIKETYPE", "DEFAULT_TAXITYPE"])
    sumo = start_sumo("-c", write_config(demand, options=options)).vehicletype
    for name, found in types_of(read(demand, options=options)).items():
        expected = {field: getattr(sumo, getter)(name) for field, getter in GETTERS.items()}
        assert {field: getattr(found, field) for field in GETTERS} == pytest.approx(expected), name
        assert found.speed_factor.mean == sumo.getSpeedFactor(name), name
        assert found.speed_factor.deviation == sumo.getSpeedDeviation(name), name


@pytest.mark.parametrize(
    "attributes",
    [
        'vClass="bicycle"',
        'vClass="scooter"',
        'vClass="bicycle" maxSpeed="9"',
        'vClass="scooter" maxSpeed="9"',
        'desiredMaxSpeed="7"',
    ],
)
def test_desired_speed_equals_sumos(attributes, read, write_config, start_sumo):
    demand = f'<vType id="t" speedDev="0" {attributes}/>' + one_of_each("t")
    sumo = start_sumo("-c", write_config(demand))
    sumo.simulationStep()
    found = types_of(read(demand))["t"]
    assert found.desired_max_speed == pytest.approx(sumo.vehicle.getAllowedSpeed("t"))


@pytest.mark.parametrize(
    ("attributes", "expected"),
    [
        ('speedFactor="1.2"', (1.2, 0.1, 0.2, 2)),
        ('speedFactor="3" speedDev="0"', (3, 0, 3, 3)),
        ('speedFactor="norm(3, 0.1)"', (3, 0.1, 0.01, 3.8)),
        ('speedFactor="normc(1,0.2,0.9,1.1)"', (1, 0.2, 0.9, 1.1)),
        ('speedFactor="normc(1,0.2,0.9,0.9)"', (0.9, 0, 0.9, 0.9)),
    ],
)
def test_speed_factor_forms(attributes, expected, read):
    found = types_of(read(f'<vType id="t" {attributes}/>' + one_of_each("t")))["t"]
    assert astuple(found.speed_factor) == pytest.approx(expected)


@pytest.mark.parametrize(
    "distribution",
    [
        'vTypes="a b never"/',
        'vTypes="b a" probabilities="0.2 0.6"/',
        (
            '><vType refId="a"/><vType refId="never" probability="0"/><vType refId="b"/>'
            "</vTypeDistribution"
        ),
    ],
)
def test_distributions_weigh_their_members(distribution, read):
    members = '<vType id="a" probability="3"/><vType id="b"/><vType id="never" probability="0"/>'
    scenario = read(f'{members}<vTypeDistribution id="t" {distribution}>' + one_of_each("t"))
    types = scenario.departures[0].journey.types
    weights = dict(zip((item.id for item in types.items), types.weights, strict=True))
    assert weights == pytest.approx({"a": 0.75, "b": 0.25})


def test_the_default_type_can_be_replaced(read):
    scenario = read(additional='<vType id="DEFAULT_VEHTYPE" length="3"/>')
    assert types_of(scenario)["v"].length == 3


def test_values_taken_as_defaults_change_nothing_in_sumo(read, write_config, sumo_trips):
    def spelt_out(table):
        return " ".join(f'{name}="{text.split("|")[0]}"' for name, text in table.items() if text)

    def demand(of_type="", of_flow=""):
        exits = ("east1", "northA", "southA")
        ways = [("west1", to) for to in exits] + [("east1", "west1"), ("east1", "southA")]
        return f'<vType id="t" {of_type}/>' + "".join(
            f'<flow id="{start}{to}" type="t" from="{start}-A1" to="A1-{to}" end="300" period="7"'
            f' departLane="random" {of_flow}/>'
            for start, to in ways
        )

    options = {"end": 400, "time-to-teleport": -1}
    explicit = demand(spelt_out(VEHICLE_TYPE), spelt_out(VEHICLE))
    assert len(read(explicit, options=options).departures) == 5
    plain_trips = sumo_trips(write_config(demand(), options=options))
    assert sumo_trips(write_config(explicit, options=options)) == plain_trips


@pytest.mark.parametrize(("sigma", "tau"), [(0, 0.1), (1, 4.5)])
def test_any_sigma_and_tau_are_read(sigma, tau, read):
    written = f'<vType id="t" sigma="{sigma}" tau="{tau}"/>'
    scenario = read(written + '<vehicle id="v" type="t" route="r" depart="0"/>')
    (found,) = scenario.departures[0].journey.types.items
    assert (found.sigma, found.tau) == (sigma, tau)


@pytest.mark.parametrize(("written", "expected"), [("", True), ('lcCooperative="0.0"', False)])
def test_cooperation_can_be_switched_off(written, expected, read):
    scenario = read(f'<vType id="t" {written}/><vehicle id="v" type="t" route="r" depart="0"/>')
    assert scenario.departures[0].journey.types.items[0].cooperates is expected
