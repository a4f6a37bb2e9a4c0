"""Reads vehicle types and their distributions."""

from dataclasses import replace

from infragym.envs.traffic.files import unmodelled
from infragym.envs.traffic.files.choices import Choices, listed_shares
from infragym.envs.traffic.files.config import Config
from infragym.envs.traffic.files.element import Element
from infragym.envs.traffic.files.model import Choice, VehicleType
from infragym.envs.traffic.files.speed_factors import constant_speed_factor, read_speed_factor
from infragym.envs.traffic.files.vehicle_classes import CLASS_NAMES, ROAD_CLASSES

_DEFAULT_TYPE = "DEFAULT_VEHTYPE"
_BUILT_IN_TYPES = {
    _DEFAULT_TYPE: "passenger",
    "DEFAULT_BIKETYPE": "bicycle",
    "DEFAULT_TAXITYPE": "taxi",
    "DEFAULT_PEDTYPE": "pedestrian",
    "DEFAULT_RAILTYPE": "rail",
    "DEFAULT_CONTAINERTYPE": "container",
}
_COOPERATION = ("lcCooperativeSpeed", "lcCooperativeRoundabout")
_NESTED_MODEL = "carFollowing-Krauss"


class VehicleTypes:
    def __init__(self, config: Config) -> None:
        self._options = config.options
        self._choices: Choices[VehicleType] = Choices("vehicle type")
        self._elements: dict[str, Element] = {}
        self._replaceable: set[str] = set()
        for name, vehicle_class in _BUILT_IN_TYPES.items():
            attributes = {"id": name, "vClass": vehicle_class}
            self.define(Element("vType", attributes, [], config.net_file, 1))
        self._replaceable.update(_BUILT_IN_TYPES)

    def define(self, element: Element) -> None:
        """Take a <vType> or a <vTypeDistribution>. Each built-in type may be replaced once."""
        name = element.text("id")
        if element.tag == "vType":
            element = self._elements[name] = self._inherit(element)
            read = self._read_type
        else:
            for member in element.children_named("vType"):
                if "id" in member.attributes or "refId" not in member.attributes:
                    self.define(member)
            read = self._read_distribution
        self._choices.define(element, read, replacing=name in self._replaceable)
        self._replaceable.discard(name)

    def of(self, vehicle: Element) -> Choice[VehicleType]:
        types = self._choices.get(vehicle, vehicle.attributes.get("type", _DEFAULT_TYPE))
        if "speedFactor" not in vehicle.attributes:
            return types
        factor = constant_speed_factor(vehicle)
        paced = (self._choices.single(replace(item, speed_factor=factor)) for item in types.items)
        return self._choices.mix(vehicle, zip(paced, types.weights, strict=True))

    def _inherit(self, element: Element) -> Element:
        """Gather the attributes of the type that `refId` names, its own, and the nested ones."""
        attributes, children = element.attributes, element.children
        if "refId" in attributes:
            base = element.look_up("vehicle type", element.text("refId"), self._elements)
            attributes, children = base.attributes | attributes, base.children + children
        for nested in element.children_named(_NESTED_MODEL):
            attributes = attributes | nested.attributes | {"id": element.text("id")}
        return replace(element, attributes=attributes, children=children)

    def _read_distribution(self, element: Element) -> Choice[VehicleType]:
        element.require_defaults(unmodelled.TYPE_DISTRIBUTION)
        element.allow_children(("vType", "param"))
        names = element.words("vTypes")
        shares = listed_shares(element, [self._share(name) for name in names])
        for member in element.children_named("vType"):
            names.append(member.attributes.get("id") or member.text("refId"))
            shares.append(member.number("probability", self._share(names[-1]), low=0))
        members = zip(names, shares, strict=True)
        parts = ((self._choices.get(element, name), share) for name, share in members if share)
        return self._choices.mix(element, parts)

    def _share(self, name: str) -> float:
        element = self._elements.get(name)
        return element.number("probability", 1.0, low=0) if element else 1.0

    def _read_type(self, element: Element) -> Choice[VehicleType]:
        written_class = element.attributes.get("vClass", "passenger")
        vehicle_class = element.look_up("vehicle class", written_class, CLASS_NAMES)
        if vehicle_class not in ROAD_CLASSES:
            raise element.refusal_of("vClass")
        element.require_defaults(unmodelled.VEHICLE_TYPE)
        element.allow_children(("param", _NESTED_MODEL))
        unmodelled.check_parameters(element)
        default = ROAD_CLASSES[vehicle_class]
        decel = element.positive("decel", default.decel)
        element.require_defaults({"apparentDecel": str(decel)})
        max_speed = element.positive("maxSpeed", default.max_speed)
        desired_max_speed = default.desired_max_speed
        if vehicle_class == "bicycle" and "maxSpeed" in element.attributes:
            desired_max_speed = max(desired_max_speed, max_speed)  # as before SUMO had both
        speed_factor = default.speed_factor
        if (option := self._options.get("default.speeddev")) and option.number("value") >= 0:
            speed_factor = replace(speed_factor, deviation=option.number("value"))
        cooperation = element.number("lcCooperative", 1.0)
        # These follow lcCooperative unless they are set.
        element.require_defaults(dict.fromkeys(_COOPERATION, str(cooperation)))
        vehicle_type = VehicleType(
            id=element.text("id"),
            vehicle_class=vehicle_class,
            length=element.positive("length", default.length),
            min_gap=element.number("minGap", default.min_gap, low=0),
            accel=element.positive("accel", default.accel),
            decel=decel,
            emergency_decel=element.positive(
                "emergencyDecel", max(decel, self._default_emergency_decel(default))
            ),
            sigma=element.number("sigma", default.sigma, low=0, high=1),
            tau=element.positive("tau", default.tau),
            max_speed=max_speed,
            desired_max_speed=element.positive("desiredMaxSpeed", desired_max_speed),
            speed_factor=read_speed_factor(element, speed_factor),
            cooperates=cooperation > 0,
        )
        return self._choices.single(vehicle_type)

    def _default_emergency_decel(self, default: VehicleType) -> float:
        option = self._options.get("default.emergencydecel")
        if option is None or option.text("value") == "default":
            return default.emergency_decel
        return 0.0 if option.text("value") == "decel" else option.number("value")
