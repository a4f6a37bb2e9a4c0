<?xml version="1.0" encoding="UTF-8"?>

<net version="1.20" junctionCornerDetail="5" limitTurnSpeed="5.50" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/net_file.xsd">

    <location netOffset="300.00,300.00" convBoundary="0.00,0.00,1500.00,600.00" origBoundary="-300.00,-300.00,1200.00,300.00" projParameter="!"/>

    <edge id=":A1_0" function="internal">
        <lane id=":A1_0_0" index="0" speed="7.33" length="11.73" shape="298.40,313.60 298.05,309.75 297.00,307.00 295.25,305.35 292.80,304.80"/>
    </edge>
    <edge id=":A1_1" function="internal">
        <lane id=":A1_1_0" index="0" speed="11.11" length="27.20" shape="298.40,313.60 298.40,286.40"/>
    </edge>
    <edge id=":A1_2" function="internal">
        <lane id=":A1_2_0" index="0" speed="9.94" length="8.55" shape="298.40,313.60 298.95,305.55 299.08,305.09"/>
    </edge>
    <edge id=":A1_14" function="internal">
        <lane id=":A1_14_0" index="0" speed="9.94" length="13.93" shape="299.08,305.09 300.60,299.80 303.35,296.35 307.20,295.20"/>
    </edge>
    <edge id=":A1_3" function="internal">
        <lane id=":A1_3_0" index="0" speed="6.51" length="9.03" shape="307.20,308.00 304.75,308.35 303.00,309.40 301.95,311.15 301.60,313.60"/>
    </edge>
    <edge id=":A1_4" function="internal">
        <lane id=":A1_4_0" index="0" speed="13.89" length="14.86" shape="307.20,308.00 302.88,307.50 300.00,306.40 297.12,305.30 292.80,304.80"/>
        <lane id=":A1_4_1" index="1" speed="13.89" length="14.86" shape="307.20,304.80 302.88,304.30 300.00,303.20 297.12,302.10 292.80,301.60"/>
    </edge>
    <edge id=":A1_6" function="internal">
        <lane id=":A1_6_0" index="0" speed="9.32" length="19.63" shape="307.20,301.60 303.35,300.65 300.60,297.80 298.95,293.05 298.40,286.40"/>
    </edge>
    <edge id=":A1_7" function="internal">
        <lane id=":A1_7_0" index="0" speed="6.51" length="9.03" shape="301.60,286.40 301.95,288.85 303.00,290.60 304.75,291.65 307.20,292.00"/>
    </edge>
    <edge id=":A1_8" function="internal">
        <lane id=":A1_8_0" index="0" speed="11.11" length="27.20" shape="301.60,286.40 301.60,313.60"/>
    </edge>
    <edge id=":A1_9" function="internal">
        <lane id=":A1_9_0" index="0" speed="9.32" length="7.05" shape="301.60,286.40 301.05,293.05 300.92,293.41"/>
    </edge>
    <edge id=":A1_15" function="internal">
        <lane id=":A1_15_0" index="0" speed="9.32" length="12.57" shape="300.92,293.41 299.40,297.80 296.65,300.65 292.80,301.60"/>
    </edge>
    <edge id=":A1_10" function="internal">
        <lane id=":A1_10_0" index="0" speed="6.51" length="9.03" shape="292.80,292.00 295.25,291.65 297.00,290.60 298.05,288.85 298.40,286.40"/>
    </edge>
    <edge id=":A1_11" function="internal">
        <lane id=":A1_11_0" index="0" speed="13.89" length="14.40" shape="292.80,292.00 307.20,292.00"/>
        <lane id=":A1_11_1" index="1" speed="13.89" length="14.40" shape="292.80,295.20 307.20,295.20"/>
    </edge>
    <edge id=":A1_13" function="internal">
        <lane id=":A1_13_0" index="0" speed="9.32" length="19.63" shape="292.80,298.40 296.65,299.35 299.40,302.20 301.05,306.95 301.60,313.60"/>
    </edge>
    <edge id=":B1_0" function="internal">
        <lane id=":B1_0_0" index="0" speed="6.51" length="9.03" shape="592.00,313.60 591.65,311.15 590.60,309.40 588.85,308.35 586.40,308.00"/>
    </edge>
    <edge id=":B1_1" function="internal">
        <lane id=":B1_1_0" index="0" speed="13.89" length="27.43" shape="592.00,313.60 592.50,304.98 593.60,298.61 594.70,292.94 595.20,286.40"/>
        <lane id=":B1_1_1" index="1" speed="13.89" length="27.43" shape="595.20,313.60 595.70,304.98 596.80,298.61 597.90,292.94 598.40,286.40"/>
    </edge>
    <edge id=":B1_3" function="internal">
        <lane id=":B1_3_0" index="0" speed="10.36" length="24.51" shape="598.40,313.60 599.35,306.95 602.20,302.20 606.95,299.35 613.60,298.40"/>
    </edge>
    <edge id=":B1_4" function="internal">
        <lane id=":B1_4_0" index="0" speed="7.33" length="11.73" shape="613.60,308.00 609.75,308.35 607.00,309.40 605.35,311.15 604.80,313.60"/>
    </edge>
    <edge id=":B1_5" function="internal">
        <lane id=":B1_5_0" index="0" speed="13.89" length="27.20" shape="613.60,308.00 586.40,308.00"/>
        <lane id=":B1_5_1" index="1" speed="13.89" length="27.20" shape="613.60,304.80 586.40,304.80"/>
    </edge>
    <edge id=":B1_7" function="internal">
        <lane id=":B1_7_0" index="0" speed="10.36" length="24.51" shape="613.60,301.60 606.95,300.65 602.20,297.80 599.35,293.05 598.40,286.40"/>
    </edge>
    <edge id=":B1_8" function="internal">
        <lane id=":B1_8_0" index="0" speed="7.33" length="11.73" shape="608.00,286.40 608.35,290.25 609.40,293.00 611.15,294.65 613.60,295.20"/>
    </edge>
    <edge id=":B1_9" function="internal">
        <lane id=":B1_9_0" index="0" speed="13.89" length="27.43" shape="608.00,286.40 607.50,295.02 606.40,301.39 605.30,307.06 604.80,313.60"/>
        <lane id=":B1_9_1" index="1" speed="13.89" length="27.43" shape="604.80,286.40 604.30,295.02 603.20,301.39 602.10,307.06 601.60,313.60"/>
    </edge>
    <edge id=":B1_11" function="internal">
        <lane id=":B1_11_0" index="0" speed="10.88" length="27.14" shape="601.60,286.40 600.65,294.45 597.80,300.20 593.05,303.65 586.40,304.80"/>
    </edge>
    <edge id=":B1_12" function="internal">
        <lane id=":B1_12_0" index="0" speed="7.33" length="11.73" shape="586.40,292.00 590.25,291.65 593.00,290.60 594.65,288.85 595.20,286.40"/>
    </edge>
    <edge id=":B1_13" function="internal">
        <lane id=":B1_13_0" index="0" speed="13.89" length="27.43" shape="586.40,292.00 595.02,292.50 601.39,293.60 607.06,294.70 613.60,295.20"/>
        <lane id=":B1_13_1" index="1" speed="13.89" length="27.43" shape="586.40,295.20 595.02,295.70 601.39,296.80 607.06,297.90 613.60,298.40"/>
    </edge>
    <edge id=":B1_15" function="internal">
        <lane id=":B1_15_0" index="0" speed="10.36" length="24.51" shape="586.40,298.40 593.05,299.35 597.80,302.20 600.65,306.95 601.60,313.60"/>
    </edge>
    <edge id=":C1_0" function="internal">
        <lane id=":C1_0_0" index="0" speed="13.89" length="17.60" shape="910.40,308.00 892.80,308.00"/>
        <lane id=":C1_0_1" index="1" speed="13.89" length="17.60" shape="910.40,304.80 892.80,304.80"/>
    </edge>
    <edge id=":C1_2" function="internal">
        <lane id=":C1_2_0" index="0" speed="9.84" length="21.99" shape="910.40,301.60 905.15,300.65 901.40,297.80 899.15,293.05 898.40,286.40"/>
    </edge>
    <edge id=":C1_3" function="internal">
        <lane id=":C1_3_0" index="0" speed="6.51" length="9.03" shape="904.80,286.40 905.15,288.85 906.20,290.60 907.95,291.65 910.40,292.00"/>
    </edge>
    <edge id=":C1_4" function="internal">
        <lane id=":C1_4_0" index="0" speed="9.94" length="22.48" shape="901.60,286.40 901.05,294.45 899.40,300.20 896.65,303.65 892.80,304.80"/>
    </edge>
    <edge id=":C1_5" function="internal">
        <lane id=":C1_5_0" index="0" speed="7.33" length="11.73" shape="892.80,295.20 895.25,294.65 897.00,293.00 898.05,290.25 898.40,286.40"/>
    </edge>
    <edge id=":C1_6" function="internal">
        <lane id=":C1_6_0" index="0" speed="13.89" length="17.98" shape="892.80,295.20 898.07,294.70 901.60,293.60 905.13,292.50 910.40,292.00"/>
        <lane id=":C1_6_1" index="1" speed="13.89" length="17.98" shape="892.80,298.40 898.07,297.90 901.60,296.80 905.13,295.70 910.40,295.20"/>
    </edge>
    <edge id=":D1_0" function="internal">
        <lane id=":D1_0_0" index="0" speed="6.51" length="9.03" shape="1198.40,313.60 1198.05,311.15 1197.00,309.40 1195.25,308.35 1192.80,308.00"/>
    </edge>
    <edge id=":D1_1" function="internal">
        <lane id=":D1_1_0" index="0" speed="11.11" length="27.20" shape="1198.40,313.60 1198.40,286.40"/>
    </edge>
    <edge id=":D1_2" function="internal">
        <lane id=":D1_2_0" index="0" speed="9.32" length="7.05" shape="1198.40,313.60 1198.95,306.95 1199.08,306.59"/>
    </edge>
    <edge id=":D1_14" function="internal">
        <lane id=":D1_14_0" index="0" speed="9.32" length="12.57" shape="1199.08,306.59 1200.60,302.20 1203.35,299.35 1207.20,298.40"/>
    </edge>
    <edge id=":D1_3" function="internal">
        <lane id=":D1_3_0" index="0" speed="6.51" length="9.03" shape="1207.20,308.00 1204.75,308.35 1203.00,309.40 1201.95,311.15 1201.60,313.60"/>
    </edge>
    <edge id=":D1_4" function="internal">
        <lane id=":D1_4_0" index="0" speed="13.89" length="14.40" shape="1207.20,308.00 1192.80,308.00"/>
        <lane id=":D1_4_1" index="1" speed="13.89" length="14.40" shape="1207.20,304.80 1192.80,304.80"/>
    </edge>
    <edge id=":D1_6" function="internal">
        <lane id=":D1_6_0" index="0" speed="9.32" length="19.63" shape="1207.20,301.60 1203.35,300.65 1200.60,297.80 1198.95,293.05 1198.40,286.40"/>
    </edge>
    <edge id=":D1_7" function="internal">
        <lane id=":D1_7_0" index="0" speed="7.33" length="11.73" shape="1201.60,286.40 1201.95,290.25 1203.00,293.00 1204.75,294.65 1207.20,295.20"/>
    </edge>
    <edge id=":D1_8" function="internal">
        <lane id=":D1_8_0" index="0" speed="11.11" length="27.20" shape="1201.60,286.40 1201.60,313.60"/>
    </edge>
    <edge id=":D1_9" function="internal">
        <lane id=":D1_9_0" index="0" speed="9.94" length="8.55" shape="1201.60,286.40 1201.05,294.45 1200.92,294.91"/>
    </edge>
    <edge id=":D1_15" function="internal">
        <lane id=":D1_15_0" index="0" speed="9.94" length="13.93" shape="1200.92,294.91 1199.40,300.20 1196.65,303.65 1192.80,304.80"/>
    </edge>
    <edge id=":D1_10" function="internal">
        <lane id=":D1_10_0" index="0" speed="6.51" length="9.03" shape="1192.80,292.00 1195.25,291.65 1197.00,290.60 1198.05,288.85 1198.40,286.40"/>
    </edge>
    <edge id=":D1_11" function="internal">
        <lane id=":D1_11_0" index="0" speed="13.89" length="14.86" shape="1192.80,292.00 1197.12,292.50 1200.00,293.60 1202.88,294.70 1207.20,295.20"/>
        <lane id=":D1_11_1" index="1" speed="13.89" length="14.86" shape="1192.80,295.20 1197.12,295.70 1200.00,296.80 1202.88,297.90 1207.20,298.40"/>
    </edge>
    <edge id=":D1_13" function="internal">
        <lane id=":D1_13_0" index="0" speed="9.32" length="19.63" shape="1192.80,298.40 1196.65,299.35 1199.40,302.20 1201.05,306.95 1201.60,313.60"/>
    </edge>

    <edge id="A1-B1" from="A1" to="B1" priority="-1">
        <lane id="A1-B1_0" index="0" speed="13.89" length="279.20" shape="307.20,292.00 586.40,292.00"/>
        <lane id="A1-B1_1" index="1" speed="13.89" length="279.20" shape="307.20,295.20 586.40,295.20"/>
        <lane id="A1-B1_2" index="2" speed="13.89" length="279.20" shape="307.20,298.40 586.40,298.40"/>
    </edge>
    <edge id="A1-northA" from="A1" to="northA" priority="-1">
        <lane id="A1-northA_0" index="0" speed="11.11" length="286.40" shape="301.60,313.60 301.60,600.00"/>
    </edge>
    <edge id="A1-southA" from="A1" to="southA" priority="-1">
        <lane id="A1-southA_0" index="0" speed="11.11" length="286.40" shape="298.40,286.40 298.40,0.00"/>
    </edge>
    <edge id="A1-west1" from="A1" to="west1" priority="-1">
        <lane id="A1-west1_0" index="0" speed="13.89" length="292.80" shape="292.80,304.80 0.00,304.80"/>
        <lane id="A1-west1_1" index="1" speed="13.89" length="292.80" shape="292.80,301.60 0.00,301.60"/>
    </edge>
    <edge id="B1-A1" from="B1" to="A1" priority="-1">
        <lane id="B1-A1_0" index="0" speed="13.89" length="279.20" shape="586.40,308.00 307.20,308.00"/>
        <lane id="B1-A1_1" index="1" speed="13.89" length="279.20" shape="586.40,304.80 307.20,304.80"/>
        <lane id="B1-A1_2" index="2" speed="13.89" length="279.20" shape="586.40,301.60 307.20,301.60"/>
    </edge>
    <edge id="B1-C1" from="B1" to="C1" priority="-1">
        <lane id="B1-C1_0" index="0" speed="13.89" length="279.20" shape="613.60,295.20 892.80,295.20"/>
        <lane id="B1-C1_1" index="1" speed="13.89" length="279.20" shape="613.60,298.40 892.80,298.40"/>
    </edge>
    <edge id="B1-northB" from="B1" to="northB" priority="-1">
        <lane id="B1-northB_0" index="0" speed="13.89" length="286.40" shape="604.80,313.60 604.80,600.00"/>
        <lane id="B1-northB_1" index="1" speed="13.89" length="286.40" shape="601.60,313.60 601.60,600.00"/>
    </edge>
    <edge id="B1-southB" from="B1" to="southB" priority="-1">
        <lane id="B1-southB_0" index="0" speed="13.89" length="286.40" shape="595.20,286.40 595.20,0.00"/>
        <lane id="B1-southB_1" index="1" speed="13.89" length="286.40" shape="598.40,286.40 598.40,0.00"/>
    </edge>
    <edge id="C1-B1" from="C1" to="B1" priority="-1">
        <lane id="C1-B1_0" index="0" speed="13.89" length="279.20" shape="892.80,308.00 613.60,308.00"/>
        <lane id="C1-B1_1" index="1" speed="13.89" length="279.20" shape="892.80,304.80 613.60,304.80"/>
        <lane id="C1-B1_2" index="2" speed="13.89" length="279.20" shape="892.80,301.60 613.60,301.60"/>
    </edge>
    <edge id="C1-D1" from="C1" to="D1" priority="-1">
        <lane id="C1-D1_0" index="0" speed="13.89" length="282.40" shape="910.40,292.00 1192.80,292.00"/>
        <lane id="C1-D1_1" index="1" speed="13.89" length="282.40" shape="910.40,295.20 1192.80,295.20"/>
        <lane id="C1-D1_2" index="2" speed="13.89" length="282.40" shape="910.40,298.40 1192.80,298.40"/>
    </edge>
    <edge id="C1-southC" from="C1" to="southC" priority="-1">
        <lane id="C1-southC_0" index="0" speed="11.11" length="286.40" shape="898.40,286.40 898.40,0.00"/>
    </edge>
    <edge id="D1-C1" from="D1" to="C1" priority="-1">
        <lane id="D1-C1_0" index="0" speed="13.89" length="282.40" shape="1192.80,308.00 910.40,308.00"/>
        <lane id="D1-C1_1" index="1" speed="13.89" length="282.40" shape="1192.80,304.80 910.40,304.80"/>
        <lane id="D1-C1_2" index="2" speed="13.89" length="282.40" shape="1192.80,301.60 910.40,301.60"/>
    </edge>
    <edge id="D1-east1" from="D1" to="east1" priority="-1">
        <lane id="D1-east1_0" index="0" speed="13.89" length="292.80" shape="1207.20,295.20 1500.00,295.20"/>
        <lane id="D1-east1_1" index="1" speed="13.89" length="292.80" shape="1207.20,298.40 1500.00,298.40"/>
    </edge>
    <edge id="D1-northD" from="D1" to="northD" priority="-1">
        <lane id="D1-northD_0" index="0" speed="11.11" length="286.40" shape="1201.60,313.60 1201.60,600.00"/>
    </edge>
    <edge id="D1-southD" from="D1" to="southD" priority="-1">
        <lane id="D1-southD_0" index="0" speed="11.11" length="286.40" shape="1198.40,286.40 1198.40,0.00"/>
    </edge>
    <edge id="east1-D1" from="east1" to="D1" priority="-1">
        <lane id="east1-D1_0" index="0" speed="13.89" length="292.80" shape="1500.00,308.00 1207.20,308.00"/>
        <lane id="east1-D1_1" index="1" speed="13.89" length="292.80" shape="1500.00,304.80 1207.20,304.80"/>
        <lane id="east1-D1_2" index="2" speed="13.89" length="292.80" shape="1500.00,301.60 1207.20,301.60"/>
    </edge>
    <edge id="northA-A1" from="northA" to="A1" priority="-1">
        <lane id="northA-A1_0" index="0" speed="11.11" length="286.40" shape="298.40,600.00 298.40,313.60"/>
    </edge>
    <edge id="northB-B1" from="northB" to="B1" priority="-1">
        <lane id="northB-B1_0" index="0" speed="13.89" length="286.40" shape="592.00,600.00 592.00,313.60"/>
        <lane id="northB-B1_1" index="1" speed="13.89" length="286.40" shape="595.20,600.00 595.20,313.60"/>
        <lane id="northB-B1_2" index="2" speed="13.89" length="286.40" shape="598.40,600.00 598.40,313.60"/>
    </edge>
    <edge id="northD-D1" from="northD" to="D1" priority="-1">
        <lane id="northD-D1_0" index="0" speed="11.11" length="286.40" shape="1198.40,600.00 1198.40,313.60"/>
    </edge>
    <edge id="southA-A1" from="southA" to="A1" priority="-1">
        <lane id="southA-A1_0" index="0" speed="11.11" length="286.40" shape="301.60,0.00 301.60,286.40"/>
    </edge>
    <edge id="southB-B1" from="southB" to="B1" priority="-1">
        <lane id="southB-B1_0" index="0" speed="13.89" length="286.40" shape="608.00,0.00 608.00,286.40"/>
        <lane id="southB-B1_1" index="1" speed="13.89" length="286.40" shape="604.80,0.00 604.80,286.40"/>
        <lane id="southB-B1_2" index="2" speed="13.89" length="286.40" shape="601.60,0.00 601.60,286.40"/>
    </edge>
    <edge id="southC-C1" from="southC" to="C1" priority="-1">
        <lane id="southC-C1_0" index="0" speed="11.11" length="286.40" shape="904.80,0.00 904.80,286.40"/>
        <lane id="southC-C1_1" index="1" speed="11.11" length="286.40" shape="901.60,0.00 901.60,286.40"/>
    </edge>
    <edge id="southD-D1" from="southD" to="D1" priority="-1">
        <lane id="southD-D1_0" index="0" speed="11.11" length="286.40" shape="1201.60,0.00 1201.60,286.40"/>
    </edge>
    <edge id="west1-A1" from="west1" to="A1" priority="-1">
        <lane id="west1-A1_0" index="0" speed="13.89" length="292.80" shape="0.00,292.00 292.80,292.00"/>
        <lane id="west1-A1_1" index="1" speed="13.89" length="292.80" shape="0.00,295.20 292.80,295.20"/>
        <lane id="west1-A1_2" index="2" speed="13.89" length="292.80" shape="0.00,298.40 292.80,298.40"/>
    </edge>

    <tlLogic id="A1" type="static" programID="0" offset="0">
        <phase duration="35" state="GGGrrrrGGGrrrr"/>
        <phase duration="4"  state="yyyrrrryyyrrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrrrr"/>
        <phase duration="7"  state="rrrGrrrrrrGrrr"/>
        <phase duration="4"  state="rrryrrrrrryrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrrrr"/>
        <phase duration="16" state="rrrrGGgrrrrGGg"/>
        <phase duration="3"  state="rrrryyyrrrryyy"/>
        <phase duration="2"  state="rrrrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="B1" type="static" programID="0" offset="22">
        <phase duration="26" state="GGGrGGGrrrrrrrrr"/>
        <phase duration="4"  state="yyyryyyrrrrrrrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrrrrrr"/>
        <phase duration="6"  state="rrrGrrrGrrrrrrrr"/>
        <phase duration="4"  state="rrryrrryrrrrrrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrrrrrr"/>
        <phase duration="12" state="rrrrrrrrGGGrGGGr"/>
        <phase duration="4"  state="rrrrrrrryyyryyyr"/>
        <phase duration="2"  state="rrrrrrrrrrrrrrrr"/>
        <phase duration="7"  state="rrrrrrrrrrrGrrrG"/>
        <phase duration="4"  state="rrrrrrrrrrryrrry"/>
        <phase duration="2"  state="rrrrrrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="C1" type="static" programID="0" offset="43">
        <phase duration="37" state="GGGGGrrr"/>
        <phase duration="4"  state="yyyyyrrr"/>
        <phase duration="2"  state="rrrrrrrr"/>
        <phase duration="6"  state="rrrrrGrr"/>
        <phase duration="4"  state="rrrrryrr"/>
        <phase duration="2"  state="rrrrrrrr"/>
        <phase duration="15" state="rrrrrrGG"/>
        <phase duration="3"  state="rrrrrryy"/>
        <phase duration="2"  state="rrrrrrrr"/>
    </tlLogic>
    <tlLogic id="D1" type="static" programID="0" offset="65">
        <phase duration="37" state="GGGrGGGrrrrrrr"/>
        <phase duration="4"  state="yyyryyyrrrrrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrrrr"/>
        <phase duration="7"  state="rrrGrrrGrrrrrr"/>
        <phase duration="4"  state="rrryrrryrrrrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrrrr"/>
        <phase duration="14" state="rrrrrrrrGGgGGg"/>
        <phase duration="3"  state="rrrrrrrryyyyyy"/>
        <phase duration="2"  state="rrrrrrrrrrrrrr"/>
    </tlLogic>

    <junction id="A1" type="traffic_light" x="300.00" y="300.00" incLanes="northA-A1_0 B1-A1_0 B1-A1_1 B1-A1_2 southA-A1_0 west1-A1_0 west1-A1_1 west1-A1_2" intLanes=":A1_0_0 :A1_1_0 :A1_14_0 :A1_3_0 :A1_4_0 :A1_4_1 :A1_6_0 :A1_7_0 :A1_8_0 :A1_15_0 :A1_10_0 :A1_11_0 :A1_11_1 :A1_13_0" shape="296.80,313.60 303.20,313.60 303.64,311.38 304.20,310.60 304.98,310.04 305.98,309.71 307.20,309.60 307.20,290.40 304.98,289.96 304.20,289.40 303.64,288.62 303.31,287.62 303.20,286.40 296.80,286.40 296.36,288.62 295.80,289.40 295.02,289.96 294.02,290.29 292.80,290.40 292.80,306.40 295.02,307.20 295.80,308.20 296.36,309.60 296.69,311.40" radius="4.00">
        <request index="0"  response="00000000110000" foes="00000000110000" cont="0"/>
        <request index="1"  response="11110001110000" foes="11111001110000" cont="0"/>
        <request index="2"  response="11101101110000" foes="11101101110000" cont="1"/>
        <request index="3"  response="00000000000000" foes="10000100000000" cont="0"/>
        <request index="4"  response="00000000000100" foes="10001100000111" cont="0"/>
        <request index="5"  response="00001000000100" foes="10001100000111" cont="0"/>
        <request index="6"  response="01111000000100" foes="01111100000110" cont="0"/>
        <request index="7"  response="01100000000000" foes="01100000000000" cont="0"/>
        <request index="8"  response="11100001111000" foes="11100001111100" cont="0"/>
        <request index="9"  response="11100001110010" foes="11100001110110" cont="1"/>
        <request index="10" response="00000000000000" foes="00000001000010" cont="0"/>
        <request index="11" response="00001000000000" foes="00001111000110" cont="0"/>
        <request index="12" response="00001000000100" foes="00001111000110" cont="0"/>
        <request index="13" response="00001000111100" foes="00001100111110" cont="0"/>
    </junction>
    <junction id="B1" type="traffic_light" x="600.00" y="300.00" incLanes="northB-B1_0 northB-B1_1 northB-B1_2 C1-B1_0 C1-B1_1 C1-B1_2 southB-B1_0 southB-B1_1 southB-B1_2 A1-B1_0 A1-B1_1 A1-B1_2" intLanes=":B1_0_0 :B1_1_0 :B1_1_1 :B1_3_0 :B1_4_0 :B1_5_0 :B1_5_1 :B1_7_0 :B1_8_0 :B1_9_0 :B1_9_1 :B1_11_0 :B1_12_0 :B1_13_0 :B1_13_1 :B1_15_0" shape="590.40,313.60 606.40,313.60 607.20,311.38 608.20,310.60 609.60,310.04 611.40,309.71 613.60,309.60 613.60,293.60 611.38,292.80 610.60,291.80 610.04,290.40 609.71,288.60 609.60,286.40 593.60,286.40 592.80,288.62 591.80,289.40 590.40,289.96 588.60,290.29 586.40,290.40 586.40,309.60 588.62,310.04 589.40,310.60 589.96,311.38 590.29,312.38" radius="4.00">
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
    <junction id="C1" type="traffic_light" x="900.00" y="300.00" incLanes="D1-C1_0 D1-C1_1 D1-C1_2 southC-C1_0 southC-C1_1 B1-C1_0 B1-C1_1" intLanes=":C1_0_0 :C1_0_1 :C1_2_0 :C1_3_0 :C1_4_0 :C1_5_0 :C1_6_0 :C1_6_1" shape="910.40,309.60 910.40,290.40 908.18,289.96 907.40,289.40 906.84,288.62 906.51,287.62 906.40,286.40 896.80,286.40 896.69,288.60 896.36,290.40 895.80,291.80 895.02,292.80 894.02,293.40 892.80,293.60 892.80,309.60" radius="4.00">
        <request index="0" response="00000000" foes="00010000" cont="0"/>
        <request index="1" response="00000000" foes="00010000" cont="0"/>
        <request index="2" response="11100000" foes="11110000" cont="0"/>
        <request index="3" response="11000000" foes="11000000" cont="0"/>
        <request index="4" response="11000111" foes="11000111" cont="0"/>
        <request index="5" response="00000000" foes="00000100" cont="0"/>
        <request index="6" response="00000000" foes="00011100" cont="0"/>
        <request index="7" response="00000000" foes="00011100" cont="0"/>
    </junction>
    <junction id="D1" type="traffic_light" x="1200.00" y="300.00" incLanes="northD-D1_0 east1-D1_0 east1-D1_1 east1-D1_2 southD-D1_0 C1-D1_0 C1-D1_1 C1-D1_2" intLanes=":D1_0_0 :D1_1_0 :D1_14_0 :D1_3_0 :D1_4_0 :D1_4_1 :D1_6_0 :D1_7_0 :D1_8_0 :D1_15_0 :D1_10_0 :D1_11_0 :D1_11_1 :D1_13_0" shape="1196.80,313.60 1203.20,313.60 1203.64,311.38 1204.20,310.60 1204.98,310.04 1205.98,309.71 1207.20,309.60 1207.20,293.60 1204.98,292.80 1204.20,291.80 1203.64,290.40 1203.31,288.60 1203.20,286.40 1196.80,286.40 1196.36,288.62 1195.80,289.40 1195.02,289.96 1194.02,290.29 1192.80,290.40 1192.80,309.60 1195.02,310.04 1195.80,310.60 1196.36,311.38 1196.69,312.38" radius="4.00">
        <request index="0"  response="00000000110000" foes="00000000110000" cont="0"/>
        <request index="1"  response="11110001110000" foes="11111001110000" cont="0"/>
        <request index="2"  response="11101101110000" foes="11101101110000" cont="1"/>
        <request index="3"  response="00000000000000" foes="10000100000000" cont="0"/>
        <request index="4"  response="00000000000100" foes="10001100000111" cont="0"/>
        <request index="5"  response="00001000000100" foes="10001100000111" cont="0"/>
        <request index="6"  response="01111000000100" foes="01111100000110" cont="0"/>
        <request index="7"  response="01100000000000" foes="01100000000000" cont="0"/>
        <request index="8"  response="11100001111000" foes="11100001111100" cont="0"/>
        <request index="9"  response="11100001110010" foes="11100001110110" cont="1"/>
        <request index="10" response="00000000000000" foes="00000001000010" cont="0"/>
        <request index="11" response="00001000000000" foes="00001111000110" cont="0"/>
        <request index="12" response="00001000000100" foes="00001111000110" cont="0"/>
        <request index="13" response="00001000111100" foes="00001100111110" cont="0"/>
    </junction>
    <junction id="east1" type="dead_end" x="1500.00" y="300.00" incLanes="D1-east1_0 D1-east1_1" intLanes="" shape="1500.00,300.00 1500.00,293.60 1500.00,300.00" radius="4.00"/>
    <junction id="northA" type="dead_end" x="300.00" y="600.00" incLanes="A1-northA_0" intLanes="" shape="300.00,600.00 303.20,600.00 300.00,600.00" radius="4.00"/>
    <junction id="northB" type="dead_end" x="600.00" y="600.00" incLanes="B1-northB_0 B1-northB_1" intLanes="" shape="600.00,600.00 606.40,600.00 600.00,600.00" radius="4.00"/>
    <junction id="northD" type="dead_end" x="1200.00" y="600.00" incLanes="D1-northD_0" intLanes="" shape="1200.00,600.00 1203.20,600.00 1200.00,600.00" radius="4.00"/>
    <junction id="southA" type="dead_end" x="300.00" y="0.00" incLanes="A1-southA_0" intLanes="" shape="300.00,0.00 296.80,0.00 300.00,0.00" radius="4.00"/>
    <junction id="southB" type="dead_end" x="600.00" y="0.00" incLanes="B1-southB_0 B1-southB_1" intLanes="" shape="600.00,0.00 593.60,0.00 600.00,0.00" radius="4.00"/>
    <junction id="southC" type="dead_end" x="900.00" y="0.00" incLanes="C1-southC_0" intLanes="" shape="900.00,0.00 896.80,0.00 900.00,0.00" radius="4.00"/>
    <junction id="southD" type="dead_end" x="1200.00" y="0.00" incLanes="D1-southD_0" intLanes="" shape="1200.00,0.00 1196.80,0.00 1200.00,0.00" radius="4.00"/>
    <junction id="west1" type="dead_end" x="0.00" y="300.00" incLanes="A1-west1_0 A1-west1_1" intLanes="" shape="0.00,300.00 0.00,306.40 0.00,300.00" radius="4.00"/>

    <junction id=":A1_14_0" type="internal" x="299.08" y="305.09" incLanes=":A1_2_0 southA-A1_0" intLanes=":A1_4_0 :A1_4_1 :A1_6_0 :A1_7_0 :A1_8_0 :A1_11_0 :A1_11_1 :A1_13_0"/>
    <junction id=":A1_15_0" type="internal" x="300.92" y="293.41" incLanes=":A1_9_0 northA-A1_0" intLanes=":A1_0_0 :A1_1_0 :A1_4_0 :A1_4_1 :A1_6_0 :A1_11_0 :A1_11_1 :A1_13_0"/>
    <junction id=":D1_14_0" type="internal" x="1199.08" y="306.59" incLanes=":D1_2_0 southD-D1_0" intLanes=":D1_4_0 :D1_4_1 :D1_6_0 :D1_7_0 :D1_8_0 :D1_11_0 :D1_11_1 :D1_13_0"/>
    <junction id=":D1_15_0" type="internal" x="1200.92" y="294.91" incLanes=":D1_9_0 northD-D1_0" intLanes=":D1_0_0 :D1_1_0 :D1_4_0 :D1_4_1 :D1_6_0 :D1_11_0 :D1_11_1 :D1_13_0"/>

    <connection from="A1-B1" to="B1-southB" fromLane="0" toLane="0" via=":B1_12_0" tl="B1" linkIndex="0" dir="r" state="o"/>
    <connection from="A1-B1" to="B1-C1" fromLane="0" toLane="0" via=":B1_13_0" tl="B1" linkIndex="1" dir="s" state="o"/>
    <connection from="A1-B1" to="B1-C1" fromLane="1" toLane="1" via=":B1_13_1" tl="B1" linkIndex="2" dir="s" state="o"/>
    <connection from="A1-B1" to="B1-northB" fromLane="2" toLane="1" via=":B1_15_0" tl="B1" linkIndex="3" dir="l" state="o"/>
    <connection from="B1-A1" to="A1-northA" fromLane="0" toLane="0" via=":A1_3_0" tl="A1" linkIndex="0" dir="r" state="O"/>
    <connection from="B1-A1" to="A1-west1" fromLane="0" toLane="0" via=":A1_4_0" tl="A1" linkIndex="1" dir="s" state="O"/>
    <connection from="B1-A1" to="A1-west1" fromLane="1" toLane="1" via=":A1_4_1" tl="A1" linkIndex="2" dir="s" state="O"/>
    <connection from="B1-A1" to="A1-southA" fromLane="2" toLane="0" via=":A1_6_0" tl="A1" linkIndex="3" dir="l" state="o"/>
    <connection from="B1-C1" to="C1-southC" fromLane="0" toLane="0" via=":C1_5_0" tl="C1" linkIndex="0" dir="r" state="O"/>
    <connection from="B1-C1" to="C1-D1" fromLane="0" toLane="0" via=":C1_6_0" tl="C1" linkIndex="1" dir="s" state="O"/>
    <connection from="B1-C1" to="C1-D1" fromLane="1" toLane="1" via=":C1_6_1" tl="C1" linkIndex="2" dir="s" state="O"/>
    <connection from="C1-B1" to="B1-northB" fromLane="0" toLane="0" via=":B1_4_0" tl="B1" linkIndex="4" dir="r" state="o"/>
    <connection from="C1-B1" to="B1-A1" fromLane="0" toLane="0" via=":B1_5_0" tl="B1" linkIndex="5" dir="s" state="o"/>
    <connection from="C1-B1" to="B1-A1" fromLane="1" toLane="1" via=":B1_5_1" tl="B1" linkIndex="6" dir="s" state="o"/>
    <connection from="C1-B1" to="B1-southB" fromLane="2" toLane="1" via=":B1_7_0" tl="B1" linkIndex="7" dir="l" state="o"/>
    <connection from="C1-D1" to="D1-southD" fromLane="0" toLane="0" via=":D1_10_0" tl="D1" linkIndex="0" dir="r" state="O"/>
    <connection from="C1-D1" to="D1-east1" fromLane="0" toLane="0" via=":D1_11_0" tl="D1" linkIndex="1" dir="s" state="O"/>
    <connection from="C1-D1" to="D1-east1" fromLane="1" toLane="1" via=":D1_11_1" tl="D1" linkIndex="2" dir="s" state="O"/>
    <connection from="C1-D1" to="D1-northD" fromLane="2" toLane="0" via=":D1_13_0" tl="D1" linkIndex="3" dir="l" state="o"/>
    <connection from="D1-C1" to="C1-B1" fromLane="0" toLane="0" via=":C1_0_0" tl="C1" linkIndex="3" dir="s" state="O"/>
    <connection from="D1-C1" to="C1-B1" fromLane="1" toLane="1" via=":C1_0_1" tl="C1" linkIndex="4" dir="s" state="O"/>
    <connection from="D1-C1" to="C1-southC" fromLane="2" toLane="0" via=":C1_2_0" tl="C1" linkIndex="5" dir="l" state="o"/>
    <connection from="east1-D1" to="D1-northD" fromLane="0" toLane="0" via=":D1_3_0" tl="D1" linkIndex="4" dir="r" state="O"/>
    <connection from="east1-D1" to="D1-C1" fromLane="0" toLane="0" via=":D1_4_0" tl="D1" linkIndex="5" dir="s" state="O"/>
    <connection from="east1-D1" to="D1-C1" fromLane="1" toLane="1" via=":D1_4_1" tl="D1" linkIndex="6" dir="s" state="O"/>
    <connection from="east1-D1" to="D1-southD" fromLane="2" toLane="0" via=":D1_6_0" tl="D1" linkIndex="7" dir="l" state="o"/>
    <connection from="northA-A1" to="A1-west1" fromLane="0" toLane="0" via=":A1_0_0" tl="A1" linkIndex="4" dir="r" state="o"/>
    <connection from="northA-A1" to="A1-southA" fromLane="0" toLane="0" via=":A1_1_0" tl="A1" linkIndex="5" dir="s" state="o"/>
    <connection from="northA-A1" to="A1-B1" fromLane="0" toLane="1" via=":A1_2_0" tl="A1" linkIndex="6" dir="l" state="o"/>
    <connection from="northB-B1" to="B1-A1" fromLane="0" toLane="0" via=":B1_0_0" tl="B1" linkIndex="8" dir="r" state="O"/>
    <connection from="northB-B1" to="B1-southB" fromLane="0" toLane="0" via=":B1_1_0" tl="B1" linkIndex="9" dir="s" state="O"/>
    <connection from="northB-B1" to="B1-southB" fromLane="1" toLane="1" via=":B1_1_1" tl="B1" linkIndex="10" dir="s" state="O"/>
    <connection from="northB-B1" to="B1-C1" fromLane="2" toLane="1" via=":B1_3_0" tl="B1" linkIndex="11" dir="l" state="o"/>
    <connection from="northD-D1" to="D1-C1" fromLane="0" toLane="0" via=":D1_0_0" tl="D1" linkIndex="8" dir="r" state="o"/>
    <connection from="northD-D1" to="D1-southD" fromLane="0" toLane="0" via=":D1_1_0" tl="D1" linkIndex="9" dir="s" state="o"/>
    <connection from="northD-D1" to="D1-east1" fromLane="0" toLane="1" via=":D1_2_0" tl="D1" linkIndex="10" dir="l" state="o"/>
    <connection from="southA-A1" to="A1-B1" fromLane="0" toLane="0" via=":A1_7_0" tl="A1" linkIndex="11" dir="r" state="o"/>
    <connection from="southA-A1" to="A1-northA" fromLane="0" toLane="0" via=":A1_8_0" tl="A1" linkIndex="12" dir="s" state="o"/>
    <connection from="southA-A1" to="A1-west1" fromLane="0" toLane="1" via=":A1_9_0" tl="A1" linkIndex="13" dir="l" state="o"/>
    <connection from="southB-B1" to="B1-C1" fromLane="0" toLane="0" via=":B1_8_0" tl="B1" linkIndex="12" dir="r" state="O"/>
    <connection from="southB-B1" to="B1-northB" fromLane="0" toLane="0" via=":B1_9_0" tl="B1" linkIndex="13" dir="s" state="O"/>
    <connection from="southB-B1" to="B1-northB" fromLane="1" toLane="1" via=":B1_9_1" tl="B1" linkIndex="14" dir="s" state="O"/>
    <connection from="southB-B1" to="B1-A1" fromLane="2" toLane="1" via=":B1_11_0" tl="B1" linkIndex="15" dir="l" state="o"/>
    <connection from="southC-C1" to="C1-D1" fromLane="0" toLane="0" via=":C1_3_0" tl="C1" linkIndex="6" dir="r" state="o"/>
    <connection from="southC-C1" to="C1-B1" fromLane="1" toLane="1" via=":C1_4_0" tl="C1" linkIndex="7" dir="l" state="o"/>
    <connection from="southD-D1" to="D1-east1" fromLane="0" toLane="0" via=":D1_7_0" tl="D1" linkIndex="11" dir="r" state="o"/>
    <connection from="southD-D1" to="D1-northD" fromLane="0" toLane="0" via=":D1_8_0" tl="D1" linkIndex="12" dir="s" state="o"/>
    <connection from="southD-D1" to="D1-C1" fromLane="0" toLane="1" via=":D1_9_0" tl="D1" linkIndex="13" dir="l" state="o"/>
    <connection from="west1-A1" to="A1-southA" fromLane="0" toLane="0" via=":A1_10_0" tl="A1" linkIndex="7" dir="r" state="O"/>
    <connection from="west1-A1" to="A1-B1" fromLane="0" toLane="0" via=":A1_11_0" tl="A1" linkIndex="8" dir="s" state="O"/>
    <connection from="west1-A1" to="A1-B1" fromLane="1" toLane="1" via=":A1_11_1" tl="A1" linkIndex="9" dir="s" state="O"/>
    <connection from="west1-A1" to="A1-northA" fromLane="2" toLane="0" via=":A1_13_0" tl="A1" linkIndex="10" dir="l" state="o"/>

    <connection from=":A1_0" to="A1-west1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A1_1" to="A1-southA" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A1_2" to="A1-B1" fromLane="0" toLane="1" via=":A1_14_0" dir="l" state="m"/>
    <connection from=":A1_14" to="A1-B1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":A1_3" to="A1-northA" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A1_4" to="A1-west1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A1_4" to="A1-west1" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":A1_6" to="A1-southA" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":A1_7" to="A1-B1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A1_8" to="A1-northA" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A1_9" to="A1-west1" fromLane="0" toLane="1" via=":A1_15_0" dir="l" state="m"/>
    <connection from=":A1_15" to="A1-west1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":A1_10" to="A1-southA" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A1_11" to="A1-B1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A1_11" to="A1-B1" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":A1_13" to="A1-northA" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B1_0" to="B1-A1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B1_1" to="B1-southB" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B1_1" to="B1-southB" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":B1_3" to="B1-C1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":B1_4" to="B1-northB" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B1_5" to="B1-A1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B1_5" to="B1-A1" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":B1_7" to="B1-southB" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":B1_8" to="B1-C1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B1_9" to="B1-northB" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B1_9" to="B1-northB" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":B1_11" to="B1-A1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":B1_12" to="B1-southB" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B1_13" to="B1-C1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B1_13" to="B1-C1" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":B1_15" to="B1-northB" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":C1_0" to="C1-B1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C1_0" to="C1-B1" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":C1_2" to="C1-southC" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":C1_3" to="C1-D1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C1_4" to="C1-B1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":C1_5" to="C1-southC" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C1_6" to="C1-D1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C1_6" to="C1-D1" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":D1_0" to="D1-C1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":D1_1" to="D1-southD" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":D1_2" to="D1-east1" fromLane="0" toLane="1" via=":D1_14_0" dir="l" state="m"/>
    <connection from=":D1_14" to="D1-east1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":D1_3" to="D1-northD" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":D1_4" to="D1-C1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":D1_4" to="D1-C1" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":D1_6" to="D1-southD" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":D1_7" to="D1-east1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":D1_8" to="D1-northD" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":D1_9" to="D1-C1" fromLane="0" toLane="1" via=":D1_15_0" dir="l" state="m"/>
    <connection from=":D1_15" to="D1-C1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":D1_10" to="D1-southD" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":D1_11" to="D1-east1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":D1_11" to="D1-east1" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":D1_13" to="D1-northD" fromLane="0" toLane="0" dir="l" state="M"/>

</net>
