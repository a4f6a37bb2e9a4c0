<routes>
    <vTypeDistribution id="fleet" vTypes="car" probabilities="3">
        <vType id="bus" vClass="bus" probability="0.5" speedDev="0.05"/>
        <vType id="keen" refId="car" tau="0.6" speedFactor="1.2" lcCooperative="0"/>
    </vTypeDistribution>
    <route id="ring" edges="AB BZ ZP PQ QR RB BA An"/>
    <route id="line" edges="BZ ZP PQ Qs sB" repeat="2" cycleTime="100">
        <stop lane="BZ_0" startPos="5" endPos="25" duration="3" until="10"/>
    </route>
    <routeDistribution id="west" routes="ring" probabilities="1">
        <route edges="wA An" probability="1"/>
        <route edges="wA AB BZ ZP PQ QR RP PQ" probability="2"/>
    </routeDistribution>
    <vehicle id="first" type="bus" route="ring" depart="0" departLane="0" departPos="2" departSpeed="3" arrivalPos="20" speedFactor="1">
        <stop busStop="halt" duration="5"/>
        <stop edge="RB" endPos="40" until="60"/>
    </vehicle>
    <trip id="visit" type="car" from="nA" via="QR" to="Aw" depart="1" departPos="free"/>
    <flow id="line" type="bus" route="line" begin="0" end="600" vehsPerHour="100"/>
    <flow id="west" type="fleet" route="west" begin="0" end="600" period="exp(0.3)" departLane="best" departSpeed="max"/>
    <flow id="north" type="keen" from="nA" to="Qs" begin="0" number="30" probability="0.2" departPos="random_free"/>
    <interval begin="0" end="300">
        <flow id="south" type="car" from="ts" to="Aw" period="6" departSpeed="random"/>
        <flow id="back" from="RB" to="An" number="40" departLane="random"/>
    </interval>
</routes>
