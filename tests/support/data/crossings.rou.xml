<routes>
    <flow id="main" from="wc" to="ce" period="7"/>
    <flow id="side" from="nc" to="ce" period="11"/>
</routes>
