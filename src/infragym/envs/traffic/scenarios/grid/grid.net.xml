<?xml version="1.0" encoding="UTF-8"?>

<net version="1.20" junctionCornerDetail="5" limitTurnSpeed="5.50" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/net_file.xsd">

    <location netOffset="220.00,220.00" convBoundary="0.00,0.00,880.00,880.00" origBoundary="-220.00,-220.00,660.00,660.00" projParameter="!"/>

    <edge id=":A1_0" function="internal">
        <lane id=":A1_0_0" index="0" speed="7.33" length="11.73" shape="215.20,230.40 214.85,226.55 213.80,223.80 212.05,222.15 209.60,221.60"/>
    </edge>
    <edge id=":A1_1" function="internal">
        <lane id=":A1_1_0" index="0" speed="11.11" length="21.09" shape="215.20,230.40 215.70,223.63 216.80,218.12 217.90,213.55 218.40,209.60"/>
    </edge>
    <edge id=":A1_2" function="internal">
        <lane id=":A1_2_0" index="0" speed="9.84" length="12.79" shape="218.40,230.40 219.15,223.75 221.40,219.00 222.07,218.49"/>
    </edge>
    <edge id=":A1_12" function="internal">
        <lane id=":A1_12_0" index="0" speed="9.84" length="9.21" shape="222.07,218.49 225.15,216.15 230.40,215.20"/>
    </edge>
    <edge id=":A1_3" function="internal">
        <lane id=":A1_3_0" index="0" speed="6.51" length="9.03" shape="230.40,224.80 227.95,225.15 226.20,226.20 225.15,227.95 224.80,230.40"/>
    </edge>
    <edge id=":A1_4" function="internal">
        <lane id=":A1_4_0" index="0" speed="13.89" length="21.09" shape="230.40,224.80 223.63,224.30 218.12,223.20 213.55,222.10 209.60,221.60"/>
    </edge>
    <edge id=":A1_5" function="internal">
        <lane id=":A1_5_0" index="0" speed="9.26" length="19.35" shape="230.40,221.60 225.15,220.85 221.40,218.60 219.15,214.85 218.40,209.60"/>
    </edge>
    <edge id=":A1_6" function="internal">
        <lane id=":A1_6_0" index="0" speed="6.51" length="9.03" shape="224.80,209.60 225.15,212.05 226.20,213.80 227.95,214.85 230.40,215.20"/>
    </edge>
    <edge id=":A1_7" function="internal">
        <lane id=":A1_7_0" index="0" speed="11.11" length="20.80" shape="224.80,209.60 224.80,230.40"/>
    </edge>
    <edge id=":A1_8" function="internal">
        <lane id=":A1_8_0" index="0" speed="9.26" length="7.32" shape="221.60,209.60 220.85,214.85 219.81,216.58"/>
    </edge>
    <edge id=":A1_13" function="internal">
        <lane id=":A1_13_0" index="0" speed="9.26" length="12.03" shape="219.81,216.58 218.60,218.60 214.85,220.85 209.60,221.60"/>
    </edge>
    <edge id=":A1_9" function="internal">
        <lane id=":A1_9_0" index="0" speed="7.33" length="11.73" shape="209.60,215.20 213.45,214.85 216.20,213.80 217.85,212.05 218.40,209.60"/>
    </edge>
    <edge id=":A1_10" function="internal">
        <lane id=":A1_10_0" index="0" speed="13.89" length="20.80" shape="209.60,215.20 230.40,215.20"/>
    </edge>
    <edge id=":A1_11" function="internal">
        <lane id=":A1_11_0" index="0" speed="9.84" length="21.99" shape="209.60,218.40 216.25,219.15 221.00,221.40 223.85,225.15 224.80,230.40"/>
    </edge>
    <edge id=":A2_0" function="internal">
        <lane id=":A2_0_0" index="0" speed="7.33" length="11.73" shape="215.20,450.40 214.85,446.55 213.80,443.80 212.05,442.15 209.60,441.60"/>
    </edge>
    <edge id=":A2_1" function="internal">
        <lane id=":A2_1_0" index="0" speed="11.11" length="20.80" shape="215.20,450.40 215.20,429.60"/>
    </edge>
    <edge id=":A2_2" function="internal">
        <lane id=":A2_2_0" index="0" speed="9.84" length="12.79" shape="218.40,450.40 219.15,443.75 221.40,439.00 222.07,438.49"/>
    </edge>
    <edge id=":A2_12" function="internal">
        <lane id=":A2_12_0" index="0" speed="9.84" length="9.21" shape="222.07,438.49 225.15,436.15 230.40,435.20"/>
    </edge>
    <edge id=":A2_3" function="internal">
        <lane id=":A2_3_0" index="0" speed="6.51" length="9.03" shape="230.40,444.80 227.95,445.15 226.20,446.20 225.15,447.95 224.80,450.40"/>
    </edge>
    <edge id=":A2_4" function="internal">
        <lane id=":A2_4_0" index="0" speed="13.89" length="21.09" shape="230.40,444.80 223.63,444.30 218.12,443.20 213.55,442.10 209.60,441.60"/>
    </edge>
    <edge id=":A2_5" function="internal">
        <lane id=":A2_5_0" index="0" speed="9.84" length="21.99" shape="230.40,441.60 223.75,440.85 219.00,438.60 216.15,434.85 215.20,429.60"/>
    </edge>
    <edge id=":A2_6" function="internal">
        <lane id=":A2_6_0" index="0" speed="6.51" length="9.03" shape="224.80,429.60 225.15,432.05 226.20,433.80 227.95,434.85 230.40,435.20"/>
    </edge>
    <edge id=":A2_7" function="internal">
        <lane id=":A2_7_0" index="0" speed="11.11" length="20.80" shape="224.80,429.60 224.80,450.40"/>
    </edge>
    <edge id=":A2_8" function="internal">
        <lane id=":A2_8_0" index="0" speed="9.26" length="10.42" shape="221.60,429.60 220.85,434.85 218.60,438.60 217.96,438.98"/>
    </edge>
    <edge id=":A2_13" function="internal">
        <lane id=":A2_13_0" index="0" speed="9.26" length="8.93" shape="217.96,438.98 214.85,440.85 209.60,441.60"/>
    </edge>
    <edge id=":A2_9" function="internal">
        <lane id=":A2_9_0" index="0" speed="6.51" length="9.03" shape="209.60,435.20 212.05,434.85 213.80,433.80 214.85,432.05 215.20,429.60"/>
    </edge>
    <edge id=":A2_10" function="internal">
        <lane id=":A2_10_0" index="0" speed="13.89" length="20.80" shape="209.60,435.20 230.40,435.20"/>
    </edge>
    <edge id=":A2_11" function="internal">
        <lane id=":A2_11_0" index="0" speed="9.84" length="21.99" shape="209.60,438.40 216.25,439.15 221.00,441.40 223.85,445.15 224.80,450.40"/>
    </edge>
    <edge id=":A3_0" function="internal">
        <lane id=":A3_0_0" index="0" speed="7.33" length="11.73" shape="215.20,670.40 214.85,666.55 213.80,663.80 212.05,662.15 209.60,661.60"/>
    </edge>
    <edge id=":A3_1" function="internal">
        <lane id=":A3_1_0" index="0" speed="11.11" length="20.80" shape="215.20,670.40 215.20,649.60"/>
    </edge>
    <edge id=":A3_2" function="internal">
        <lane id=":A3_2_0" index="0" speed="9.84" length="11.05" shape="218.40,670.40 219.15,663.75 221.02,659.81"/>
    </edge>
    <edge id=":A3_12" function="internal">
        <lane id=":A3_12_0" index="0" speed="9.84" length="10.94" shape="221.02,659.81 221.40,659.00 225.15,656.15 230.40,655.20"/>
    </edge>
    <edge id=":A3_3" function="internal">
        <lane id=":A3_3_0" index="0" speed="7.33" length="11.73" shape="230.40,664.80 226.55,665.15 223.80,666.20 222.15,667.95 221.60,670.40"/>
    </edge>
    <edge id=":A3_4" function="internal">
        <lane id=":A3_4_0" index="0" speed="13.89" length="21.09" shape="230.40,664.80 223.63,664.30 218.12,663.20 213.55,662.10 209.60,661.60"/>
    </edge>
    <edge id=":A3_5" function="internal">
        <lane id=":A3_5_0" index="0" speed="9.84" length="21.99" shape="230.40,661.60 223.75,660.85 219.00,658.60 216.15,654.85 215.20,649.60"/>
    </edge>
    <edge id=":A3_6" function="internal">
        <lane id=":A3_6_0" index="0" speed="6.51" length="9.03" shape="224.80,649.60 225.15,652.05 226.20,653.80 227.95,654.85 230.40,655.20"/>
    </edge>
    <edge id=":A3_7" function="internal">
        <lane id=":A3_7_0" index="0" speed="11.11" length="21.09" shape="224.80,649.60 224.30,656.37 223.20,661.88 222.10,666.45 221.60,670.40"/>
    </edge>
    <edge id=":A3_8" function="internal">
        <lane id=":A3_8_0" index="0" speed="9.26" length="10.42" shape="221.60,649.60 220.85,654.85 218.60,658.60 217.96,658.98"/>
    </edge>
    <edge id=":A3_13" function="internal">
        <lane id=":A3_13_0" index="0" speed="9.26" length="8.93" shape="217.96,658.98 214.85,660.85 209.60,661.60"/>
    </edge>
    <edge id=":A3_9" function="internal">
        <lane id=":A3_9_0" index="0" speed="6.51" length="9.03" shape="209.60,655.20 212.05,654.85 213.80,653.80 214.85,652.05 215.20,649.60"/>
    </edge>
    <edge id=":A3_10" function="internal">
        <lane id=":A3_10_0" index="0" speed="13.89" length="20.80" shape="209.60,655.20 230.40,655.20"/>
    </edge>
    <edge id=":A3_11" function="internal">
        <lane id=":A3_11_0" index="0" speed="9.26" length="19.35" shape="209.60,658.40 214.85,659.15 218.60,661.40 220.85,665.15 221.60,670.40"/>
    </edge>
    <edge id=":B1_0" function="internal">
        <lane id=":B1_0_0" index="0" speed="6.51" length="9.03" shape="435.20,230.40 434.85,227.95 433.80,226.20 432.05,225.15 429.60,224.80"/>
    </edge>
    <edge id=":B1_1" function="internal">
        <lane id=":B1_1_0" index="0" speed="11.11" length="21.09" shape="435.20,230.40 435.70,223.63 436.80,218.12 437.90,213.55 438.40,209.60"/>
    </edge>
    <edge id=":B1_2" function="internal">
        <lane id=":B1_2_0" index="0" speed="9.84" length="12.79" shape="438.40,230.40 439.15,223.75 441.40,219.00 442.07,218.49"/>
    </edge>
    <edge id=":B1_12" function="internal">
        <lane id=":B1_12_0" index="0" speed="9.84" length="9.21" shape="442.07,218.49 445.15,216.15 450.40,215.20"/>
    </edge>
    <edge id=":B1_3" function="internal">
        <lane id=":B1_3_0" index="0" speed="6.51" length="9.03" shape="450.40,224.80 447.95,225.15 446.20,226.20 445.15,227.95 444.80,230.40"/>
    </edge>
    <edge id=":B1_4" function="internal">
        <lane id=":B1_4_0" index="0" speed="13.89" length="20.80" shape="450.40,224.80 429.60,224.80"/>
    </edge>
    <edge id=":B1_5" function="internal">
        <lane id=":B1_5_0" index="0" speed="9.26" length="19.35" shape="450.40,221.60 445.15,220.85 441.40,218.60 439.15,214.85 438.40,209.60"/>
    </edge>
    <edge id=":B1_6" function="internal">
        <lane id=":B1_6_0" index="0" speed="6.51" length="9.03" shape="444.80,209.60 445.15,212.05 446.20,213.80 447.95,214.85 450.40,215.20"/>
    </edge>
    <edge id=":B1_7" function="internal">
        <lane id=":B1_7_0" index="0" speed="11.11" length="20.80" shape="444.80,209.60 444.80,230.40"/>
    </edge>
    <edge id=":B1_8" function="internal">
        <lane id=":B1_8_0" index="0" speed="9.84" length="11.05" shape="441.60,209.60 440.85,216.25 438.98,220.19"/>
    </edge>
    <edge id=":B1_13" function="internal">
        <lane id=":B1_13_0" index="0" speed="9.84" length="10.94" shape="438.98,220.19 438.60,221.00 434.85,223.85 429.60,224.80"/>
    </edge>
    <edge id=":B1_9" function="internal">
        <lane id=":B1_9_0" index="0" speed="7.33" length="11.73" shape="429.60,215.20 433.45,214.85 436.20,213.80 437.85,212.05 438.40,209.60"/>
    </edge>
    <edge id=":B1_10" function="internal">
        <lane id=":B1_10_0" index="0" speed="13.89" length="20.80" shape="429.60,215.20 450.40,215.20"/>
    </edge>
    <edge id=":B1_11" function="internal">
        <lane id=":B1_11_0" index="0" speed="9.84" length="21.99" shape="429.60,218.40 436.25,219.15 441.00,221.40 443.85,225.15 444.80,230.40"/>
    </edge>
    <edge id=":B2_0" function="internal">
        <lane id=":B2_0_0" index="0" speed="6.51" length="9.03" shape="435.20,450.40 434.85,447.95 433.80,446.20 432.05,445.15 429.60,444.80"/>
    </edge>
    <edge id=":B2_1" function="internal">
        <lane id=":B2_1_0" index="0" speed="11.11" length="20.80" shape="435.20,450.40 435.20,429.60"/>
    </edge>
    <edge id=":B2_2" function="internal">
        <lane id=":B2_2_0" index="0" speed="9.84" length="12.79" shape="438.40,450.40 439.15,443.75 441.40,439.00 442.07,438.49"/>
    </edge>
    <edge id=":B2_12" function="internal">
        <lane id=":B2_12_0" index="0" speed="9.84" length="9.21" shape="442.07,438.49 445.15,436.15 450.40,435.20"/>
    </edge>
    <edge id=":B2_3" function="internal">
        <lane id=":B2_3_0" index="0" speed="6.51" length="9.03" shape="450.40,444.80 447.95,445.15 446.20,446.20 445.15,447.95 444.80,450.40"/>
    </edge>
    <edge id=":B2_4" function="internal">
        <lane id=":B2_4_0" index="0" speed="13.89" length="20.80" shape="450.40,444.80 429.60,444.80"/>
    </edge>
    <edge id=":B2_5" function="internal">
        <lane id=":B2_5_0" index="0" speed="9.84" length="21.99" shape="450.40,441.60 443.75,440.85 439.00,438.60 436.15,434.85 435.20,429.60"/>
    </edge>
    <edge id=":B2_6" function="internal">
        <lane id=":B2_6_0" index="0" speed="6.51" length="9.03" shape="444.80,429.60 445.15,432.05 446.20,433.80 447.95,434.85 450.40,435.20"/>
    </edge>
    <edge id=":B2_7" function="internal">
        <lane id=":B2_7_0" index="0" speed="11.11" length="20.80" shape="444.80,429.60 444.80,450.40"/>
    </edge>
    <edge id=":B2_8" function="internal">
        <lane id=":B2_8_0" index="0" speed="9.84" length="12.79" shape="441.60,429.60 440.85,436.25 438.60,441.00 437.93,441.51"/>
    </edge>
    <edge id=":B2_13" function="internal">
        <lane id=":B2_13_0" index="0" speed="9.84" length="9.21" shape="437.93,441.51 434.85,443.85 429.60,444.80"/>
    </edge>
    <edge id=":B2_9" function="internal">
        <lane id=":B2_9_0" index="0" speed="6.51" length="9.03" shape="429.60,435.20 432.05,434.85 433.80,433.80 434.85,432.05 435.20,429.60"/>
    </edge>
    <edge id=":B2_10" function="internal">
        <lane id=":B2_10_0" index="0" speed="13.89" length="20.80" shape="429.60,435.20 450.40,435.20"/>
    </edge>
    <edge id=":B2_11" function="internal">
        <lane id=":B2_11_0" index="0" speed="9.84" length="21.99" shape="429.60,438.40 436.25,439.15 441.00,441.40 443.85,445.15 444.80,450.40"/>
    </edge>
    <edge id=":B3_0" function="internal">
        <lane id=":B3_0_0" index="0" speed="6.51" length="9.03" shape="435.20,670.40 434.85,667.95 433.80,666.20 432.05,665.15 429.60,664.80"/>
    </edge>
    <edge id=":B3_1" function="internal">
        <lane id=":B3_1_0" index="0" speed="11.11" length="20.80" shape="435.20,670.40 435.20,649.60"/>
    </edge>
    <edge id=":B3_2" function="internal">
        <lane id=":B3_2_0" index="0" speed="9.84" length="11.05" shape="438.40,670.40 439.15,663.75 441.02,659.81"/>
    </edge>
    <edge id=":B3_12" function="internal">
        <lane id=":B3_12_0" index="0" speed="9.84" length="10.94" shape="441.02,659.81 441.40,659.00 445.15,656.15 450.40,655.20"/>
    </edge>
    <edge id=":B3_3" function="internal">
        <lane id=":B3_3_0" index="0" speed="7.33" length="11.73" shape="450.40,664.80 446.55,665.15 443.80,666.20 442.15,667.95 441.60,670.40"/>
    </edge>
    <edge id=":B3_4" function="internal">
        <lane id=":B3_4_0" index="0" speed="13.89" length="20.80" shape="450.40,664.80 429.60,664.80"/>
    </edge>
    <edge id=":B3_5" function="internal">
        <lane id=":B3_5_0" index="0" speed="9.84" length="21.99" shape="450.40,661.60 443.75,660.85 439.00,658.60 436.15,654.85 435.20,649.60"/>
    </edge>
    <edge id=":B3_6" function="internal">
        <lane id=":B3_6_0" index="0" speed="6.51" length="9.03" shape="444.80,649.60 445.15,652.05 446.20,653.80 447.95,654.85 450.40,655.20"/>
    </edge>
    <edge id=":B3_7" function="internal">
        <lane id=":B3_7_0" index="0" speed="11.11" length="21.09" shape="444.80,649.60 444.30,656.37 443.20,661.88 442.10,666.45 441.60,670.40"/>
    </edge>
    <edge id=":B3_8" function="internal">
        <lane id=":B3_8_0" index="0" speed="9.84" length="12.79" shape="441.60,649.60 440.85,656.25 438.60,661.00 437.93,661.51"/>
    </edge>
    <edge id=":B3_13" function="internal">
        <lane id=":B3_13_0" index="0" speed="9.84" length="9.21" shape="437.93,661.51 434.85,663.85 429.60,664.80"/>
    </edge>
    <edge id=":B3_9" function="internal">
        <lane id=":B3_9_0" index="0" speed="6.51" length="9.03" shape="429.60,655.20 432.05,654.85 433.80,653.80 434.85,652.05 435.20,649.60"/>
    </edge>
    <edge id=":B3_10" function="internal">
        <lane id=":B3_10_0" index="0" speed="13.89" length="20.80" shape="429.60,655.20 450.40,655.20"/>
    </edge>
    <edge id=":B3_11" function="internal">
        <lane id=":B3_11_0" index="0" speed="9.26" length="19.35" shape="429.60,658.40 434.85,659.15 438.60,661.40 440.85,665.15 441.60,670.40"/>
    </edge>
    <edge id=":C1_0" function="internal">
        <lane id=":C1_0_0" index="0" speed="6.51" length="9.03" shape="655.20,230.40 654.85,227.95 653.80,226.20 652.05,225.15 649.60,224.80"/>
    </edge>
    <edge id=":C1_1" function="internal">
        <lane id=":C1_1_0" index="0" speed="11.11" length="21.09" shape="655.20,230.40 655.70,223.63 656.80,218.12 657.90,213.55 658.40,209.60"/>
    </edge>
    <edge id=":C1_2" function="internal">
        <lane id=":C1_2_0" index="0" speed="9.26" length="10.42" shape="658.40,230.40 659.15,225.15 661.40,221.40 662.04,221.02"/>
    </edge>
    <edge id=":C1_12" function="internal">
        <lane id=":C1_12_0" index="0" speed="9.26" length="8.93" shape="662.04,221.02 665.15,219.15 670.40,218.40"/>
    </edge>
    <edge id=":C1_3" function="internal">
        <lane id=":C1_3_0" index="0" speed="6.51" length="9.03" shape="670.40,224.80 667.95,225.15 666.20,226.20 665.15,227.95 664.80,230.40"/>
    </edge>
    <edge id=":C1_4" function="internal">
        <lane id=":C1_4_0" index="0" speed="13.89" length="20.80" shape="670.40,224.80 649.60,224.80"/>
    </edge>
    <edge id=":C1_5" function="internal">
        <lane id=":C1_5_0" index="0" speed="9.26" length="19.35" shape="670.40,221.60 665.15,220.85 661.40,218.60 659.15,214.85 658.40,209.60"/>
    </edge>
    <edge id=":C1_6" function="internal">
        <lane id=":C1_6_0" index="0" speed="7.33" length="11.73" shape="664.80,209.60 665.15,213.45 666.20,216.20 667.95,217.85 670.40,218.40"/>
    </edge>
    <edge id=":C1_7" function="internal">
        <lane id=":C1_7_0" index="0" speed="11.11" length="20.80" shape="664.80,209.60 664.80,230.40"/>
    </edge>
    <edge id=":C1_8" function="internal">
        <lane id=":C1_8_0" index="0" speed="9.84" length="11.05" shape="661.60,209.60 660.85,216.25 658.98,220.19"/>
    </edge>
    <edge id=":C1_13" function="internal">
        <lane id=":C1_13_0" index="0" speed="9.84" length="10.94" shape="658.98,220.19 658.60,221.00 654.85,223.85 649.60,224.80"/>
    </edge>
    <edge id=":C1_9" function="internal">
        <lane id=":C1_9_0" index="0" speed="7.33" length="11.73" shape="649.60,215.20 653.45,214.85 656.20,213.80 657.85,212.05 658.40,209.60"/>
    </edge>
    <edge id=":C1_10" function="internal">
        <lane id=":C1_10_0" index="0" speed="13.89" length="21.09" shape="649.60,215.20 656.37,215.70 661.88,216.80 666.45,217.90 670.40,218.40"/>
    </edge>
    <edge id=":C1_11" function="internal">
        <lane id=":C1_11_0" index="0" speed="9.84" length="21.99" shape="649.60,218.40 656.25,219.15 661.00,221.40 663.85,225.15 664.80,230.40"/>
    </edge>
    <edge id=":C2_0" function="internal">
        <lane id=":C2_0_0" index="0" speed="6.51" length="9.03" shape="655.20,450.40 654.85,447.95 653.80,446.20 652.05,445.15 649.60,444.80"/>
    </edge>
    <edge id=":C2_1" function="internal">
        <lane id=":C2_1_0" index="0" speed="11.11" length="20.80" shape="655.20,450.40 655.20,429.60"/>
    </edge>
    <edge id=":C2_2" function="internal">
        <lane id=":C2_2_0" index="0" speed="9.26" length="10.42" shape="658.40,450.40 659.15,445.15 661.40,441.40 662.04,441.02"/>
    </edge>
    <edge id=":C2_12" function="internal">
        <lane id=":C2_12_0" index="0" speed="9.26" length="8.93" shape="662.04,441.02 665.15,439.15 670.40,438.40"/>
    </edge>
    <edge id=":C2_3" function="internal">
        <lane id=":C2_3_0" index="0" speed="6.51" length="9.03" shape="670.40,444.80 667.95,445.15 666.20,446.20 665.15,447.95 664.80,450.40"/>
    </edge>
    <edge id=":C2_4" function="internal">
        <lane id=":C2_4_0" index="0" speed="13.89" length="20.80" shape="670.40,444.80 649.60,444.80"/>
    </edge>
    <edge id=":C2_5" function="internal">
        <lane id=":C2_5_0" index="0" speed="9.84" length="21.99" shape="670.40,441.60 663.75,440.85 659.00,438.60 656.15,434.85 655.20,429.60"/>
    </edge>
    <edge id=":C2_6" function="internal">
        <lane id=":C2_6_0" index="0" speed="7.33" length="11.73" shape="664.80,429.60 665.15,433.45 666.20,436.20 667.95,437.85 670.40,438.40"/>
    </edge>
    <edge id=":C2_7" function="internal">
        <lane id=":C2_7_0" index="0" speed="11.11" length="20.80" shape="664.80,429.60 664.80,450.40"/>
    </edge>
    <edge id=":C2_8" function="internal">
        <lane id=":C2_8_0" index="0" speed="9.84" length="12.79" shape="661.60,429.60 660.85,436.25 658.60,441.00 657.93,441.51"/>
    </edge>
    <edge id=":C2_13" function="internal">
        <lane id=":C2_13_0" index="0" speed="9.84" length="9.21" shape="657.93,441.51 654.85,443.85 649.60,444.80"/>
    </edge>
    <edge id=":C2_9" function="internal">
        <lane id=":C2_9_0" index="0" speed="6.51" length="9.03" shape="649.60,435.20 652.05,434.85 653.80,433.80 654.85,432.05 655.20,429.60"/>
    </edge>
    <edge id=":C2_10" function="internal">
        <lane id=":C2_10_0" index="0" speed="13.89" length="21.09" shape="649.60,435.20 656.37,435.70 661.88,436.80 666.45,437.90 670.40,438.40"/>
    </edge>
    <edge id=":C2_11" function="internal">
        <lane id=":C2_11_0" index="0" speed="9.84" length="21.99" shape="649.60,438.40 656.25,439.15 661.00,441.40 663.85,445.15 664.80,450.40"/>
    </edge>
    <edge id=":C3_0" function="internal">
        <lane id=":C3_0_0" index="0" speed="6.51" length="9.03" shape="655.20,670.40 654.85,667.95 653.80,666.20 652.05,665.15 649.60,664.80"/>
    </edge>
    <edge id=":C3_1" function="internal">
        <lane id=":C3_1_0" index="0" speed="11.11" length="20.80" shape="655.20,670.40 655.20,649.60"/>
    </edge>
    <edge id=":C3_2" function="internal">
        <lane id=":C3_2_0" index="0" speed="9.26" length="7.32" shape="658.40,670.40 659.15,665.15 660.19,663.42"/>
    </edge>
    <edge id=":C3_12" function="internal">
        <lane id=":C3_12_0" index="0" speed="9.26" length="12.03" shape="660.19,663.42 661.40,661.40 665.15,659.15 670.40,658.40"/>
    </edge>
    <edge id=":C3_3" function="internal">
        <lane id=":C3_3_0" index="0" speed="7.33" length="11.73" shape="670.40,664.80 666.55,665.15 663.80,666.20 662.15,667.95 661.60,670.40"/>
    </edge>
    <edge id=":C3_4" function="internal">
        <lane id=":C3_4_0" index="0" speed="13.89" length="20.80" shape="670.40,664.80 649.60,664.80"/>
    </edge>
    <edge id=":C3_5" function="internal">
        <lane id=":C3_5_0" index="0" speed="9.84" length="21.99" shape="670.40,661.60 663.75,660.85 659.00,658.60 656.15,654.85 655.20,649.60"/>
    </edge>
    <edge id=":C3_6" function="internal">
        <lane id=":C3_6_0" index="0" speed="7.33" length="11.73" shape="664.80,649.60 665.15,653.45 666.20,656.20 667.95,657.85 670.40,658.40"/>
    </edge>
    <edge id=":C3_7" function="internal">
        <lane id=":C3_7_0" index="0" speed="11.11" length="21.09" shape="664.80,649.60 664.30,656.37 663.20,661.88 662.10,666.45 661.60,670.40"/>
    </edge>
    <edge id=":C3_8" function="internal">
        <lane id=":C3_8_0" index="0" speed="9.84" length="12.79" shape="661.60,649.60 660.85,656.25 658.60,661.00 657.93,661.51"/>
    </edge>
    <edge id=":C3_13" function="internal">
        <lane id=":C3_13_0" index="0" speed="9.84" length="9.21" shape="657.93,661.51 654.85,663.85 649.60,664.80"/>
    </edge>
    <edge id=":C3_9" function="internal">
        <lane id=":C3_9_0" index="0" speed="6.51" length="9.03" shape="649.60,655.20 652.05,654.85 653.80,653.80 654.85,652.05 655.20,649.60"/>
    </edge>
    <edge id=":C3_10" function="internal">
        <lane id=":C3_10_0" index="0" speed="13.89" length="21.09" shape="649.60,655.20 656.37,655.70 661.88,656.80 666.45,657.90 670.40,658.40"/>
    </edge>
    <edge id=":C3_11" function="internal">
        <lane id=":C3_11_0" index="0" speed="9.26" length="19.35" shape="649.60,658.40 654.85,659.15 658.60,661.40 660.85,665.15 661.60,670.40"/>
    </edge>

    <edge id="A1-A2" from="A1" to="A2" priority="-1">
        <lane id="A1-A2_0" index="0" speed="11.11" length="199.20" shape="224.80,230.40 224.80,429.60"/>
        <lane id="A1-A2_1" index="1" speed="11.11" length="199.20" shape="221.60,230.40 221.60,429.60"/>
    </edge>
    <edge id="A1-B1" from="A1" to="B1" priority="-1">
        <lane id="A1-B1_0" index="0" speed="13.89" length="199.20" shape="230.40,215.20 429.60,215.20"/>
        <lane id="A1-B1_1" index="1" speed="13.89" length="199.20" shape="230.40,218.40 429.60,218.40"/>
    </edge>
    <edge id="A1-southA" from="A1" to="southA" priority="-1">
        <lane id="A1-southA_0" index="0" speed="11.11" length="209.60" shape="218.40,209.60 218.40,0.00"/>
    </edge>
    <edge id="A1-west1" from="A1" to="west1" priority="-1">
        <lane id="A1-west1_0" index="0" speed="13.89" length="209.60" shape="209.60,221.60 0.00,221.60"/>
    </edge>
    <edge id="A2-A1" from="A2" to="A1" priority="-1">
        <lane id="A2-A1_0" index="0" speed="11.11" length="199.20" shape="215.20,429.60 215.20,230.40"/>
        <lane id="A2-A1_1" index="1" speed="11.11" length="199.20" shape="218.40,429.60 218.40,230.40"/>
    </edge>
    <edge id="A2-A3" from="A2" to="A3" priority="-1">
        <lane id="A2-A3_0" index="0" speed="11.11" length="199.20" shape="224.80,450.40 224.80,649.60"/>
        <lane id="A2-A3_1" index="1" speed="11.11" length="199.20" shape="221.60,450.40 221.60,649.60"/>
    </edge>
    <edge id="A2-B2" from="A2" to="B2" priority="-1">
        <lane id="A2-B2_0" index="0" speed="13.89" length="199.20" shape="230.40,435.20 429.60,435.20"/>
        <lane id="A2-B2_1" index="1" speed="13.89" length="199.20" shape="230.40,438.40 429.60,438.40"/>
    </edge>
    <edge id="A2-west2" from="A2" to="west2" priority="-1">
        <lane id="A2-west2_0" index="0" speed="13.89" length="209.60" shape="209.60,441.60 0.00,441.60"/>
    </edge>
    <edge id="A3-A2" from="A3" to="A2" priority="-1">
        <lane id="A3-A2_0" index="0" speed="11.11" length="199.20" shape="215.20,649.60 215.20,450.40"/>
        <lane id="A3-A2_1" index="1" speed="11.11" length="199.20" shape="218.40,649.60 218.40,450.40"/>
    </edge>
    <edge id="A3-B3" from="A3" to="B3" priority="-1">
        <lane id="A3-B3_0" index="0" speed="13.89" length="199.20" shape="230.40,655.20 429.60,655.20"/>
        <lane id="A3-B3_1" index="1" speed="13.89" length="199.20" shape="230.40,658.40 429.60,658.40"/>
    </edge>
    <edge id="A3-northA" from="A3" to="northA" priority="-1">
        <lane id="A3-northA_0" index="0" speed="11.11" length="209.60" shape="221.60,670.40 221.60,880.00"/>
    </edge>
    <edge id="A3-west3" from="A3" to="west3" priority="-1">
        <lane id="A3-west3_0" index="0" speed="13.89" length="209.60" shape="209.60,661.60 0.00,661.60"/>
    </edge>
    <edge id="B1-A1" from="B1" to="A1" priority="-1">
        <lane id="B1-A1_0" index="0" speed="13.89" length="199.20" shape="429.60,224.80 230.40,224.80"/>
        <lane id="B1-A1_1" index="1" speed="13.89" length="199.20" shape="429.60,221.60 230.40,221.60"/>
    </edge>
    <edge id="B1-B2" from="B1" to="B2" priority="-1">
        <lane id="B1-B2_0" index="0" speed="11.11" length="199.20" shape="444.80,230.40 444.80,429.60"/>
        <lane id="B1-B2_1" index="1" speed="11.11" length="199.20" shape="441.60,230.40 441.60,429.60"/>
    </edge>
    <edge id="B1-C1" from="B1" to="C1" priority="-1">
        <lane id="B1-C1_0" index="0" speed="13.89" length="199.20" shape="450.40,215.20 649.60,215.20"/>
        <lane id="B1-C1_1" index="1" speed="13.89" length="199.20" shape="450.40,218.40 649.60,218.40"/>
    </edge>
    <edge id="B1-southB" from="B1" to="southB" priority="-1">
        <lane id="B1-southB_0" index="0" speed="11.11" length="209.60" shape="438.40,209.60 438.40,0.00"/>
    </edge>
    <edge id="B2-A2" from="B2" to="A2" priority="-1">
        <lane id="B2-A2_0" index="0" speed="13.89" length="199.20" shape="429.60,444.80 230.40,444.80"/>
        <lane id="B2-A2_1" index="1" speed="13.89" length="199.20" shape="429.60,441.60 230.40,441.60"/>
    </edge>
    <edge id="B2-B1" from="B2" to="B1" priority="-1">
        <lane id="B2-B1_0" index="0" speed="11.11" length="199.20" shape="435.20,429.60 435.20,230.40"/>
        <lane id="B2-B1_1" index="1" speed="11.11" length="199.20" shape="438.40,429.60 438.40,230.40"/>
    </edge>
    <edge id="B2-B3" from="B2" to="B3" priority="-1">
        <lane id="B2-B3_0" index="0" speed="11.11" length="199.20" shape="444.80,450.40 444.80,649.60"/>
        <lane id="B2-B3_1" index="1" speed="11.11" length="199.20" shape="441.60,450.40 441.60,649.60"/>
    </edge>
    <edge id="B2-C2" from="B2" to="C2" priority="-1">
        <lane id="B2-C2_0" index="0" speed="13.89" length="199.20" shape="450.40,435.20 649.60,435.20"/>
        <lane id="B2-C2_1" index="1" speed="13.89" length="199.20" shape="450.40,438.40 649.60,438.40"/>
    </edge>
    <edge id="B3-A3" from="B3" to="A3" priority="-1">
        <lane id="B3-A3_0" index="0" speed="13.89" length="199.20" shape="429.60,664.80 230.40,664.80"/>
        <lane id="B3-A3_1" index="1" speed="13.89" length="199.20" shape="429.60,661.60 230.40,661.60"/>
    </edge>
    <edge id="B3-B2" from="B3" to="B2" priority="-1">
        <lane id="B3-B2_0" index="0" speed="11.11" length="199.20" shape="435.20,649.60 435.20,450.40"/>
        <lane id="B3-B2_1" index="1" speed="11.11" length="199.20" shape="438.40,649.60 438.40,450.40"/>
    </edge>
    <edge id="B3-C3" from="B3" to="C3" priority="-1">
        <lane id="B3-C3_0" index="0" speed="13.89" length="199.20" shape="450.40,655.20 649.60,655.20"/>
        <lane id="B3-C3_1" index="1" speed="13.89" length="199.20" shape="450.40,658.40 649.60,658.40"/>
    </edge>
    <edge id="B3-northB" from="B3" to="northB" priority="-1">
        <lane id="B3-northB_0" index="0" speed="11.11" length="209.60" shape="441.60,670.40 441.60,880.00"/>
    </edge>
    <edge id="C1-B1" from="C1" to="B1" priority="-1">
        <lane id="C1-B1_0" index="0" speed="13.89" length="199.20" shape="649.60,224.80 450.40,224.80"/>
        <lane id="C1-B1_1" index="1" speed="13.89" length="199.20" shape="649.60,221.60 450.40,221.60"/>
    </edge>
    <edge id="C1-C2" from="C1" to="C2" priority="-1">
        <lane id="C1-C2_0" index="0" speed="11.11" length="199.20" shape="664.80,230.40 664.80,429.60"/>
        <lane id="C1-C2_1" index="1" speed="11.11" length="199.20" shape="661.60,230.40 661.60,429.60"/>
    </edge>
    <edge id="C1-east1" from="C1" to="east1" priority="-1">
        <lane id="C1-east1_0" index="0" speed="13.89" length="209.60" shape="670.40,218.40 880.00,218.40"/>
    </edge>
    <edge id="C1-southC" from="C1" to="southC" priority="-1">
        <lane id="C1-southC_0" index="0" speed="11.11" length="209.60" shape="658.40,209.60 658.40,0.00"/>
    </edge>
    <edge id="C2-B2" from="C2" to="B2" priority="-1">
        <lane id="C2-B2_0" index="0" speed="13.89" length="199.20" shape="649.60,444.80 450.40,444.80"/>
        <lane id="C2-B2_1" index="1" speed="13.89" length="199.20" shape="649.60,441.60 450.40,441.60"/>
    </edge>
    <edge id="C2-C1" from="C2" to="C1" priority="-1">
        <lane id="C2-C1_0" index="0" speed="11.11" length="199.20" shape="655.20,429.60 655.20,230.40"/>
        <lane id="C2-C1_1" index="1" speed="11.11" length="199.20" shape="658.40,429.60 658.40,230.40"/>
    </edge>
    <edge id="C2-C3" from="C2" to="C3" priority="-1">
        <lane id="C2-C3_0" index="0" speed="11.11" length="199.20" shape="664.80,450.40 664.80,649.60"/>
        <lane id="C2-C3_1" index="1" speed="11.11" length="199.20" shape="661.60,450.40 661.60,649.60"/>
    </edge>
    <edge id="C2-east2" from="C2" to="east2" priority="-1">
        <lane id="C2-east2_0" index="0" speed="13.89" length="209.60" shape="670.40,438.40 880.00,438.40"/>
    </edge>
    <edge id="C3-B3" from="C3" to="B3" priority="-1">
        <lane id="C3-B3_0" index="0" speed="13.89" length="199.20" shape="649.60,664.80 450.40,664.80"/>
        <lane id="C3-B3_1" index="1" speed="13.89" length="199.20" shape="649.60,661.60 450.40,661.60"/>
    </edge>
    <edge id="C3-C2" from="C3" to="C2" priority="-1">
        <lane id="C3-C2_0" index="0" speed="11.11" length="199.20" shape="655.20,649.60 655.20,450.40"/>
        <lane id="C3-C2_1" index="1" speed="11.11" length="199.20" shape="658.40,649.60 658.40,450.40"/>
    </edge>
    <edge id="C3-east3" from="C3" to="east3" priority="-1">
        <lane id="C3-east3_0" index="0" speed="13.89" length="209.60" shape="670.40,658.40 880.00,658.40"/>
    </edge>
    <edge id="C3-northC" from="C3" to="northC" priority="-1">
        <lane id="C3-northC_0" index="0" speed="11.11" length="209.60" shape="661.60,670.40 661.60,880.00"/>
    </edge>
    <edge id="east1-C1" from="east1" to="C1" priority="-1">
        <lane id="east1-C1_0" index="0" speed="13.89" length="209.60" shape="880.00,224.80 670.40,224.80"/>
        <lane id="east1-C1_1" index="1" speed="13.89" length="209.60" shape="880.00,221.60 670.40,221.60"/>
    </edge>
    <edge id="east2-C2" from="east2" to="C2" priority="-1">
        <lane id="east2-C2_0" index="0" speed="13.89" length="209.60" shape="880.00,444.80 670.40,444.80"/>
        <lane id="east2-C2_1" index="1" speed="13.89" length="209.60" shape="880.00,441.60 670.40,441.60"/>
    </edge>
    <edge id="east3-C3" from="east3" to="C3" priority="-1">
        <lane id="east3-C3_0" index="0" speed="13.89" length="209.60" shape="880.00,664.80 670.40,664.80"/>
        <lane id="east3-C3_1" index="1" speed="13.89" length="209.60" shape="880.00,661.60 670.40,661.60"/>
    </edge>
    <edge id="northA-A3" from="northA" to="A3" priority="-1">
        <lane id="northA-A3_0" index="0" speed="11.11" length="209.60" shape="215.20,880.00 215.20,670.40"/>
        <lane id="northA-A3_1" index="1" speed="11.11" length="209.60" shape="218.40,880.00 218.40,670.40"/>
    </edge>
    <edge id="northB-B3" from="northB" to="B3" priority="-1">
        <lane id="northB-B3_0" index="0" speed="11.11" length="209.60" shape="435.20,880.00 435.20,670.40"/>
        <lane id="northB-B3_1" index="1" speed="11.11" length="209.60" shape="438.40,880.00 438.40,670.40"/>
    </edge>
    <edge id="northC-C3" from="northC" to="C3" priority="-1">
        <lane id="northC-C3_0" index="0" speed="11.11" length="209.60" shape="655.20,880.00 655.20,670.40"/>
        <lane id="northC-C3_1" index="1" speed="11.11" length="209.60" shape="658.40,880.00 658.40,670.40"/>
    </edge>
    <edge id="southA-A1" from="southA" to="A1" priority="-1">
        <lane id="southA-A1_0" index="0" speed="11.11" length="209.60" shape="224.80,0.00 224.80,209.60"/>
        <lane id="southA-A1_1" index="1" speed="11.11" length="209.60" shape="221.60,0.00 221.60,209.60"/>
    </edge>
    <edge id="southB-B1" from="southB" to="B1" priority="-1">
        <lane id="southB-B1_0" index="0" speed="11.11" length="209.60" shape="444.80,0.00 444.80,209.60"/>
        <lane id="southB-B1_1" index="1" speed="11.11" length="209.60" shape="441.60,0.00 441.60,209.60"/>
    </edge>
    <edge id="southC-C1" from="southC" to="C1" priority="-1">
        <lane id="southC-C1_0" index="0" speed="11.11" length="209.60" shape="664.80,0.00 664.80,209.60"/>
        <lane id="southC-C1_1" index="1" speed="11.11" length="209.60" shape="661.60,0.00 661.60,209.60"/>
    </edge>
    <edge id="west1-A1" from="west1" to="A1" priority="-1">
        <lane id="west1-A1_0" index="0" speed="13.89" length="209.60" shape="0.00,215.20 209.60,215.20"/>
        <lane id="west1-A1_1" index="1" speed="13.89" length="209.60" shape="0.00,218.40 209.60,218.40"/>
    </edge>
    <edge id="west2-A2" from="west2" to="A2" priority="-1">
        <lane id="west2-A2_0" index="0" speed="13.89" length="209.60" shape="0.00,435.20 209.60,435.20"/>
        <lane id="west2-A2_1" index="1" speed="13.89" length="209.60" shape="0.00,438.40 209.60,438.40"/>
    </edge>
    <edge id="west3-A3" from="west3" to="A3" priority="-1">
        <lane id="west3-A3_0" index="0" speed="13.89" length="209.60" shape="0.00,655.20 209.60,655.20"/>
        <lane id="west3-A3_1" index="1" speed="13.89" length="209.60" shape="0.00,658.40 209.60,658.40"/>
    </edge>

    <tlLogic id="A1" type="static" programID="0" offset="0">
        <phase duration="23" state="rrrGGrGGrrrr"/>
        <phase duration="4"  state="rrryyryyrrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
        <phase duration="6"  state="rrrrrGrrGrrr"/>
        <phase duration="4"  state="rrrrryrryrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
        <phase duration="14" state="GGgrrrrrrGGg"/>
        <phase duration="3"  state="yyyrrrrrryyy"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="A2" type="static" programID="0" offset="0">
        <phase duration="23" state="rrrrrrGGrGGr"/>
        <phase duration="4"  state="rrrrrryyryyr"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
        <phase duration="6"  state="rrrrrrrrGrrG"/>
        <phase duration="4"  state="rrrrrrrryrry"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
        <phase duration="14" state="GGgGGgrrrrrr"/>
        <phase duration="3"  state="yyyyyyrrrrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="A3" type="static" programID="0" offset="0">
        <phase duration="23" state="rrrGGrrrrGGr"/>
        <phase duration="4"  state="rrryyrrrryyr"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
        <phase duration="6"  state="rrrrrGrrrrrG"/>
        <phase duration="4"  state="rrrrryrrrrry"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
        <phase duration="14" state="GGgrrrGGgrrr"/>
        <phase duration="3"  state="yyyrrryyyrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="B1" type="static" programID="0" offset="16">
        <phase duration="22" state="GGrrrrGGrrrr"/>
        <phase duration="4"  state="yyrrrryyrrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
        <phase duration="6"  state="rrGrrrrrGrrr"/>
        <phase duration="4"  state="rryrrrrryrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
        <phase duration="15" state="rrrGGgrrrGGg"/>
        <phase duration="3"  state="rrryyyrrryyy"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="B2" type="static" programID="0" offset="16">
        <phase duration="22" state="GGrrrrrrrGGr"/>
        <phase duration="4"  state="yyrrrrrrryyr"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
        <phase duration="6"  state="rrGrrrrrrrrG"/>
        <phase duration="4"  state="rryrrrrrrrry"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
        <phase duration="15" state="rrrGGgGGgrrr"/>
        <phase duration="3"  state="rrryyyyyyrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="B3" type="static" programID="0" offset="16">
        <phase duration="22" state="GGrrrrGGrrrr"/>
        <phase duration="4"  state="yyrrrryyrrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
        <phase duration="6"  state="rrGrrrrrGrrr"/>
        <phase duration="4"  state="rryrrrrryrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
        <phase duration="15" state="rrrGGgrrrGGg"/>
        <phase duration="3"  state="rrryyyrrryyy"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="C1" type="static" programID="0" offset="32">
        <phase duration="22" state="GGrrrrGGrrrr"/>
        <phase duration="4"  state="yyrrrryyrrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
        <phase duration="6"  state="rrGrrrrrGrrr"/>
        <phase duration="4"  state="rryrrrrryrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
        <phase duration="15" state="rrrGGgrrrGGg"/>
        <phase duration="3"  state="rrryyyrrryyy"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="C2" type="static" programID="0" offset="32">
        <phase duration="22" state="GGrrrrrrrGGr"/>
        <phase duration="4"  state="yyrrrrrrryyr"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
        <phase duration="6"  state="rrGrrrrrrrrG"/>
        <phase duration="4"  state="rryrrrrrrrry"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
        <phase duration="15" state="rrrGGgGGgrrr"/>
        <phase duration="3"  state="rrryyyyyyrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="C3" type="static" programID="0" offset="32">
        <phase duration="22" state="GGrrrrGGrrrr"/>
        <phase duration="4"  state="yyrrrryyrrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
        <phase duration="6"  state="rrGrrrrrGrrr"/>
        <phase duration="4"  state="rryrrrrryrrr"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
        <phase duration="15" state="rrrGGgrrrGGg"/>
        <phase duration="3"  state="rrryyyrrryyy"/>
        <phase duration="2"  state="rrrrrrrrrrrr"/>
    </tlLogic>

    <junction id="A1" type="traffic_light" x="220.00" y="220.00" incLanes="A2-A1_0 A2-A1_1 B1-A1_0 B1-A1_1 southA-A1_0 southA-A1_1 west1-A1_0 west1-A1_1" intLanes=":A1_0_0 :A1_1_0 :A1_12_0 :A1_3_0 :A1_4_0 :A1_5_0 :A1_6_0 :A1_7_0 :A1_13_0 :A1_9_0 :A1_10_0 :A1_11_0" shape="213.60,230.40 226.40,230.40 226.84,228.18 227.40,227.40 228.18,226.84 229.18,226.51 230.40,226.40 230.40,213.60 228.18,213.16 227.40,212.60 226.84,211.82 226.51,210.82 226.40,209.60 216.80,209.60 216.00,211.82 215.00,212.60 213.60,213.16 211.80,213.49 209.60,213.60 209.60,223.20 211.82,224.00 212.60,225.00 213.16,226.40 213.49,228.20">
        <request index="0"  response="000000010000" foes="000100010000" cont="0"/>
        <request index="1"  response="111000110000" foes="111100110000" cont="0"/>
        <request index="2"  response="110011110000" foes="110011110000" cont="1"/>
        <request index="3"  response="000000000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000100000100" foes="100110000111" cont="0"/>
        <request index="5"  response="011100000100" foes="011110000110" cont="0"/>
        <request index="6"  response="010000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="110000111000" foes="110000111100" cont="0"/>
        <request index="8"  response="110000110011" foes="110000110011" cont="1"/>
        <request index="9"  response="000000000000" foes="000000100010" cont="0"/>
        <request index="10" response="000100000100" foes="000111100110" cont="0"/>
        <request index="11" response="000100011100" foes="000110011110" cont="0"/>
    </junction>
    <junction id="A2" type="traffic_light" x="220.00" y="440.00" incLanes="A3-A2_0 A3-A2_1 B2-A2_0 B2-A2_1 A1-A2_0 A1-A2_1 west2-A2_0 west2-A2_1" intLanes=":A2_0_0 :A2_1_0 :A2_12_0 :A2_3_0 :A2_4_0 :A2_5_0 :A2_6_0 :A2_7_0 :A2_13_0 :A2_9_0 :A2_10_0 :A2_11_0" shape="213.60,450.40 226.40,450.40 226.84,448.18 227.40,447.40 228.18,446.84 229.18,446.51 230.40,446.40 230.40,433.60 228.18,433.16 227.40,432.60 226.84,431.82 226.51,430.82 226.40,429.60 213.60,429.60 213.16,431.82 212.60,432.60 211.82,433.16 210.82,433.49 209.60,433.60 209.60,443.20 211.82,444.00 212.60,445.00 213.16,446.40 213.49,448.20">
        <request index="0"  response="000000010000" foes="000100010000" cont="0"/>
        <request index="1"  response="111000110000" foes="111100110000" cont="0"/>
        <request index="2"  response="110011110000" foes="110011110000" cont="1"/>
        <request index="3"  response="000000000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000100000100" foes="100110000111" cont="0"/>
        <request index="5"  response="111100000100" foes="111110000110" cont="0"/>
        <request index="6"  response="010000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="110000111000" foes="110000111100" cont="0"/>
        <request index="8"  response="110000110011" foes="110000110011" cont="1"/>
        <request index="9"  response="000000000000" foes="000000100010" cont="0"/>
        <request index="10" response="000100000100" foes="000111100110" cont="0"/>
        <request index="11" response="000100011100" foes="000110111110" cont="0"/>
    </junction>
    <junction id="A3" type="traffic_light" x="220.00" y="660.00" incLanes="northA-A3_0 northA-A3_1 B3-A3_0 B3-A3_1 A2-A3_0 A2-A3_1 west3-A3_0 west3-A3_1" intLanes=":A3_0_0 :A3_1_0 :A3_12_0 :A3_3_0 :A3_4_0 :A3_5_0 :A3_6_0 :A3_7_0 :A3_13_0 :A3_9_0 :A3_10_0 :A3_11_0" shape="213.60,670.40 223.20,670.40 224.00,668.18 225.00,667.40 226.40,666.84 228.20,666.51 230.40,666.40 230.40,653.60 228.18,653.16 227.40,652.60 226.84,651.82 226.51,650.82 226.40,649.60 213.60,649.60 213.16,651.82 212.60,652.60 211.82,653.16 210.82,653.49 209.60,653.60 209.60,663.20 211.82,664.00 212.60,665.00 213.16,666.40 213.49,668.20">
        <request index="0"  response="000000010000" foes="000100010000" cont="0"/>
        <request index="1"  response="111000110000" foes="111100110000" cont="0"/>
        <request index="2"  response="110011110000" foes="110011110000" cont="1"/>
        <request index="3"  response="000000000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000100000100" foes="100110000111" cont="0"/>
        <request index="5"  response="011100000100" foes="011110000110" cont="0"/>
        <request index="6"  response="010000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="110000111000" foes="110000111100" cont="0"/>
        <request index="8"  response="110000110011" foes="110000110011" cont="1"/>
        <request index="9"  response="000000000000" foes="000000100010" cont="0"/>
        <request index="10" response="000100000100" foes="000111100110" cont="0"/>
        <request index="11" response="000100011100" foes="000110011110" cont="0"/>
    </junction>
    <junction id="B1" type="traffic_light" x="440.00" y="220.00" incLanes="B2-B1_0 B2-B1_1 C1-B1_0 C1-B1_1 southB-B1_0 southB-B1_1 A1-B1_0 A1-B1_1" intLanes=":B1_0_0 :B1_1_0 :B1_12_0 :B1_3_0 :B1_4_0 :B1_5_0 :B1_6_0 :B1_7_0 :B1_13_0 :B1_9_0 :B1_10_0 :B1_11_0" shape="433.60,230.40 446.40,230.40 446.84,228.18 447.40,227.40 448.18,226.84 449.18,226.51 450.40,226.40 450.40,213.60 448.18,213.16 447.40,212.60 446.84,211.82 446.51,210.82 446.40,209.60 436.80,209.60 436.00,211.82 435.00,212.60 433.60,213.16 431.80,213.49 429.60,213.60 429.60,226.40 431.82,226.84 432.60,227.40 433.16,228.18 433.49,229.18">
        <request index="0"  response="000000010000" foes="000100010000" cont="0"/>
        <request index="1"  response="111000110000" foes="111100110000" cont="0"/>
        <request index="2"  response="110111110000" foes="110111110000" cont="1"/>
        <request index="3"  response="000000000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000100000100" foes="100110000111" cont="0"/>
        <request index="5"  response="011100000100" foes="011110000110" cont="0"/>
        <request index="6"  response="010000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="110000111000" foes="110000111100" cont="0"/>
        <request index="8"  response="110000110011" foes="110000110111" cont="1"/>
        <request index="9"  response="000000000000" foes="000000100010" cont="0"/>
        <request index="10" response="000100000100" foes="000111100110" cont="0"/>
        <request index="11" response="000100011100" foes="000110011110" cont="0"/>
    </junction>
    <junction id="B2" type="traffic_light" x="440.00" y="440.00" incLanes="B3-B2_0 B3-B2_1 C2-B2_0 C2-B2_1 B1-B2_0 B1-B2_1 A2-B2_0 A2-B2_1" intLanes=":B2_0_0 :B2_1_0 :B2_12_0 :B2_3_0 :B2_4_0 :B2_5_0 :B2_6_0 :B2_7_0 :B2_13_0 :B2_9_0 :B2_10_0 :B2_11_0" shape="433.60,450.40 446.40,450.40 446.84,448.18 447.40,447.40 448.18,446.84 449.18,446.51 450.40,446.40 450.40,433.60 448.18,433.16 447.40,432.60 446.84,431.82 446.51,430.82 446.40,429.60 433.60,429.60 433.16,431.82 432.60,432.60 431.82,433.16 430.82,433.49 429.60,433.60 429.60,446.40 431.82,446.84 432.60,447.40 433.16,448.18 433.49,449.18">
        <request index="0"  response="000000010000" foes="000100010000" cont="0"/>
        <request index="1"  response="111000110000" foes="111100110000" cont="0"/>
        <request index="2"  response="110011110000" foes="110111110000" cont="1"/>
        <request index="3"  response="000000000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000100000100" foes="100110000111" cont="0"/>
        <request index="5"  response="011100000100" foes="111110000110" cont="0"/>
        <request index="6"  response="010000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="110000111000" foes="110000111100" cont="0"/>
        <request index="8"  response="110000110111" foes="110000110111" cont="1"/>
        <request index="9"  response="000000000000" foes="000000100010" cont="0"/>
        <request index="10" response="000100000100" foes="000111100110" cont="0"/>
        <request index="11" response="000100111100" foes="000110111110" cont="0"/>
    </junction>
    <junction id="B3" type="traffic_light" x="440.00" y="660.00" incLanes="northB-B3_0 northB-B3_1 C3-B3_0 C3-B3_1 B2-B3_0 B2-B3_1 A3-B3_0 A3-B3_1" intLanes=":B3_0_0 :B3_1_0 :B3_12_0 :B3_3_0 :B3_4_0 :B3_5_0 :B3_6_0 :B3_7_0 :B3_13_0 :B3_9_0 :B3_10_0 :B3_11_0" shape="433.60,670.40 443.20,670.40 444.00,668.18 445.00,667.40 446.40,666.84 448.20,666.51 450.40,666.40 450.40,653.60 448.18,653.16 447.40,652.60 446.84,651.82 446.51,650.82 446.40,649.60 433.60,649.60 433.16,651.82 432.60,652.60 431.82,653.16 430.82,653.49 429.60,653.60 429.60,666.40 431.82,666.84 432.60,667.40 433.16,668.18 433.49,669.18">
        <request index="0"  response="000000010000" foes="000100010000" cont="0"/>
        <request index="1"  response="111000110000" foes="111100110000" cont="0"/>
        <request index="2"  response="110011110000" foes="110111110000" cont="1"/>
        <request index="3"  response="000000000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000100000100" foes="100110000111" cont="0"/>
        <request index="5"  response="011100000100" foes="011110000110" cont="0"/>
        <request index="6"  response="010000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="110000111000" foes="110000111100" cont="0"/>
        <request index="8"  response="110000110111" foes="110000110111" cont="1"/>
        <request index="9"  response="000000000000" foes="000000100010" cont="0"/>
        <request index="10" response="000100000100" foes="000111100110" cont="0"/>
        <request index="11" response="000100011100" foes="000110011110" cont="0"/>
    </junction>
    <junction id="C1" type="traffic_light" x="660.00" y="220.00" incLanes="C2-C1_0 C2-C1_1 east1-C1_0 east1-C1_1 southC-C1_0 southC-C1_1 B1-C1_0 B1-C1_1" intLanes=":C1_0_0 :C1_1_0 :C1_12_0 :C1_3_0 :C1_4_0 :C1_5_0 :C1_6_0 :C1_7_0 :C1_13_0 :C1_9_0 :C1_10_0 :C1_11_0" shape="653.60,230.40 666.40,230.40 666.84,228.18 667.40,227.40 668.18,226.84 669.18,226.51 670.40,226.40 670.40,216.80 668.18,216.00 667.40,215.00 666.84,213.60 666.51,211.80 666.40,209.60 656.80,209.60 656.00,211.82 655.00,212.60 653.60,213.16 651.80,213.49 649.60,213.60 649.60,226.40 651.82,226.84 652.60,227.40 653.16,228.18 653.49,229.18">
        <request index="0"  response="000000010000" foes="000100010000" cont="0"/>
        <request index="1"  response="111000110000" foes="111100110000" cont="0"/>
        <request index="2"  response="110011110000" foes="110011110000" cont="1"/>
        <request index="3"  response="000000000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000100000100" foes="100110000111" cont="0"/>
        <request index="5"  response="011100000100" foes="011110000110" cont="0"/>
        <request index="6"  response="010000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="110000111000" foes="110000111100" cont="0"/>
        <request index="8"  response="110000110011" foes="110000110011" cont="1"/>
        <request index="9"  response="000000000000" foes="000000100010" cont="0"/>
        <request index="10" response="000100000100" foes="000111100110" cont="0"/>
        <request index="11" response="000100011100" foes="000110011110" cont="0"/>
    </junction>
    <junction id="C2" type="traffic_light" x="660.00" y="440.00" incLanes="C3-C2_0 C3-C2_1 east2-C2_0 east2-C2_1 C1-C2_0 C1-C2_1 B2-C2_0 B2-C2_1" intLanes=":C2_0_0 :C2_1_0 :C2_12_0 :C2_3_0 :C2_4_0 :C2_5_0 :C2_6_0 :C2_7_0 :C2_13_0 :C2_9_0 :C2_10_0 :C2_11_0" shape="653.60,450.40 666.40,450.40 666.84,448.18 667.40,447.40 668.18,446.84 669.18,446.51 670.40,446.40 670.40,436.80 668.18,436.00 667.40,435.00 666.84,433.60 666.51,431.80 666.40,429.60 653.60,429.60 653.16,431.82 652.60,432.60 651.82,433.16 650.82,433.49 649.60,433.60 649.60,446.40 651.82,446.84 652.60,447.40 653.16,448.18 653.49,449.18">
        <request index="0"  response="000000010000" foes="000100010000" cont="0"/>
        <request index="1"  response="111000110000" foes="111100110000" cont="0"/>
        <request index="2"  response="110011110000" foes="110011110000" cont="1"/>
        <request index="3"  response="000000000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000100000100" foes="100110000111" cont="0"/>
        <request index="5"  response="011100000100" foes="111110000110" cont="0"/>
        <request index="6"  response="010000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="110000111000" foes="110000111100" cont="0"/>
        <request index="8"  response="110000110011" foes="110000110011" cont="1"/>
        <request index="9"  response="000000000000" foes="000000100010" cont="0"/>
        <request index="10" response="000100000100" foes="000111100110" cont="0"/>
        <request index="11" response="000100111100" foes="000110111110" cont="0"/>
    </junction>
    <junction id="C3" type="traffic_light" x="660.00" y="660.00" incLanes="northC-C3_0 northC-C3_1 east3-C3_0 east3-C3_1 C2-C3_0 C2-C3_1 B3-C3_0 B3-C3_1" intLanes=":C3_0_0 :C3_1_0 :C3_12_0 :C3_3_0 :C3_4_0 :C3_5_0 :C3_6_0 :C3_7_0 :C3_13_0 :C3_9_0 :C3_10_0 :C3_11_0" shape="653.60,670.40 663.20,670.40 664.00,668.18 665.00,667.40 666.40,666.84 668.20,666.51 670.40,666.40 670.40,656.80 668.18,656.00 667.40,655.00 666.84,653.60 666.51,651.80 666.40,649.60 653.60,649.60 653.16,651.82 652.60,652.60 651.82,653.16 650.82,653.49 649.60,653.60 649.60,666.40 651.82,666.84 652.60,667.40 653.16,668.18 653.49,669.18">
        <request index="0"  response="000000010000" foes="000100010000" cont="0"/>
        <request index="1"  response="111000110000" foes="111100110000" cont="0"/>
        <request index="2"  response="110011110000" foes="110011110000" cont="1"/>
        <request index="3"  response="000000000000" foes="100010000000" cont="0"/>
        <request index="4"  response="000100000100" foes="100110000111" cont="0"/>
        <request index="5"  response="011100000100" foes="011110000110" cont="0"/>
        <request index="6"  response="010000000000" foes="010000000100" cont="0"/>
        <request index="7"  response="110000111000" foes="110000111100" cont="0"/>
        <request index="8"  response="110000110011" foes="110000110011" cont="1"/>
        <request index="9"  response="000000000000" foes="000000100010" cont="0"/>
        <request index="10" response="000100000100" foes="000111100110" cont="0"/>
        <request index="11" response="000100011100" foes="000110011110" cont="0"/>
    </junction>
    <junction id="east1" type="dead_end" x="880.00" y="220.00" incLanes="C1-east1_0" intLanes="" shape="880.00,220.00 880.00,216.80 880.00,220.00"/>
    <junction id="east2" type="dead_end" x="880.00" y="440.00" incLanes="C2-east2_0" intLanes="" shape="880.00,440.00 880.00,436.80 880.00,440.00"/>
    <junction id="east3" type="dead_end" x="880.00" y="660.00" incLanes="C3-east3_0" intLanes="" shape="880.00,660.00 880.00,656.80 880.00,660.00"/>
    <junction id="northA" type="dead_end" x="220.00" y="880.00" incLanes="A3-northA_0" intLanes="" shape="220.00,880.00 223.20,880.00 220.00,880.00"/>
    <junction id="northB" type="dead_end" x="440.00" y="880.00" incLanes="B3-northB_0" intLanes="" shape="440.00,880.00 443.20,880.00 440.00,880.00"/>
    <junction id="northC" type="dead_end" x="660.00" y="880.00" incLanes="C3-northC_0" intLanes="" shape="660.00,880.00 663.20,880.00 660.00,880.00"/>
    <junction id="southA" type="dead_end" x="220.00" y="0.00" incLanes="A1-southA_0" intLanes="" shape="220.00,0.00 216.80,0.00 220.00,0.00"/>
    <junction id="southB" type="dead_end" x="440.00" y="0.00" incLanes="B1-southB_0" intLanes="" shape="440.00,0.00 436.80,0.00 440.00,0.00"/>
    <junction id="southC" type="dead_end" x="660.00" y="0.00" incLanes="C1-southC_0" intLanes="" shape="660.00,0.00 656.80,0.00 660.00,0.00"/>
    <junction id="west1" type="dead_end" x="0.00" y="220.00" incLanes="A1-west1_0" intLanes="" shape="0.00,220.00 0.00,223.20 0.00,220.00"/>
    <junction id="west2" type="dead_end" x="0.00" y="440.00" incLanes="A2-west2_0" intLanes="" shape="0.00,440.00 0.00,443.20 0.00,440.00"/>
    <junction id="west3" type="dead_end" x="0.00" y="660.00" incLanes="A3-west3_0" intLanes="" shape="0.00,660.00 0.00,663.20 0.00,660.00"/>

    <junction id=":A1_12_0" type="internal" x="222.07" y="218.49" incLanes=":A1_2_0 southA-A1_0" intLanes=":A1_4_0 :A1_5_0 :A1_6_0 :A1_7_0 :A1_10_0 :A1_11_0"/>
    <junction id=":A1_13_0" type="internal" x="219.81" y="216.58" incLanes=":A1_8_0 A2-A1_0" intLanes=":A1_0_0 :A1_1_0 :A1_4_0 :A1_5_0 :A1_10_0 :A1_11_0"/>
    <junction id=":A2_12_0" type="internal" x="222.07" y="438.49" incLanes=":A2_2_0 A1-A2_0" intLanes=":A2_4_0 :A2_5_0 :A2_6_0 :A2_7_0 :A2_10_0 :A2_11_0"/>
    <junction id=":A2_13_0" type="internal" x="217.96" y="438.98" incLanes=":A2_8_0 A3-A2_0" intLanes=":A2_0_0 :A2_1_0 :A2_4_0 :A2_5_0 :A2_10_0 :A2_11_0"/>
    <junction id=":A3_12_0" type="internal" x="221.02" y="659.81" incLanes=":A3_2_0 A2-A3_0" intLanes=":A3_4_0 :A3_5_0 :A3_6_0 :A3_7_0 :A3_10_0 :A3_11_0"/>
    <junction id=":A3_13_0" type="internal" x="217.96" y="658.98" incLanes=":A3_8_0 northA-A3_0" intLanes=":A3_0_0 :A3_1_0 :A3_4_0 :A3_5_0 :A3_10_0 :A3_11_0"/>
    <junction id=":B1_12_0" type="internal" x="442.07" y="218.49" incLanes=":B1_2_0 southB-B1_0" intLanes=":B1_4_0 :B1_5_0 :B1_6_0 :B1_7_0 :B1_10_0 :B1_11_0"/>
    <junction id=":B1_13_0" type="internal" x="438.98" y="220.19" incLanes=":B1_8_0 B2-B1_0" intLanes=":B1_0_0 :B1_1_0 :B1_4_0 :B1_5_0 :B1_10_0 :B1_11_0"/>
    <junction id=":B2_12_0" type="internal" x="442.07" y="438.49" incLanes=":B2_2_0 B1-B2_0" intLanes=":B2_4_0 :B2_5_0 :B2_6_0 :B2_7_0 :B2_10_0 :B2_11_0"/>
    <junction id=":B2_13_0" type="internal" x="437.93" y="441.51" incLanes=":B2_8_0 B3-B2_0" intLanes=":B2_0_0 :B2_1_0 :B2_4_0 :B2_5_0 :B2_10_0 :B2_11_0"/>
    <junction id=":B3_12_0" type="internal" x="441.02" y="659.81" incLanes=":B3_2_0 B2-B3_0" intLanes=":B3_4_0 :B3_5_0 :B3_6_0 :B3_7_0 :B3_10_0 :B3_11_0"/>
    <junction id=":B3_13_0" type="internal" x="437.93" y="661.51" incLanes=":B3_8_0 northB-B3_0" intLanes=":B3_0_0 :B3_1_0 :B3_4_0 :B3_5_0 :B3_10_0 :B3_11_0"/>
    <junction id=":C1_12_0" type="internal" x="662.04" y="221.02" incLanes=":C1_2_0 southC-C1_0" intLanes=":C1_4_0 :C1_5_0 :C1_6_0 :C1_7_0 :C1_10_0 :C1_11_0"/>
    <junction id=":C1_13_0" type="internal" x="658.98" y="220.19" incLanes=":C1_8_0 C2-C1_0" intLanes=":C1_0_0 :C1_1_0 :C1_4_0 :C1_5_0 :C1_10_0 :C1_11_0"/>
    <junction id=":C2_12_0" type="internal" x="662.04" y="441.02" incLanes=":C2_2_0 C1-C2_0" intLanes=":C2_4_0 :C2_5_0 :C2_6_0 :C2_7_0 :C2_10_0 :C2_11_0"/>
    <junction id=":C2_13_0" type="internal" x="657.93" y="441.51" incLanes=":C2_8_0 C3-C2_0" intLanes=":C2_0_0 :C2_1_0 :C2_4_0 :C2_5_0 :C2_10_0 :C2_11_0"/>
    <junction id=":C3_12_0" type="internal" x="660.19" y="663.42" incLanes=":C3_2_0 C2-C3_0" intLanes=":C3_4_0 :C3_5_0 :C3_6_0 :C3_7_0 :C3_10_0 :C3_11_0"/>
    <junction id=":C3_13_0" type="internal" x="657.93" y="661.51" incLanes=":C3_8_0 northC-C3_0" intLanes=":C3_0_0 :C3_1_0 :C3_4_0 :C3_5_0 :C3_10_0 :C3_11_0"/>

    <connection from="A1-A2" to="A2-B2" fromLane="0" toLane="0" via=":A2_6_0" tl="A2" linkIndex="0" dir="r" state="o"/>
    <connection from="A1-A2" to="A2-A3" fromLane="0" toLane="0" via=":A2_7_0" tl="A2" linkIndex="1" dir="s" state="o"/>
    <connection from="A1-A2" to="A2-west2" fromLane="1" toLane="0" via=":A2_8_0" tl="A2" linkIndex="2" dir="l" state="o"/>
    <connection from="A1-B1" to="B1-southB" fromLane="0" toLane="0" via=":B1_9_0" tl="B1" linkIndex="0" dir="r" state="O"/>
    <connection from="A1-B1" to="B1-C1" fromLane="0" toLane="0" via=":B1_10_0" tl="B1" linkIndex="1" dir="s" state="O"/>
    <connection from="A1-B1" to="B1-B2" fromLane="1" toLane="0" via=":B1_11_0" tl="B1" linkIndex="2" dir="l" state="o"/>
    <connection from="A2-A1" to="A1-west1" fromLane="0" toLane="0" via=":A1_0_0" tl="A1" linkIndex="0" dir="r" state="o"/>
    <connection from="A2-A1" to="A1-southA" fromLane="0" toLane="0" via=":A1_1_0" tl="A1" linkIndex="1" dir="s" state="o"/>
    <connection from="A2-A1" to="A1-B1" fromLane="1" toLane="0" via=":A1_2_0" tl="A1" linkIndex="2" dir="l" state="o"/>
    <connection from="A2-A3" to="A3-B3" fromLane="0" toLane="0" via=":A3_6_0" tl="A3" linkIndex="0" dir="r" state="o"/>
    <connection from="A2-A3" to="A3-northA" fromLane="0" toLane="0" via=":A3_7_0" tl="A3" linkIndex="1" dir="s" state="o"/>
    <connection from="A2-A3" to="A3-west3" fromLane="1" toLane="0" via=":A3_8_0" tl="A3" linkIndex="2" dir="l" state="o"/>
    <connection from="A2-B2" to="B2-B1" fromLane="0" toLane="0" via=":B2_9_0" tl="B2" linkIndex="0" dir="r" state="O"/>
    <connection from="A2-B2" to="B2-C2" fromLane="0" toLane="0" via=":B2_10_0" tl="B2" linkIndex="1" dir="s" state="O"/>
    <connection from="A2-B2" to="B2-B3" fromLane="1" toLane="0" via=":B2_11_0" tl="B2" linkIndex="2" dir="l" state="o"/>
    <connection from="A3-A2" to="A2-west2" fromLane="0" toLane="0" via=":A2_0_0" tl="A2" linkIndex="3" dir="r" state="o"/>
    <connection from="A3-A2" to="A2-A1" fromLane="0" toLane="0" via=":A2_1_0" tl="A2" linkIndex="4" dir="s" state="o"/>
    <connection from="A3-A2" to="A2-B2" fromLane="1" toLane="0" via=":A2_2_0" tl="A2" linkIndex="5" dir="l" state="o"/>
    <connection from="A3-B3" to="B3-B2" fromLane="0" toLane="0" via=":B3_9_0" tl="B3" linkIndex="0" dir="r" state="O"/>
    <connection from="A3-B3" to="B3-C3" fromLane="0" toLane="0" via=":B3_10_0" tl="B3" linkIndex="1" dir="s" state="O"/>
    <connection from="A3-B3" to="B3-northB" fromLane="1" toLane="0" via=":B3_11_0" tl="B3" linkIndex="2" dir="l" state="o"/>
    <connection from="B1-A1" to="A1-A2" fromLane="0" toLane="0" via=":A1_3_0" tl="A1" linkIndex="3" dir="r" state="O"/>
    <connection from="B1-A1" to="A1-west1" fromLane="0" toLane="0" via=":A1_4_0" tl="A1" linkIndex="4" dir="s" state="O"/>
    <connection from="B1-A1" to="A1-southA" fromLane="1" toLane="0" via=":A1_5_0" tl="A1" linkIndex="5" dir="l" state="o"/>
    <connection from="B1-B2" to="B2-C2" fromLane="0" toLane="0" via=":B2_6_0" tl="B2" linkIndex="3" dir="r" state="o"/>
    <connection from="B1-B2" to="B2-B3" fromLane="0" toLane="0" via=":B2_7_0" tl="B2" linkIndex="4" dir="s" state="o"/>
    <connection from="B1-B2" to="B2-A2" fromLane="1" toLane="0" via=":B2_8_0" tl="B2" linkIndex="5" dir="l" state="o"/>
    <connection from="B1-C1" to="C1-southC" fromLane="0" toLane="0" via=":C1_9_0" tl="C1" linkIndex="0" dir="r" state="O"/>
    <connection from="B1-C1" to="C1-east1" fromLane="0" toLane="0" via=":C1_10_0" tl="C1" linkIndex="1" dir="s" state="O"/>
    <connection from="B1-C1" to="C1-C2" fromLane="1" toLane="0" via=":C1_11_0" tl="C1" linkIndex="2" dir="l" state="o"/>
    <connection from="B2-A2" to="A2-A3" fromLane="0" toLane="0" via=":A2_3_0" tl="A2" linkIndex="6" dir="r" state="O"/>
    <connection from="B2-A2" to="A2-west2" fromLane="0" toLane="0" via=":A2_4_0" tl="A2" linkIndex="7" dir="s" state="O"/>
    <connection from="B2-A2" to="A2-A1" fromLane="1" toLane="0" via=":A2_5_0" tl="A2" linkIndex="8" dir="l" state="o"/>
    <connection from="B2-B1" to="B1-A1" fromLane="0" toLane="0" via=":B1_0_0" tl="B1" linkIndex="3" dir="r" state="o"/>
    <connection from="B2-B1" to="B1-southB" fromLane="0" toLane="0" via=":B1_1_0" tl="B1" linkIndex="4" dir="s" state="o"/>
    <connection from="B2-B1" to="B1-C1" fromLane="1" toLane="0" via=":B1_2_0" tl="B1" linkIndex="5" dir="l" state="o"/>
    <connection from="B2-B3" to="B3-C3" fromLane="0" toLane="0" via=":B3_6_0" tl="B3" linkIndex="3" dir="r" state="o"/>
    <connection from="B2-B3" to="B3-northB" fromLane="0" toLane="0" via=":B3_7_0" tl="B3" linkIndex="4" dir="s" state="o"/>
    <connection from="B2-B3" to="B3-A3" fromLane="1" toLane="0" via=":B3_8_0" tl="B3" linkIndex="5" dir="l" state="o"/>
    <connection from="B2-C2" to="C2-C1" fromLane="0" toLane="0" via=":C2_9_0" tl="C2" linkIndex="0" dir="r" state="O"/>
    <connection from="B2-C2" to="C2-east2" fromLane="0" toLane="0" via=":C2_10_0" tl="C2" linkIndex="1" dir="s" state="O"/>
    <connection from="B2-C2" to="C2-C3" fromLane="1" toLane="0" via=":C2_11_0" tl="C2" linkIndex="2" dir="l" state="o"/>
    <connection from="B3-A3" to="A3-northA" fromLane="0" toLane="0" via=":A3_3_0" tl="A3" linkIndex="3" dir="r" state="O"/>
    <connection from="B3-A3" to="A3-west3" fromLane="0" toLane="0" via=":A3_4_0" tl="A3" linkIndex="4" dir="s" state="O"/>
    <connection from="B3-A3" to="A3-A2" fromLane="1" toLane="0" via=":A3_5_0" tl="A3" linkIndex="5" dir="l" state="o"/>
    <connection from="B3-B2" to="B2-A2" fromLane="0" toLane="0" via=":B2_0_0" tl="B2" linkIndex="6" dir="r" state="o"/>
    <connection from="B3-B2" to="B2-B1" fromLane="0" toLane="0" via=":B2_1_0" tl="B2" linkIndex="7" dir="s" state="o"/>
    <connection from="B3-B2" to="B2-C2" fromLane="1" toLane="0" via=":B2_2_0" tl="B2" linkIndex="8" dir="l" state="o"/>
    <connection from="B3-C3" to="C3-C2" fromLane="0" toLane="0" via=":C3_9_0" tl="C3" linkIndex="0" dir="r" state="O"/>
    <connection from="B3-C3" to="C3-east3" fromLane="0" toLane="0" via=":C3_10_0" tl="C3" linkIndex="1" dir="s" state="O"/>
    <connection from="B3-C3" to="C3-northC" fromLane="1" toLane="0" via=":C3_11_0" tl="C3" linkIndex="2" dir="l" state="o"/>
    <connection from="C1-B1" to="B1-B2" fromLane="0" toLane="0" via=":B1_3_0" tl="B1" linkIndex="6" dir="r" state="O"/>
    <connection from="C1-B1" to="B1-A1" fromLane="0" toLane="0" via=":B1_4_0" tl="B1" linkIndex="7" dir="s" state="O"/>
    <connection from="C1-B1" to="B1-southB" fromLane="1" toLane="0" via=":B1_5_0" tl="B1" linkIndex="8" dir="l" state="o"/>
    <connection from="C1-C2" to="C2-east2" fromLane="0" toLane="0" via=":C2_6_0" tl="C2" linkIndex="3" dir="r" state="o"/>
    <connection from="C1-C2" to="C2-C3" fromLane="0" toLane="0" via=":C2_7_0" tl="C2" linkIndex="4" dir="s" state="o"/>
    <connection from="C1-C2" to="C2-B2" fromLane="1" toLane="0" via=":C2_8_0" tl="C2" linkIndex="5" dir="l" state="o"/>
    <connection from="C2-B2" to="B2-B3" fromLane="0" toLane="0" via=":B2_3_0" tl="B2" linkIndex="9" dir="r" state="O"/>
    <connection from="C2-B2" to="B2-A2" fromLane="0" toLane="0" via=":B2_4_0" tl="B2" linkIndex="10" dir="s" state="O"/>
    <connection from="C2-B2" to="B2-B1" fromLane="1" toLane="0" via=":B2_5_0" tl="B2" linkIndex="11" dir="l" state="o"/>
    <connection from="C2-C1" to="C1-B1" fromLane="0" toLane="0" via=":C1_0_0" tl="C1" linkIndex="3" dir="r" state="o"/>
    <connection from="C2-C1" to="C1-southC" fromLane="0" toLane="0" via=":C1_1_0" tl="C1" linkIndex="4" dir="s" state="o"/>
    <connection from="C2-C1" to="C1-east1" fromLane="1" toLane="0" via=":C1_2_0" tl="C1" linkIndex="5" dir="l" state="o"/>
    <connection from="C2-C3" to="C3-east3" fromLane="0" toLane="0" via=":C3_6_0" tl="C3" linkIndex="3" dir="r" state="o"/>
    <connection from="C2-C3" to="C3-northC" fromLane="0" toLane="0" via=":C3_7_0" tl="C3" linkIndex="4" dir="s" state="o"/>
    <connection from="C2-C3" to="C3-B3" fromLane="1" toLane="0" via=":C3_8_0" tl="C3" linkIndex="5" dir="l" state="o"/>
    <connection from="C3-B3" to="B3-northB" fromLane="0" toLane="0" via=":B3_3_0" tl="B3" linkIndex="6" dir="r" state="O"/>
    <connection from="C3-B3" to="B3-A3" fromLane="0" toLane="0" via=":B3_4_0" tl="B3" linkIndex="7" dir="s" state="O"/>
    <connection from="C3-B3" to="B3-B2" fromLane="1" toLane="0" via=":B3_5_0" tl="B3" linkIndex="8" dir="l" state="o"/>
    <connection from="C3-C2" to="C2-B2" fromLane="0" toLane="0" via=":C2_0_0" tl="C2" linkIndex="6" dir="r" state="o"/>
    <connection from="C3-C2" to="C2-C1" fromLane="0" toLane="0" via=":C2_1_0" tl="C2" linkIndex="7" dir="s" state="o"/>
    <connection from="C3-C2" to="C2-east2" fromLane="1" toLane="0" via=":C2_2_0" tl="C2" linkIndex="8" dir="l" state="o"/>
    <connection from="east1-C1" to="C1-C2" fromLane="0" toLane="0" via=":C1_3_0" tl="C1" linkIndex="6" dir="r" state="O"/>
    <connection from="east1-C1" to="C1-B1" fromLane="0" toLane="0" via=":C1_4_0" tl="C1" linkIndex="7" dir="s" state="O"/>
    <connection from="east1-C1" to="C1-southC" fromLane="1" toLane="0" via=":C1_5_0" tl="C1" linkIndex="8" dir="l" state="o"/>
    <connection from="east2-C2" to="C2-C3" fromLane="0" toLane="0" via=":C2_3_0" tl="C2" linkIndex="9" dir="r" state="O"/>
    <connection from="east2-C2" to="C2-B2" fromLane="0" toLane="0" via=":C2_4_0" tl="C2" linkIndex="10" dir="s" state="O"/>
    <connection from="east2-C2" to="C2-C1" fromLane="1" toLane="0" via=":C2_5_0" tl="C2" linkIndex="11" dir="l" state="o"/>
    <connection from="east3-C3" to="C3-northC" fromLane="0" toLane="0" via=":C3_3_0" tl="C3" linkIndex="6" dir="r" state="O"/>
    <connection from="east3-C3" to="C3-B3" fromLane="0" toLane="0" via=":C3_4_0" tl="C3" linkIndex="7" dir="s" state="O"/>
    <connection from="east3-C3" to="C3-C2" fromLane="1" toLane="0" via=":C3_5_0" tl="C3" linkIndex="8" dir="l" state="o"/>
    <connection from="northA-A3" to="A3-west3" fromLane="0" toLane="0" via=":A3_0_0" tl="A3" linkIndex="6" dir="r" state="o"/>
    <connection from="northA-A3" to="A3-A2" fromLane="0" toLane="0" via=":A3_1_0" tl="A3" linkIndex="7" dir="s" state="o"/>
    <connection from="northA-A3" to="A3-B3" fromLane="1" toLane="0" via=":A3_2_0" tl="A3" linkIndex="8" dir="l" state="o"/>
    <connection from="northB-B3" to="B3-A3" fromLane="0" toLane="0" via=":B3_0_0" tl="B3" linkIndex="9" dir="r" state="o"/>
    <connection from="northB-B3" to="B3-B2" fromLane="0" toLane="0" via=":B3_1_0" tl="B3" linkIndex="10" dir="s" state="o"/>
    <connection from="northB-B3" to="B3-C3" fromLane="1" toLane="0" via=":B3_2_0" tl="B3" linkIndex="11" dir="l" state="o"/>
    <connection from="northC-C3" to="C3-B3" fromLane="0" toLane="0" via=":C3_0_0" tl="C3" linkIndex="9" dir="r" state="o"/>
    <connection from="northC-C3" to="C3-C2" fromLane="0" toLane="0" via=":C3_1_0" tl="C3" linkIndex="10" dir="s" state="o"/>
    <connection from="northC-C3" to="C3-east3" fromLane="1" toLane="0" via=":C3_2_0" tl="C3" linkIndex="11" dir="l" state="o"/>
    <connection from="southA-A1" to="A1-B1" fromLane="0" toLane="0" via=":A1_6_0" tl="A1" linkIndex="9" dir="r" state="o"/>
    <connection from="southA-A1" to="A1-A2" fromLane="0" toLane="0" via=":A1_7_0" tl="A1" linkIndex="10" dir="s" state="o"/>
    <connection from="southA-A1" to="A1-west1" fromLane="1" toLane="0" via=":A1_8_0" tl="A1" linkIndex="11" dir="l" state="o"/>
    <connection from="southB-B1" to="B1-C1" fromLane="0" toLane="0" via=":B1_6_0" tl="B1" linkIndex="9" dir="r" state="o"/>
    <connection from="southB-B1" to="B1-B2" fromLane="0" toLane="0" via=":B1_7_0" tl="B1" linkIndex="10" dir="s" state="o"/>
    <connection from="southB-B1" to="B1-A1" fromLane="1" toLane="0" via=":B1_8_0" tl="B1" linkIndex="11" dir="l" state="o"/>
    <connection from="southC-C1" to="C1-east1" fromLane="0" toLane="0" via=":C1_6_0" tl="C1" linkIndex="9" dir="r" state="o"/>
    <connection from="southC-C1" to="C1-C2" fromLane="0" toLane="0" via=":C1_7_0" tl="C1" linkIndex="10" dir="s" state="o"/>
    <connection from="southC-C1" to="C1-B1" fromLane="1" toLane="0" via=":C1_8_0" tl="C1" linkIndex="11" dir="l" state="o"/>
    <connection from="west1-A1" to="A1-southA" fromLane="0" toLane="0" via=":A1_9_0" tl="A1" linkIndex="6" dir="r" state="O"/>
    <connection from="west1-A1" to="A1-B1" fromLane="0" toLane="0" via=":A1_10_0" tl="A1" linkIndex="7" dir="s" state="O"/>
    <connection from="west1-A1" to="A1-A2" fromLane="1" toLane="0" via=":A1_11_0" tl="A1" linkIndex="8" dir="l" state="o"/>
    <connection from="west2-A2" to="A2-A1" fromLane="0" toLane="0" via=":A2_9_0" tl="A2" linkIndex="9" dir="r" state="O"/>
    <connection from="west2-A2" to="A2-B2" fromLane="0" toLane="0" via=":A2_10_0" tl="A2" linkIndex="10" dir="s" state="O"/>
    <connection from="west2-A2" to="A2-A3" fromLane="1" toLane="0" via=":A2_11_0" tl="A2" linkIndex="11" dir="l" state="o"/>
    <connection from="west3-A3" to="A3-A2" fromLane="0" toLane="0" via=":A3_9_0" tl="A3" linkIndex="9" dir="r" state="O"/>
    <connection from="west3-A3" to="A3-B3" fromLane="0" toLane="0" via=":A3_10_0" tl="A3" linkIndex="10" dir="s" state="O"/>
    <connection from="west3-A3" to="A3-northA" fromLane="1" toLane="0" via=":A3_11_0" tl="A3" linkIndex="11" dir="l" state="o"/>

    <connection from=":A1_0" to="A1-west1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A1_1" to="A1-southA" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A1_2" to="A1-B1" fromLane="0" toLane="0" via=":A1_12_0" dir="l" state="m"/>
    <connection from=":A1_12" to="A1-B1" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":A1_3" to="A1-A2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A1_4" to="A1-west1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A1_5" to="A1-southA" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":A1_6" to="A1-B1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A1_7" to="A1-A2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A1_8" to="A1-west1" fromLane="0" toLane="0" via=":A1_13_0" dir="l" state="m"/>
    <connection from=":A1_13" to="A1-west1" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":A1_9" to="A1-southA" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A1_10" to="A1-B1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A1_11" to="A1-A2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":A2_0" to="A2-west2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A2_1" to="A2-A1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A2_2" to="A2-B2" fromLane="0" toLane="0" via=":A2_12_0" dir="l" state="m"/>
    <connection from=":A2_12" to="A2-B2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":A2_3" to="A2-A3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A2_4" to="A2-west2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A2_5" to="A2-A1" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":A2_6" to="A2-B2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A2_7" to="A2-A3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A2_8" to="A2-west2" fromLane="0" toLane="0" via=":A2_13_0" dir="l" state="m"/>
    <connection from=":A2_13" to="A2-west2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":A2_9" to="A2-A1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A2_10" to="A2-B2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A2_11" to="A2-A3" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":A3_0" to="A3-west3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A3_1" to="A3-A2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A3_2" to="A3-B3" fromLane="0" toLane="0" via=":A3_12_0" dir="l" state="m"/>
    <connection from=":A3_12" to="A3-B3" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":A3_3" to="A3-northA" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A3_4" to="A3-west3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A3_5" to="A3-A2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":A3_6" to="A3-B3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A3_7" to="A3-northA" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A3_8" to="A3-west3" fromLane="0" toLane="0" via=":A3_13_0" dir="l" state="m"/>
    <connection from=":A3_13" to="A3-west3" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":A3_9" to="A3-A2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A3_10" to="A3-B3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A3_11" to="A3-northA" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B1_0" to="B1-A1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B1_1" to="B1-southB" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B1_2" to="B1-C1" fromLane="0" toLane="0" via=":B1_12_0" dir="l" state="m"/>
    <connection from=":B1_12" to="B1-C1" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B1_3" to="B1-B2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B1_4" to="B1-A1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B1_5" to="B1-southB" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B1_6" to="B1-C1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B1_7" to="B1-B2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B1_8" to="B1-A1" fromLane="0" toLane="0" via=":B1_13_0" dir="l" state="m"/>
    <connection from=":B1_13" to="B1-A1" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B1_9" to="B1-southB" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B1_10" to="B1-C1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B1_11" to="B1-B2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B2_0" to="B2-A2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B2_1" to="B2-B1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B2_2" to="B2-C2" fromLane="0" toLane="0" via=":B2_12_0" dir="l" state="m"/>
    <connection from=":B2_12" to="B2-C2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B2_3" to="B2-B3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B2_4" to="B2-A2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B2_5" to="B2-B1" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B2_6" to="B2-C2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B2_7" to="B2-B3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B2_8" to="B2-A2" fromLane="0" toLane="0" via=":B2_13_0" dir="l" state="m"/>
    <connection from=":B2_13" to="B2-A2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B2_9" to="B2-B1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B2_10" to="B2-C2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B2_11" to="B2-B3" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B3_0" to="B3-A3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B3_1" to="B3-B2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B3_2" to="B3-C3" fromLane="0" toLane="0" via=":B3_12_0" dir="l" state="m"/>
    <connection from=":B3_12" to="B3-C3" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B3_3" to="B3-northB" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B3_4" to="B3-A3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B3_5" to="B3-B2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B3_6" to="B3-C3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B3_7" to="B3-northB" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B3_8" to="B3-A3" fromLane="0" toLane="0" via=":B3_13_0" dir="l" state="m"/>
    <connection from=":B3_13" to="B3-A3" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B3_9" to="B3-B2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B3_10" to="B3-C3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B3_11" to="B3-northB" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":C1_0" to="C1-B1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C1_1" to="C1-southC" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C1_2" to="C1-east1" fromLane="0" toLane="0" via=":C1_12_0" dir="l" state="m"/>
    <connection from=":C1_12" to="C1-east1" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":C1_3" to="C1-C2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C1_4" to="C1-B1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C1_5" to="C1-southC" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":C1_6" to="C1-east1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C1_7" to="C1-C2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C1_8" to="C1-B1" fromLane="0" toLane="0" via=":C1_13_0" dir="l" state="m"/>
    <connection from=":C1_13" to="C1-B1" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":C1_9" to="C1-southC" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C1_10" to="C1-east1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C1_11" to="C1-C2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":C2_0" to="C2-B2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C2_1" to="C2-C1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C2_2" to="C2-east2" fromLane="0" toLane="0" via=":C2_12_0" dir="l" state="m"/>
    <connection from=":C2_12" to="C2-east2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":C2_3" to="C2-C3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C2_4" to="C2-B2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C2_5" to="C2-C1" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":C2_6" to="C2-east2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C2_7" to="C2-C3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C2_8" to="C2-B2" fromLane="0" toLane="0" via=":C2_13_0" dir="l" state="m"/>
    <connection from=":C2_13" to="C2-B2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":C2_9" to="C2-C1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C2_10" to="C2-east2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C2_11" to="C2-C3" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":C3_0" to="C3-B3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C3_1" to="C3-C2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C3_2" to="C3-east3" fromLane="0" toLane="0" via=":C3_12_0" dir="l" state="m"/>
    <connection from=":C3_12" to="C3-east3" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":C3_3" to="C3-northC" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C3_4" to="C3-B3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C3_5" to="C3-C2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":C3_6" to="C3-east3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C3_7" to="C3-northC" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C3_8" to="C3-B3" fromLane="0" toLane="0" via=":C3_13_0" dir="l" state="m"/>
    <connection from=":C3_13" to="C3-B3" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":C3_9" to="C3-C2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C3_10" to="C3-east3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C3_11" to="C3-northC" fromLane="0" toLane="0" dir="l" state="M"/>

</net>
