<?xml version="1.0" encoding="UTF-8"?>
<net version="1.20" junctionLinkDetail="3" limitTurnSpeed="5.5">
    <location netOffset="90.0,120.0" convBoundary="0.0,0.0,315.0,190.0" origBoundary="-90.0,-120.0,225.0,70.0" projParameter="!"/>
    <edge id=":A_0" function="internal">
        <lane id=":A_0_0" index="0" disallow="pedestrian" speed="5.9" length="7.3" shape="88.4,125.2 87.0,122.5 82.8,121.6"/>
    </edge>
    <edge id=":A_1" function="internal">
        <lane id=":A_1_0" index="0" disallow="pedestrian" speed="7.5" length="12.4" shape="88.4,125.2 90.6,120.1 97.2,118.4"/>
    </edge>
    <edge id=":A_2" function="internal">
        <lane id=":A_2_0" index="0" disallow="pedestrian" speed="5.9" length="7.3" shape="97.2,121.6 93.0,122.5 91.6,125.2"/>
    </edge>
    <edge id=":A_3" function="internal">
        <lane id=":A_3_0" index="0" disallow="pedestrian" speed="13.9" length="14.4" shape="97.2,121.6 82.8,121.6"/>
    </edge>
    <edge id=":A_4" function="internal">
        <lane id=":A_4_0" index="0" disallow="pedestrian" speed="13.9" length="14.4" shape="82.8,115.2 97.2,115.2"/>
        <lane id=":A_4_1" index="1" disallow="pedestrian" speed="13.9" length="14.4" shape="82.8,118.4 97.2,118.4"/>
    </edge>
    <edge id=":A_6" function="internal">
        <lane id=":A_6_0" index="0" disallow="pedestrian" speed="7.5" length="2.9" shape="82.8,118.4 85.6,119.1"/>
    </edge>
    <edge id=":A_7" function="internal">
        <lane id=":A_7_0" index="0" disallow="pedestrian" speed="7.5" length="9.4" shape="85.6,119.1 89.4,120.1 91.6,125.2"/>
    </edge>
    <edge id=":A_c0" function="crossing" crossingEdges="An nA">
        <lane id=":A_c0_0" index="0" allow="pedestrian" speed="2.8" length="6.4" width="4.0" shape="93.2,123.2 86.8,123.2" outlineShape="93.3,125.2 86.7,125.2 86.8,121.2 93.2,121.2"/>
    </edge>
    <edge id=":A_w0" function="walkingarea">
        <lane id=":A_w0_0" index="0" allow="pedestrian" speed="2.8" length="2.2" width="4.0" shape="84.8,125.2 86.8,125.2 86.8,121.2"/>
    </edge>
    <edge id=":A_w1" function="walkingarea">
        <lane id=":A_w1_0" index="0" allow="pedestrian" speed="2.8" length="2.2" width="4.0" shape="93.2,121.2 93.2,125.2 95.2,125.2"/>
    </edge>
    <edge id=":B_0" function="internal">
        <lane id=":B_0_0" index="0" disallow="pedestrian" speed="7.6" length="8.9" shape="170.8,126.3 168.1,122.8 163.8,121.6"/>
    </edge>
    <edge id=":B_1" function="internal">
        <lane id=":B_1_0" index="0" disallow="pedestrian" speed="6.7" length="12.6" shape="170.8,126.3 170.8,120.4 177.2,118.4"/>
    </edge>
    <edge id=":B_2" function="internal">
        <lane id=":B_2_0" index="0" disallow="pedestrian" speed="6.5" length="8.9" shape="171.6,109.6 173.0,113.8 177.2,115.2"/>
    </edge>
    <edge id=":B_3" function="internal">
        <lane id=":B_3_0" index="0" disallow="pedestrian" speed="8.4" length="15.8" shape="171.6,109.6 169.7,118.6 163.8,121.6"/>
    </edge>
    <edge id=":B_4" function="internal">
        <lane id=":B_4_0" index="0" disallow="pedestrian" speed="13.9" length="13.4" shape="163.8,115.2 177.2,115.2"/>
        <lane id=":B_4_1" index="1" disallow="pedestrian" speed="13.9" length="13.4" shape="163.8,118.4 177.2,118.4"/>
    </edge>
    <edge id=":P_0" function="internal">
        <lane id=":P_0_0" index="0" disallow="pedestrian" speed="4.8" length="6.2" shape="290.5,122.1 288.9,119.9 291.2,117.4"/>
    </edge>
    <edge id=":P_1" function="internal">
        <lane id=":P_1_0" index="0" disallow="pedestrian" speed="13.6" length="9.2" shape="282.3,118.4 287.0,118.8 291.2,117.4"/>
    </edge>
    <edge id=":Q_0" function="internal">
        <lane id=":Q_0_0" index="0" disallow="pedestrian" speed="5.5" length="9.1" shape="305.1,109.1 308.1,105.6 304.5,102.7"/>
    </edge>
    <edge id=":Q_1" function="internal">
        <lane id=":Q_1_0" index="0" disallow="pedestrian" speed="6.9" length="14.4" shape="305.1,109.1 313.7,105.9 316.6,110.2"/>
    </edge>
    <edge id=":R_0" function="internal">
        <lane id=":R_0_0" index="0" disallow="pedestrian" speed="13.9" length="11.7" shape="316.6,131.0 316.1,136.8 314.5,142.5"/>
    </edge>
    <edge id=":R_1" function="internal">
        <lane id=":R_1_0" index="0" disallow="pedestrian" speed="5.6" length="9.0" shape="316.6,131.0 315.1,135.2 310.7,134.3"/>
    </edge>
    <edge id=":Z_0" function="internal">
        <lane id=":Z_0_0" index="0" disallow="pedestrian" speed="13.9" length="8.3" shape="236.0,115.2 240.0,116.8 244.0,118.4"/>
        <lane id=":Z_0_1" index="1" disallow="pedestrian" speed="13.9" length="8.3" shape="236.0,118.4 244.0,118.4"/>
    </edge>
    <edge id=":n_w0" function="walkingarea">
        <lane id=":n_w0_0" index="0" allow="pedestrian" speed="2.8" length="8.4" width="2.0" shape="86.8,190.0 84.8,190.0 95.2,190.0 93.2,190.0"/>
    </edge>
    <edge id=":s_0" function="internal">
        <lane id=":s_0_0" index="0" disallow="pedestrian" speed="5.8" length="8.9" shape="177.5,54.6 173.1,54.5 171.6,58.6"/>
    </edge>
    <edge id=":s_1" function="internal">
        <lane id=":s_1_0" index="0" disallow="pedestrian" speed="13.9" length="11.4" shape="171.6,47.2 171.6,58.6"/>
    </edge>
    <edge id="AB" from="A" to="B" priority="-1">
        <lane id="AB_0" index="0" disallow="pedestrian" speed="13.9" length="66.6" shape="97.2,115.2 163.8,115.2"/>
        <lane id="AB_1" index="1" disallow="pedestrian" speed="13.9" length="66.6" shape="97.2,118.4 163.8,118.4"/>
    </edge>
    <edge id="An" from="A" to="n" priority="-1">
        <lane id="An_0" index="0" allow="pedestrian" speed="13.9" length="64.8" width="2.0" shape="94.2,125.2 94.2,190.0"/>
        <lane id="An_1" index="1" disallow="pedestrian" speed="13.9" length="64.8" shape="91.6,125.2 91.6,190.0"/>
    </edge>
    <edge id="Aw" from="A" to="w" priority="-1">
        <lane id="Aw_0" index="0" disallow="pedestrian" speed="13.9" length="82.8" shape="82.8,121.6 0.0,121.6"/>
    </edge>
    <edge id="BA" from="B" to="A" priority="-1">
        <lane id="BA_0" index="0" disallow="pedestrian" speed="13.9" length="66.6" shape="163.8,121.6 97.2,121.6"/>
    </edge>
    <edge id="BZ" from="B" to="Z" priority="-1">
        <lane id="BZ_0" index="0" disallow="pedestrian" speed="13.9" length="58.8" shape="177.2,115.2 236.0,115.2"/>
        <lane id="BZ_1" index="1" disallow="pedestrian" speed="13.9" length="58.8" shape="177.2,118.4 236.0,118.4"/>
    </edge>
    <edge id="PQ" from="P" to="Q" priority="-1">
        <lane id="PQ_0" index="0" disallow="pedestrian" speed="13.9" length="16.2" shape="291.2,117.4 305.1,109.1"/>
    </edge>
    <edge id="QR" from="Q" to="R" priority="-1">
        <lane id="QR_0" index="0" disallow="pedestrian" speed="13.9" length="20.8" shape="316.6,110.2 316.6,131.0"/>
    </edge>
    <edge id="Qs" from="Q" to="s" priority="-1">
        <lane id="Qs_0" index="0" disallow="pedestrian" speed="13.9" length="135.8" shape="304.5,102.7 177.5,54.6"/>
    </edge>
    <edge id="RB" from="R" to="B" priority="-1" shape="315.0,135.0 305.0,170.0 190.0,170.0 170.0,120.0">
        <lane id="RB_0" index="0" disallow="pedestrian" speed="13.9" length="196.4" shape="314.5,142.5 306.2,171.6 188.9,171.6 170.8,126.3"/>
    </edge>
    <edge id="RP" from="R" to="P" priority="-1">
        <lane id="RP_0" index="0" disallow="pedestrian" speed="13.9" length="23.7" shape="310.7,134.3 290.5,122.1"/>
    </edge>
    <edge id="ZP" from="Z" to="P" priority="-1">
        <lane id="ZP_0" index="0" disallow="pedestrian" speed="13.9" length="38.3" shape="244.0,118.4 282.3,118.4"/>
    </edge>
    <edge id="nA" from="n" to="A" priority="-1">
        <lane id="nA_0" index="0" allow="pedestrian" speed="13.9" length="64.8" width="2.0" shape="85.8,190.0 85.8,125.2"/>
        <lane id="nA_1" index="1" disallow="pedestrian" speed="13.9" length="64.8" shape="88.4,190.0 88.4,125.2"/>
    </edge>
    <edge id="sB" from="s" to="B" priority="-1">
        <lane id="sB_0" index="0" disallow="pedestrian" speed="13.9" length="51.0" shape="171.6,58.6 171.6,109.6"/>
    </edge>
    <edge id="ts" from="t" to="s" priority="-1">
        <lane id="ts_0" index="0" disallow="pedestrian" speed="13.9" length="47.2" shape="171.6,0.0 171.6,47.2"/>
    </edge>
    <edge id="wA" from="w" to="A" priority="-1">
        <lane id="wA_0" index="0" disallow="pedestrian" speed="13.9" length="82.8" shape="0.0,115.2 82.8,115.2"/>
        <lane id="wA_1" index="1" disallow="pedestrian" speed="13.9" length="82.8" shape="0.0,118.4 82.8,118.4"/>
    </edge>
    <tlLogic id="A" type="static" programID="0" offset="0">
        <phase duration="12" state="rrgGGGgG"/>
        <phase duration="5"  state="rrgGGGgr"/>
        <phase duration="3"  state="rryyyyyr"/>
        <phase duration="17" state="GGrrrrrr"/>
        <phase duration="3"  state="yyrrrrrr"/>
    </tlLogic>
    <tlLogic id="B" type="actuated" programID="0" offset="0">
        <phase duration="9"  state="rrGGrr" minDur="5" maxDur="50"/>
        <phase duration="3"  state="rryyrr"/>
        <phase duration="11" state="GrrrGG" minDur="5" maxDur="50"/>
        <phase duration="3"  state="Grrryy"/>
        <phase duration="11" state="GGrrrr" minDur="5" maxDur="50"/>
        <phase duration="3"  state="yyrrrr"/>
    </tlLogic>
    <junction id="A" type="traffic_light" x="90.0" y="120.0" incLanes="nA_0 nA_1 BA_0 wA_0 wA_1 :A_w1_0" intLanes=":A_0_0 :A_1_0 :A_2_0 :A_3_0 :A_4_0 :A_4_1 :A_7_0 :A_c0_0" shape="84.8,125.2 95.2,125.2 97.2,123.2 97.2,113.6 82.8,113.6 82.8,123.2">
        <request index="0" response="10001000" foes="10001000" cont="0"/>
        <request index="1" response="11111000" foes="11111000" cont="0"/>
        <request index="2" response="10000000" foes="11000000" cont="0"/>
        <request index="3" response="00000000" foes="01000011" cont="0"/>
        <request index="4" response="00000000" foes="00000010" cont="0"/>
        <request index="5" response="00000000" foes="00000010" cont="0"/>
        <request index="6" response="10001100" foes="10001110" cont="1"/>
        <request index="7" response="00000000" foes="01000111" cont="0"/>
    </junction>
    <junction id="B" type="traffic_light" x="170.0" y="120.0" incLanes="RB_0 sB_0 AB_0 AB_1" intLanes=":B_0_0 :B_1_0 :B_2_0 :B_3_0 :B_4_0 :B_4_1" shape="169.3,126.9 172.3,125.7 177.2,120.0 177.2,113.6 173.2,109.6 170.0,109.6 163.8,113.6 163.8,123.2">
        <request index="0" response="000000" foes="001000" cont="0"/>
        <request index="1" response="111000" foes="111000" cont="0"/>
        <request index="2" response="110000" foes="110000" cont="0"/>
        <request index="3" response="110001" foes="110011" cont="0"/>
        <request index="4" response="000000" foes="001110" cont="0"/>
        <request index="5" response="000000" foes="001110" cont="0"/>
    </junction>
    <junction id="P" type="priority" x="290.0" y="120.0" incLanes="RP_0 ZP_0" intLanes=":P_0_0 :P_1_0" shape="289.6,123.5 291.3,120.8 292.0,118.8 290.4,116.0 282.3,116.8 282.3,120.0">
        <request index="0" response="00" foes="10" cont="0"/>
        <request index="1" response="01" foes="01" cont="0"/>
    </junction>
    <junction id="Q" type="priority" x="315.0" y="105.0" incLanes="PQ_0" intLanes=":Q_0_0 :Q_1_0" shape="315.0,110.2 318.2,110.2 305.1,101.2 304.0,104.2 304.3,107.7 305.9,110.5">
        <request index="0" response="00" foes="00" cont="0"/>
        <request index="1" response="00" foes="00" cont="0"/>
    </junction>
    <junction id="R" type="priority" x="315.0" y="135.0" incLanes="QR_0" intLanes=":R_0_0 :R_1_0" shape="318.2,131.0 315.0,131.0 311.6,132.9 309.9,135.7 313.0,142.0 316.1,142.9">
        <request index="0" response="00" foes="00" cont="0"/>
        <request index="1" response="00" foes="00" cont="0"/>
    </junction>
    <junction id="Z" type="zipper" x="240.0" y="120.0" incLanes="BZ_0 BZ_1" intLanes=":Z_0_0 :Z_0_1" shape="244.0,120.0 244.0,116.8 236.0,113.6 236.0,120.0">
        <request index="0" response="10" foes="10" cont="0"/>
        <request index="1" response="01" foes="01" cont="0"/>
    </junction>
    <junction id="n" type="dead_end" x="90.0" y="190.0" incLanes="An_0 An_1" intLanes="" shape="90.0,190.0 95.2,190.0 90.0,190.0"/>
    <junction id="s" type="allway_stop" x="170.0" y="50.0" incLanes="Qs_0 ts_0" intLanes=":s_0_0 :s_1_0" shape="170.0,58.6 173.2,58.6 176.9,56.1 178.1,53.1 173.2,47.2 170.0,47.2">
        <request index="0" response="10" foes="10" cont="0"/>
        <request index="1" response="01" foes="01" cont="0"/>
    </junction>
    <junction id="t" type="dead_end" x="170.0" y="0.0" incLanes="" intLanes="" shape="170.0,0.0 173.2,0.0"/>
    <junction id="w" type="dead_end" x="0.0" y="120.0" incLanes="Aw_0" intLanes="" shape="0.0,120.0 0.0,123.2 0.0,120.0"/>
    <junction id=":A_7_0" type="internal" x="85.6" y="119.1" incLanes=":A_6_0 BA_0" intLanes=":A_1_0 :A_2_0 :A_3_0 :A_c0_0"/>
    <connection from="AB" to="BZ" fromLane="0" toLane="0" via=":B_4_0" tl="B" linkIndex="4" dir="s" state="O"/>
    <connection from="AB" to="BZ" fromLane="1" toLane="1" via=":B_4_1" tl="B" linkIndex="5" dir="s" state="O"/>
    <connection from="BA" to="An" fromLane="0" toLane="1" via=":A_2_0" tl="A" linkIndex="2" dir="r" state="o"/>
    <connection from="BA" to="Aw" fromLane="0" toLane="0" via=":A_3_0" tl="A" linkIndex="3" dir="s" state="O"/>
    <connection from="BZ" to="ZP" fromLane="0" toLane="0" via=":Z_0_0" dir="s" state="Z"/>
    <connection from="BZ" to="ZP" fromLane="1" toLane="0" via=":Z_0_1" dir="s" state="Z"/>
    <connection from="PQ" to="Qs" fromLane="0" toLane="0" via=":Q_0_0" dir="r" state="M"/>
    <connection from="PQ" to="QR" fromLane="0" toLane="0" via=":Q_1_0" dir="s" state="M"/>
    <connection from="QR" to="RB" fromLane="0" toLane="0" via=":R_0_0" dir="s" state="M"/>
    <connection from="QR" to="RP" fromLane="0" toLane="0" via=":R_1_0" dir="s" state="M"/>
    <connection from="Qs" to="sB" fromLane="0" toLane="0" via=":s_0_0" dir="r" state="w"/>
    <connection from="RB" to="BA" fromLane="0" toLane="0" via=":B_0_0" tl="B" linkIndex="0" dir="r" state="O"/>
    <connection from="RB" to="BZ" fromLane="0" toLane="1" via=":B_1_0" tl="B" linkIndex="1" dir="l" state="o"/>
    <connection from="RP" to="PQ" fromLane="0" toLane="0" via=":P_0_0" dir="s" state="M"/>
    <connection from="ZP" to="PQ" fromLane="0" toLane="0" via=":P_1_0" dir="s" state="m" visibility="9.0"/>
    <connection from="nA" to="Aw" fromLane="1" toLane="0" via=":A_0_0" tl="A" linkIndex="0" dir="r" state="o"/>
    <connection from="nA" to="AB" fromLane="1" toLane="1" via=":A_1_0" tl="A" linkIndex="1" dir="l" state="o"/>
    <connection from="sB" to="BZ" fromLane="0" toLane="0" via=":B_2_0" tl="B" linkIndex="2" dir="r" state="o"/>
    <connection from="sB" to="BA" fromLane="0" toLane="0" via=":B_3_0" tl="B" linkIndex="3" dir="l" state="o"/>
    <connection from="ts" to="sB" fromLane="0" toLane="0" via=":s_1_0" dir="s" state="w"/>
    <connection from="wA" to="AB" fromLane="0" toLane="0" via=":A_4_0" tl="A" linkIndex="4" dir="s" state="O"/>
    <connection from="wA" to="AB" fromLane="1" toLane="1" via=":A_4_1" tl="A" linkIndex="5" dir="s" state="O"/>
    <connection from="wA" to="An" fromLane="1" toLane="1" via=":A_6_0" tl="A" linkIndex="6" dir="l" state="o"/>
    <connection from=":A_0" to="Aw" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A_1" to="AB" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":A_2" to="An" fromLane="0" toLane="1" dir="r" state="M"/>
    <connection from=":A_3" to="Aw" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A_4" to="AB" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A_4" to="AB" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":A_6" to="An" fromLane="0" toLane="1" via=":A_7_0" dir="l" state="m"/>
    <connection from=":A_7" to="An" fromLane="0" toLane="1" dir="l" state="m"/>
    <connection from=":B_0" to="BA" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B_1" to="BZ" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":B_2" to="BZ" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B_3" to="BA" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B_4" to="BZ" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B_4" to="BZ" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":P_0" to="PQ" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":P_1" to="PQ" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":Q_0" to="Qs" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":Q_1" to="QR" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":R_0" to="RB" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":R_1" to="RP" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":Z_0" to="ZP" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":Z_0" to="ZP" fromLane="1" toLane="0" dir="s" state="M"/>
    <connection from=":s_0" to="sB" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":s_1" to="sB" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A_c0" to=":A_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="nA" to=":A_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A_w1" to=":A_c0" fromLane="0" toLane="0" tl="A" linkIndex="7" dir="s" state="M"/>
    <connection from=":A_w1" to="An" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":n_w0" to="nA" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="An" to=":n_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <roundabout nodes="P Q R" edges="PQ QR RP"/>
</net>
