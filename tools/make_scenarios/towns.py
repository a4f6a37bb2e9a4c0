"""The built-in scenarios. Traffic is in vehicles an hour, for each ten minutes."""

from dataclasses import replace

from make_scenarios.town import EAST, NORTH, SOUTH, WEST, Street, Town

_MAIN_ROAD = Street(
    lanes=("rs", "s", "l"),
    speed=13.89,
    yellow=4,
    protected_left=True,
    turn_shares={"r": 0.12, "s": 0.72, "l": 0.16},
    traffic={EAST: (500, 800, 1150, 1150, 800, 500), WEST: (450, 550, 650, 650, 550, 450)},
)
_CROSS_ROAD = replace(
    _MAIN_ROAD,
    turn_shares={"r": 0.2, "s": 0.6, "l": 0.2},
    traffic={NORTH: (300, 350, 400, 450, 500, 450), SOUTH: (450, 450, 400, 350, 300, 300)},
)
_ARTERIAL = replace(
    _MAIN_ROAD,
    turn_shares={"r": 0.06, "s": 0.87, "l": 0.07},
    traffic={EAST: (600, 850, 1100, 1100, 850, 600), WEST: (500, 600, 700, 700, 600, 500)},
)
_SIDE_STREET = Street(
    lanes=("rsl",),
    speed=11.11,
    yellow=3,
    protected_left=False,
    turn_shares={"r": 0.4, "s": 0.3, "l": 0.3},
    traffic={NORTH: (100, 150, 200, 200, 150, 100), SOUTH: (120, 140, 160, 160, 140, 120)},
)
_COLLECTOR = replace(
    _SIDE_STREET,
    lanes=("rs", "l"),
    turn_shares={"r": 0.15, "s": 0.72, "l": 0.13},
    traffic={NORTH: (200, 250, 300, 350, 350, 250), SOUTH: (300, 350, 300, 250, 200, 200)},
)
_AVENUE = replace(
    _MAIN_ROAD,
    lanes=("rs", "l"),
    turn_shares={"r": 0.1, "s": 0.78, "l": 0.12},
    traffic={EAST: (300, 450, 600, 600, 450, 300), WEST: (250, 300, 350, 350, 300, 250)},
)

TOWNS = (
    Town("junction", columns=(_CROSS_ROAD,), rows=(_MAIN_ROAD,), block=265, cycle=90),
    Town(
        "corridor",
        columns=(_SIDE_STREET, _CROSS_ROAD, _COLLECTOR, _SIDE_STREET),
        rows=(_ARTERIAL,),
        block=300,
        cycle=75,
        missing=((2, 1),),
    ),
    Town(
        "grid",
        columns=(_COLLECTOR,) * 3,
        rows=(_AVENUE,) * 3,
        block=220,
        cycle=60,
        corner_radius=6.0,  # or opposing left turns would touch
    ),
)
