"""Damage files at random, and report each crash, hang or traceback in reading and using them."""

import argparse
import os
import pkgutil
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from fuzz import readers
from fuzz.driver import Limits, fuzz, run_case


def main() -> int:
    names = [module.name for module in pkgutil.iter_modules(readers.__path__)]
    parser = argparse.ArgumentParser(prog="python -m fuzz", description=__doc__)
    parser.add_argument("reader", choices=names)
    parser.add_argument("--seconds", type=float, default=Limits.seconds, help="of CPU, in all")
    parser.add_argument("--patience", type=float, default=Limits.patience, help="for one case")
    parser.add_argument("--gibibytes", type=float, default=Limits.gibibytes, help="of memory")
    parser.add_argument("--first", type=int, default=0, help="the number of the first case")
    parser.add_argument("--case", type=int, help="run only this case, and keep its files")
    parser.add_argument("--out", type=Path, help="where the files of faults are kept")
    given = parser.parse_args()

    os.environ["NUMBA_BOUNDSCHECK"] = "1"  # before Numba is imported
    reader = import_module(f"fuzz.readers.{given.reader}")
    out = given.out or Path(tempfile.mkdtemp(prefix="fuzz-"))
    if given.case is not None:
        print(f"the files are in {out / str(given.case)}")
        print(run_case(reader, given.case, out / str(given.case)) or "accepted")
        return 0
    return int(
        fuzz(reader, given.first, Limits(given.seconds, given.patience, given.gibibytes), out)
    )


sys.exit(main())
