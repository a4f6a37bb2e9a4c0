"""What to tell someone who lacks an optional part of the package."""

from importlib.metadata import requires


def missing_extra(user: str, extra: str) -> str:
    """It names the extra's packages too, as an install from a wheel or a URL has no clone."""
    declared = (requirement.partition(";") for requirement in requires("infragym") or ())
    packages = " ".join(f'"{package}"' for package, _, marker in declared if repr(extra) in marker)
    return (
        f'{user} needs the {extra} extra: pip install ".[{extra}]" in a clone of infragym, '
        f"or from anywhere: pip install {packages}"
    )
