<additional>
    <tlLogic id="A1" type="static" programID="short" offset="0">
        <phase duration="10" state="rrrGGgGGgrrr"/>
        <phase duration="3" state="rrryyyyyyrrr"/>
        <phase duration="10" state="GGgrrrrrrGGg"/>
        <phase duration="3" state="yyyrrrrrryyy"/>
    </tlLogic>
</additional>
