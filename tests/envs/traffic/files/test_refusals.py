from xml.etree import ElementTree as ET

import pytest

from infragym.core.errors import NotModelledError
from infragym.envs.traffic.files import unmodelled
from infragym.envs.traffic.files.options import read_options

VEHICLE = '<vehicle id="v" route="r" depart="0" {}>{}</vehicle>'
TYPED = '<vType id="t" {}>{}</vType>' + VEHICLE.format('type="t"', "")
PLAIN = VEHICLE.format("", "")
WALK = '<walk edges="west1-A1"/>'


@pytest.mark.parametrize(
    ("demand", "name"),
    [
        (f'<person id="p" depart="3">{WALK}</person>', "person"),
        (f'<personFlow id="p" personsPerHour="9">{WALK}</personFlow>', "personFlow"),
        ('<include href="more.xml"/>', "include"),
        ('<trip id="t" depart="0" fromTaz="a" toTaz="b"/>', "fromTaz"),
        ('<trip id="t" depart="0" fromJunction="a" toJunction="b"/>', "fromJunction"),
        ('<vehicle id="v" route="r" depart="triggered"/>', "triggered"),
        (VEHICLE.format("", '<param key="has.glosa.device" value="true"/>'), "glosa"),
        (VEHICLE.format('arrivalLane="1"', ""), "arrivalLane"),
        (VEHICLE.format('arrivalPos="random"', ""), "arrivalPos"),
        (TYPED.format('vClass="tram"', ""), "tram"),
        (TYPED.format('carFollowModel="IDM"', ""), "IDM"),
        (TYPED.format("", "<carFollowing-IDM/>"), "IDM"),
        (TYPED.format('lcCooperative="0.5"', ""), "lcCooperative"),
        (TYPED.format('lcCooperativeSpeed="0"', ""), "lcCooperativeSpeed"),
        (TYPED.format('apparentDecel="2"', ""), "apparentDecel"),
        (TYPED.format("", '<param key="device.rerouting.period" value="60"/>'), "period"),
    ],
)
def test_unmodelled_demand_is_refused_by_name(demand, name, read):
    with pytest.raises(NotModelledError, match=rf"a\.rou\.xml:2: .*{name}"):
        read(demand)


@pytest.mark.parametrize("tag", ["rerouter", "variableSpeedSign", "calibrator", "WAUT", "novelty"])
def test_unmodelled_additions_are_refused_by_name(tag, read):
    with pytest.raises(NotModelledError, match=rf"a\.add\.xml:2: <{tag}>"):
        read(additional=f'<{tag} id="x"/>')


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("step-length", 0.5),
        ("lateral-resolution", 0.8),
        ("mesosim", "true"),
        ("time-to-teleport.remove", "true"),
        ("scale", 2),
        ("load-state", "state.xml"),
        ("device.rerouting.period", 30),
        ("device.routing.period", 30),
        ("device.rerouting.probability", 0.5),
        ("device.rerouting.deterministic", "true"),
        ("device.rerouting.pre-period", 0),
        ("device.rerouting.adaptation-weight", 0.5),
        ("device.rerouting.threshold.factor", 2),
        ("device.rerouting.bike-speeds", "true"),
        ("device.glosa.deterministic", "true"),
        ("use-stop-ended", "true"),
        ("device.bluelight.explicit", "v"),
        ("novelty", 1),
    ],
)
def test_unmodelled_options_are_refused_by_name(name, value, read):
    with pytest.raises(NotModelledError, match=rf"a\.sumocfg:5: <{name}>"):
        read(options={name: value})


def test_harmless_input_changes_nothing_and_writes_nothing(read, tmp_path):
    plain = read().departures
    dressed = read(
        VEHICLE.format(
            'color="red" arrival="9" departSp1d="max" arrivalLane="current" fromTaz="a"',
            '<param key="has.emissions.device" value="true"/><param key="note" value="1"/>',
        )
        + '<vType id="unused" vClass="rail"/>'
        + '<route id="line" edges="west1-A1"><stop parkingArea="s"/></route>'
        + f'<person id="later" depart="9000">{WALK}</person>',
        additional='<busStop id="s"/><poly id="p"/><e1Detector id="d" file="loop.xml"/>',
        options={"tripinfo-output": "trips.xml", "step-length": "1.0", "end": 3600},
    )
    assert dressed.departures == plain
    assert {path.name for path in tmp_path.iterdir()} == {"a.sumocfg", "a.rou.xml", "a.add.xml"}


def test_every_option_is_accepted_at_sumos_default(sumo_tool, tmp_path):
    template = tmp_path / "template.sumocfg"
    sumo_tool("sumo", "--save-template", template)
    options = read_options(template)
    assert options["default.departlane"].text("value") == "best_prob"
    assert options["default.departspeed"].text("value") == "avg"


READ_OR_HARMLESS = {
    "vehicleType tripType flowType flowWithoutIDType": """
        id type route from via to fromTaz toTaz depart begin end period vehsPerHour perHour
        probability number departLane departPos departSpeed arrivalPos speedFactor
        color arrival routeLength line personNumber containerNumber parkingBadges""",
    "vTypeBaseType": """
        refId vClass length minGap maxSpeed desiredMaxSpeed probability speedFactor speedDev accel
        decel emergencyDecel apparentDecel sigma tau lcCooperativeSpeed lcCooperativeRoundabout
        emissionClass guiShape width height mass color imgFile osgFile

        maneuverAngleTimes parkingBadges personCapacity containerCapacity boardingDuration
        loadingDuration boardingFactor timeToTeleportBidi jmCrossingGap
        jmDriveRedSpeed

        lcSublane lcOpposite lcPushy lcPushyGap lcTurnAlignmentDistance lcImpatience
        lcTimeToImpatience lcAccelLat lcMaxSpeedLatStanding lcMaxSpeedLatFactor
        lcMaxDistLatStanding lcLaneDiscipline maxSpeedLat latAlignment minGapLat

        delta stepping adaptTime adaptFactor tmp1 tmp2 tmp3 tmp4 tmp5 tauLast apProb k phi security
        estimation speedControlGain speedControlMinGap gapClosingControlGainSpeed
        gapClosingControlGainSpace gapControlGainSpeed gapControlGainSpace
        collisionAvoidanceGainSpeed collisionAvoidanceGainSpace collisionAvoidanceOverride
        tauCACCToACC applyDriverState trainType cc1 cc2 cc3 cc4 cc5 cc6 cc7 cc8 cc9 c1 ccDecel
        constSpacing kp lambda omegaN tauEngine xi lanesCount ccAccel ploegKp ploegKd ploegH
        flatbedKa flatbedKv flatbedKp flatbedD flatbedH speedControlGainCACC
        gapClosingControlGainGap gapClosingControlGainGapDot gapControlGainGap gapControlGainGapDot
        collisionAvoidanceGainGap collisionAvoidanceGainGapDot tPersDrive tpreview treaction
        tPersEstimate ccoolness sigmaleader sigmagap sigmaerror jerkmax epsilonacc taccmax Mflatness
        Mbegin vehdynamics maxvehpreview speedTable tractionTable resistanceTable massFactor
        maxPower maxTraction resCoef_constant resCoef_linear resCoef_quadratic curveResistance
        curveIntegration roeckl_sharp_radius roeckl_numerator roeckl_numerator_sharp roeckl_offset
        roeckl_offset_sharp""",
    "laneType": """
        id index allow disallow speed length width shape changeLeft changeRight acceleration
        prefer friction endOffset customShape type outlineShape""",
    "connectionType": """
        from to fromLane toLane via tl linkIndex dir state keepClear visibility
        pass contPos allow disallow speed length shape uncontrolled changeLeft changeRight type""",
    "stopType": """
        lane edge busStop trainStop containerStop startPos endPos friendlyPos duration until
        arrival extension permitted actType tripId line priorEdges priorEdgesLength started ended
        actualArrival depart""",
}


@pytest.mark.parametrize(
    ("schema", "types", "refused"),
    list(
        zip(
            (
                "types/route.xsd",
                "types/route.xsd",
                "net_file.xsd",
                "net_file.xsd",
                "types/route.xsd",
            ),
            READ_OR_HARMLESS,
            (
                unmodelled.VEHICLE,
                unmodelled.VEHICLE_TYPE,
                (),
                unmodelled.CONNECTION,
                unmodelled.STOP,
            ),
            strict=True,
        )
    ),
)
def test_every_attribute_in_sumos_schemas_is_judged(schema, types, refused, sumo_home):
    root = ET.parse(sumo_home / "data" / "xsd" / schema).getroot()
    known = {
        attribute.get("name")
        for name in types.split()
        for attribute in root.iterfind(f"{{*}}complexType[@name='{name}']//{{*}}attribute")
    }
    assert known == {*refused, *READ_OR_HARMLESS[types].split()}
