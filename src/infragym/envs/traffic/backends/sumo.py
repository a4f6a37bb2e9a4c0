"""Real SUMO as a back end. It moves the vehicles; signals and reports are the shared kernels'."""

import shutil
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from infragym.core.errors import InputError, NotModelledError
from infragym.core.tables import Packed
from infragym.envs.traffic.backends import command
from infragym.envs.traffic.backends.base import COUNTS, MEASURES, SPEEDS, SYSTEM, WAITING, Backend
from infragym.envs.traffic.backends.connecting import Running, require_sumo
from infragym.envs.traffic.backends.sumo_lanes import LaneReader
from infragym.envs.traffic.backends.sumo_network import read_signals
from infragym.envs.traffic.backends.sumo_sight import SightReader
from infragym.envs.traffic.backends.sumo_trips import TripReader, read_system
from infragym.envs.traffic.build.control import control_sizes, control_tables
from infragym.envs.traffic.build.phases import last_green
from infragym.envs.traffic.files.config import settle_config
from infragym.envs.traffic.launch import Launch
from infragym.envs.traffic.layout import Layout
from infragym.envs.traffic.options import Options, with_default_length
from infragym.envs.traffic.roads import Roads
from infragym.envs.traffic.rules.reporting import report_row
from infragym.envs.traffic.rules.signals import BEGIN
from infragym.envs.traffic.state import Traffic

_SEEDS = 2**31  # SUMO's are 32-bit integers
_SPACE_PER_SIGHTING = 1.0  # metres of lane


class SumoBackend(Backend):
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
        self.begin, self.seconds = self._config.begin, self._config.seconds
        self.sumo: Any = None
        self._running: Running | None = None
        self._display: Any = None
        self._scratch: Path | None = None
        self._tripinfo: Path | None = None

        # A first start only tells about the signals.
        try:
            self._open({"no-warnings": True})
            self.signals, self.lane_lengths = read_signals(self.sumo, self._config, options)
        finally:
            self.close()
        tables = control_tables(self.signals, self.lane_lengths, options, self.begin, self.seconds)
        self.roads = Packed.of(Roads, tables)
        sightings = sum(
            int(length / _SPACE_PER_SIGHTING) + 1 for length in self.lane_lengths.values()
        )
        self.state = Packed(Traffic, control_sizes(tables) | {"sightings": sightings}, rows=1)
        self.layout = Layout(self.signals, options)
        self._usual_needs = COUNTS

    @property
    def time(self) -> float:  # type: ignore[override]
        return float(self.sumo.simulation.getTime() if self.sumo else self.begin)

    def start(self, seed: int | None, random: np.random.Generator) -> None:
        self.close()
        launch = self._launch
        seed = int(random.integers(_SEEDS)) if seed is None else seed % _SEEDS
        chosen = command.episode_options(self._options, launch, seed)
        if self._with_measures:
            chosen["device.tripinfo.probability"] = 1
        if launch.tripinfo_dir is not None:
            Path(launch.tripinfo_dir).mkdir(parents=True, exist_ok=True)
            self._tripinfo = Path(launch.tripinfo_dir, f"tripinfo-seed-{seed}.xml").absolute()
            chosen |= command.tripinfo_options(self._tripinfo)
        if launch.render_mode == "rgb_array":
            from pyvirtualdisplay.smartdisplay import SmartDisplay

            self._display = SmartDisplay(size=launch.virtual_display).start()
        self._open(chosen, with_gui=launch.use_gui or launch.render_mode is not None)

        self.state.clear(np.zeros(1, np.intp), before="listed")
        self._lanes = LaneReader(self.sumo, self.signals, self._detectors)
        self._trips = TripReader(self.sumo, self.begin, self.seconds, self._running.errors)  # type: ignore[union-attr]
        self._sight = SightReader(self.sumo, self.signals, self.state)
        self._is_whole_second = self.sumo.simulation.getDeltaT() == 1.0
        self._controlled = self.roads["signals"][0]["controlled"].tolist()
        self._shown = [-1] * len(self._controlled)
        super().command(0, BEGIN)
        for index, stage in enumerate(self.signal_state["stage"].tolist()):
            self._show(index, stage)
        self.known = 0
        self._read_at = self.time

    def run(self, seconds: int) -> None:
        self.make_current()
        for _ in range(seconds):
            self.sumo.simulationStep(0.0 if self._is_whole_second else self.time + 1.0)
            if self._with_measures:
                self._trips.follow()
        self.known = 0

    def make_current(self) -> None:
        assert self._running is not None
        self._running.become_global()

    def command(self, signal_index: int, order: int) -> int:
        stage = super().command(signal_index, order)
        if stage != self._shown[signal_index]:
            self._show(signal_index, stage)
        return stage

    def frame(self) -> NDArray[np.uint8]:
        return np.array(self._display.grab())

    def close(self) -> None:
        running, self._running, self.sumo = self._running, None, None
        if running:
            running.close()
        if self._display:
            self._display.stop()
        if self._scratch:
            if self._tripinfo and (self._scratch / self._tripinfo.name).exists():
                shutil.move(self._scratch / self._tripinfo.name, self._tripinfo)
            shutil.rmtree(self._scratch)
        self._display = self._scratch = self._tripinfo = None

    def _open(self, chosen: dict[str, object], with_gui: bool = False) -> None:
        config = self._config
        chosen = command.file_options(config) | chosen
        # Whoever passes SUMO options of their own decides where its outputs go.
        if (config.sumocfg or config.additional_files) and not self._launch.additional_sumo_cmd:
            self._scratch = Path(tempfile.mkdtemp(prefix="infragym-"))
            chosen |= command.redirecting_outputs(self._scratch)
        self._running = Running(command.as_words(chosen, self._launch), with_gui)
        self.sumo = self._running.connection
        self.make_current()

    def _show(self, index: int, stage: int) -> None:
        self._shown[index] = stage
        if self._controlled[index]:
            state = self.signals.stage_states[stage]
            self.sumo.trafficlight.setRedYellowGreenState(self.layout.signal_ids[index], state)

    def _read(self, needs: int) -> None:
        # What was needed once will be needed at every step, so one report can serve all.
        self._usual_needs |= needs
        missing = self._usual_needs & ~self.known
        if missing & COUNTS:
            now = self.time
            self.state["tally"]["time"] = now - self.begin
            self._lanes.read_counts()
            self._follow_programs()
            if self._options.observation != "default" or self._options.reward_fn == "time-loss":
                self._sight.read(now - self._read_at, self._options.reward_fn == "time-loss")
            self._read_at = now
        if missing & WAITING:
            self._lanes.read_waiting()
        if missing & SPEEDS:
            self._lanes.read_speeds()
        if missing & SYSTEM:
            read_system(self.sumo, self.state)
        if missing & MEASURES:
            self._trips.read(self.state)
        report_row(self.roads.buffer, self.state.buffer, *self.outputs)
        self._figures = self._signal_metrics.tolist()
        self.known = self._usual_needs

    def _follow_programs(self) -> None:
        """SUMO runs the signals that nobody controls, and says which phase they are in."""
        for index, name in enumerate(self.layout.signal_ids):
            if not self._controlled[index]:
                shown = self.sumo.trafficlight.getPhase(name)
                phase = last_green(self.signals.programs[name], shown)
                if phase != self.signal_state["phase"][index]:
                    self.signal_state["phase"][index] = phase
                    self.signal_state["since_change"][index] = 0

    def __getstate__(self) -> dict[str, Any]:
        if self._running:
            raise NotModelledError("the sumo back end cannot be copied in mid-episode")
        readers = ("_lanes", "_trips", "_sight")
        return {
            name: value for name, value in super().__getstate__().items() if name not in readers
        }
