"""The attributes and parameters that change SUMO's result and that the model cannot express.

SUMO ignores attributes outside its schemas, so these tables need only cover the schemas. A test
holds them to that.
"""

import re

from infragym.envs.traffic.files.element import Defaults, Element, is_default, quoted

CONNECTION: Defaults = {"indirect": "false", "linkIndex2": "-1"}
ACTUATED_PHASE: Defaults = dict.fromkeys(
    ("earliestEnd", "latestEnd", "earlyTarget", "finalTarget"), ""
)
STOP: Defaults = {
    "index": "end",
    "jump": "-1",
    "jumpUntil": "-1",
    "priority": "-1",
    "speed": "0",
    **dict.fromkeys(
        ("parking", "triggered", "containerTriggered", "onDemand", "collision"), "false"
    ),
    **dict.fromkeys(("parkingArea", "chargingStation", "expected", "expectedContainers"), ""),
    **dict.fromkeys(("split", "join", "posLat", "lon", "lat"), ""),
}
TYPE_DISTRIBUTION: Defaults = {"deterministic": "false|-1"}
VEHICLE: Defaults = {
    "arrivalEdge": "",
    "arrivalLane": "current",
    "arrivalPosLat": "center|0",
    "arrivalSpeed": "current",
    "departEdge": "0",
    "departPosLat": "center|0",
    "insertionChecks": "all",
    "reroute": "false",
    **{end + way: "" for end in ("from", "via", "to") for way in ("XY", "LonLat")},
    **dict.fromkeys(("fromJunction", "viaJunctions", "toJunction"), ""),
}
VEHICLE_TYPE: Defaults = {
    "actionStepLength": "0|1",
    "carFollowModel": "Krauss",
    "collisionMinGapFactor": "1",
    "desAccelProfile": "",
    "hasDriverState": "false",
    "impatience": "0",
    "jmAdvance": "1",
    "jmAllwayStopWait": "1",
    "jmDriveAfterRedTime": "-1",
    "jmDriveAfterYellowTime": "0",
    "jmExtraGap": "0",
    "jmIgnoreFoeProb": "0",
    "jmIgnoreFoeSpeed": "0",
    "jmIgnoreJunctionFoeProb": "0",
    "jmIgnoreKeepClearTime": "-1",
    "jmSigmaMinor": "",
    "jmStopSignWait": "1",
    "jmStoplineGap": "1",
    "jmStoplineGapMinor": "",
    "jmTimegapMinor": "1",
    "laneChangeModel": "default|LC2013",
    "lcAssertive": "1",
    "lcContRight": "1",
    "lcCooperative": "1|0",
    "lcCooperativeHelpThreshold": "",
    "lcCooperativeHelpTime": "",
    "lcCooperativeMinSpeed": "",
    "lcKeepRight": "1",
    "lcKeepRightAcceptanceTime": "-1",
    "lcLookaheadLeft": "2",
    "lcOvertakeDeltaSpeedFactor": "0",
    "lcOvertakeRight": "0",
    "lcSigma": "0",
    "lcSpeedGain": "1",
    "lcSpeedGainLookahead": "0",
    "lcSpeedGainRemainTime": "20",
    "lcSpeedGainRight": "0.1",
    "lcSpeedGainUrgency": "50",
    "lcStrategic": "1",
    "lcStrategicLookahead": "3000",
    "maxAccelProfile": "",
    "scale": "1",
    "sigmaStep": "1",
    "speedFactorPremature": "-1",
    "startupDelay": "0",
    "timeToTeleport": "-1|0",
}

_RECORDING_DEVICES = "battery|btreceiver|btsender|emissions|example|fcd|ssm|tripinfo|vehroute"
_ACTIVE_DEVICE = rf"(?!(?:{_RECORDING_DEVICES})\.)[^.]+"
_PARAMETERS = {
    rf"has\.{_ACTIVE_DEVICE}\.device": "false",
    rf"device\.{_ACTIVE_DEVICE}\.probability": "-1|0",
    rf"device\.{_ACTIVE_DEVICE}\.(explicit|knownveh|files?)": "",
    rf"device\.{_ACTIVE_DEVICE}\.deterministic": "false",
    r"device\.(re)?routing\.(period|mode|adaptation-weight|threshold\.constant)": "0",
    r"device\.(re)?routing\.(with-taz|bike-speeds|invalidation)": "false",
    r"device\.(re)?routing\.(threshold\.factor|cch-ensemble)": "1",
    r"device\.(re)?routing\.pre-period": "60",
    r"(carFollowModel|junctionModel|laneChangeModel)\..*": "",
}


def changes_behaviour(key: str, value: str) -> bool:
    """Whether a <param>, or a device option of the same name, changes how vehicles drive."""
    return any(
        re.fullmatch(pattern, key) and not is_default(value, defaults)
        for pattern, defaults in _PARAMETERS.items()
    )


def check_parameters(owner: Element) -> None:
    for parameter in owner.children_named("param"):
        key, value = parameter.text("key"), parameter.attributes.get("value", "")
        if changes_behaviour(key, value):
            raise parameter.refusal(f"{quoted(key)} set to {quoted(value)}")
