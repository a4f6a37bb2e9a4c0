"""`infragym check WORLD`."""

from typer import Typer

from infragym.cli.groups import with_groups
from infragym.cli.options import AsJson, ConfigFile, Episodes, Seed
from infragym.cli.traffic_input import TrafficInput
from infragym.learn.config import read_config

app = Typer(help="Compare a fast simulator with the real one, on your own files.")


@app.command()
@with_groups
def traffic(
    given: TrafficInput,
    config_file: ConfigFile = None,
    episodes: Episodes = 5,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Say how far the fast traffic simulator agrees with SUMO. Needs the sumo extra."""
    arguments = given.arguments(read_config(config_file).environment)
    from infragym.envs.traffic.jobs import check

    check(arguments, episodes, seed).show(as_json=as_json)
