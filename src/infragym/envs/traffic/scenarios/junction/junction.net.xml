<?xml version="1.0" encoding="UTF-8"?>

<net version="1.20" junctionCornerDetail="5" limitTurnSpeed="5.50" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/net_file.xsd">

    <location netOffset="265.00,265.00" convBoundary="0.00,0.00,530.00,530.00" origBoundary="-265.00,-265.00,265.00,265.00" projParameter="!"/>

    <edge id=":A1_0" function="internal">
        <lane id=":A1_0_0" index="0" speed="7.33" length="11.73" shape="257.00,278.60 256.65,274.75 255.60,272.00 253.85,270.35 251.40,269.80"/>
    </edge>
    <edge id=":A1_1" function="internal">
        <lane id=":A1_1_0" index="0" speed="13.89" length="27.43" shape="257.00,278.60 257.50,269.98 258.60,263.61 259.70,257.94 260.20,251.40"/>
        <lane id=":A1_1_1" index="1" speed="13.89" length="27.43" shape="260.20,278.60 260.70,269.98 261.80,263.61 262.90,257.94 263.40,251.40"/>
    </edge>
    <edge id=":A1_3" function="internal">
        <lane id=":A1_3_0" index="0" speed="10.36" length="24.51" shape="263.40,278.60 264.35,271.95 267.20,267.20 271.95,264.35 278.60,263.40"/>
    </edge>
    <edge id=":A1_4" function="internal">
        <lane id=":A1_4_0" index="0" speed="7.33" length="11.73" shape="278.60,273.00 274.75,273.35 272.00,274.40 270.35,276.15 269.80,278.60"/>
    </edge>
    <edge id=":A1_5" function="internal">
        <lane id=":A1_5_0" index="0" speed="13.89" length="27.43" shape="278.60,273.00 269.98,272.50 263.61,271.40 257.94,270.30 251.40,269.80"/>
        <lane id=":A1_5_1" index="1" speed="13.89" length="27.43" shape="278.60,269.80 269.98,269.30 263.61,268.20 257.94,267.10 251.40,266.60"/>
    </edge>
    <edge id=":A1_7" function="internal">
        <lane id=":A1_7_0" index="0" speed="10.36" length="24.51" shape="278.60,266.60 271.95,265.65 267.20,262.80 264.35,258.05 263.40,251.40"/>
    </edge>
    <edge id=":A1_8" function="internal">
        <lane id=":A1_8_0" index="0" speed="7.33" length="11.73" shape="273.00,251.40 273.35,255.25 274.40,258.00 276.15,259.65 278.60,260.20"/>
    </edge>
    <edge id=":A1_9" function="internal">
        <lane id=":A1_9_0" index="0" speed="13.89" length="27.43" shape="273.00,251.40 272.50,260.02 271.40,266.39 270.30,272.06 269.80,278.60"/>
        <lane id=":A1_9_1" index="1" speed="13.89" length="27.43" shape="269.80,251.40 269.30,260.02 268.20,266.39 267.10,272.06 266.60,278.60"/>
    </edge>
    <edge id=":A1_11" function="internal">
        <lane id=":A1_11_0" index="0" speed="10.36" length="24.51" shape="266.60,251.40 265.65,258.05 262.80,262.80 258.05,265.65 251.40,266.60"/>
    </edge>
    <edge id=":A1_12" function="internal">
        <lane id=":A1_12_0" index="0" speed="7.33" length="11.73" shape="251.40,257.00 255.25,256.65 258.00,255.60 259.65,253.85 260.20,251.40"/>
    </edge>
    <edge id=":A1_13" function="internal">
        <lane id=":A1_13_0" index="0" speed="13.89" length="27.43" shape="251.40,257.00 260.02,257.50 266.39,258.60 272.06,259.70 278.60,260.20"/>
        <lane id=":A1_13_1" index="1" speed="13.89" length="27.43" shape="251.40,260.20 260.02,260.70 266.39,261.80 272.06,262.90 278.60,263.40"/>
    </edge>
    <edge id=":A1_15" function="internal">
        <lane id=":A1_15_0" index="0" speed="10.36" length="24.51" shape="251.40,263.40 258.05,264.35 262.80,267.20 265.65,271.95 266.60,278.60"/>
    </edge>

    <edge id="A1-east1" from="A1" to="east1" priority="-1">
        <lane id="A1-east1_0" index="0" speed="13.89" length="251.40" shape="278.60,260.20 530.00,260.20"/>
        <lane id="A1-east1_1" index="1" speed="13.89" length="251.40" shape="278.60,263.40 530.00,263.40"/>
    </edge>
    <edge id="A1-northA" from="A1" to="northA" priority="-1">
        <lane id="A1-northA_0" index="0" speed="13.89" length="251.40" shape="269.80,278.60 269.80,530.00"/>
        <lane id="A1-northA_1" index="1" speed="13.89" length="251.40" shape="266.60,278.60 266.60,530.00"/>
    </edge>
    <edge id="A1-southA" from="A1" to="southA" priority="-1">
        <lane id="A1-southA_0" index="0" speed="13.89" length="251.40" shape="260.20,251.40 260.20,0.00"/>
        <lane id="A1-southA_1" index="1" speed="13.89" length="251.40" shape="263.40,251.40 263.40,0.00"/>
    </edge>
    <edge id="A1-west1" from="A1" to="west1" priority="-1">
        <lane id="A1-west1_0" index="0" speed="13.89" length="251.40" shape="251.40,269.80 0.00,269.80"/>
        <lane id="A1-west1_1" index="1" speed="13.89" length="251.40" shape="251.40,266.60 0.00,266.60"/>
    </edge>
    <edge id="east1-A1" from="east1" to="A1" priority="-1">
        <lane id="east1-A1_0" index="0" speed="13.89" length="251.40" shape="530.00,273.00 278.60,273.00"/>
        <lane id="east1-A1_1" index="1" speed="13.89" length="251.40" shape="530.00,269.80 278.60,269.80"/>
        <lane id="east1-A1_2" index="2" speed="13.89" length="251.40" shape="530.00,266.60 278.60,266.60"/>
    </edge>
    <edge id="northA-A1" from="northA" to="A1" priority="-1">
        <lane id="northA-A1_0" index="0" speed="13.89" length="251.40" shape="257.00,530.00 257.00,278.60"/>
        <lane id="northA-A1_1" index="1" speed="13.89" length="251.40" shape="260.20,530.00 260.20,278.60"/>
        <lane id="northA-A1_2" index="2" speed="13.89" length="251.40" shape="263.40,530.00 263.40,278.60"/>
    </edge>
    <edge id="southA-A1" from="southA" to="A1" priority="-1">
        <lane id="southA-A1_0" index="0" speed="13.89" length="251.40" shape="273.00,0.00 273.00,251.40"/>
        <lane id="southA-A1_1" index="1" speed="13.89" length="251.40" shape="269.80,0.00 269.80,251.40"/>
        <lane id="southA-A1_2" index="2" speed="13.89" length="251.40" shape="266.60,0.00 266.60,251.40"/>
    </edge>
    <edge id="west1-A1" from="west1" to="A1" priority="-1">
        <lane id="west1-A1_0" index="0" speed="13.89" length="251.40" shape="0.00,257.00 251.40,257.00"/>
        <lane id="west1-A1_1" index="1" speed="13.89" length="251.40" shape="0.00,260.20 251.40,260.20"/>
        <lane id="west1-A1_2" index="2" speed="13.89" length="251.40" shape="0.00,263.40 251.40,263.40"/>
    </edge>

    <tlLogic id="A1" type="static" programID="0" offset="0">
        <phase duration="29" state="GGGrrrrrGGGrrrrr"/>
        <phase duration="4"  state="yyyrrrrryyyrrrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrrrrrr"/>
        <phase duration="14" state="rrrGrrrrrrrGrrrr"/>
        <phase duration="4"  state="rrryrrrrrrryrrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrrrrrr"/>
        <phase duration="14" state="rrrrGGGrrrrrGGGr"/>
        <phase duration="4"  state="rrrryyyrrrrryyyr"/>
        <phase duration="2"  state="rrrrrrrrrrrrrrrr"/>
        <phase duration="9"  state="rrrrrrrGrrrrrrrG"/>
        <phase duration="4"  state="rrrrrrryrrrrrrry"/>
        <phase duration="2"  state="rrrrrrrrrrrrrrrr"/>
    </tlLogic>

    <junction id="A1" type="traffic_light" x="265.00" y="265.00" incLanes="northA-A1_0 northA-A1_1 northA-A1_2 east1-A1_0 east1-A1_1 east1-A1_2 southA-A1_0 southA-A1_1 southA-A1_2 west1-A1_0 west1-A1_1 west1-A1_2" intLanes=":A1_0_0 :A1_1_0 :A1_1_1 :A1_3_0 :A1_4_0 :A1_5_0 :A1_5_1 :A1_7_0 :A1_8_0 :A1_9_0 :A1_9_1 :A1_11_0 :A1_12_0 :A1_13_0 :A1_13_1 :A1_15_0" shape="255.40,278.60 271.40,278.60 272.20,276.38 273.20,275.60 274.60,275.04 276.40,274.71 278.60,274.60 278.60,258.60 276.38,257.80 275.60,256.80 275.04,255.40 274.71,253.60 274.60,251.40 258.60,251.40 257.80,253.62 256.80,254.40 255.40,254.96 253.60,255.29 251.40,255.40 251.40,271.40 253.62,272.20 254.40,273.20 254.96,274.60 255.29,276.40" radius="4.00">
        <request index="0"  response="0000000000000000" foes="0000000001100000" cont="0"/>
        <request index="1"  response="0000000000000000" foes="1111100011100000" cont="0"/>
        <request index="2"  response="0000000000000000" foes="1111100011100000" cont="0"/>
        <request index="3"  response="0000011000000000" foes="1110011011100000" cont="0"/>
        <request index="4"  response="0000011000000000" foes="0000011000000000" cont="0"/>
        <request index="5"  response="0000111000001111" foes="1000111000001111" cont="0"/>
        <request index="6"  response="0000111000001111" foes="1000111000001111" cont="0"/>
        <request index="7"  response="0110111000001110" foes="0110111000001110" cont="0"/>
        <request index="8"  response="0000000000000000" foes="0110000000000000" cont="0"/>
        <request index="9"  response="0000000000000000" foes="1110000011111000" cont="0"/>
        <request index="10" response="0000000000000000" foes="1110000011111000" cont="0"/>
        <request index="11" response="0000000000000110" foes="1110000011100110" cont="0"/>
        <request index="12" response="0000000000000110" foes="0000000000000110" cont="0"/>
        <request index="13" response="0000111100001110" foes="0000111110001110" cont="0"/>
        <request index="14" response="0000111100001110" foes="0000111110001110" cont="0"/>
        <request index="15" response="0000111001101110" foes="0000111001101110" cont="0"/>
    </junction>
    <junction id="east1" type="dead_end" x="530.00" y="265.00" incLanes="A1-east1_0 A1-east1_1" intLanes="" shape="530.00,265.00 530.00,258.60 530.00,265.00" radius="4.00"/>
    <junction id="northA" type="dead_end" x="265.00" y="530.00" incLanes="A1-northA_0 A1-northA_1" intLanes="" shape="265.00,530.00 271.40,530.00 265.00,530.00" radius="4.00"/>
    <junction id="southA" type="dead_end" x="265.00" y="0.00" incLanes="A1-southA_0 A1-southA_1" intLanes="" shape="265.00,0.00 258.60,0.00 265.00,0.00" radius="4.00"/>
    <junction id="west1" type="dead_end" x="0.00" y="265.00" incLanes="A1-west1_0 A1-west1_1" intLanes="" shape="0.00,265.00 0.00,271.40 0.00,265.00" radius="4.00"/>

    <connection from="east1-A1" to="A1-northA" fromLane="0" toLane="0" via=":A1_4_0" tl="A1" linkIndex="0" dir="r" state="o"/>
    <connection from="east1-A1" to="A1-west1" fromLane="0" toLane="0" via=":A1_5_0" tl="A1" linkIndex="1" dir="s" state="o"/>
    <connection from="east1-A1" to="A1-west1" fromLane="1" toLane="1" via=":A1_5_1" tl="A1" linkIndex="2" dir="s" state="o"/>
    <connection from="east1-A1" to="A1-southA" fromLane="2" toLane="1" via=":A1_7_0" tl="A1" linkIndex="3" dir="l" state="o"/>
    <connection from="northA-A1" to="A1-west1" fromLane="0" toLane="0" via=":A1_0_0" tl="A1" linkIndex="4" dir="r" state="O"/>
    <connection from="northA-A1" to="A1-southA" fromLane="0" toLane="0" via=":A1_1_0" tl="A1" linkIndex="5" dir="s" state="O"/>
    <connection from="northA-A1" to="A1-southA" fromLane="1" toLane="1" via=":A1_1_1" tl="A1" linkIndex="6" dir="s" state="O"/>
    <connection from="northA-A1" to="A1-east1" fromLane="2" toLane="1" via=":A1_3_0" tl="A1" linkIndex="7" dir="l" state="o"/>
    <connection from="southA-A1" to="A1-east1" fromLane="0" toLane="0" via=":A1_8_0" tl="A1" linkIndex="12" dir="r" state="O"/>
    <connection from="southA-A1" to="A1-northA" fromLane="0" toLane="0" via=":A1_9_0" tl="A1" linkIndex="13" dir="s" state="O"/>
    <connection from="southA-A1" to="A1-northA" fromLane="1" toLane="1" via=":A1_9_1" tl="A1" linkIndex="14" dir="s" state="O"/>
    <connection from="southA-A1" to="A1-west1" fromLane="2" toLane="1" via=":A1_11_0" tl="A1" linkIndex="15" dir="l" state="o"/>
    <connection from="west1-A1" to="A1-southA" fromLane="0" toLane="0" via=":A1_12_0" tl="A1" linkIndex="8" dir="r" state="o"/>
    <connection from="west1-A1" to="A1-east1" fromLane="0" toLane="0" via=":A1_13_0" tl="A1" linkIndex="9" dir="s" state="o"/>
    <connection from="west1-A1" to="A1-east1" fromLane="1" toLane="1" via=":A1_13_1" tl="A1" linkIndex="10" dir="s" state="o"/>
    <connection from="west1-A1" to="A1-northA" fromLane="2" toLane="1" via=":A1_15_0" tl="A1" linkIndex="11" dir="l" state="o"/>

    <connection from=":A1_0" to="A1-west1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A1_1" to="A1-southA" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A1_1" to="A1-southA" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":A1_3" to="A1-east1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":A1_4" to="A1-northA" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A1_5" to="A1-west1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A1_5" to="A1-west1" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":A1_7" to="A1-southA" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":A1_8" to="A1-east1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A1_9" to="A1-northA" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A1_9" to="A1-northA" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":A1_11" to="A1-west1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":A1_12" to="A1-southA" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A1_13" to="A1-east1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A1_13" to="A1-east1" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":A1_15" to="A1-northA" fromLane="0" toLane="1" dir="l" state="M"/>

</net>
