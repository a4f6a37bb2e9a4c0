"""Real SUMO as a back end. It moves the vehicles; signals and reports are the shared kernels'."""

import shutil
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from infragym.core.errors import InputError
from infragym.core.tables import Packed
from infragym.envs.traffic.backends import command
from infragym.envs.traffic.backends.base import (
    COUNTS,
    MEASURES,
    OUTGOING,
    SPEEDS,
    SYSTEM,
    WAITING,
    Backend,
)
from infragym.envs.traffic.backends.connecting import Running, require_sumo
from infragym.envs.traffic.backends.lights import advance_to_change
from infragym.envs.traffic.backends.sumo_lanes import LaneReader
from infragym.envs.traffic.backends.sumo_network import read_signals
from infragym.envs.traffic.backends.sumo_programs import follow_program, write_programs
from infragym.envs.traffic.backends.sumo_sight import SightReader, read_views
from infragym.envs.traffic.backends.sumo_trips import TripReader, read_system
from infragym.envs.traffic.build.control import control_sizes, control_tables
from infragym.envs.traffic.files import episode_cap
from infragym.envs.traffic.files.config import settle_config
from infragym.envs.traffic.files.model import Program
from infragym.envs.traffic.launch import Launch
from infragym.envs.traffic.layout import Layout
from infragym.envs.traffic.options import Options, with_default_length
from infragym.envs.traffic.roads import Roads
from infragym.envs.traffic.rules.reporting import report_row
from infragym.envs.traffic.rules.signals import BEGIN
from infragym.envs.traffic.state import Traffic

_NOT_RUNNING = "SUMO is not running: call reset() first"
_SEEDS = 2**31  # SUMO's are 32-bit integers
_SPACE_PER_SIGHTING = 1.0  # metres of lane


class SumoBackend(Backend):
    """It is built with SUMO running, so that there is something to ask about: close it."""

    def __init__(
        self, files: dict[str, Any], options: Options, launch: Launch, with_measures: bool
    ) -> None:
        super().__init__()
        require_sumo()
        self._options, self._launch, self._with_measures = options, launch, with_measures
        self._config = settle_config(**with_default_length(files), refuse_unmodelled=False)
        for path in (self._config.net_file, *self._config.route_files):
            if not path.is_file():
                raise InputError(f"{path}: there is no such file")
        self.begin, self.seconds = self._config.begin, episode_cap(self._config)
        self.ends_when_served = self._config.ends_when_served
        self.sumo: Any = None
        self._running: Running | None = None
        self._display: Any = None
        self._scratch: Path | None = None
        self._tripinfo: Path | None = None
        self._own_programs: list[Program] = []

        self._needs_sight = options.observation != "default" or options.reward_fn == "time-loss"
        self._usual_needs = COUNTS | OUTGOING * (options.observation != "default")
        try:
            self._open({"no-warnings": True}, keeps_outputs=False)
            self._build_tables()
            self._begin()
        except BaseException:
            self.close()
            raise

    @property
    def time(self) -> float:  # type: ignore[override]
        return float(self.sumo.simulation.getTime() if self.sumo else self.begin)

    def start(self, seed: int | None, random: np.random.Generator) -> None:
        self.close()
        launch = self._launch
        seed = int(random.integers(_SEEDS)) if seed is None else seed % _SEEDS
        chosen = command.episode_options(self._options, launch, seed)
        if self._with_measures:
            # A vehicle that is teleported past its goal must still tell its time loss.
            chosen |= {"device.tripinfo.probability": 1, "keep-after-arrival": 1}
        if launch.tripinfo_dir is not None:
            Path(launch.tripinfo_dir).mkdir(parents=True, exist_ok=True)
            self._tripinfo = Path(launch.tripinfo_dir, f"tripinfo-seed-{seed}.xml").absolute()
            chosen |= command.tripinfo_options(self._tripinfo)
        if launch.render_mode == "rgb_array":
            if not shutil.which("Xvfb"):
                raise InputError(
                    "a picture of SUMO's window needs the program Xvfb: install it, "
                    'or use backend="fast", which draws its own'
                )
            from pyvirtualdisplay.smartdisplay import SmartDisplay

            self._display = SmartDisplay(size=launch.virtual_display).start()
        with_gui = launch.use_gui or launch.render_mode is not None
        try:
            self._open(chosen, with_gui)
        except BaseException:
            self.close()
            raise
        if with_gui:
            self.sumo.gui.setSchema("View #0", "real world")
        self._begin()

    def run(self, seconds: int) -> None:
        while seconds:
            passed, has_changed = advance_to_change(self.roads.buffer, self.state.buffer, seconds)
            self.move(passed)
            seconds -= passed
            if has_changed:
                self._show_changes()

    def move(self, seconds: int) -> None:
        """Move the vehicles on, and leave the lights as they are."""
        self.make_current()
        self.known = 0
        try:
            for _ in range(seconds):
                self.sumo.simulationStep(0.0 if self._is_whole_second else self.time + 1.0)
                if self._with_measures:
                    self._trips.follow()
        except self._errors as error:  # it reads the routes as it goes
            raise InputError(f"SUMO stopped: {error}") from None

    def is_served(self) -> bool:
        return bool(self.sumo.simulation.getMinExpectedNumber() == 0)

    def make_current(self) -> None:
        if self._running is None:
            raise ResetNeeded(_NOT_RUNNING)
        self._running.become_global()

    def command(self, signal_index: int, order: int) -> int:
        self.make_current()
        stage = super().command(signal_index, order)
        if stage != self._shown[signal_index]:
            self._show(signal_index, stage)
        return stage

    def frame(self) -> NDArray[np.uint8]:
        self.make_current()
        return np.array(self._display.grab(autocrop=False))

    def close(self) -> None:
        running, self._running, self.sumo = self._running, None, None
        self.known = 0
        if running:
            running.close()
        if self._display:
            self._display.stop()
        if self._scratch:
            if self._tripinfo and (self._scratch / self._tripinfo.name).exists():
                shutil.move(self._scratch / self._tripinfo.name, self._tripinfo)
            shutil.rmtree(self._scratch)
        self._display = self._scratch = self._tripinfo = None

    def _open(
        self, chosen: dict[str, object], with_gui: bool = False, keeps_outputs: bool = True
    ) -> None:
        config = self._config
        self._scratch = Path(tempfile.mkdtemp(prefix="infragym-"))
        if self._own_programs:
            path = self._scratch / "infragym-programs.add.xml"
            write_programs(self._own_programs, path)
            config = replace(config, additional_files=(*config.additional_files, path))
        chosen = command.file_options(config) | chosen
        # One prefix moves all outputs, so those that the caller asks for rule it out.
        is_kept = self._launch.names_outputs() and keeps_outputs
        if not is_kept and (config.sumocfg or config.additional_files or not keeps_outputs):
            chosen |= command.redirecting_outputs(self._scratch)
        self._running = Running(command.as_words(chosen, self._launch), with_gui)
        self.sumo, self._errors = self._running.connection, self._running.errors
        self.make_current()

    def _build_tables(self) -> None:
        options = self._options
        self.signals, lengths = read_signals(self.sumo, self._config, options)
        self.lane_lengths = lengths
        self._own_programs = [self.signals.programs[name] for name in self.signals.made_actuated]
        if self._own_programs and "additional-files" in command.own_options(self._launch):
            raise InputError("with actuated=True, give additional files as additional_file")
        tables = control_tables(self.signals, lengths, options, self.begin, self.seconds)
        self._views = None
        if options.observation == "roadside":
            self._views = read_views(self.sumo, self.signals, lengths, tables["movements"])
        self.roads = Packed.of(Roads, tables)
        sightings = sum(int(length / _SPACE_PER_SIGHTING) + 1 for length in lengths.values())
        self.state = Packed(Traffic, control_sizes(tables) | {"sightings": sightings}, rows=1)
        self.layout = Layout(self.signals, options)
        self._controlled = self.roads["signals"][0]["controlled"].tolist()
        self._on_programs = [index for index, is_on in enumerate(self._controlled) if not is_on]

    def _begin(self) -> None:
        self.state.clear(np.zeros(1, np.intp), before="listed")
        self._clock, self._census = self.state["tally"]["time"], self.state["census"]
        self._lanes = LaneReader(self.sumo, self.signals, self._detectors)
        self._trips = TripReader(self.sumo, self.begin, self.seconds, self._errors)
        self._sight = SightReader(self.sumo, self.signals, self.roads, self.state, self._views)
        self._is_whole_second = self.sumo.simulation.getDeltaT() == 1.0
        self._shown = [-1] * len(self._controlled)
        super().command(0, BEGIN)
        self._show_changes()
        self.known = 0
        self._read_at = self.time

    def _show_changes(self) -> None:
        for index, stage in enumerate(self.signal_state["stage"].tolist()):
            if stage != self._shown[index]:
                self._show(index, stage)

    def _show(self, index: int, stage: int) -> None:
        self._shown[index] = stage
        if self._controlled[index]:
            state = self.signals.stage_states[stage]
            self.sumo.trafficlight.setRedYellowGreenState(self.layout.signal_ids[index], state)

    def _read(self, needs: int) -> None:
        if self._running is None:
            raise ResetNeeded(_NOT_RUNNING)
        # What was needed once will be needed at every step, so one report can serve all.
        self._usual_needs |= needs
        missing = self._usual_needs & ~self.known
        if missing & COUNTS:
            self._read_counts()
        if missing & OUTGOING:
            self._lanes.read_outgoing()
        if missing & WAITING:
            self._lanes.read_waiting()
        if missing & SPEEDS:
            self._lanes.read_speeds()
        if missing & SYSTEM:
            read_system(self.sumo, self._census)
        if missing & MEASURES:
            self._trips.read(self.state)
        report_row(self.roads.buffer, self.state.buffer, *self.outputs)
        self._unpack_outputs()
        self.known = self._usual_needs

    def _read_counts(self) -> None:
        now = self.time
        self._clock[0, 0] = now - self.begin
        self._lanes.read_incoming()
        for index in self._on_programs:
            cycle = self.signals.cycles[self.layout.signal_ids[index]]
            phase, seconds = follow_program(self.sumo, cycle, now)
            self.signal_state["phase"][index] = phase
            self.signal_state["since_change"][index] = min(seconds, now - self.begin)
        if self._needs_sight:
            self._sight.read(now - self._read_at, self._options.reward_fn == "time-loss")
        self._read_at = now

    def __getstate__(self) -> dict[str, Any]:
        readers = ("_lanes", "_trips", "_sight", "_clock", "_census", "_errors")
        return {
            name: value for name, value in super().__getstate__().items() if name not in readers
        }
