<routes>
    <vTypeDistribution id="fleet">
        <vType id="car" vClass="passenger" probability="0.89" />
        <vType id="van" vClass="delivery" probability="0.06" />
        <vType id="lorry" vClass="truck" probability="0.03" />
        <vType id="bus" vClass="bus" probability="0.02" />
    </vTypeDistribution>
    <routeDistribution id="northA">
        <route edges="northA-A1 A1-west1" probability="0.4000" />
        <route edges="northA-A1 A1-southA" probability="0.3000" />
        <route edges="northA-A1 A1-B1 B1-southB" probability="0.0180" />
        <route edges="northA-A1 A1-B1 B1-C1 C1-southC" probability="0.0168" />
        <route edges="northA-A1 A1-B1 B1-C1 C1-D1 D1-southD" probability="0.0146" />
        <route edges="northA-A1 A1-B1 B1-C1 C1-D1 D1-east1" probability="0.2124" />
        <route edges="northA-A1 A1-B1 B1-C1 C1-D1 D1-northD" probability="0.0171" />
        <route edges="northA-A1 A1-B1 B1-northB" probability="0.0210" />
    </routeDistribution>
    <routeDistribution id="west1">
        <route edges="west1-A1 A1-southA" probability="0.0600" />
        <route edges="west1-A1 A1-B1 B1-southB" probability="0.0522" />
        <route edges="west1-A1 A1-B1 B1-C1 C1-southC" probability="0.0488" />
        <route edges="west1-A1 A1-B1 B1-C1 C1-D1 D1-southD" probability="0.0425" />
        <route edges="west1-A1 A1-B1 B1-C1 C1-D1 D1-east1" probability="0.6160" />
        <route edges="west1-A1 A1-B1 B1-C1 C1-D1 D1-northD" probability="0.0496" />
        <route edges="west1-A1 A1-B1 B1-northB" probability="0.0609" />
        <route edges="west1-A1 A1-northA" probability="0.0700" />
    </routeDistribution>
    <routeDistribution id="southA">
        <route edges="southA-A1 A1-B1 B1-southB" probability="0.0240" />
        <route edges="southA-A1 A1-B1 B1-C1 C1-southC" probability="0.0225" />
        <route edges="southA-A1 A1-B1 B1-C1 C1-D1 D1-southD" probability="0.0195" />
        <route edges="southA-A1 A1-B1 B1-C1 C1-D1 D1-east1" probability="0.2832" />
        <route edges="southA-A1 A1-B1 B1-C1 C1-D1 D1-northD" probability="0.0228" />
        <route edges="southA-A1 A1-B1 B1-northB" probability="0.0280" />
        <route edges="southA-A1 A1-northA" probability="0.3000" />
        <route edges="southA-A1 A1-west1" probability="0.3000" />
    </routeDistribution>
    <routeDistribution id="northB">
        <route edges="northB-B1 B1-A1 A1-northA" probability="0.0120" />
        <route edges="northB-B1 B1-A1 A1-west1" probability="0.1740" />
        <route edges="northB-B1 B1-A1 A1-southA" probability="0.0140" />
        <route edges="northB-B1 B1-southB" probability="0.6000" />
        <route edges="northB-B1 B1-C1 C1-southC" probability="0.0129" />
        <route edges="northB-B1 B1-C1 C1-D1 D1-southD" probability="0.0112" />
        <route edges="northB-B1 B1-C1 C1-D1 D1-east1" probability="0.1628" />
        <route edges="northB-B1 B1-C1 C1-D1 D1-northD" probability="0.0131" />
    </routeDistribution>
    <routeDistribution id="southB">
        <route edges="southB-B1 B1-C1 C1-southC" probability="0.0129" />
        <route edges="southB-B1 B1-C1 C1-D1 D1-southD" probability="0.0112" />
        <route edges="southB-B1 B1-C1 C1-D1 D1-east1" probability="0.1628" />
        <route edges="southB-B1 B1-C1 C1-D1 D1-northD" probability="0.0131" />
        <route edges="southB-B1 B1-northB" probability="0.6000" />
        <route edges="southB-B1 B1-A1 A1-northA" probability="0.0120" />
        <route edges="southB-B1 B1-A1 A1-west1" probability="0.1740" />
        <route edges="southB-B1 B1-A1 A1-southA" probability="0.0140" />
    </routeDistribution>
    <routeDistribution id="southC">
        <route edges="southC-C1 C1-D1 D1-southD" probability="0.0321" />
        <route edges="southC-C1 C1-D1 D1-east1" probability="0.4661" />
        <route edges="southC-C1 C1-D1 D1-northD" probability="0.0375" />
        <route edges="southC-C1 C1-B1 B1-northB" probability="0.0279" />
        <route edges="southC-C1 C1-B1 B1-A1 A1-northA" probability="0.0242" />
        <route edges="southC-C1 C1-B1 B1-A1 A1-west1" probability="0.3514" />
        <route edges="southC-C1 C1-B1 B1-A1 A1-southA" probability="0.0283" />
        <route edges="southC-C1 C1-B1 B1-southB" probability="0.0325" />
    </routeDistribution>
    <routeDistribution id="east1">
        <route edges="east1-D1 D1-northD" probability="0.0600" />
        <route edges="east1-D1 D1-C1 C1-B1 B1-northB" probability="0.0483" />
        <route edges="east1-D1 D1-C1 C1-B1 B1-A1 A1-northA" probability="0.0420" />
        <route edges="east1-D1 D1-C1 C1-B1 B1-A1 A1-west1" probability="0.6095" />
        <route edges="east1-D1 D1-C1 C1-B1 B1-A1 A1-southA" probability="0.0490" />
        <route edges="east1-D1 D1-C1 C1-B1 B1-southB" probability="0.0564" />
        <route edges="east1-D1 D1-C1 C1-southC" probability="0.0648" />
        <route edges="east1-D1 D1-southD" probability="0.0700" />
    </routeDistribution>
    <routeDistribution id="northD">
        <route edges="northD-D1 D1-C1 C1-B1 B1-northB" probability="0.0222" />
        <route edges="northD-D1 D1-C1 C1-B1 B1-A1 A1-northA" probability="0.0193" />
        <route edges="northD-D1 D1-C1 C1-B1 B1-A1 A1-west1" probability="0.2802" />
        <route edges="northD-D1 D1-C1 C1-B1 B1-A1 A1-southA" probability="0.0225" />
        <route edges="northD-D1 D1-C1 C1-B1 B1-southB" probability="0.0259" />
        <route edges="northD-D1 D1-C1 C1-southC" probability="0.0298" />
        <route edges="northD-D1 D1-southD" probability="0.3000" />
        <route edges="northD-D1 D1-east1" probability="0.3000" />
    </routeDistribution>
    <routeDistribution id="southD">
        <route edges="southD-D1 D1-east1" probability="0.4000" />
        <route edges="southD-D1 D1-northD" probability="0.3000" />
        <route edges="southD-D1 D1-C1 C1-B1 B1-northB" probability="0.0167" />
        <route edges="southD-D1 D1-C1 C1-B1 B1-A1 A1-northA" probability="0.0145" />
        <route edges="southD-D1 D1-C1 C1-B1 B1-A1 A1-west1" probability="0.2102" />
        <route edges="southD-D1 D1-C1 C1-B1 B1-A1 A1-southA" probability="0.0169" />
        <route edges="southD-D1 D1-C1 C1-B1 B1-southB" probability="0.0194" />
        <route edges="southD-D1 D1-C1 C1-southC" probability="0.0223" />
    </routeDistribution>
    <flow id="northA_0" type="fleet" route="northA" begin="0" end="600" period="exp(0.0333)" departLane="best" departSpeed="max" />
    <flow id="west1_0" type="fleet" route="west1" begin="0" end="600" period="exp(0.1667)" departLane="best" departSpeed="max" />
    <flow id="southA_0" type="fleet" route="southA" begin="0" end="600" period="exp(0.0278)" departLane="best" departSpeed="max" />
    <flow id="northB_0" type="fleet" route="northB" begin="0" end="600" period="exp(0.1250)" departLane="best" departSpeed="max" />
    <flow id="southB_0" type="fleet" route="southB" begin="0" end="600" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="southC_0" type="fleet" route="southC" begin="0" end="600" period="exp(0.0556)" departLane="best" departSpeed="max" />
    <flow id="east1_0" type="fleet" route="east1" begin="0" end="600" period="exp(0.1389)" departLane="best" departSpeed="max" />
    <flow id="northD_0" type="fleet" route="northD" begin="0" end="600" period="exp(0.0333)" departLane="best" departSpeed="max" />
    <flow id="southD_0" type="fleet" route="southD" begin="0" end="600" period="exp(0.0278)" departLane="best" departSpeed="max" />
    <flow id="northA_1" type="fleet" route="northA" begin="600" end="1200" period="exp(0.0389)" departLane="best" departSpeed="max" />
    <flow id="west1_1" type="fleet" route="west1" begin="600" end="1200" period="exp(0.2361)" departLane="best" departSpeed="max" />
    <flow id="southA_1" type="fleet" route="southA" begin="600" end="1200" period="exp(0.0417)" departLane="best" departSpeed="max" />
    <flow id="northB_1" type="fleet" route="northB" begin="600" end="1200" period="exp(0.1250)" departLane="best" departSpeed="max" />
    <flow id="southB_1" type="fleet" route="southB" begin="600" end="1200" period="exp(0.0972)" departLane="best" departSpeed="max" />
    <flow id="southC_1" type="fleet" route="southC" begin="600" end="1200" period="exp(0.0694)" departLane="best" departSpeed="max" />
    <flow id="east1_1" type="fleet" route="east1" begin="600" end="1200" period="exp(0.1667)" departLane="best" departSpeed="max" />
    <flow id="northD_1" type="fleet" route="northD" begin="600" end="1200" period="exp(0.0389)" departLane="best" departSpeed="max" />
    <flow id="southD_1" type="fleet" route="southD" begin="600" end="1200" period="exp(0.0417)" departLane="best" departSpeed="max" />
    <flow id="northA_2" type="fleet" route="northA" begin="1200" end="1800" period="exp(0.0444)" departLane="best" departSpeed="max" />
    <flow id="west1_2" type="fleet" route="west1" begin="1200" end="1800" period="exp(0.3056)" departLane="best" departSpeed="max" />
    <flow id="southA_2" type="fleet" route="southA" begin="1200" end="1800" period="exp(0.0556)" departLane="best" departSpeed="max" />
    <flow id="northB_2" type="fleet" route="northB" begin="1200" end="1800" period="exp(0.1111)" departLane="best" departSpeed="max" />
    <flow id="southB_2" type="fleet" route="southB" begin="1200" end="1800" period="exp(0.1111)" departLane="best" departSpeed="max" />
    <flow id="southC_2" type="fleet" route="southC" begin="1200" end="1800" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="east1_2" type="fleet" route="east1" begin="1200" end="1800" period="exp(0.1944)" departLane="best" departSpeed="max" />
    <flow id="northD_2" type="fleet" route="northD" begin="1200" end="1800" period="exp(0.0444)" departLane="best" departSpeed="max" />
    <flow id="southD_2" type="fleet" route="southD" begin="1200" end="1800" period="exp(0.0556)" departLane="best" departSpeed="max" />
    <flow id="northA_3" type="fleet" route="northA" begin="1800" end="2400" period="exp(0.0444)" departLane="best" departSpeed="max" />
    <flow id="west1_3" type="fleet" route="west1" begin="1800" end="2400" period="exp(0.3056)" departLane="best" departSpeed="max" />
    <flow id="southA_3" type="fleet" route="southA" begin="1800" end="2400" period="exp(0.0556)" departLane="best" departSpeed="max" />
    <flow id="northB_3" type="fleet" route="northB" begin="1800" end="2400" period="exp(0.0972)" departLane="best" departSpeed="max" />
    <flow id="southB_3" type="fleet" route="southB" begin="1800" end="2400" period="exp(0.1250)" departLane="best" departSpeed="max" />
    <flow id="southC_3" type="fleet" route="southC" begin="1800" end="2400" period="exp(0.0972)" departLane="best" departSpeed="max" />
    <flow id="east1_3" type="fleet" route="east1" begin="1800" end="2400" period="exp(0.1944)" departLane="best" departSpeed="max" />
    <flow id="northD_3" type="fleet" route="northD" begin="1800" end="2400" period="exp(0.0444)" departLane="best" departSpeed="max" />
    <flow id="southD_3" type="fleet" route="southD" begin="1800" end="2400" period="exp(0.0556)" departLane="best" departSpeed="max" />
    <flow id="northA_4" type="fleet" route="northA" begin="2400" end="3000" period="exp(0.0389)" departLane="best" departSpeed="max" />
    <flow id="west1_4" type="fleet" route="west1" begin="2400" end="3000" period="exp(0.2361)" departLane="best" departSpeed="max" />
    <flow id="southA_4" type="fleet" route="southA" begin="2400" end="3000" period="exp(0.0417)" departLane="best" departSpeed="max" />
    <flow id="northB_4" type="fleet" route="northB" begin="2400" end="3000" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="southB_4" type="fleet" route="southB" begin="2400" end="3000" period="exp(0.1389)" departLane="best" departSpeed="max" />
    <flow id="southC_4" type="fleet" route="southC" begin="2400" end="3000" period="exp(0.0972)" departLane="best" departSpeed="max" />
    <flow id="east1_4" type="fleet" route="east1" begin="2400" end="3000" period="exp(0.1667)" departLane="best" departSpeed="max" />
    <flow id="northD_4" type="fleet" route="northD" begin="2400" end="3000" period="exp(0.0389)" departLane="best" departSpeed="max" />
    <flow id="southD_4" type="fleet" route="southD" begin="2400" end="3000" period="exp(0.0417)" departLane="best" departSpeed="max" />
    <flow id="northA_5" type="fleet" route="northA" begin="3000" end="3600" period="exp(0.0333)" departLane="best" departSpeed="max" />
    <flow id="west1_5" type="fleet" route="west1" begin="3000" end="3600" period="exp(0.1667)" departLane="best" departSpeed="max" />
    <flow id="southA_5" type="fleet" route="southA" begin="3000" end="3600" period="exp(0.0278)" departLane="best" departSpeed="max" />
    <flow id="northB_5" type="fleet" route="northB" begin="3000" end="3600" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="southB_5" type="fleet" route="southB" begin="3000" end="3600" period="exp(0.1250)" departLane="best" departSpeed="max" />
    <flow id="southC_5" type="fleet" route="southC" begin="3000" end="3600" period="exp(0.0694)" departLane="best" departSpeed="max" />
    <flow id="east1_5" type="fleet" route="east1" begin="3000" end="3600" period="exp(0.1389)" departLane="best" departSpeed="max" />
    <flow id="northD_5" type="fleet" route="northD" begin="3000" end="3600" period="exp(0.0333)" departLane="best" departSpeed="max" />
    <flow id="southD_5" type="fleet" route="southD" begin="3000" end="3600" period="exp(0.0278)" departLane="best" departSpeed="max" />
</routes>
