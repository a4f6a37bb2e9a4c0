<additional>
    <vType id="car" length="4.5" minGap="2" accel="2.6" decel="4.5" emergencyDecel="9" sigma="0.5" tau="1" maxSpeed="40" desiredMaxSpeed="30" speedFactor="normc(1,0.1,0.5,2)"/>
    <busStop id="halt" lane="AB_0" startPos="10" endPos="30" friendlyPos="true"/>
    <tlLogic id="B" type="actuated" programID="1" offset="3">
        <param key="max-gap" value="3"/>
        <param key="detector-gap" value="2"/>
        <param key="passing-time" value="2"/>
        <param key="jam-threshold" value="20"/>
        <phase duration="9" state="GrrrGG" minDur="5" maxDur="30"/>
        <phase duration="3" state="Grrryy"/>
        <phase duration="9" state="GgGgrr" minDur="5" maxDur="30"/>
        <phase duration="3" state="Gyyyrr" next="0"/>
    </tlLogic>
</additional>
