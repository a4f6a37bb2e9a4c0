"""What a learned policy may see, and the policy that ships for each choice."""

from dataclasses import dataclass
from pathlib import Path

from infragym.core.errors import InputError
from infragym.learn.policy import Policy

PRETRAINED = Path(__file__).parents[1] / "pretrained"  # a folder for each kind of sensors


@dataclass(frozen=True)
class Sensors:
    observation: str
    policy: str  # the name of the one that ships
    sees: str


SENSORS = {
    "connected": Sensors(
        "look-ahead",
        "pretrained",
        "each vehicle's lane, distance, speed and route, and those that wait to enter",
    ),
    "roadside": Sensors(
        "roadside", "pretrained-roadside", "only each vehicle's lane, distance and speed"
    ),
}
SHIPPED = {sensors.policy: PRETRAINED / name for name, sensors in SENSORS.items()}


def sensors_named(name: str) -> Sensors:
    if name not in SENSORS:
        raise InputError(f"sensors must be one of {', '.join(SENSORS)}, not {name!r}")
    return SENSORS[name]


def sensors_of(policy: Policy | None) -> str | None:
    """None for a baseline, and for a policy with another observation."""
    seen = policy and policy.environment.get("observation")
    return next((name for name, sensors in SENSORS.items() if sensors.observation == seen), None)


def sensor_note(name: str) -> str:
    return f"Sensors: {name}. The policy sees {SENSORS[name].sees}."
