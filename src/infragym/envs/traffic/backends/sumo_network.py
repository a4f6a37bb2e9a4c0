"""Asking a running SUMO about its signals, so that whatever it loads can be controlled."""

from typing import Any

from infragym.envs.traffic.build.signals import Signals, choose_agents
from infragym.envs.traffic.files.config import Config
from infragym.envs.traffic.files.model import Phase, Program, SignalLink
from infragym.envs.traffic.options import Options

_STATIC, _RAIL_SIGNAL, _RAIL_CROSSING = range(3)  # among TraCI's types of program


def read_signals(sumo: Any, config: Config, options: Options) -> tuple[Signals, dict[str, float]]:
    """The agents' signals, and the length of every lane."""
    lights = sumo.trafficlight
    programs, links = {}, {}
    for name in lights.getIDList():
        for logic in lights.getAllProgramLogics(name):
            is_for_trains = logic.type in (_RAIL_SIGNAL, _RAIL_CROSSING)
            if logic.programID == lights.getProgram(name) and not is_for_trains:
                programs[name] = _program(lights, name, logic, str(config.net_file))
                links[name] = _links(lights, name)
    agents = choose_agents(programs, links, options, config.net_file)
    lengths = {lane: sumo.lane.getLength(lane) for lane in sumo.lane.getIDList()}
    watched = {name: links[name] for name in agents}
    return Signals(programs, watched, agents, options, begin=None), lengths


def _program(lights: Any, name: str, logic: Any, place: str) -> Program:
    is_static, phases = logic.type == _STATIC, []
    for index, phase in enumerate(logic.phases):
        limits = None if is_static else (phase.minDur, phase.maxDur)
        usual = (-1, (index + 1) % len(logic.phases))
        following = phase.next[0] if phase.next and phase.next[0] not in usual else None
        phases.append(Phase(phase.duration, phase.state, limits, following))
    offset = float(lights.getParameter(name, "offset")) if is_static else 0.0
    return Program(name, "static" if is_static else "adaptive", offset, tuple(phases), place)


def _links(lights: Any, name: str) -> list[SignalLink]:
    return [
        # Only the lanes of crossings are inside a junction.
        SignalLink(index, incoming, outgoing, via, is_footway=outgoing.startswith(":"))
        for index, shared in enumerate(lights.getControlledLinks(name))
        for incoming, outgoing, via in shared
    ]
