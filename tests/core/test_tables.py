import os
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np

from infragym.core.bits import count_bits, lowest_bit
from infragym.core.blocks import Blocks, block
from infragym.core.compile import inlined_rule, kernel
from infragym.core.records import F32, F64, I8, I32, Record
from infragym.core.tables import Packed, Table, opener
from infragym.core.vectors import as_bits, floor, sqrt, where


class Totals(Record):
    sum: F64


class Ball(Record):
    height: F32
    partner: I32
    one_by_one: F32
    eight_at_once: F32


class Game:
    totals: Totals
    bonuses: Table[I8]
    balls: Blocks[Ball]


open_game = opener(Game)


@inlined_rule
def score(game, ball):
    partner = game.balls[ball.partner]
    return min(floor(sqrt(ball.height) * 3), partner.height / 2) - game.bonuses[ball.partner]


@kernel
def score_both_ways(buffer, row):
    game = open_game(buffer, row)
    for index in range(8 * len(game.balls)):
        game.balls[index].one_by_one = score(game, game.balls[index])
        game.totals.sum += game.balls[index].height
    high = 0
    for index in range(len(game.balls)):
        balls = block(game.balls, index)
        balls.eight_at_once = where(balls.height >= 0, score(game, balls), -1)
        high |= as_bits((balls.height > 50) & (balls.partner != 0)) << 8 * index
    return high, count_bits(high), lowest_bit(high)


def filled_game():
    game = Packed(Game, {"bonuses": 16, "balls": 2}, rows=3)
    random = np.random.default_rng(0)
    game["bonuses"][:] = random.integers(-5, 5, (3, 16))
    game["balls"]["height"] = random.integers(0, 100, (3, 2, 8))
    game["balls"]["partner"] = random.integers(0, 16, (3, 2, 8))
    return game


def test_one_rule_serves_one_record_and_eight():
    game = pickle.loads(pickle.dumps(filled_game()))
    marks = score_both_ways(game.buffer, 1)
    height, partner, one_by_one, eight = (
        game["balls"][name][1].ravel() for name in Ball.dtype.names
    )
    expected = np.minimum(np.floor(np.sqrt(height) * 3), height[partner] / 2)
    assert np.array_equal(one_by_one, expected - game["bonuses"][1, partner])
    assert np.array_equal(eight, one_by_one)
    high = np.flatnonzero((height > 50) & (partner != 0))
    assert marks == (np.sum(1 << high), len(high), high[0])
    assert game["totals"]["sum"].ravel().tolist() == [0, height.sum(), 0]


def test_clearing_keeps_later_tables_and_other_rows():
    game = filled_game()
    game.clear(np.array([0, 2]), before="balls")
    assert game["bonuses"].any(axis=1).tolist() == [False, True, False]
    assert np.array_equal(game["balls"], filled_game()["balls"])


def test_bounds_checks_reach_into_tables():
    script = (
        "import test_tables as t; game = t.filled_game(); game['balls']['partner'] = 16;"
        "t.score_both_ways(game.buffer, 0)"
    )
    environment = os.environ | {"NUMBA_BOUNDSCHECK": "1", "PYTHONPATH": str(Path(__file__).parent)}
    result = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, text=True, check=False
    )
    assert "IndexError" in result.stderr
