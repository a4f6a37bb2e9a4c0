<routes>
    <vTypeDistribution id="fleet">
        <vType id="car" vClass="passenger" probability="0.89" />
        <vType id="van" vClass="delivery" probability="0.06" />
        <vType id="lorry" vClass="truck" probability="0.03" />
        <vType id="bus" vClass="bus" probability="0.02" />
    </vTypeDistribution>
    <routeDistribution id="east1">
        <route edges="east1-A1 A1-northA" probability="0.1200" />
        <route edges="east1-A1 A1-west1" probability="0.7200" />
        <route edges="east1-A1 A1-southA" probability="0.1600" />
    </routeDistribution>
    <routeDistribution id="northA">
        <route edges="northA-A1 A1-west1" probability="0.2000" />
        <route edges="northA-A1 A1-southA" probability="0.6000" />
        <route edges="northA-A1 A1-east1" probability="0.2000" />
    </routeDistribution>
    <routeDistribution id="west1">
        <route edges="west1-A1 A1-southA" probability="0.1200" />
        <route edges="west1-A1 A1-east1" probability="0.7200" />
        <route edges="west1-A1 A1-northA" probability="0.1600" />
    </routeDistribution>
    <routeDistribution id="southA">
        <route edges="southA-A1 A1-east1" probability="0.2000" />
        <route edges="southA-A1 A1-northA" probability="0.6000" />
        <route edges="southA-A1 A1-west1" probability="0.2000" />
    </routeDistribution>
    <flow id="east1_0" type="fleet" route="east1" begin="0" end="600" period="exp(0.1250)" departLane="best" departSpeed="max" />
    <flow id="northA_0" type="fleet" route="northA" begin="0" end="600" period="exp(0.1250)" departLane="best" departSpeed="max" />
    <flow id="west1_0" type="fleet" route="west1" begin="0" end="600" period="exp(0.1389)" departLane="best" departSpeed="max" />
    <flow id="southA_0" type="fleet" route="southA" begin="0" end="600" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="east1_1" type="fleet" route="east1" begin="600" end="1200" period="exp(0.1528)" departLane="best" departSpeed="max" />
    <flow id="northA_1" type="fleet" route="northA" begin="600" end="1200" period="exp(0.1250)" departLane="best" departSpeed="max" />
    <flow id="west1_1" type="fleet" route="west1" begin="600" end="1200" period="exp(0.2222)" departLane="best" departSpeed="max" />
    <flow id="southA_1" type="fleet" route="southA" begin="600" end="1200" period="exp(0.0972)" departLane="best" departSpeed="max" />
    <flow id="east1_2" type="fleet" route="east1" begin="1200" end="1800" period="exp(0.1806)" departLane="best" departSpeed="max" />
    <flow id="northA_2" type="fleet" route="northA" begin="1200" end="1800" period="exp(0.1111)" departLane="best" departSpeed="max" />
    <flow id="west1_2" type="fleet" route="west1" begin="1200" end="1800" period="exp(0.3194)" departLane="best" departSpeed="max" />
    <flow id="southA_2" type="fleet" route="southA" begin="1200" end="1800" period="exp(0.1111)" departLane="best" departSpeed="max" />
    <flow id="east1_3" type="fleet" route="east1" begin="1800" end="2400" period="exp(0.1806)" departLane="best" departSpeed="max" />
    <flow id="northA_3" type="fleet" route="northA" begin="1800" end="2400" period="exp(0.0972)" departLane="best" departSpeed="max" />
    <flow id="west1_3" type="fleet" route="west1" begin="1800" end="2400" period="exp(0.3194)" departLane="best" departSpeed="max" />
    <flow id="southA_3" type="fleet" route="southA" begin="1800" end="2400" period="exp(0.1250)" departLane="best" departSpeed="max" />
    <flow id="east1_4" type="fleet" route="east1" begin="2400" end="3000" period="exp(0.1528)" departLane="best" departSpeed="max" />
    <flow id="northA_4" type="fleet" route="northA" begin="2400" end="3000" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="west1_4" type="fleet" route="west1" begin="2400" end="3000" period="exp(0.2222)" departLane="best" departSpeed="max" />
    <flow id="southA_4" type="fleet" route="southA" begin="2400" end="3000" period="exp(0.1389)" departLane="best" departSpeed="max" />
    <flow id="east1_5" type="fleet" route="east1" begin="3000" end="3600" period="exp(0.1250)" departLane="best" departSpeed="max" />
    <flow id="northA_5" type="fleet" route="northA" begin="3000" end="3600" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="west1_5" type="fleet" route="west1" begin="3000" end="3600" period="exp(0.1389)" departLane="best" departSpeed="max" />
    <flow id="southA_5" type="fleet" route="southA" begin="3000" end="3600" period="exp(0.1250)" departLane="best" departSpeed="max" />
</routes>
