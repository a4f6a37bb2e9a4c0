<?xml version="1.0" encoding="UTF-8"?>
<net version="1.20" junctionCornerDetail="5" walkingareas="true" limitTurnSpeed="5.50" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/net_file.xsd">
    <location netOffset="99.00,0.00" convBoundary="0.00,0.00,198.00,99.00" origBoundary="-99.00,0.00,99.00,99.00" projParameter="!"/>
    <edge id=":c_0" function="internal">
        <lane id=":c_0_0" index="0" disallow="pedestrian" speed="6.51" length="9.03" shape="97.40,4.00 97.75,1.55 98.80,-0.20 100.55,-1.25 103.00,-1.60"/>
    </edge>
    <edge id=":c_1" function="internal">
        <lane id=":c_1_0" index="0" disallow="pedestrian" speed="13.89" length="13.20" shape="89.80,-1.60 103.00,-1.60"/>
    </edge>
    <edge id=":c_c0" function="crossing" crossingEdges="wc">
        <lane id=":c_c0_0" index="0" allow="pedestrian" speed="2.78" length="3.20" width="4.00" shape="91.80,0.00 91.80,-3.20" outlineShape="89.80,0.10 89.80,-3.30 89.80,-3.20 93.80,-3.20 93.80,0.76 93.13,0.44 91.63,0.11 89.80,0.00"/>
    </edge>
    <edge id=":c_w0" function="walkingarea">
        <lane id=":c_w0_0" index="0" allow="pedestrian" speed="2.78" length="5.00" width="4.00" shape="89.80,0.00 93.80,4.00 95.80,4.00 95.63,2.78 95.13,1.78 94.30,1.00 93.13,0.44 91.63,0.11"/>
    </edge>
    <edge id=":c_w1" function="walkingarea">
        <lane id=":c_w1_0" index="0" allow="pedestrian" speed="2.78" length="8.89" width="4.00" shape="103.00,-3.20 103.00,-5.20 89.80,-5.20 89.80,-3.20 93.80,-3.20"/>
    </edge>
    <edge id="ce" from="c" to="e" priority="-1">
        <lane id="ce_0" index="0" allow="pedestrian" speed="13.89" length="95.00" width="2.00" shape="103.00,-4.20 198.00,-4.20"/>
        <lane id="ce_1" index="1" disallow="pedestrian" speed="13.89" length="95.00" shape="103.00,-1.60 198.00,-1.60"/>
    </edge>
    <edge id="nc" from="n" to="c" priority="-1">
        <lane id="nc_0" index="0" allow="pedestrian" speed="13.89" length="95.00" width="2.00" shape="94.80,99.00 94.80,4.00"/>
        <lane id="nc_1" index="1" disallow="pedestrian" speed="13.89" length="95.00" shape="97.40,99.00 97.40,4.00"/>
    </edge>
    <edge id="wc" from="w" to="c" priority="-1">
        <lane id="wc_0" index="0" allow="pedestrian" speed="13.89" length="89.80" width="2.00" shape="0.00,-4.20 89.80,-4.20"/>
        <lane id="wc_1" index="1" disallow="pedestrian" speed="13.89" length="89.80" shape="0.00,-1.60 89.80,-1.60"/>
    </edge>
    <tlLogic id="c" type="static" programID="0" offset="0">
        <phase duration="37" state="GrG"/>
        <phase duration="5"  state="Grr"/>
        <phase duration="3"  state="yrr"/>
        <phase duration="42" state="rGr"/>
        <phase duration="3"  state="ryr"/>
    </tlLogic>
    <junction id="c" type="traffic_light" x="99.00" y="0.00" incLanes="nc_0 nc_1 wc_0 wc_1 :c_w0_0" intLanes=":c_0_0 :c_1_0 :c_c0_0" shape="93.80,4.00 99.00,4.00 99.44,1.78 100.00,1.00 100.78,0.44 101.78,0.11 103.00,0.00 103.00,-5.20 89.80,-5.20 89.80,0.00 92.02,0.44 92.80,1.00 93.36,1.78 93.69,2.78">
        <request index="0" response="010" foes="010" cont="0"/>
        <request index="1" response="100" foes="101" cont="0"/>
        <request index="2" response="000" foes="010" cont="0"/>
    </junction>
    <junction id="e" type="dead_end" x="198.00" y="0.00" incLanes="ce_0 ce_1" intLanes="" shape="198.00,-5.20 198.00,0.00"/>
    <junction id="n" type="dead_end" x="99.00" y="99.00" incLanes="" intLanes="" shape="99.00,99.00 93.80,99.00"/>
    <junction id="w" type="dead_end" x="0.00" y="0.00" incLanes="" intLanes="" shape="0.00,0.00 0.00,-5.20"/>
    <connection from="nc" to="ce" fromLane="1" toLane="1" via=":c_0_0" tl="c" linkIndex="0" dir="l" state="o"/>
    <connection from="wc" to="ce" fromLane="1" toLane="1" via=":c_1_0" tl="c" linkIndex="1" dir="s" state="o"/>
    <connection from=":c_0" to="ce" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":c_1" to="ce" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":c_c0" to=":c_w1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":c_w0" to=":c_c0" fromLane="0" toLane="0" tl="c" linkIndex="2" dir="s" state="M"/>
    <connection from="nc" to=":c_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":c_w1" to="ce" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="wc" to=":c_w1" fromLane="0" toLane="0" dir="s" state="M"/>
</net>
