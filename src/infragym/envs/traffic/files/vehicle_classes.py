"""SUMO's vehicle classes: their default types, and the lists of them that lanes carry."""

from dataclasses import replace
from functools import lru_cache

from infragym.envs.traffic.files.element import Element
from infragym.envs.traffic.files.model import SpeedFactor, VehicleType

_KMH = 1 / 3.6
_CAR = VehicleType(
    id="",
    vehicle_class="",
    length=5.0,
    min_gap=2.5,
    accel=2.6,
    decel=4.5,
    emergency_decel=9.0,
    sigma=0.5,
    tau=1.0,
    max_speed=200 * _KMH,
    desired_max_speed=10000 * _KMH,
    speed_factor=SpeedFactor(mean=1.0, deviation=0.1, low=0.2, high=2.0),
)


def _with_deviation(vehicle: VehicleType, deviation: float) -> VehicleType:
    return replace(vehicle, speed_factor=replace(vehicle.speed_factor, deviation=deviation))


_STEADY = _with_deviation(_CAR, 0.0)
_COMMERCIAL = _with_deviation(_CAR, 0.05)
_HEAVY = replace(_COMMERCIAL, decel=4.0, emergency_decel=7.0)
_CYCLE = replace(
    _CAR, min_gap=0.5, accel=1.2, decel=3.0, emergency_decel=7.0, desired_max_speed=20 * _KMH
)
_MOTORBIKE = replace(_CAR, emergency_decel=10.0)

ROAD_CLASSES: dict[str, VehicleType] = {
    **dict.fromkeys(("passenger", "private", "vip", "hov", "evehicle", "custom1", "custom2"), _CAR),
    **dict.fromkeys(("ignoring", "authority", "army"), _STEADY),
    "emergency": replace(_STEADY, length=6.5),
    "taxi": _COMMERCIAL,
    "delivery": replace(_COMMERCIAL, length=6.5),
    "truck": replace(_HEAVY, length=7.1, accel=1.3, max_speed=130 * _KMH),
    "trailer": replace(_HEAVY, length=16.5, accel=1.1, max_speed=130 * _KMH),
    "coach": replace(_HEAVY, length=14.0, accel=2.0, max_speed=100 * _KMH),
    "bus": replace(_with_deviation(_HEAVY, 0.0), length=12.0, accel=1.2, max_speed=100 * _KMH),
    "motorcycle": replace(_MOTORBIKE, length=2.2, accel=6.0, decel=10.0),
    "moped": replace(_MOTORBIKE, length=2.1, accel=1.1, decel=7.0, max_speed=60 * _KMH),
    "bicycle": replace(_CYCLE, length=1.6, max_speed=50 * _KMH),
    "scooter": replace(_CYCLE, length=1.2, max_speed=25 * _KMH),
}
_RAIL_CLASSES = {"tram", "rail", "rail_urban", "rail_electric", "rail_fast", "subway", "cable_car"}
_OTHER_CLASSES = {"pedestrian", "wheelchair", "ship", "container", "aircraft", "drone"}
_ALL_CLASSES = frozenset(ROAD_CLASSES.keys() | _RAIL_CLASSES | _OTHER_CLASSES)
# Each name that files may use, with the class that it means today.
CLASS_NAMES = {name: name for name in _ALL_CLASSES} | {
    "public_emergency": "emergency",
    "public_authority": "authority",
    "public_army": "army",
    "public_transport": "bus",
    "transport": "truck",
    "lightrail": "tram",
    "cityrail": "rail_urban",
    "rail_slow": "rail",
}
_UNRESTRICTED = frozenset({"ignoring"})  # the class that may use any lane


def allowed_classes(lane: Element) -> frozenset[str]:
    return _with_unrestricted(listed_classes(lane, "allow", "disallow"))


def barred_classes(lane: Element, name: str) -> frozenset[str]:
    """The classes that a list such as `changeLeft` leaves out."""
    return _left_out(listed_classes(lane, name))


def listed_classes(element: Element, included: str, excluded: str = "") -> frozenset[str]:
    """The classes in one attribute, or else all but those in the other."""
    try:
        return _listed(element.attributes.get(included, ""), element.attributes.get(excluded, ""))
    except KeyError as error:
        raise element.error(f"the vehicle class {error} is not known") from None


# A network has few different lists, so its lanes share them.
@lru_cache(maxsize=256)
def _listed(included: str, excluded: str) -> frozenset[str]:
    return _classes(included) if included else _ALL_CLASSES - _classes(excluded)


@lru_cache(maxsize=256)
def _with_unrestricted(classes: frozenset[str]) -> frozenset[str]:
    return classes | _UNRESTRICTED


@lru_cache(maxsize=256)
def _left_out(classes: frozenset[str]) -> frozenset[str]:
    return _ALL_CLASSES - classes - _UNRESTRICTED


def _classes(names: str) -> frozenset[str]:
    if names == "all":
        return _ALL_CLASSES
    return frozenset(CLASS_NAMES[name] for name in names.split())
