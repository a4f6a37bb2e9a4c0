"""The tests on each supported Python, and on the lowest versions that pyproject.toml allows."""

import nox

PYTHONS = nox.project.python_versions(nox.project.load_toml("pyproject.toml"))

nox.options.default_venv_backend = "uv"  # pip cannot choose lowest versions
nox.options.error_on_missing_interpreters = True


@nox.session(python=PYTHONS)
def newest(session: nox.Session) -> None:
    """The newest dependencies, which differ between Pythons."""
    session.install("--editable", ".[dev]")
    _test(session)


@nox.session(python=PYTHONS[0])
def lowest(session: nox.Session) -> None:
    """Every declared dependency at its lower bound."""
    session.install("--resolution", "lowest-direct", "--editable", ".[dev,sb3]")
    _test(session)


def _test(session: nox.Session) -> None:
    session.run("pytest", *session.posargs or ["-n", "auto"], env={"NUMBA_BOUNDSCHECK": "1"})
