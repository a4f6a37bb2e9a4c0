<routes>
    <vTypeDistribution id="fleet">
        <vType id="car" vClass="passenger" probability="0.89" />
        <vType id="van" vClass="delivery" probability="0.06" />
        <vType id="lorry" vClass="truck" probability="0.03" />
        <vType id="bus" vClass="bus" probability="0.02" />
    </vTypeDistribution>
    <routeDistribution id="west1">
        <route edges="west1-A1 A1-southA" probability="0.1029" />
        <route edges="west1-A1 A1-B1 B1-southB" probability="0.0803" />
        <route edges="west1-A1 A1-B1 B1-C1 C1-southC" probability="0.0626" />
        <route edges="west1-A1 A1-B1 B1-C1 C1-east1" probability="0.4884" />
        <route edges="west1-A1 A1-B1 B1-C1 C1-C2 C2-east2" probability="0.0113" />
        <route edges="west1-A1 A1-B1 B1-C1 C1-C2 C2-C3 C3-east3" probability="0.0081" />
        <route edges="west1-A1 A1-B1 B1-C1 C1-C2 C2-C3 C3-northC" probability="0.0390" />
        <route edges="west1-A1 A1-B1 B1-C1 C1-C2 C2-C3 C3-B3 B3-A3 A3-west3" probability="0.0043" />
        <route edges="west1-A1 A1-B1 B1-C1 C1-C2 C2-B2 B2-A2 A2-west2" probability="0.0059" />
        <route edges="west1-A1 A1-B1 B1-B2 B2-C2 C2-east2" probability="0.0113" />
        <route edges="west1-A1 A1-B1 B1-B2 B2-B3 B3-C3 C3-east3" probability="0.0081" />
        <route edges="west1-A1 A1-B1 B1-B2 B2-B3 B3-northB" probability="0.0499" />
        <route edges="west1-A1 A1-B1 B1-B2 B2-B3 B3-A3 A3-west3" probability="0.0070" />
        <route edges="west1-A1 A1-B1 B1-B2 B2-A2 A2-west2" probability="0.0098" />
        <route edges="west1-A1 A1-A2 A2-B2 B2-C2 C2-east2" probability="0.0113" />
        <route edges="west1-A1 A1-A2 A2-A3 A3-B3 B3-C3 C3-east3" probability="0.0081" />
        <route edges="west1-A1 A1-A2 A2-A3 A3-northA" probability="0.0640" />
        <route edges="west1-A1 A1-A2 A2-A3 A3-west3" probability="0.0116" />
        <route edges="west1-A1 A1-A2 A2-west2" probability="0.0161" />
    </routeDistribution>
    <routeDistribution id="southA">
        <route edges="southA-A1 A1-B1 B1-southB" probability="0.0155" />
        <route edges="southA-A1 A1-B1 B1-C1 C1-southC" probability="0.0121" />
        <route edges="southA-A1 A1-B1 B1-C1 C1-east1" probability="0.0945" />
        <route edges="southA-A1 A1-B1 B1-C1 C1-C2 C2-C3 C3-northC" probability="0.0075" />
        <route edges="southA-A1 A1-B1 B1-B2 B2-B3 B3-northB" probability="0.0097" />
        <route edges="southA-A1 A1-A2 A2-B2 B2-B1 B1-southB" probability="0.0080" />
        <route edges="southA-A1 A1-A2 A2-B2 B2-C2 C2-C1 C1-southC" probability="0.0063" />
        <route edges="southA-A1 A1-A2 A2-B2 B2-C2 C2-east2" probability="0.0680" />
        <route edges="southA-A1 A1-A2 A2-B2 B2-C2 C2-C3 C3-northC" probability="0.0075" />
        <route edges="southA-A1 A1-A2 A2-B2 B2-B3 B3-northB" probability="0.0097" />
        <route edges="southA-A1 A1-A2 A2-A3 A3-B3 B3-B2 B2-B1 B1-southB" probability="0.0042" />
        <route edges="southA-A1 A1-A2 A2-A3 A3-B3 B3-C3 C3-C2 C2-C1 C1-southC" probability="0.0033" />
        <route edges="southA-A1 A1-A2 A2-A3 A3-B3 B3-C3 C3-east3" probability="0.0490" />
        <route edges="southA-A1 A1-A2 A2-A3 A3-B3 B3-C3 C3-northC" probability="0.0075" />
        <route edges="southA-A1 A1-A2 A2-A3 A3-B3 B3-northB" probability="0.0097" />
        <route edges="southA-A1 A1-A2 A2-A3 A3-northA" probability="0.3864" />
        <route edges="southA-A1 A1-A2 A2-A3 A3-west3" probability="0.0698" />
        <route edges="southA-A1 A1-A2 A2-west2" probability="0.0969" />
        <route edges="southA-A1 A1-west1" probability="0.1346" />
    </routeDistribution>
    <routeDistribution id="west2">
        <route edges="west2-A2 A2-A1 A1-west1" probability="0.0155" />
        <route edges="west2-A2 A2-A1 A1-southA" probability="0.0742" />
        <route edges="west2-A2 A2-A1 A1-B1 B1-C1 C1-east1" probability="0.0082" />
        <route edges="west2-A2 A2-B2 B2-B1 B1-A1 A1-west1" probability="0.0094" />
        <route edges="west2-A2 A2-B2 B2-B1 B1-southB" probability="0.0579" />
        <route edges="west2-A2 A2-B2 B2-B1 B1-C1 C1-east1" probability="0.0082" />
        <route edges="west2-A2 A2-B2 B2-C2 C2-C1 C1-B1 B1-A1 A1-west1" probability="0.0057" />
        <route edges="west2-A2 A2-B2 B2-C2 C2-C1 C1-southC" probability="0.0452" />
        <route edges="west2-A2 A2-B2 B2-C2 C2-C1 C1-east1" probability="0.0082" />
        <route edges="west2-A2 A2-B2 B2-C2 C2-east2" probability="0.4892" />
        <route edges="west2-A2 A2-B2 B2-C2 C2-C3 C3-east3" probability="0.0113" />
        <route edges="west2-A2 A2-B2 B2-C2 C2-C3 C3-northC" probability="0.0542" />
        <route edges="west2-A2 A2-B2 B2-C2 C2-C3 C3-B3 B3-A3 A3-west3" probability="0.0060" />
        <route edges="west2-A2 A2-B2 B2-B3 B3-C3 C3-east3" probability="0.0113" />
        <route edges="west2-A2 A2-B2 B2-B3 B3-northB" probability="0.0695" />
        <route edges="west2-A2 A2-B2 B2-B3 B3-A3 A3-west3" probability="0.0098" />
        <route edges="west2-A2 A2-A3 A3-B3 B3-C3 C3-east3" probability="0.0113" />
        <route edges="west2-A2 A2-A3 A3-northA" probability="0.0891" />
        <route edges="west2-A2 A2-A3 A3-west3" probability="0.0161" />
    </routeDistribution>
    <routeDistribution id="northA">
        <route edges="northA-A3 A3-west3" probability="0.1544" />
        <route edges="northA-A3 A3-A2 A2-west2" probability="0.1111" />
        <route edges="northA-A3 A3-A2 A2-A1 A1-west1" probability="0.0800" />
        <route edges="northA-A3 A3-A2 A2-A1 A1-southA" probability="0.3841" />
        <route edges="northA-A3 A3-A2 A2-A1 A1-B1 B1-southB" probability="0.0069" />
        <route edges="northA-A3 A3-A2 A2-A1 A1-B1 B1-C1 C1-southC" probability="0.0054" />
        <route edges="northA-A3 A3-A2 A2-A1 A1-B1 B1-C1 C1-east1" probability="0.0422" />
        <route edges="northA-A3 A3-A2 A2-A1 A1-B1 B1-C1 C1-C2 C2-C3 C3-northC" probability="0.0034" />
        <route edges="northA-A3 A3-A2 A2-A1 A1-B1 B1-B2 B2-B3 B3-northB" probability="0.0043" />
        <route edges="northA-A3 A3-A2 A2-B2 B2-B1 B1-southB" probability="0.0069" />
        <route edges="northA-A3 A3-A2 A2-B2 B2-C2 C2-C1 C1-southC" probability="0.0054" />
        <route edges="northA-A3 A3-A2 A2-B2 B2-C2 C2-east2" probability="0.0586" />
        <route edges="northA-A3 A3-A2 A2-B2 B2-C2 C2-C3 C3-northC" probability="0.0065" />
        <route edges="northA-A3 A3-A2 A2-B2 B2-B3 B3-northB" probability="0.0083" />
        <route edges="northA-A3 A3-B3 B3-B2 B2-B1 B1-southB" probability="0.0069" />
        <route edges="northA-A3 A3-B3 B3-C3 C3-C2 C2-C1 C1-southC" probability="0.0054" />
        <route edges="northA-A3 A3-B3 B3-C3 C3-east3" probability="0.0814" />
        <route edges="northA-A3 A3-B3 B3-C3 C3-northC" probability="0.0125" />
        <route edges="northA-A3 A3-B3 B3-northB" probability="0.0161" />
    </routeDistribution>
    <routeDistribution id="west3">
        <route edges="west3-A3 A3-A2 A2-west2" probability="0.0154" />
        <route edges="west3-A3 A3-A2 A2-A1 A1-west1" probability="0.0111" />
        <route edges="west3-A3 A3-A2 A2-A1 A1-southA" probability="0.0531" />
        <route edges="west3-A3 A3-A2 A2-A1 A1-B1 B1-C1 C1-east1" probability="0.0058" />
        <route edges="west3-A3 A3-A2 A2-B2 B2-C2 C2-east2" probability="0.0081" />
        <route edges="west3-A3 A3-B3 B3-B2 B2-A2 A2-west2" probability="0.0093" />
        <route edges="west3-A3 A3-B3 B3-B2 B2-B1 B1-A1 A1-west1" probability="0.0067" />
        <route edges="west3-A3 A3-B3 B3-B2 B2-B1 B1-southB" probability="0.0414" />
        <route edges="west3-A3 A3-B3 B3-B2 B2-B1 B1-C1 C1-east1" probability="0.0058" />
        <route edges="west3-A3 A3-B3 B3-B2 B2-C2 C2-east2" probability="0.0081" />
        <route edges="west3-A3 A3-B3 B3-C3 C3-C2 C2-B2 B2-A2 A2-west2" probability="0.0057" />
        <route edges="west3-A3 A3-B3 B3-C3 C3-C2 C2-C1 C1-B1 B1-A1 A1-west1" probability="0.0041" />
        <route edges="west3-A3 A3-B3 B3-C3 C3-C2 C2-C1 C1-southC" probability="0.0323" />
        <route edges="west3-A3 A3-B3 B3-C3 C3-C2 C2-C1 C1-east1" probability="0.0058" />
        <route edges="west3-A3 A3-B3 B3-C3 C3-C2 C2-east2" probability="0.0081" />
        <route edges="west3-A3 A3-B3 B3-C3 C3-east3" probability="0.4858" />
        <route edges="west3-A3 A3-B3 B3-C3 C3-northC" probability="0.0747" />
        <route edges="west3-A3 A3-B3 B3-northB" probability="0.0958" />
        <route edges="west3-A3 A3-northA" probability="0.1228" />
    </routeDistribution>
    <routeDistribution id="southB">
        <route edges="southB-B1 B1-C1 C1-southC" probability="0.0155" />
        <route edges="southB-B1 B1-C1 C1-east1" probability="0.1212" />
        <route edges="southB-B1 B1-C1 C1-C2 C2-C3 C3-northC" probability="0.0097" />
        <route edges="southB-B1 B1-B2 B2-C2 C2-C1 C1-southC" probability="0.0081" />
        <route edges="southB-B1 B1-B2 B2-C2 C2-east2" probability="0.0873" />
        <route edges="southB-B1 B1-B2 B2-C2 C2-C3 C3-northC" probability="0.0097" />
        <route edges="southB-B1 B1-B2 B2-B3 B3-C3 C3-C2 C2-C1 C1-southC" probability="0.0042" />
        <route edges="southB-B1 B1-B2 B2-B3 B3-C3 C3-east3" probability="0.0629" />
        <route edges="southB-B1 B1-B2 B2-B3 B3-C3 C3-northC" probability="0.0097" />
        <route edges="southB-B1 B1-B2 B2-B3 B3-northB" probability="0.3868" />
        <route edges="southB-B1 B1-B2 B2-B3 B3-A3 A3-northA" probability="0.0070" />
        <route edges="southB-B1 B1-B2 B2-B3 B3-A3 A3-west3" probability="0.0545" />
        <route edges="southB-B1 B1-B2 B2-B3 B3-A3 A3-A2 A2-A1 A1-southA" probability="0.0043" />
        <route edges="southB-B1 B1-B2 B2-A2 A2-A3 A3-northA" probability="0.0070" />
        <route edges="southB-B1 B1-B2 B2-A2 A2-west2" probability="0.0757" />
        <route edges="southB-B1 B1-B2 B2-A2 A2-A1 A1-southA" probability="0.0084" />
        <route edges="southB-B1 B1-A1 A1-A2 A2-A3 A3-northA" probability="0.0070" />
        <route edges="southB-B1 B1-A1 A1-west1" probability="0.1051" />
        <route edges="southB-B1 B1-A1 A1-southA" probability="0.0162" />
    </routeDistribution>
    <routeDistribution id="northB">
        <route edges="northB-B3 B3-A3 A3-northA" probability="0.0155" />
        <route edges="northB-B3 B3-A3 A3-west3" probability="0.1212" />
        <route edges="northB-B3 B3-A3 A3-A2 A2-A1 A1-southA" probability="0.0097" />
        <route edges="northB-B3 B3-B2 B2-A2 A2-A3 A3-northA" probability="0.0081" />
        <route edges="northB-B3 B3-B2 B2-A2 A2-west2" probability="0.0873" />
        <route edges="northB-B3 B3-B2 B2-A2 A2-A1 A1-southA" probability="0.0097" />
        <route edges="northB-B3 B3-B2 B2-B1 B1-A1 A1-A2 A2-A3 A3-northA" probability="0.0042" />
        <route edges="northB-B3 B3-B2 B2-B1 B1-A1 A1-west1" probability="0.0629" />
        <route edges="northB-B3 B3-B2 B2-B1 B1-A1 A1-southA" probability="0.0097" />
        <route edges="northB-B3 B3-B2 B2-B1 B1-southB" probability="0.3868" />
        <route edges="northB-B3 B3-B2 B2-B1 B1-C1 C1-southC" probability="0.0070" />
        <route edges="northB-B3 B3-B2 B2-B1 B1-C1 C1-east1" probability="0.0545" />
        <route edges="northB-B3 B3-B2 B2-B1 B1-C1 C1-C2 C2-C3 C3-northC" probability="0.0043" />
        <route edges="northB-B3 B3-B2 B2-C2 C2-C1 C1-southC" probability="0.0070" />
        <route edges="northB-B3 B3-B2 B2-C2 C2-east2" probability="0.0757" />
        <route edges="northB-B3 B3-B2 B2-C2 C2-C3 C3-northC" probability="0.0084" />
        <route edges="northB-B3 B3-C3 C3-C2 C2-C1 C1-southC" probability="0.0070" />
        <route edges="northB-B3 B3-C3 C3-east3" probability="0.1051" />
        <route edges="northB-B3 B3-C3 C3-northC" probability="0.0162" />
    </routeDistribution>
    <routeDistribution id="east1">
        <route edges="east1-C1 C1-C2 C2-east2" probability="0.0154" />
        <route edges="east1-C1 C1-C2 C2-C3 C3-east3" probability="0.0111" />
        <route edges="east1-C1 C1-C2 C2-C3 C3-northC" probability="0.0531" />
        <route edges="east1-C1 C1-C2 C2-C3 C3-B3 B3-A3 A3-west3" probability="0.0058" />
        <route edges="east1-C1 C1-C2 C2-B2 B2-A2 A2-west2" probability="0.0081" />
        <route edges="east1-C1 C1-B1 B1-B2 B2-C2 C2-east2" probability="0.0093" />
        <route edges="east1-C1 C1-B1 B1-B2 B2-B3 B3-C3 C3-east3" probability="0.0067" />
        <route edges="east1-C1 C1-B1 B1-B2 B2-B3 B3-northB" probability="0.0414" />
        <route edges="east1-C1 C1-B1 B1-B2 B2-B3 B3-A3 A3-west3" probability="0.0058" />
        <route edges="east1-C1 C1-B1 B1-B2 B2-A2 A2-west2" probability="0.0081" />
        <route edges="east1-C1 C1-B1 B1-A1 A1-A2 A2-B2 B2-C2 C2-east2" probability="0.0057" />
        <route edges="east1-C1 C1-B1 B1-A1 A1-A2 A2-A3 A3-B3 B3-C3 C3-east3" probability="0.0041" />
        <route edges="east1-C1 C1-B1 B1-A1 A1-A2 A2-A3 A3-northA" probability="0.0323" />
        <route edges="east1-C1 C1-B1 B1-A1 A1-A2 A2-A3 A3-west3" probability="0.0058" />
        <route edges="east1-C1 C1-B1 B1-A1 A1-A2 A2-west2" probability="0.0081" />
        <route edges="east1-C1 C1-B1 B1-A1 A1-west1" probability="0.4858" />
        <route edges="east1-C1 C1-B1 B1-A1 A1-southA" probability="0.0747" />
        <route edges="east1-C1 C1-B1 B1-southB" probability="0.0958" />
        <route edges="east1-C1 C1-southC" probability="0.1228" />
    </routeDistribution>
    <routeDistribution id="southC">
        <route edges="southC-C1 C1-east1" probability="0.1544" />
        <route edges="southC-C1 C1-C2 C2-east2" probability="0.1111" />
        <route edges="southC-C1 C1-C2 C2-C3 C3-east3" probability="0.0800" />
        <route edges="southC-C1 C1-C2 C2-C3 C3-northC" probability="0.3841" />
        <route edges="southC-C1 C1-C2 C2-C3 C3-B3 B3-northB" probability="0.0069" />
        <route edges="southC-C1 C1-C2 C2-C3 C3-B3 B3-A3 A3-northA" probability="0.0054" />
        <route edges="southC-C1 C1-C2 C2-C3 C3-B3 B3-A3 A3-west3" probability="0.0422" />
        <route edges="southC-C1 C1-C2 C2-C3 C3-B3 B3-A3 A3-A2 A2-A1 A1-southA" probability="0.0034" />
        <route edges="southC-C1 C1-C2 C2-C3 C3-B3 B3-B2 B2-B1 B1-southB" probability="0.0043" />
        <route edges="southC-C1 C1-C2 C2-B2 B2-B3 B3-northB" probability="0.0069" />
        <route edges="southC-C1 C1-C2 C2-B2 B2-A2 A2-A3 A3-northA" probability="0.0054" />
        <route edges="southC-C1 C1-C2 C2-B2 B2-A2 A2-west2" probability="0.0586" />
        <route edges="southC-C1 C1-C2 C2-B2 B2-A2 A2-A1 A1-southA" probability="0.0065" />
        <route edges="southC-C1 C1-C2 C2-B2 B2-B1 B1-southB" probability="0.0083" />
        <route edges="southC-C1 C1-B1 B1-B2 B2-B3 B3-northB" probability="0.0069" />
        <route edges="southC-C1 C1-B1 B1-A1 A1-A2 A2-A3 A3-northA" probability="0.0054" />
        <route edges="southC-C1 C1-B1 B1-A1 A1-west1" probability="0.0814" />
        <route edges="southC-C1 C1-B1 B1-A1 A1-southA" probability="0.0125" />
        <route edges="southC-C1 C1-B1 B1-southB" probability="0.0161" />
    </routeDistribution>
    <routeDistribution id="east2">
        <route edges="east2-C2 C2-C3 C3-east3" probability="0.0155" />
        <route edges="east2-C2 C2-C3 C3-northC" probability="0.0742" />
        <route edges="east2-C2 C2-C3 C3-B3 B3-A3 A3-west3" probability="0.0082" />
        <route edges="east2-C2 C2-B2 B2-B3 B3-C3 C3-east3" probability="0.0094" />
        <route edges="east2-C2 C2-B2 B2-B3 B3-northB" probability="0.0579" />
        <route edges="east2-C2 C2-B2 B2-B3 B3-A3 A3-west3" probability="0.0082" />
        <route edges="east2-C2 C2-B2 B2-A2 A2-A3 A3-B3 B3-C3 C3-east3" probability="0.0057" />
        <route edges="east2-C2 C2-B2 B2-A2 A2-A3 A3-northA" probability="0.0452" />
        <route edges="east2-C2 C2-B2 B2-A2 A2-A3 A3-west3" probability="0.0082" />
        <route edges="east2-C2 C2-B2 B2-A2 A2-west2" probability="0.4892" />
        <route edges="east2-C2 C2-B2 B2-A2 A2-A1 A1-west1" probability="0.0113" />
        <route edges="east2-C2 C2-B2 B2-A2 A2-A1 A1-southA" probability="0.0542" />
        <route edges="east2-C2 C2-B2 B2-A2 A2-A1 A1-B1 B1-C1 C1-east1" probability="0.0060" />
        <route edges="east2-C2 C2-B2 B2-B1 B1-A1 A1-west1" probability="0.0113" />
        <route edges="east2-C2 C2-B2 B2-B1 B1-southB" probability="0.0695" />
        <route edges="east2-C2 C2-B2 B2-B1 B1-C1 C1-east1" probability="0.0098" />
        <route edges="east2-C2 C2-C1 C1-B1 B1-A1 A1-west1" probability="0.0113" />
        <route edges="east2-C2 C2-C1 C1-southC" probability="0.0891" />
        <route edges="east2-C2 C2-C1 C1-east1" probability="0.0161" />
    </routeDistribution>
    <routeDistribution id="east3">
        <route edges="east3-C3 C3-northC" probability="0.1029" />
        <route edges="east3-C3 C3-B3 B3-northB" probability="0.0803" />
        <route edges="east3-C3 C3-B3 B3-A3 A3-northA" probability="0.0626" />
        <route edges="east3-C3 C3-B3 B3-A3 A3-west3" probability="0.4884" />
        <route edges="east3-C3 C3-B3 B3-A3 A3-A2 A2-west2" probability="0.0113" />
        <route edges="east3-C3 C3-B3 B3-A3 A3-A2 A2-A1 A1-west1" probability="0.0081" />
        <route edges="east3-C3 C3-B3 B3-A3 A3-A2 A2-A1 A1-southA" probability="0.0390" />
        <route edges="east3-C3 C3-B3 B3-A3 A3-A2 A2-A1 A1-B1 B1-C1 C1-east1" probability="0.0043" />
        <route edges="east3-C3 C3-B3 B3-A3 A3-A2 A2-B2 B2-C2 C2-east2" probability="0.0059" />
        <route edges="east3-C3 C3-B3 B3-B2 B2-A2 A2-west2" probability="0.0113" />
        <route edges="east3-C3 C3-B3 B3-B2 B2-B1 B1-A1 A1-west1" probability="0.0081" />
        <route edges="east3-C3 C3-B3 B3-B2 B2-B1 B1-southB" probability="0.0499" />
        <route edges="east3-C3 C3-B3 B3-B2 B2-B1 B1-C1 C1-east1" probability="0.0070" />
        <route edges="east3-C3 C3-B3 B3-B2 B2-C2 C2-east2" probability="0.0098" />
        <route edges="east3-C3 C3-C2 C2-B2 B2-A2 A2-west2" probability="0.0113" />
        <route edges="east3-C3 C3-C2 C2-C1 C1-B1 B1-A1 A1-west1" probability="0.0081" />
        <route edges="east3-C3 C3-C2 C2-C1 C1-southC" probability="0.0640" />
        <route edges="east3-C3 C3-C2 C2-C1 C1-east1" probability="0.0116" />
        <route edges="east3-C3 C3-C2 C2-east2" probability="0.0161" />
    </routeDistribution>
    <routeDistribution id="northC">
        <route edges="northC-C3 C3-B3 B3-northB" probability="0.0155" />
        <route edges="northC-C3 C3-B3 B3-A3 A3-northA" probability="0.0121" />
        <route edges="northC-C3 C3-B3 B3-A3 A3-west3" probability="0.0945" />
        <route edges="northC-C3 C3-B3 B3-A3 A3-A2 A2-A1 A1-southA" probability="0.0075" />
        <route edges="northC-C3 C3-B3 B3-B2 B2-B1 B1-southB" probability="0.0097" />
        <route edges="northC-C3 C3-C2 C2-B2 B2-B3 B3-northB" probability="0.0080" />
        <route edges="northC-C3 C3-C2 C2-B2 B2-A2 A2-A3 A3-northA" probability="0.0063" />
        <route edges="northC-C3 C3-C2 C2-B2 B2-A2 A2-west2" probability="0.0680" />
        <route edges="northC-C3 C3-C2 C2-B2 B2-A2 A2-A1 A1-southA" probability="0.0075" />
        <route edges="northC-C3 C3-C2 C2-B2 B2-B1 B1-southB" probability="0.0097" />
        <route edges="northC-C3 C3-C2 C2-C1 C1-B1 B1-B2 B2-B3 B3-northB" probability="0.0042" />
        <route edges="northC-C3 C3-C2 C2-C1 C1-B1 B1-A1 A1-A2 A2-A3 A3-northA" probability="0.0033" />
        <route edges="northC-C3 C3-C2 C2-C1 C1-B1 B1-A1 A1-west1" probability="0.0490" />
        <route edges="northC-C3 C3-C2 C2-C1 C1-B1 B1-A1 A1-southA" probability="0.0075" />
        <route edges="northC-C3 C3-C2 C2-C1 C1-B1 B1-southB" probability="0.0097" />
        <route edges="northC-C3 C3-C2 C2-C1 C1-southC" probability="0.3864" />
        <route edges="northC-C3 C3-C2 C2-C1 C1-east1" probability="0.0698" />
        <route edges="northC-C3 C3-C2 C2-east2" probability="0.0969" />
        <route edges="northC-C3 C3-east3" probability="0.1346" />
    </routeDistribution>
    <flow id="west1_0" type="fleet" route="west1" begin="0" end="600" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="southA_0" type="fleet" route="southA" begin="0" end="600" period="exp(0.0556)" departLane="best" departSpeed="max" />
    <flow id="west2_0" type="fleet" route="west2" begin="0" end="600" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="northA_0" type="fleet" route="northA" begin="0" end="600" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="west3_0" type="fleet" route="west3" begin="0" end="600" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="southB_0" type="fleet" route="southB" begin="0" end="600" period="exp(0.0556)" departLane="best" departSpeed="max" />
    <flow id="northB_0" type="fleet" route="northB" begin="0" end="600" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="east1_0" type="fleet" route="east1" begin="0" end="600" period="exp(0.0694)" departLane="best" departSpeed="max" />
    <flow id="southC_0" type="fleet" route="southC" begin="0" end="600" period="exp(0.0556)" departLane="best" departSpeed="max" />
    <flow id="east2_0" type="fleet" route="east2" begin="0" end="600" period="exp(0.0694)" departLane="best" departSpeed="max" />
    <flow id="east3_0" type="fleet" route="east3" begin="0" end="600" period="exp(0.0694)" departLane="best" departSpeed="max" />
    <flow id="northC_0" type="fleet" route="northC" begin="0" end="600" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="west1_1" type="fleet" route="west1" begin="600" end="1200" period="exp(0.1250)" departLane="best" departSpeed="max" />
    <flow id="southA_1" type="fleet" route="southA" begin="600" end="1200" period="exp(0.0694)" departLane="best" departSpeed="max" />
    <flow id="west2_1" type="fleet" route="west2" begin="600" end="1200" period="exp(0.1250)" departLane="best" departSpeed="max" />
    <flow id="northA_1" type="fleet" route="northA" begin="600" end="1200" period="exp(0.0972)" departLane="best" departSpeed="max" />
    <flow id="west3_1" type="fleet" route="west3" begin="600" end="1200" period="exp(0.1250)" departLane="best" departSpeed="max" />
    <flow id="southB_1" type="fleet" route="southB" begin="600" end="1200" period="exp(0.0694)" departLane="best" departSpeed="max" />
    <flow id="northB_1" type="fleet" route="northB" begin="600" end="1200" period="exp(0.0972)" departLane="best" departSpeed="max" />
    <flow id="east1_1" type="fleet" route="east1" begin="600" end="1200" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="southC_1" type="fleet" route="southC" begin="600" end="1200" period="exp(0.0694)" departLane="best" departSpeed="max" />
    <flow id="east2_1" type="fleet" route="east2" begin="600" end="1200" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="east3_1" type="fleet" route="east3" begin="600" end="1200" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="northC_1" type="fleet" route="northC" begin="600" end="1200" period="exp(0.0972)" departLane="best" departSpeed="max" />
    <flow id="west1_2" type="fleet" route="west1" begin="1200" end="1800" period="exp(0.1667)" departLane="best" departSpeed="max" />
    <flow id="southA_2" type="fleet" route="southA" begin="1200" end="1800" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="west2_2" type="fleet" route="west2" begin="1200" end="1800" period="exp(0.1667)" departLane="best" departSpeed="max" />
    <flow id="northA_2" type="fleet" route="northA" begin="1200" end="1800" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="west3_2" type="fleet" route="west3" begin="1200" end="1800" period="exp(0.1667)" departLane="best" departSpeed="max" />
    <flow id="southB_2" type="fleet" route="southB" begin="1200" end="1800" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="northB_2" type="fleet" route="northB" begin="1200" end="1800" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="east1_2" type="fleet" route="east1" begin="1200" end="1800" period="exp(0.0972)" departLane="best" departSpeed="max" />
    <flow id="southC_2" type="fleet" route="southC" begin="1200" end="1800" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="east2_2" type="fleet" route="east2" begin="1200" end="1800" period="exp(0.0972)" departLane="best" departSpeed="max" />
    <flow id="east3_2" type="fleet" route="east3" begin="1200" end="1800" period="exp(0.0972)" departLane="best" departSpeed="max" />
    <flow id="northC_2" type="fleet" route="northC" begin="1200" end="1800" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="west1_3" type="fleet" route="west1" begin="1800" end="2400" period="exp(0.1667)" departLane="best" departSpeed="max" />
    <flow id="southA_3" type="fleet" route="southA" begin="1800" end="2400" period="exp(0.0972)" departLane="best" departSpeed="max" />
    <flow id="west2_3" type="fleet" route="west2" begin="1800" end="2400" period="exp(0.1667)" departLane="best" departSpeed="max" />
    <flow id="northA_3" type="fleet" route="northA" begin="1800" end="2400" period="exp(0.0694)" departLane="best" departSpeed="max" />
    <flow id="west3_3" type="fleet" route="west3" begin="1800" end="2400" period="exp(0.1667)" departLane="best" departSpeed="max" />
    <flow id="southB_3" type="fleet" route="southB" begin="1800" end="2400" period="exp(0.0972)" departLane="best" departSpeed="max" />
    <flow id="northB_3" type="fleet" route="northB" begin="1800" end="2400" period="exp(0.0694)" departLane="best" departSpeed="max" />
    <flow id="east1_3" type="fleet" route="east1" begin="1800" end="2400" period="exp(0.0972)" departLane="best" departSpeed="max" />
    <flow id="southC_3" type="fleet" route="southC" begin="1800" end="2400" period="exp(0.0972)" departLane="best" departSpeed="max" />
    <flow id="east2_3" type="fleet" route="east2" begin="1800" end="2400" period="exp(0.0972)" departLane="best" departSpeed="max" />
    <flow id="east3_3" type="fleet" route="east3" begin="1800" end="2400" period="exp(0.0972)" departLane="best" departSpeed="max" />
    <flow id="northC_3" type="fleet" route="northC" begin="1800" end="2400" period="exp(0.0694)" departLane="best" departSpeed="max" />
    <flow id="west1_4" type="fleet" route="west1" begin="2400" end="3000" period="exp(0.1250)" departLane="best" departSpeed="max" />
    <flow id="southA_4" type="fleet" route="southA" begin="2400" end="3000" period="exp(0.0972)" departLane="best" departSpeed="max" />
    <flow id="west2_4" type="fleet" route="west2" begin="2400" end="3000" period="exp(0.1250)" departLane="best" departSpeed="max" />
    <flow id="northA_4" type="fleet" route="northA" begin="2400" end="3000" period="exp(0.0556)" departLane="best" departSpeed="max" />
    <flow id="west3_4" type="fleet" route="west3" begin="2400" end="3000" period="exp(0.1250)" departLane="best" departSpeed="max" />
    <flow id="southB_4" type="fleet" route="southB" begin="2400" end="3000" period="exp(0.0972)" departLane="best" departSpeed="max" />
    <flow id="northB_4" type="fleet" route="northB" begin="2400" end="3000" period="exp(0.0556)" departLane="best" departSpeed="max" />
    <flow id="east1_4" type="fleet" route="east1" begin="2400" end="3000" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="southC_4" type="fleet" route="southC" begin="2400" end="3000" period="exp(0.0972)" departLane="best" departSpeed="max" />
    <flow id="east2_4" type="fleet" route="east2" begin="2400" end="3000" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="east3_4" type="fleet" route="east3" begin="2400" end="3000" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="northC_4" type="fleet" route="northC" begin="2400" end="3000" period="exp(0.0556)" departLane="best" departSpeed="max" />
    <flow id="west1_5" type="fleet" route="west1" begin="3000" end="3600" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="southA_5" type="fleet" route="southA" begin="3000" end="3600" period="exp(0.0694)" departLane="best" departSpeed="max" />
    <flow id="west2_5" type="fleet" route="west2" begin="3000" end="3600" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="northA_5" type="fleet" route="northA" begin="3000" end="3600" period="exp(0.0556)" departLane="best" departSpeed="max" />
    <flow id="west3_5" type="fleet" route="west3" begin="3000" end="3600" period="exp(0.0833)" departLane="best" departSpeed="max" />
    <flow id="southB_5" type="fleet" route="southB" begin="3000" end="3600" period="exp(0.0694)" departLane="best" departSpeed="max" />
    <flow id="northB_5" type="fleet" route="northB" begin="3000" end="3600" period="exp(0.0556)" departLane="best" departSpeed="max" />
    <flow id="east1_5" type="fleet" route="east1" begin="3000" end="3600" period="exp(0.0694)" departLane="best" departSpeed="max" />
    <flow id="southC_5" type="fleet" route="southC" begin="3000" end="3600" period="exp(0.0694)" departLane="best" departSpeed="max" />
    <flow id="east2_5" type="fleet" route="east2" begin="3000" end="3600" period="exp(0.0694)" departLane="best" departSpeed="max" />
    <flow id="east3_5" type="fleet" route="east3" begin="3000" end="3600" period="exp(0.0694)" departLane="best" departSpeed="max" />
    <flow id="northC_5" type="fleet" route="northC" begin="3000" end="3600" period="exp(0.0556)" departLane="best" departSpeed="max" />
</routes>
