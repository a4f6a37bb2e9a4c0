"""Builds the wheel, installs it with no extras, and runs its commands outside the checkout.

The new environment holds links to the declared dependencies of the one that runs this, and to
nothing else. So only the build back end is downloaded, and compiled kernels are reused.
"""

import os
import random
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
import venv
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[1]
REPORTED, NEEDS_SUMO = (0, "The report is"), (2, 'pip install ".[sumo]"')
# Each command, its exit status, and something that it must say.
COMMANDS = {
    "train traffic --steps 1 --episodes 2 --duration 300": REPORTED,
    "train anomaly --steps 1 --episodes 20 --config anomaly.yml": REPORTED,
    "train iot --steps 1 --episodes 2 --config iot.yml": REPORTED,
    "train pointing --steps 1 --episodes 2": REPORTED,
    "train bandit --steps 1 --episodes 2": REPORTED,
    "monitor readings.csv": (0, "ALARM"),
    "check traffic": NEEDS_SUMO,
}
# Tuning the baselines takes most of the time, and less on short episodes.
CONFIGS = {
    "anomaly.yml": "tasks: {clean_steps: 30, watched_steps: 30}",
    "iot.yml": "environment: {max_steps: 10}",
}


def needed(requirements: Iterable[str]) -> dict[str, Distribution]:
    """The installed distributions that these requirements bring in."""
    found = {}
    waiting = [(Requirement(text), {""}) for text in requirements]
    for requirement, extras in waiting:  # the list grows
        marker = requirement.marker
        if marker is None or any(marker.evaluate({"extra": extra}) for extra in extras):
            installed = distribution(requirement.name)
            if installed.name not in found or requirement.extras:
                found[installed.name] = installed
                asked = {"", *requirement.extras}
                waiting += [(Requirement(text), asked) for text in installed.requires or ()]
    return found


def link_dependencies(site_packages: Path) -> None:
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    targets = {
        file.parts[0]: installed.locate_file(file.parts[0])
        for installed in needed(declared).values()
        for file in installed.files
    }
    for name in targets.keys() - {"..", "__pycache__"}:
        (site_packages / name).symlink_to(targets[name])


def pip(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments], check=True)


def write_inputs(folder: Path) -> None:
    noise = random.Random(0)
    with_a_jump = "\n".join(str(noise.gauss(20 * (row > 250))) for row in range(300))
    for name, text in {**CONFIGS, "readings.csv": f"strain\n{with_a_jump}"}.items():
        (folder / name).write_text(text)


def faults_of_command(program: Path, folder: Path, command: str) -> list[str]:
    status, words = COMMANDS[command]
    line = [program, *command.split()]
    done = subprocess.run(line, cwd=folder, capture_output=True, text=True, check=False)
    said = done.stdout + done.stderr
    if done.returncode == status and words in said and "Traceback" not in said:
        return []
    return [f"infragym {command} ended with status {done.returncode}:\n{said}"]


def files_in(folder: Path) -> set[Path]:
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder) for path in files}


def faults_of_files(installed: Path) -> list[str]:
    source, shipped = files_in(ROOT / "src" / "infragym"), files_in(installed)
    return [
        *(f"{name} is not in the wheel" for name in sorted(source - shipped)),
        *(f"{name} was written into the installed package" for name in sorted(shipped - source)),
    ]


def check(folder: Path) -> list[str]:
    home = folder / "venv"
    venv.create(home, symlinks=True)
    site_packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(home)}))
    link_dependencies(site_packages)
    pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    pip("--python", home, "install", "--no-index", *folder.glob("*.whl"))
    write_inputs(folder)
    with ThreadPoolExecutor(2) as pool:
        runs = pool.map(partial(faults_of_command, home / "bin" / "infragym", folder), COMMANDS)
    return [fault for run in runs for fault in run] + faults_of_files(site_packages / "infragym")


def main() -> None:
    os.environ.pop("PYTHONPATH", None)  # or the commands might run the checkout's code
    with tempfile.TemporaryDirectory() as folder:
        faults = check(Path(folder))
    if faults:
        sys.exit("\n".join(faults))
    print(f"The wheel holds every file, and its {len(COMMANDS)} commands work without extras.")


if __name__ == "__main__":
    main()
