<?xml version="1.0" encoding="UTF-8"?>

<net version="1.20" junctionCornerDetail="5" limitTurnSpeed="5.50" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/net_file.xsd">

    <location netOffset="220.00,220.00" convBoundary="0.00,0.00,880.00,880.00" origBoundary="-220.00,-220.00,660.00,660.00" projParameter="!"/>

    <edge id=":A1_0" function="internal">
        <lane id=":A1_0_0" index="0" speed="8.19" length="14.93" shape="215.20,232.40 214.72,227.67 213.30,224.30 210.92,222.27 207.60,221.60"/>
    </edge>
    <edge id=":A1_1" function="internal">
        <lane id=":A1_1_0" index="0" speed="11.11" length="25.03" shape="215.20,232.40 215.70,225.01 216.80,218.12 217.90,212.18 218.40,207.60"/>
    </edge>
    <edge id=":A1_2" function="internal">
        <lane id=":A1_2_0" index="0" speed="10.50" length="13.76" shape="218.40,232.40 219.28,224.87 221.90,219.50 222.06,219.38"/>
    </edge>
    <edge id=":A1_12" function="internal">
        <lane id=":A1_12_0" index="0" speed="10.50" length="11.45" shape="222.06,219.38 226.28,216.27 232.40,215.20"/>
    </edge>
    <edge id=":A1_3" function="internal">
        <lane id=":A1_3_0" index="0" speed="7.48" length="12.26" shape="232.40,224.80 229.08,225.28 226.70,226.70 225.28,229.07 224.80,232.40"/>
    </edge>
    <edge id=":A1_4" function="internal">
        <lane id=":A1_4_0" index="0" speed="13.89" length="25.03" shape="232.40,224.80 225.01,224.30 218.12,223.20 212.18,222.10 207.60,221.60"/>
    </edge>
    <edge id=":A1_5" function="internal">
        <lane id=":A1_5_0" index="0" speed="9.96" length="22.58" shape="232.40,221.60 226.28,220.72 221.90,218.10 219.28,213.72 218.40,207.60"/>
    </edge>
    <edge id=":A1_6" function="internal">
        <lane id=":A1_6_0" index="0" speed="7.48" length="12.26" shape="224.80,207.60 225.28,210.92 226.70,213.30 229.07,214.72 232.40,215.20"/>
    </edge>
    <edge id=":A1_7" function="internal">
        <lane id=":A1_7_0" index="0" speed="11.11" length="24.80" shape="224.80,207.60 224.80,232.40"/>
    </edge>
    <edge id=":A1_8" function="internal">
        <lane id=":A1_8_0" index="0" speed="9.96" length="7.58" shape="221.60,207.60 220.72,213.72 220.01,214.92"/>
    </edge>
    <edge id=":A1_13" function="internal">
        <lane id=":A1_13_0" index="0" speed="9.96" length="14.99" shape="220.01,214.92 218.10,218.10 213.72,220.72 207.60,221.60"/>
    </edge>
    <edge id=":A1_9" function="internal">
        <lane id=":A1_9_0" index="0" speed="8.19" length="14.93" shape="207.60,215.20 212.33,214.72 215.70,213.30 217.73,210.92 218.40,207.60"/>
    </edge>
    <edge id=":A1_10" function="internal">
        <lane id=":A1_10_0" index="0" speed="13.89" length="24.80" shape="207.60,215.20 232.40,215.20"/>
    </edge>
    <edge id=":A1_11" function="internal">
        <lane id=":A1_11_0" index="0" speed="10.50" length="25.21" shape="207.60,218.40 215.12,219.28 220.50,221.90 223.73,226.28 224.80,232.40"/>
    </edge>
    <edge id=":A2_0" function="internal">
        <lane id=":A2_0_0" index="0" speed="8.19" length="14.93" shape="215.20,452.40 214.72,447.68 213.30,444.30 210.92,442.28 207.60,441.60"/>
    </edge>
    <edge id=":A2_1" function="internal">
        <lane id=":A2_1_0" index="0" speed="11.11" length="24.80" shape="215.20,452.40 215.20,427.60"/>
    </edge>
    <edge id=":A2_2" function="internal">
        <lane id=":A2_2_0" index="0" speed="10.50" length="13.76" shape="218.40,452.40 219.28,444.88 221.90,439.50 222.06,439.38"/>
    </edge>
    <edge id=":A2_12" function="internal">
        <lane id=":A2_12_0" index="0" speed="10.50" length="11.45" shape="222.06,439.38 226.28,436.27 232.40,435.20"/>
    </edge>
    <edge id=":A2_3" function="internal">
        <lane id=":A2_3_0" index="0" speed="7.48" length="12.26" shape="232.40,444.80 229.08,445.27 226.70,446.70 225.28,449.08 224.80,452.40"/>
    </edge>
    <edge id=":A2_4" function="internal">
        <lane id=":A2_4_0" index="0" speed="13.89" length="25.03" shape="232.40,444.80 225.01,444.30 218.12,443.20 212.18,442.10 207.60,441.60"/>
    </edge>
    <edge id=":A2_5" function="internal">
        <lane id=":A2_5_0" index="0" speed="10.50" length="25.21" shape="232.40,441.60 224.87,440.73 219.50,438.10 216.27,433.73 215.20,427.60"/>
    </edge>
    <edge id=":A2_6" function="internal">
        <lane id=":A2_6_0" index="0" speed="7.48" length="12.26" shape="224.80,427.60 225.28,430.92 226.70,433.30 229.07,434.72 232.40,435.20"/>
    </edge>
    <edge id=":A2_7" function="internal">
        <lane id=":A2_7_0" index="0" speed="11.11" length="24.80" shape="224.80,427.60 224.80,452.40"/>
    </edge>
    <edge id=":A2_8" function="internal">
        <lane id=":A2_8_0" index="0" speed="9.96" length="11.45" shape="221.60,427.60 220.72,433.73 218.10,438.10 217.96,438.18"/>
    </edge>
    <edge id=":A2_13" function="internal">
        <lane id=":A2_13_0" index="0" speed="9.96" length="11.13" shape="217.96,438.18 213.72,440.73 207.60,441.60"/>
    </edge>
    <edge id=":A2_9" function="internal">
        <lane id=":A2_9_0" index="0" speed="7.48" length="12.26" shape="207.60,435.20 210.92,434.73 213.30,433.30 214.72,430.92 215.20,427.60"/>
    </edge>
    <edge id=":A2_10" function="internal">
        <lane id=":A2_10_0" index="0" speed="13.89" length="24.80" shape="207.60,435.20 232.40,435.20"/>
    </edge>
    <edge id=":A2_11" function="internal">
        <lane id=":A2_11_0" index="0" speed="10.50" length="25.21" shape="207.60,438.40 215.12,439.27 220.50,441.90 223.73,446.27 224.80,452.40"/>
    </edge>
    <edge id=":A3_0" function="internal">
        <lane id=":A3_0_0" index="0" speed="8.19" length="14.93" shape="215.20,672.40 214.72,667.68 213.30,664.30 210.92,662.28 207.60,661.60"/>
    </edge>
    <edge id=":A3_1" function="internal">
        <lane id=":A3_1_0" index="0" speed="11.11" length="24.80" shape="215.20,672.40 215.20,647.60"/>
    </edge>
    <edge id=":A3_2" function="internal">
        <lane id=":A3_2_0" index="0" speed="10.50" length="10.43" shape="218.40,672.40 219.28,664.88 220.53,662.31"/>
    </edge>
    <edge id=":A3_12" function="internal">
        <lane id=":A3_12_0" index="0" speed="10.50" length="14.78" shape="220.53,662.31 221.90,659.50 226.28,656.28 232.40,655.20"/>
    </edge>
    <edge id=":A3_3" function="internal">
        <lane id=":A3_3_0" index="0" speed="8.19" length="14.93" shape="232.40,664.80 227.67,665.27 224.30,666.70 222.27,669.07 221.60,672.40"/>
    </edge>
    <edge id=":A3_4" function="internal">
        <lane id=":A3_4_0" index="0" speed="13.89" length="25.03" shape="232.40,664.80 225.01,664.30 218.12,663.20 212.18,662.10 207.60,661.60"/>
    </edge>
    <edge id=":A3_5" function="internal">
        <lane id=":A3_5_0" index="0" speed="10.50" length="25.21" shape="232.40,661.60 224.87,660.73 219.50,658.10 216.27,653.73 215.20,647.60"/>
    </edge>
    <edge id=":A3_6" function="internal">
        <lane id=":A3_6_0" index="0" speed="7.48" length="12.26" shape="224.80,647.60 225.28,650.93 226.70,653.30 229.07,654.73 232.40,655.20"/>
    </edge>
    <edge id=":A3_7" function="internal">
        <lane id=":A3_7_0" index="0" speed="11.11" length="25.03" shape="224.80,647.60 224.30,654.99 223.20,661.88 222.10,667.82 221.60,672.40"/>
    </edge>
    <edge id=":A3_8" function="internal">
        <lane id=":A3_8_0" index="0" speed="9.96" length="11.45" shape="221.60,647.60 220.72,653.73 218.10,658.10 217.96,658.18"/>
    </edge>
    <edge id=":A3_13" function="internal">
        <lane id=":A3_13_0" index="0" speed="9.96" length="11.13" shape="217.96,658.18 213.72,660.73 207.60,661.60"/>
    </edge>
    <edge id=":A3_9" function="internal">
        <lane id=":A3_9_0" index="0" speed="7.48" length="12.26" shape="207.60,655.20 210.92,654.73 213.30,653.30 214.72,650.93 215.20,647.60"/>
    </edge>
    <edge id=":A3_10" function="internal">
        <lane id=":A3_10_0" index="0" speed="13.89" length="24.80" shape="207.60,655.20 232.40,655.20"/>
    </edge>
    <edge id=":A3_11" function="internal">
        <lane id=":A3_11_0" index="0" speed="9.96" length="22.58" shape="207.60,658.40 213.72,659.27 218.10,661.90 220.72,666.27 221.60,672.40"/>
    </edge>
    <edge id=":B1_0" function="internal">
        <lane id=":B1_0_0" index="0" speed="7.48" length="12.26" shape="435.20,232.40 434.73,229.08 433.30,226.70 430.92,225.28 427.60,224.80"/>
    </edge>
    <edge id=":B1_1" function="internal">
        <lane id=":B1_1_0" index="0" speed="11.11" length="25.03" shape="435.20,232.40 435.70,225.01 436.80,218.12 437.90,212.18 438.40,207.60"/>
    </edge>
    <edge id=":B1_2" function="internal">
        <lane id=":B1_2_0" index="0" speed="10.50" length="13.76" shape="438.40,232.40 439.27,224.87 441.90,219.50 442.06,219.38"/>
    </edge>
    <edge id=":B1_12" function="internal">
        <lane id=":B1_12_0" index="0" speed="10.50" length="11.45" shape="442.06,219.38 446.27,216.27 452.40,215.20"/>
    </edge>
    <edge id=":B1_3" function="internal">
        <lane id=":B1_3_0" index="0" speed="7.48" length="12.26" shape="452.40,224.80 449.08,225.28 446.70,226.70 445.28,229.07 444.80,232.40"/>
    </edge>
    <edge id=":B1_4" function="internal">
        <lane id=":B1_4_0" index="0" speed="13.89" length="24.80" shape="452.40,224.80 427.60,224.80"/>
    </edge>
    <edge id=":B1_5" function="internal">
        <lane id=":B1_5_0" index="0" speed="9.96" length="22.58" shape="452.40,221.60 446.27,220.72 441.90,218.10 439.27,213.72 438.40,207.60"/>
    </edge>
    <edge id=":B1_6" function="internal">
        <lane id=":B1_6_0" index="0" speed="7.48" length="12.26" shape="444.80,207.60 445.27,210.92 446.70,213.30 449.08,214.72 452.40,215.20"/>
    </edge>
    <edge id=":B1_7" function="internal">
        <lane id=":B1_7_0" index="0" speed="11.11" length="24.80" shape="444.80,207.60 444.80,232.40"/>
    </edge>
    <edge id=":B1_8" function="internal">
        <lane id=":B1_8_0" index="0" speed="10.50" length="10.43" shape="441.60,207.60 440.73,215.12 439.47,217.69"/>
    </edge>
    <edge id=":B1_13" function="internal">
        <lane id=":B1_13_0" index="0" speed="10.50" length="14.78" shape="439.47,217.69 438.10,220.50 433.73,223.73 427.60,224.80"/>
    </edge>
    <edge id=":B1_9" function="internal">
        <lane id=":B1_9_0" index="0" speed="8.19" length="14.93" shape="427.60,215.20 432.32,214.72 435.70,213.30 437.72,210.92 438.40,207.60"/>
    </edge>
    <edge id=":B1_10" function="internal">
        <lane id=":B1_10_0" index="0" speed="13.89" length="24.80" shape="427.60,215.20 452.40,215.20"/>
    </edge>
    <edge id=":B1_11" function="internal">
        <lane id=":B1_11_0" index="0" speed="10.50" length="25.21" shape="427.60,218.40 435.12,219.28 440.50,221.90 443.73,226.28 444.80,232.40"/>
    </edge>
    <edge id=":B2_0" function="internal">
        <lane id=":B2_0_0" index="0" speed="7.48" length="12.26" shape="435.20,452.40 434.73,449.08 433.30,446.70 430.92,445.28 427.60,444.80"/>
    </edge>
    <edge id=":B2_1" function="internal">
        <lane id=":B2_1_0" index="0" speed="11.11" length="24.80" shape="435.20,452.40 435.20,427.60"/>
    </edge>
    <edge id=":B2_2" function="internal">
        <lane id=":B2_2_0" index="0" speed="10.50" length="13.76" shape="438.40,452.40 439.27,444.88 441.90,439.50 442.06,439.38"/>
    </edge>
    <edge id=":B2_12" function="internal">
        <lane id=":B2_12_0" index="0" speed="10.50" length="11.45" shape="442.06,439.38 446.27,436.27 452.40,435.20"/>
    </edge>
    <edge id=":B2_3" function="internal">
        <lane id=":B2_3_0" index="0" speed="7.48" length="12.26" shape="452.40,444.80 449.08,445.27 446.70,446.70 445.28,449.08 444.80,452.40"/>
    </edge>
    <edge id=":B2_4" function="internal">
        <lane id=":B2_4_0" index="0" speed="13.89" length="24.80" shape="452.40,444.80 427.60,444.80"/>
    </edge>
    <edge id=":B2_5" function="internal">
        <lane id=":B2_5_0" index="0" speed="10.50" length="25.21" shape="452.40,441.60 444.88,440.73 439.50,438.10 436.27,433.73 435.20,427.60"/>
    </edge>
    <edge id=":B2_6" function="internal">
        <lane id=":B2_6_0" index="0" speed="7.48" length="12.26" shape="444.80,427.60 445.27,430.92 446.70,433.30 449.08,434.72 452.40,435.20"/>
    </edge>
    <edge id=":B2_7" function="internal">
        <lane id=":B2_7_0" index="0" speed="11.11" length="24.80" shape="444.80,427.60 444.80,452.40"/>
    </edge>
    <edge id=":B2_8" function="internal">
        <lane id=":B2_8_0" index="0" speed="10.50" length="13.76" shape="441.60,427.60 440.73,435.12 438.10,440.50 437.94,440.62"/>
    </edge>
    <edge id=":B2_13" function="internal">
        <lane id=":B2_13_0" index="0" speed="10.50" length="11.45" shape="437.94,440.62 433.73,443.73 427.60,444.80"/>
    </edge>
    <edge id=":B2_9" function="internal">
        <lane id=":B2_9_0" index="0" speed="7.48" length="12.26" shape="427.60,435.20 430.92,434.73 433.30,433.30 434.72,430.92 435.20,427.60"/>
    </edge>
    <edge id=":B2_10" function="internal">
        <lane id=":B2_10_0" index="0" speed="13.89" length="24.80" shape="427.60,435.20 452.40,435.20"/>
    </edge>
    <edge id=":B2_11" function="internal">
        <lane id=":B2_11_0" index="0" speed="10.50" length="25.21" shape="427.60,438.40 435.12,439.27 440.50,441.90 443.73,446.27 444.80,452.40"/>
    </edge>
    <edge id=":B3_0" function="internal">
        <lane id=":B3_0_0" index="0" speed="7.48" length="12.26" shape="435.20,672.40 434.73,669.07 433.30,666.70 430.92,665.27 427.60,664.80"/>
    </edge>
    <edge id=":B3_1" function="internal">
        <lane id=":B3_1_0" index="0" speed="11.11" length="24.80" shape="435.20,672.40 435.20,647.60"/>
    </edge>
    <edge id=":B3_2" function="internal">
        <lane id=":B3_2_0" index="0" speed="10.50" length="10.43" shape="438.40,672.40 439.27,664.88 440.53,662.31"/>
    </edge>
    <edge id=":B3_12" function="internal">
        <lane id=":B3_12_0" index="0" speed="10.50" length="14.78" shape="440.53,662.31 441.90,659.50 446.27,656.28 452.40,655.20"/>
    </edge>
    <edge id=":B3_3" function="internal">
        <lane id=":B3_3_0" index="0" speed="8.19" length="14.93" shape="452.40,664.80 447.68,665.27 444.30,666.70 442.28,669.07 441.60,672.40"/>
    </edge>
    <edge id=":B3_4" function="internal">
        <lane id=":B3_4_0" index="0" speed="13.89" length="24.80" shape="452.40,664.80 427.60,664.80"/>
    </edge>
    <edge id=":B3_5" function="internal">
        <lane id=":B3_5_0" index="0" speed="10.50" length="25.21" shape="452.40,661.60 444.88,660.73 439.50,658.10 436.27,653.73 435.20,647.60"/>
    </edge>
    <edge id=":B3_6" function="internal">
        <lane id=":B3_6_0" index="0" speed="7.48" length="12.26" shape="444.80,647.60 445.27,650.93 446.70,653.30 449.08,654.73 452.40,655.20"/>
    </edge>
    <edge id=":B3_7" function="internal">
        <lane id=":B3_7_0" index="0" speed="11.11" length="25.03" shape="444.80,647.60 444.30,654.99 443.20,661.88 442.10,667.82 441.60,672.40"/>
    </edge>
    <edge id=":B3_8" function="internal">
        <lane id=":B3_8_0" index="0" speed="10.50" length="13.76" shape="441.60,647.60 440.73,655.12 438.10,660.50 437.94,660.62"/>
    </edge>
    <edge id=":B3_13" function="internal">
        <lane id=":B3_13_0" index="0" speed="10.50" length="11.45" shape="437.94,660.62 433.73,663.72 427.60,664.80"/>
    </edge>
    <edge id=":B3_9" function="internal">
        <lane id=":B3_9_0" index="0" speed="7.48" length="12.26" shape="427.60,655.20 430.92,654.73 433.30,653.30 434.72,650.93 435.20,647.60"/>
    </edge>
    <edge id=":B3_10" function="internal">
        <lane id=":B3_10_0" index="0" speed="13.89" length="24.80" shape="427.60,655.20 452.40,655.20"/>
    </edge>
    <edge id=":B3_11" function="internal">
        <lane id=":B3_11_0" index="0" speed="9.96" length="22.58" shape="427.60,658.40 433.73,659.27 438.10,661.90 440.73,666.27 441.60,672.40"/>
    </edge>
    <edge id=":C1_0" function="internal">
        <lane id=":C1_0_0" index="0" speed="7.48" length="12.26" shape="655.20,232.40 654.73,229.08 653.30,226.70 650.93,225.28 647.60,224.80"/>
    </edge>
    <edge id=":C1_1" function="internal">
        <lane id=":C1_1_0" index="0" speed="11.11" length="25.03" shape="655.20,232.40 655.70,225.01 656.80,218.12 657.90,212.18 658.40,207.60"/>
    </edge>
    <edge id=":C1_2" function="internal">
        <lane id=":C1_2_0" index="0" speed="9.96" length="11.45" shape="658.40,232.40 659.27,226.28 661.90,221.90 662.04,221.82"/>
    </edge>
    <edge id=":C1_12" function="internal">
        <lane id=":C1_12_0" index="0" speed="9.96" length="11.13" shape="662.04,221.82 666.27,219.28 672.40,218.40"/>
    </edge>
    <edge id=":C1_3" function="internal">
        <lane id=":C1_3_0" index="0" speed="7.48" length="12.26" shape="672.40,224.80 669.07,225.28 666.70,226.70 665.27,229.07 664.80,232.40"/>
    </edge>
    <edge id=":C1_4" function="internal">
        <lane id=":C1_4_0" index="0" speed="13.89" length="24.80" shape="672.40,224.80 647.60,224.80"/>
    </edge>
    <edge id=":C1_5" function="internal">
        <lane id=":C1_5_0" index="0" speed="9.96" length="22.58" shape="672.40,221.60 666.27,220.72 661.90,218.10 659.27,213.72 658.40,207.60"/>
    </edge>
    <edge id=":C1_6" function="internal">
        <lane id=":C1_6_0" index="0" speed="8.19" length="14.93" shape="664.80,207.60 665.27,212.33 666.70,215.70 669.07,217.73 672.40,218.40"/>
    </edge>
    <edge id=":C1_7" function="internal">
        <lane id=":C1_7_0" index="0" speed="11.11" length="24.80" shape="664.80,207.60 664.80,232.40"/>
    </edge>
    <edge id=":C1_8" function="internal">
        <lane id=":C1_8_0" index="0" speed="10.50" length="10.43" shape="661.60,207.60 660.73,215.12 659.47,217.69"/>
    </edge>
    <edge id=":C1_13" function="internal">
        <lane id=":C1_13_0" index="0" speed="10.50" length="14.78" shape="659.47,217.69 658.10,220.50 653.73,223.73 647.60,224.80"/>
    </edge>
    <edge id=":C1_9" function="internal">
        <lane id=":C1_9_0" index="0" speed="8.19" length="14.93" shape="647.60,215.20 652.32,214.72 655.70,213.30 657.72,210.92 658.40,207.60"/>
    </edge>
    <edge id=":C1_10" function="internal">
        <lane id=":C1_10_0" index="0" speed="13.89" length="25.03" shape="647.60,215.20 654.99,215.70 661.88,216.80 667.82,217.90 672.40,218.40"/>
    </edge>
    <edge id=":C1_11" function="internal">
        <lane id=":C1_11_0" index="0" speed="10.50" length="25.21" shape="647.60,218.40 655.12,219.28 660.50,221.90 663.72,226.28 664.80,232.40"/>
    </edge>
    <edge id=":C2_0" function="internal">
        <lane id=":C2_0_0" index="0" speed="7.48" length="12.26" shape="655.20,452.40 654.73,449.08 653.30,446.70 650.93,445.28 647.60,444.80"/>
    </edge>
    <edge id=":C2_1" function="internal">
        <lane id=":C2_1_0" index="0" speed="11.11" length="24.80" shape="655.20,452.40 655.20,427.60"/>
    </edge>
    <edge id=":C2_2" function="internal">
        <lane id=":C2_2_0" index="0" speed="9.96" length="11.45" shape="658.40,452.40 659.27,446.27 661.90,441.90 662.04,441.82"/>
    </edge>
    <edge id=":C2_12" function="internal">
        <lane id=":C2_12_0" index="0" speed="9.96" length="11.13" shape="662.04,441.82 666.27,439.27 672.40,438.40"/>
    </edge>
    <edge id=":C2_3" function="internal">
        <lane id=":C2_3_0" index="0" speed="7.48" length="12.26" shape="672.40,444.80 669.07,445.27 666.70,446.70 665.27,449.08 664.80,452.40"/>
    </edge>
    <edge id=":C2_4" function="internal">
        <lane id=":C2_4_0" index="0" speed="13.89" length="24.80" shape="672.40,444.80 647.60,444.80"/>
    </edge>
    <edge id=":C2_5" function="internal">
        <lane id=":C2_5_0" index="0" speed="10.50" length="25.21" shape="672.40,441.60 664.88,440.73 659.50,438.10 656.28,433.73 655.20,427.60"/>
    </edge>
    <edge id=":C2_6" function="internal">
        <lane id=":C2_6_0" index="0" speed="8.19" length="14.93" shape="664.80,427.60 665.27,432.32 666.70,435.70 669.07,437.72 672.40,438.40"/>
    </edge>
    <edge id=":C2_7" function="internal">
        <lane id=":C2_7_0" index="0" speed="11.11" length="24.80" shape="664.80,427.60 664.80,452.40"/>
    </edge>
    <edge id=":C2_8" function="internal">
        <lane id=":C2_8_0" index="0" speed="10.50" length="13.76" shape="661.60,427.60 660.73,435.12 658.10,440.50 657.94,440.62"/>
    </edge>
    <edge id=":C2_13" function="internal">
        <lane id=":C2_13_0" index="0" speed="10.50" length="11.45" shape="657.94,440.62 653.73,443.73 647.60,444.80"/>
    </edge>
    <edge id=":C2_9" function="internal">
        <lane id=":C2_9_0" index="0" speed="7.48" length="12.26" shape="647.60,435.20 650.93,434.73 653.30,433.30 654.73,430.92 655.20,427.60"/>
    </edge>
    <edge id=":C2_10" function="internal">
        <lane id=":C2_10_0" index="0" speed="13.89" length="25.03" shape="647.60,435.20 654.99,435.70 661.88,436.80 667.82,437.90 672.40,438.40"/>
    </edge>
    <edge id=":C2_11" function="internal">
        <lane id=":C2_11_0" index="0" speed="10.50" length="25.21" shape="647.60,438.40 655.12,439.27 660.50,441.90 663.72,446.27 664.80,452.40"/>
    </edge>
    <edge id=":C3_0" function="internal">
        <lane id=":C3_0_0" index="0" speed="7.48" length="12.26" shape="655.20,672.40 654.73,669.07 653.30,666.70 650.93,665.27 647.60,664.80"/>
    </edge>
    <edge id=":C3_1" function="internal">
        <lane id=":C3_1_0" index="0" speed="11.11" length="24.80" shape="655.20,672.40 655.20,647.60"/>
    </edge>
    <edge id=":C3_2" function="internal">
        <lane id=":C3_2_0" index="0" speed="9.96" length="7.58" shape="658.40,672.40 659.27,666.27 659.99,665.08"/>
    </edge>
    <edge id=":C3_12" function="internal">
        <lane id=":C3_12_0" index="0" speed="9.96" length="14.99" shape="659.99,665.08 661.90,661.90 666.27,659.27 672.40,658.40"/>
    </edge>
    <edge id=":C3_3" function="internal">
        <lane id=":C3_3_0" index="0" speed="8.19" length="14.93" shape="672.40,664.80 667.68,665.27 664.30,666.70 662.28,669.07 661.60,672.40"/>
    </edge>
    <edge id=":C3_4" function="internal">
        <lane id=":C3_4_0" index="0" speed="13.89" length="24.80" shape="672.40,664.80 647.60,664.80"/>
    </edge>
    <edge id=":C3_5" function="internal">
        <lane id=":C3_5_0" index="0" speed="10.50" length="25.21" shape="672.40,661.60 664.88,660.73 659.50,658.10 656.28,653.73 655.20,647.60"/>
    </edge>
    <edge id=":C3_6" function="internal">
        <lane id=":C3_6_0" index="0" speed="8.19" length="14.93" shape="664.80,647.60 665.27,652.32 666.70,655.70 669.07,657.72 672.40,658.40"/>
    </edge>
    <edge id=":C3_7" function="internal">
        <lane id=":C3_7_0" index="0" speed="11.11" length="25.03" shape="664.80,647.60 664.30,654.99 663.20,661.88 662.10,667.82 661.60,672.40"/>
    </edge>
    <edge id=":C3_8" function="internal">
        <lane id=":C3_8_0" index="0" speed="10.50" length="13.76" shape="661.60,647.60 660.73,655.12 658.10,660.50 657.94,660.62"/>
    </edge>
    <edge id=":C3_13" function="internal">
        <lane id=":C3_13_0" index="0" speed="10.50" length="11.45" shape="657.94,660.62 653.73,663.72 647.60,664.80"/>
    </edge>
    <edge id=":C3_9" function="internal">
        <lane id=":C3_9_0" index="0" speed="7.48" length="12.26" shape="647.60,655.20 650.93,654.73 653.30,653.30 654.73,650.93 655.20,647.60"/>
    </edge>
    <edge id=":C3_10" function="internal">
        <lane id=":C3_10_0" index="0" speed="13.89" length="25.03" shape="647.60,655.20 654.99,655.70 661.88,656.80 667.82,657.90 672.40,658.40"/>
    </edge>
    <edge id=":C3_11" function="internal">
        <lane id=":C3_11_0" index="0" speed="9.96" length="22.58" shape="647.60,658.40 653.73,659.27 658.10,661.90 660.73,666.27 661.60,672.40"/>
    </edge>

    <edge id="A1-A2" from="A1" to="A2" priority="-1">
        <lane id="A1-A2_0" index="0" speed="11.11" length="195.20" shape="224.80,232.40 224.80,427.60"/>
        <lane id="A1-A2_1" index="1" speed="11.11" length="195.20" shape="221.60,232.40 221.60,427.60"/>
    </edge>
    <edge id="A1-B1" from="A1" to="B1" priority="-1">
        <lane id="A1-B1_0" index="0" speed="13.89" length="195.20" shape="232.40,215.20 427.60,215.20"/>
        <lane id="A1-B1_1" index="1" speed="13.89" length="195.20" shape="232.40,218.40 427.60,218.40"/>
    </edge>
    <edge id="A1-southA" from="A1" to="southA" priority="-1">
        <lane id="A1-southA_0" index="0" speed="11.11" length="207.60" shape="218.40,207.60 218.40,0.00"/>
    </edge>
    <edge id="A1-west1" from="A1" to="west1" priority="-1">
        <lane id="A1-west1_0" index="0" speed="13.89" length="207.60" shape="207.60,221.60 0.00,221.60"/>
    </edge>
    <edge id="A2-A1" from="A2" to="A1" priority="-1">
        <lane id="A2-A1_0" index="0" speed="11.11" length="195.20" shape="215.20,427.60 215.20,232.40"/>
        <lane id="A2-A1_1" index="1" speed="11.11" length="195.20" shape="218.40,427.60 218.40,232.40"/>
    </edge>
    <edge id="A2-A3" from="A2" to="A3" priority="-1">
        <lane id="A2-A3_0" index="0" speed="11.11" length="195.20" shape="224.80,452.40 224.80,647.60"/>
        <lane id="A2-A3_1" index="1" speed="11.11" length="195.20" shape="221.60,452.40 221.60,647.60"/>
    </edge>
    <edge id="A2-B2" from="A2" to="B2" priority="-1">
        <lane id="A2-B2_0" index="0" speed="13.89" length="195.20" shape="232.40,435.20 427.60,435.20"/>
        <lane id="A2-B2_1" index="1" speed="13.89" length="195.20" shape="232.40,438.40 427.60,438.40"/>
    </edge>
    <edge id="A2-west2" from="A2" to="west2" priority="-1">
        <lane id="A2-west2_0" index="0" speed="13.89" length="207.60" shape="207.60,441.60 0.00,441.60"/>
    </edge>
    <edge id="A3-A2" from="A3" to="A2" priority="-1">
        <lane id="A3-A2_0" index="0" speed="11.11" length="195.20" shape="215.20,647.60 215.20,452.40"/>
        <lane id="A3-A2_1" index="1" speed="11.11" length="195.20" shape="218.40,647.60 218.40,452.40"/>
    </edge>
    <edge id="A3-B3" from="A3" to="B3" priority="-1">
        <lane id="A3-B3_0" index="0" speed="13.89" length="195.20" shape="232.40,655.20 427.60,655.20"/>
        <lane id="A3-B3_1" index="1" speed="13.89" length="195.20" shape="232.40,658.40 427.60,658.40"/>
    </edge>
    <edge id="A3-northA" from="A3" to="northA" priority="-1">
        <lane id="A3-northA_0" index="0" speed="11.11" length="207.60" shape="221.60,672.40 221.60,880.00"/>
    </edge>
    <edge id="A3-west3" from="A3" to="west3" priority="-1">
        <lane id="A3-west3_0" index="0" speed="13.89" length="207.60" shape="207.60,661.60 0.00,661.60"/>
    </edge>
    <edge id="B1-A1" from="B1" to="A1" priority="-1">
        <lane id="B1-A1_0" index="0" speed="13.89" length="195.20" shape="427.60,224.80 232.40,224.80"/>
        <lane id="B1-A1_1" index="1" speed="13.89" length="195.20" shape="427.60,221.60 232.40,221.60"/>
    </edge>
    <edge id="B1-B2" from="B1" to="B2" priority="-1">
        <lane id="B1-B2_0" index="0" speed="11.11" length="195.20" shape="444.80,232.40 444.80,427.60"/>
        <lane id="B1-B2_1" index="1" speed="11.11" length="195.20" shape="441.60,232.40 441.60,427.60"/>
    </edge>
    <edge id="B1-C1" from="B1" to="C1" priority="-1">
        <lane id="B1-C1_0" index="0" speed="13.89" length="195.20" shape="452.40,215.20 647.60,215.20"/>
        <lane id="B1-C1_1" index="1" speed="13.89" length="195.20" shape="452.40,218.40 647.60,218.40"/>
    </edge>
    <edge id="B1-southB" from="B1" to="southB" priority="-1">
        <lane id="B1-southB_0" index="0" speed="11.11" length="207.60" shape="438.40,207.60 438.40,0.00"/>
    </edge>
    <edge id="B2-A2" from="B2" to="A2" priority="-1">
        <lane id="B2-A2_0" index="0" speed="13.89" length="195.20" shape="427.60,444.80 232.40,444.80"/>
        <lane id="B2-A2_1" index="1" speed="13.89" length="195.20" shape="427.60,441.60 232.40,441.60"/>
    </edge>
    <edge id="B2-B1" from="B2" to="B1" priority="-1">
        <lane id="B2-B1_0" index="0" speed="11.11" length="195.20" shape="435.20,427.60 435.20,232.40"/>
        <lane id="B2-B1_1" index="1" speed="11.11" length="195.20" shape="438.40,427.60 438.40,232.40"/>
    </edge>
    <edge id="B2-B3" from="B2" to="B3" priority="-1">
        <lane id="B2-B3_0" index="0" speed="11.11" length="195.20" shape="444.80,452.40 444.80,647.60"/>
        <lane id="B2-B3_1" index="1" speed="11.11" length="195.20" shape="441.60,452.40 441.60,647.60"/>
    </edge>
    <edge id="B2-C2" from="B2" to="C2" priority="-1">
        <lane id="B2-C2_0" index="0" speed="13.89" length="195.20" shape="452.40,435.20 647.60,435.20"/>
        <lane id="B2-C2_1" index="1" speed="13.89" length="195.20" shape="452.40,438.40 647.60,438.40"/>
    </edge>
    <edge id="B3-A3" from="B3" to="A3" priority="-1">
        <lane id="B3-A3_0" index="0" speed="13.89" length="195.20" shape="427.60,664.80 232.40,664.80"/>
        <lane id="B3-A3_1" index="1" speed="13.89" length="195.20" shape="427.60,661.60 232.40,661.60"/>
    </edge>
    <edge id="B3-B2" from="B3" to="B2" priority="-1">
        <lane id="B3-B2_0" index="0" speed="11.11" length="195.20" shape="435.20,647.60 435.20,452.40"/>
        <lane id="B3-B2_1" index="1" speed="11.11" length="195.20" shape="438.40,647.60 438.40,452.40"/>
    </edge>
    <edge id="B3-C3" from="B3" to="C3" priority="-1">
        <lane id="B3-C3_0" index="0" speed="13.89" length="195.20" shape="452.40,655.20 647.60,655.20"/>
        <lane id="B3-C3_1" index="1" speed="13.89" length="195.20" shape="452.40,658.40 647.60,658.40"/>
    </edge>
    <edge id="B3-northB" from="B3" to="northB" priority="-1">
        <lane id="B3-northB_0" index="0" speed="11.11" length="207.60" shape="441.60,672.40 441.60,880.00"/>
    </edge>
    <edge id="C1-B1" from="C1" to="B1" priority="-1">
        <lane id="C1-B1_0" index="0" speed="13.89" length="195.20" shape="647.60,224.80 452.40,224.80"/>
        <lane id="C1-B1_1" index="1" speed="13.89" length="195.20" shape="647.60,221.60 452.40,221.60"/>
    </edge>
    <edge id="C1-C2" from="C1" to="C2" priority="-1">
        <lane id="C1-C2_0" index="0" speed="11.11" length="195.20" shape="664.80,232.40 664.80,427.60"/>
        <lane id="C1-C2_1" index="1" speed="11.11" length="195.20" shape="661.60,232.40 661.60,427.60"/>
    </edge>
    <edge id="C1-east1" from="C1" to="east1" priority="-1">
        <lane id="C1-east1_0" index="0" speed="13.89" length="207.60" shape="672.40,218.40 880.00,218.40"/>
    </edge>
    <edge id="C1-southC" from="C1" to="southC" priority="-1">
        <lane id="C1-southC_0" index="0" speed="11.11" length="207.60" shape="658.40,207.60 658.40,0.00"/>
    </edge>
    <edge id="C2-B2" from="C2" to="B2" priority="-1">
        <lane id="C2-B2_0" index="0" speed="13.89" length="195.20" shape="647.60,444.80 452.40,444.80"/>
        <lane id="C2-B2_1" index="1" speed="13.89" length="195.20" shape="647.60,441.60 452.40,441.60"/>
    </edge>
    <edge id="C2-C1" from="C2" to="C1" priority="-1">
        <lane id="C2-C1_0" index="0" speed="11.11" length="195.20" shape="655.20,427.60 655.20,232.40"/>
        <lane id="C2-C1_1" index="1" speed="11.11" length="195.20" shape="658.40,427.60 658.40,232.40"/>
    </edge>
    <edge id="C2-C3" from="C2" to="C3" priority="-1">
        <lane id="C2-C3_0" index="0" speed="11.11" length="195.20" shape="664.80,452.40 664.80,647.60"/>
        <lane id="C2-C3_1" index="1" speed="11.11" length="195.20" shape="661.60,452.40 661.60,647.60"/>
    </edge>
    <edge id="C2-east2" from="C2" to="east2" priority="-1">
        <lane id="C2-east2_0" index="0" speed="13.89" length="207.60" shape="672.40,438.40 880.00,438.40"/>
    </edge>
    <edge id="C3-B3" from="C3" to="B3" priority="-1">
        <lane id="C3-B3_0" index="0" speed="13.89" length="195.20" shape="647.60,664.80 452.40,664.80"/>
        <lane id="C3-B3_1" index="1" speed="13.89" length="195.20" shape="647.60,661.60 452.40,661.60"/>
    </edge>
    <edge id="C3-C2" from="C3" to="C2" priority="-1">
        <lane id="C3-C2_0" index="0" speed="11.11" length="195.20" shape="655.20,647.60 655.20,452.40"/>
        <lane id="C3-C2_1" index="1" speed="11.11" length="195.20" shape="658.40,647.60 658.40,452.40"/>
    </edge>
    <edge id="C3-east3" from="C3" to="east3" priority="-1">
        <lane id="C3-east3_0" index="0" speed="13.89" length="207.60" shape="672.40,658.40 880.00,658.40"/>
    </edge>
    <edge id="C3-northC" from="C3" to="northC" priority="-1">
        <lane id="C3-northC_0" index="0" speed="11.11" length="207.60" shape="661.60,672.40 661.60,880.00"/>
    </edge>
    <edge id="east1-C1" from="east1" to="C1" priority="-1">
        <lane id="east1-C1_0" index="0" speed="13.89" length="207.60" shape="880.00,224.80 672.40,224.80"/>
        <lane id="east1-C1_1" index="1" speed="13.89" length="207.60" shape="880.00,221.60 672.40,221.60"/>
    </edge>
    <edge id="east2-C2" from="east2" to="C2" priority="-1">
        <lane id="east2-C2_0" index="0" speed="13.89" length="207.60" shape="880.00,444.80 672.40,444.80"/>
        <lane id="east2-C2_1" index="1" speed="13.89" length="207.60" shape="880.00,441.60 672.40,441.60"/>
    </edge>
    <edge id="east3-C3" from="east3" to="C3" priority="-1">
        <lane id="east3-C3_0" index="0" speed="13.89" length="207.60" shape="880.00,664.80 672.40,664.80"/>
        <lane id="east3-C3_1" index="1" speed="13.89" length="207.60" shape="880.00,661.60 672.40,661.60"/>
    </edge>
    <edge id="northA-A3" from="northA" to="A3" priority="-1">
        <lane id="northA-A3_0" index="0" speed="11.11" length="207.60" shape="215.20,880.00 215.20,672.40"/>
        <lane id="northA-A3_1" index="1" speed="11.11" length="207.60" shape="218.40,880.00 218.40,672.40"/>
    </edge>
    <edge id="northB-B3" from="northB" to="B3" priority="-1">
        <lane id="northB-B3_0" index="0" speed="11.11" length="207.60" shape="435.20,880.00 435.20,672.40"/>
        <lane id="northB-B3_1" index="1" speed="11.11" length="207.60" shape="438.40,880.00 438.40,672.40"/>
    </edge>
    <edge id="northC-C3" from="northC" to="C3" priority="-1">
        <lane id="northC-C3_0" index="0" speed="11.11" length="207.60" shape="655.20,880.00 655.20,672.40"/>
        <lane id="northC-C3_1" index="1" speed="11.11" length="207.60" shape="658.40,880.00 658.40,672.40"/>
    </edge>
    <edge id="southA-A1" from="southA" to="A1" priority="-1">
        <lane id="southA-A1_0" index="0" speed="11.11" length="207.60" shape="224.80,0.00 224.80,207.60"/>
        <lane id="southA-A1_1" index="1" speed="11.11" length="207.60" shape="221.60,0.00 221.60,207.60"/>
    </edge>
    <edge id="southB-B1" from="southB" to="B1" priority="-1">
        <lane id="southB-B1_0" index="0" speed="11.11" length="207.60" shape="444.80,0.00 444.80,207.60"/>
        <lane id="southB-B1_1" index="1" speed="11.11" length="207.60" shape="441.60,0.00 441.60,207.60"/>
    </edge>
    <edge id="southC-C1" from="southC" to="C1" priority="-1">
        <lane id="southC-C1_0" index="0" speed="11.11" length="207.60" shape="664.80,0.00 664.80,207.60"/>
        <lane id="southC-C1_1" index="1" speed="11.11" length="207.60" shape="661.60,0.00 661.60,207.60"/>
    </edge>
    <edge id="west1-A1" from="west1" to="A1" priority="-1">
        <lane id="west1-A1_0" index="0" speed="13.89" length="207.60" shape="0.00,215.20 207.60,215.20"/>
        <lane id="west1-A1_1" index="1" speed="13.89" length="207.60" shape="0.00,218.40 207.60,218.40"/>
    </edge>
    <edge id="west2-A2" from="west2" to="A2" priority="-1">
        <lane id="west2-A2_0" index="0" speed="13.89" length="207.60" shape="0.00,435.20 207.60,435.20"/>
        <lane id="west2-A2_1" index="1" speed="13.89" length="207.60" shape="0.00,438.40 207.60,438.40"/>
    </edge>
    <edge id="west3-A3" from="west3" to="A3" priority="-1">
        <lane id="west3-A3_0" index="0" speed="13.89" length="207.60" shape="0.00,655.20 207.60,655.20"/>
        <lane id="west3-A3_1" index="1" speed="13.89" length="207.60" shape="0.00,658.40 207.60,658.40"/>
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

    <junction id="A1" type="traffic_light" x="220.00" y="220.00" incLanes="A2-A1_0 A2-A1_1 B1-A1_0 B1-A1_1 southA-A1_0 southA-A1_1 west1-A1_0 west1-A1_1" intLanes=":A1_0_0 :A1_1_0 :A1_12_0 :A1_3_0 :A1_4_0 :A1_5_0 :A1_6_0 :A1_7_0 :A1_13_0 :A1_9_0 :A1_10_0 :A1_11_0" shape="213.60,232.40 226.40,232.40 227.07,229.07 227.90,227.90 229.07,227.07 230.57,226.57 232.40,226.40 232.40,213.60 229.07,212.93 227.90,212.10 227.07,210.93 226.57,209.43 226.40,207.60 216.80,207.60 215.78,210.93 214.50,212.10 212.71,212.93 210.41,213.43 207.60,213.60 207.60,223.20 210.93,224.22 212.10,225.50 212.93,227.29 213.43,229.59" radius="6.00">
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
    <junction id="A2" type="traffic_light" x="220.00" y="440.00" incLanes="A3-A2_0 A3-A2_1 B2-A2_0 B2-A2_1 A1-A2_0 A1-A2_1 west2-A2_0 west2-A2_1" intLanes=":A2_0_0 :A2_1_0 :A2_12_0 :A2_3_0 :A2_4_0 :A2_5_0 :A2_6_0 :A2_7_0 :A2_13_0 :A2_9_0 :A2_10_0 :A2_11_0" shape="213.60,452.40 226.40,452.40 227.07,449.07 227.90,447.90 229.07,447.07 230.57,446.57 232.40,446.40 232.40,433.60 229.07,432.93 227.90,432.10 227.07,430.93 226.57,429.43 226.40,427.60 213.60,427.60 212.93,430.93 212.10,432.10 210.93,432.93 209.43,433.43 207.60,433.60 207.60,443.20 210.93,444.22 212.10,445.50 212.93,447.29 213.43,449.59" radius="6.00">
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
    <junction id="A3" type="traffic_light" x="220.00" y="660.00" incLanes="northA-A3_0 northA-A3_1 B3-A3_0 B3-A3_1 A2-A3_0 A2-A3_1 west3-A3_0 west3-A3_1" intLanes=":A3_0_0 :A3_1_0 :A3_12_0 :A3_3_0 :A3_4_0 :A3_5_0 :A3_6_0 :A3_7_0 :A3_13_0 :A3_9_0 :A3_10_0 :A3_11_0" shape="213.60,672.40 223.20,672.40 224.22,669.07 225.50,667.90 227.29,667.07 229.59,666.57 232.40,666.40 232.40,653.60 229.07,652.93 227.90,652.10 227.07,650.93 226.57,649.43 226.40,647.60 213.60,647.60 212.93,650.93 212.10,652.10 210.93,652.93 209.43,653.43 207.60,653.60 207.60,663.20 210.93,664.22 212.10,665.50 212.93,667.29 213.43,669.59" radius="6.00">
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
    <junction id="B1" type="traffic_light" x="440.00" y="220.00" incLanes="B2-B1_0 B2-B1_1 C1-B1_0 C1-B1_1 southB-B1_0 southB-B1_1 A1-B1_0 A1-B1_1" intLanes=":B1_0_0 :B1_1_0 :B1_12_0 :B1_3_0 :B1_4_0 :B1_5_0 :B1_6_0 :B1_7_0 :B1_13_0 :B1_9_0 :B1_10_0 :B1_11_0" shape="433.60,232.40 446.40,232.40 447.07,229.07 447.90,227.90 449.07,227.07 450.57,226.57 452.40,226.40 452.40,213.60 449.07,212.93 447.90,212.10 447.07,210.93 446.57,209.43 446.40,207.60 436.80,207.60 435.78,210.93 434.50,212.10 432.71,212.93 430.41,213.43 427.60,213.60 427.60,226.40 430.93,227.07 432.10,227.90 432.93,229.07 433.43,230.57" radius="6.00">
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
    <junction id="B2" type="traffic_light" x="440.00" y="440.00" incLanes="B3-B2_0 B3-B2_1 C2-B2_0 C2-B2_1 B1-B2_0 B1-B2_1 A2-B2_0 A2-B2_1" intLanes=":B2_0_0 :B2_1_0 :B2_12_0 :B2_3_0 :B2_4_0 :B2_5_0 :B2_6_0 :B2_7_0 :B2_13_0 :B2_9_0 :B2_10_0 :B2_11_0" shape="433.60,452.40 446.40,452.40 447.07,449.07 447.90,447.90 449.07,447.07 450.57,446.57 452.40,446.40 452.40,433.60 449.07,432.93 447.90,432.10 447.07,430.93 446.57,429.43 446.40,427.60 433.60,427.60 432.93,430.93 432.10,432.10 430.93,432.93 429.43,433.43 427.60,433.60 427.60,446.40 430.93,447.07 432.10,447.90 432.93,449.07 433.43,450.57" radius="6.00">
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
    <junction id="B3" type="traffic_light" x="440.00" y="660.00" incLanes="northB-B3_0 northB-B3_1 C3-B3_0 C3-B3_1 B2-B3_0 B2-B3_1 A3-B3_0 A3-B3_1" intLanes=":B3_0_0 :B3_1_0 :B3_12_0 :B3_3_0 :B3_4_0 :B3_5_0 :B3_6_0 :B3_7_0 :B3_13_0 :B3_9_0 :B3_10_0 :B3_11_0" shape="433.60,672.40 443.20,672.40 444.22,669.07 445.50,667.90 447.29,667.07 449.59,666.57 452.40,666.40 452.40,653.60 449.07,652.93 447.90,652.10 447.07,650.93 446.57,649.43 446.40,647.60 433.60,647.60 432.93,650.93 432.10,652.10 430.93,652.93 429.43,653.43 427.60,653.60 427.60,666.40 430.93,667.07 432.10,667.90 432.93,669.07 433.43,670.57" radius="6.00">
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
    <junction id="C1" type="traffic_light" x="660.00" y="220.00" incLanes="C2-C1_0 C2-C1_1 east1-C1_0 east1-C1_1 southC-C1_0 southC-C1_1 B1-C1_0 B1-C1_1" intLanes=":C1_0_0 :C1_1_0 :C1_12_0 :C1_3_0 :C1_4_0 :C1_5_0 :C1_6_0 :C1_7_0 :C1_13_0 :C1_9_0 :C1_10_0 :C1_11_0" shape="653.60,232.40 666.40,232.40 667.07,229.07 667.90,227.90 669.07,227.07 670.57,226.57 672.40,226.40 672.40,216.80 669.07,215.78 667.90,214.50 667.07,212.71 666.57,210.41 666.40,207.60 656.80,207.60 655.78,210.93 654.50,212.10 652.71,212.93 650.41,213.43 647.60,213.60 647.60,226.40 650.93,227.07 652.10,227.90 652.93,229.07 653.43,230.57" radius="6.00">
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
    <junction id="C2" type="traffic_light" x="660.00" y="440.00" incLanes="C3-C2_0 C3-C2_1 east2-C2_0 east2-C2_1 C1-C2_0 C1-C2_1 B2-C2_0 B2-C2_1" intLanes=":C2_0_0 :C2_1_0 :C2_12_0 :C2_3_0 :C2_4_0 :C2_5_0 :C2_6_0 :C2_7_0 :C2_13_0 :C2_9_0 :C2_10_0 :C2_11_0" shape="653.60,452.40 666.40,452.40 667.07,449.07 667.90,447.90 669.07,447.07 670.57,446.57 672.40,446.40 672.40,436.80 669.07,435.78 667.90,434.50 667.07,432.71 666.57,430.41 666.40,427.60 653.60,427.60 652.93,430.93 652.10,432.10 650.93,432.93 649.43,433.43 647.60,433.60 647.60,446.40 650.93,447.07 652.10,447.90 652.93,449.07 653.43,450.57" radius="6.00">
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
    <junction id="C3" type="traffic_light" x="660.00" y="660.00" incLanes="northC-C3_0 northC-C3_1 east3-C3_0 east3-C3_1 C2-C3_0 C2-C3_1 B3-C3_0 B3-C3_1" intLanes=":C3_0_0 :C3_1_0 :C3_12_0 :C3_3_0 :C3_4_0 :C3_5_0 :C3_6_0 :C3_7_0 :C3_13_0 :C3_9_0 :C3_10_0 :C3_11_0" shape="653.60,672.40 663.20,672.40 664.22,669.07 665.50,667.90 667.29,667.07 669.59,666.57 672.40,666.40 672.40,656.80 669.07,655.78 667.90,654.50 667.07,652.71 666.57,650.41 666.40,647.60 653.60,647.60 652.93,650.93 652.10,652.10 650.93,652.93 649.43,653.43 647.60,653.60 647.60,666.40 650.93,667.07 652.10,667.90 652.93,669.07 653.43,670.57" radius="6.00">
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
    <junction id="east1" type="dead_end" x="880.00" y="220.00" incLanes="C1-east1_0" intLanes="" shape="880.00,220.00 880.00,216.80 880.00,220.00" radius="6.00"/>
    <junction id="east2" type="dead_end" x="880.00" y="440.00" incLanes="C2-east2_0" intLanes="" shape="880.00,440.00 880.00,436.80 880.00,440.00" radius="6.00"/>
    <junction id="east3" type="dead_end" x="880.00" y="660.00" incLanes="C3-east3_0" intLanes="" shape="880.00,660.00 880.00,656.80 880.00,660.00" radius="6.00"/>
    <junction id="northA" type="dead_end" x="220.00" y="880.00" incLanes="A3-northA_0" intLanes="" shape="220.00,880.00 223.20,880.00 220.00,880.00" radius="6.00"/>
    <junction id="northB" type="dead_end" x="440.00" y="880.00" incLanes="B3-northB_0" intLanes="" shape="440.00,880.00 443.20,880.00 440.00,880.00" radius="6.00"/>
    <junction id="northC" type="dead_end" x="660.00" y="880.00" incLanes="C3-northC_0" intLanes="" shape="660.00,880.00 663.20,880.00 660.00,880.00" radius="6.00"/>
    <junction id="southA" type="dead_end" x="220.00" y="0.00" incLanes="A1-southA_0" intLanes="" shape="220.00,0.00 216.80,0.00 220.00,0.00" radius="6.00"/>
    <junction id="southB" type="dead_end" x="440.00" y="0.00" incLanes="B1-southB_0" intLanes="" shape="440.00,0.00 436.80,0.00 440.00,0.00" radius="6.00"/>
    <junction id="southC" type="dead_end" x="660.00" y="0.00" incLanes="C1-southC_0" intLanes="" shape="660.00,0.00 656.80,0.00 660.00,0.00" radius="6.00"/>
    <junction id="west1" type="dead_end" x="0.00" y="220.00" incLanes="A1-west1_0" intLanes="" shape="0.00,220.00 0.00,223.20 0.00,220.00" radius="6.00"/>
    <junction id="west2" type="dead_end" x="0.00" y="440.00" incLanes="A2-west2_0" intLanes="" shape="0.00,440.00 0.00,443.20 0.00,440.00" radius="6.00"/>
    <junction id="west3" type="dead_end" x="0.00" y="660.00" incLanes="A3-west3_0" intLanes="" shape="0.00,660.00 0.00,663.20 0.00,660.00" radius="6.00"/>

    <junction id=":A1_12_0" type="internal" x="222.06" y="219.38" incLanes=":A1_2_0 southA-A1_0" intLanes=":A1_4_0 :A1_5_0 :A1_6_0 :A1_7_0 :A1_10_0 :A1_11_0"/>
    <junction id=":A1_13_0" type="internal" x="220.01" y="214.92" incLanes=":A1_8_0 A2-A1_0" intLanes=":A1_0_0 :A1_1_0 :A1_4_0 :A1_5_0 :A1_10_0 :A1_11_0"/>
    <junction id=":A2_12_0" type="internal" x="222.06" y="439.38" incLanes=":A2_2_0 A1-A2_0" intLanes=":A2_4_0 :A2_5_0 :A2_6_0 :A2_7_0 :A2_10_0 :A2_11_0"/>
    <junction id=":A2_13_0" type="internal" x="217.96" y="438.18" incLanes=":A2_8_0 A3-A2_0" intLanes=":A2_0_0 :A2_1_0 :A2_4_0 :A2_5_0 :A2_10_0 :A2_11_0"/>
    <junction id=":A3_12_0" type="internal" x="220.53" y="662.31" incLanes=":A3_2_0 A2-A3_0" intLanes=":A3_4_0 :A3_5_0 :A3_6_0 :A3_7_0 :A3_10_0 :A3_11_0"/>
    <junction id=":A3_13_0" type="internal" x="217.96" y="658.18" incLanes=":A3_8_0 northA-A3_0" intLanes=":A3_0_0 :A3_1_0 :A3_4_0 :A3_5_0 :A3_10_0 :A3_11_0"/>
    <junction id=":B1_12_0" type="internal" x="442.06" y="219.38" incLanes=":B1_2_0 southB-B1_0" intLanes=":B1_4_0 :B1_5_0 :B1_6_0 :B1_7_0 :B1_10_0 :B1_11_0"/>
    <junction id=":B1_13_0" type="internal" x="439.47" y="217.69" incLanes=":B1_8_0 B2-B1_0" intLanes=":B1_0_0 :B1_1_0 :B1_4_0 :B1_5_0 :B1_10_0 :B1_11_0"/>
    <junction id=":B2_12_0" type="internal" x="442.06" y="439.38" incLanes=":B2_2_0 B1-B2_0" intLanes=":B2_4_0 :B2_5_0 :B2_6_0 :B2_7_0 :B2_10_0 :B2_11_0"/>
    <junction id=":B2_13_0" type="internal" x="437.94" y="440.62" incLanes=":B2_8_0 B3-B2_0" intLanes=":B2_0_0 :B2_1_0 :B2_4_0 :B2_5_0 :B2_10_0 :B2_11_0"/>
    <junction id=":B3_12_0" type="internal" x="440.53" y="662.31" incLanes=":B3_2_0 B2-B3_0" intLanes=":B3_4_0 :B3_5_0 :B3_6_0 :B3_7_0 :B3_10_0 :B3_11_0"/>
    <junction id=":B3_13_0" type="internal" x="437.94" y="660.62" incLanes=":B3_8_0 northB-B3_0" intLanes=":B3_0_0 :B3_1_0 :B3_4_0 :B3_5_0 :B3_10_0 :B3_11_0"/>
    <junction id=":C1_12_0" type="internal" x="662.04" y="221.82" incLanes=":C1_2_0 southC-C1_0" intLanes=":C1_4_0 :C1_5_0 :C1_6_0 :C1_7_0 :C1_10_0 :C1_11_0"/>
    <junction id=":C1_13_0" type="internal" x="659.47" y="217.69" incLanes=":C1_8_0 C2-C1_0" intLanes=":C1_0_0 :C1_1_0 :C1_4_0 :C1_5_0 :C1_10_0 :C1_11_0"/>
    <junction id=":C2_12_0" type="internal" x="662.04" y="441.82" incLanes=":C2_2_0 C1-C2_0" intLanes=":C2_4_0 :C2_5_0 :C2_6_0 :C2_7_0 :C2_10_0 :C2_11_0"/>
    <junction id=":C2_13_0" type="internal" x="657.94" y="440.62" incLanes=":C2_8_0 C3-C2_0" intLanes=":C2_0_0 :C2_1_0 :C2_4_0 :C2_5_0 :C2_10_0 :C2_11_0"/>
    <junction id=":C3_12_0" type="internal" x="659.99" y="665.08" incLanes=":C3_2_0 C2-C3_0" intLanes=":C3_4_0 :C3_5_0 :C3_6_0 :C3_7_0 :C3_10_0 :C3_11_0"/>
    <junction id=":C3_13_0" type="internal" x="657.94" y="660.62" incLanes=":C3_8_0 northC-C3_0" intLanes=":C3_0_0 :C3_1_0 :C3_4_0 :C3_5_0 :C3_10_0 :C3_11_0"/>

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
