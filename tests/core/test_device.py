import os
import subprocess
import sys

import numpy as np
import pytest

from infragym.core.device import jitted

# A card that JAX knows of and cannot open, as when it is full, hidden, or has too old a driver.
WITH_A_BROKEN_CARD = """
from jax.extend.backend import register_backend_factory
from infragym.core.device import jitted, learning_device

def refuse():
    raise RuntimeError("the driver is too old")

register_backend_factory("card", refuse, priority=500, fail_quietly=False)
print(jitted(lambda x: 2 * x)(3), learning_device())
"""


def run_with_a_broken_card(platforms):
    environment = os.environ | {"JAX_PLATFORMS": platforms}
    command = [sys.executable, "-c", WITH_A_BROKEN_CARD]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def test_a_card_that_cannot_be_used_leaves_the_cpu_and_says_why():
    done = run_with_a_broken_card("")
    assert done.stdout == "6 cpu\n"
    assert "Learning on the CPU" in done.stderr
    assert "the driver is too old" in done.stderr


def test_a_card_that_the_user_asked_for_is_not_replaced():
    done = run_with_a_broken_card("card")
    assert done.returncode
    assert "the driver is too old" in done.stderr


def test_products_keep_all_of_float32():
    matrix = np.random.default_rng(0).random((256, 256), np.float32)
    square = jitted(lambda values: values @ values)
    assert "HIGHEST" in square.lower(matrix).as_text()  # which only a GPU's result would show
    assert np.asarray(square(matrix)) == pytest.approx(matrix @ matrix, rel=1e-5)
