"""Asking a running SUMO about its signals, so that whatever it loads can be controlled."""

from typing import Any

from infragym.envs.traffic.build.signals import Signals, choose_agents
from infragym.envs.traffic.files.config import Config
from infragym.envs.traffic.files.model import Phase, Program, SignalLink
from infragym.envs.traffic.options import Options

_STATIC = 0  # among TraCI's types of program


def read_signals(sumo: Any, config: Config, options: Options) -> tuple[Signals, dict[str, float]]:
    """The agents' signals, and the length of every lane."""
    lights = sumo.trafficlight
    programs = {}
    for name in lights.getIDList():
        for logic in lights.getAllProgramLogics(name):
            if logic.programID == lights.getProgram(name):
                phases = tuple(Phase(phase.duration, phase.state) for phase in logic.phases)
                kind = "static" if logic.type == _STATIC else "adaptive"
                programs[name] = Program(name, kind, 0.0, phases, str(config.net_file))
    agents = choose_agents(programs, options.ts_ids, config.net_file)
    links = {
        name: [
            # Only the lanes of crossings are inside a junction.
            SignalLink(index, incoming, outgoing, via, is_footway=outgoing.startswith(":"))
            for index, shared in enumerate(lights.getControlledLinks(name))
            for incoming, outgoing, via in shared
        ]
        for name in agents
    }
    lengths = {lane: sumo.lane.getLength(lane) for lane in sumo.lane.getIDList()}
    return Signals(programs, links, agents, options, begin=None), lengths
