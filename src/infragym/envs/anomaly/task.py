"""The conditions of a simulated structure."""

from dataclasses import dataclass

from infragym.core.errors import InputError
from infragym.core.task import Task, parameter
from infragym.envs.anomaly.bdlm.simulation import HEAVIEST_TAIL

KINDS = ("level", "trend", "acceleration")
MOST_STEPS = 100_000


@dataclass(frozen=True)
class AnomalyTask(Task):
    """The model of the readings, and the anomaly. Sizes are in sds of noise and autoregression."""

    step_days: float = parameter(7.0, low=1e-6, high=1e4)
    clean_steps: float = parameter(156.0, low=0, high=MOST_STEPS)  # filtered before the episode
    watched_steps: float = parameter(520.0, low=1, high=MOST_STEPS)
    normal_trend: float = parameter(0.0, low=-1e3, high=1e3)  # a day
    cycle_days: float = parameter(365.25, low=1e-6, high=1e6)
    cycle_amplitude: float = parameter(1.0, low=0, high=1e6)
    ar_coefficient: float = parameter(0.8, low=0, high=0.9999)
    ar_sd: float = parameter(0.25, low=0, high=1e3)
    noise_sd: float = parameter(0.1, low=1e-4, high=1e3)
    tail: float = parameter(0.0, low=0, high=HEAVIEST_TAIL)  # 1 / the noise's degrees of freedom
    tracking_steps: float = parameter(52.0, low=1, high=MOST_STEPS)  # for the baseline to follow
    anomaly_probability: float = parameter(0.75, low=0, high=1)
    anomaly_kinds: tuple[float, ...] = parameter((1.0, 1.0, 1.0), low=0, high=1)  # their weights
    anomaly_size: float = parameter(2.0, low=0, high=1e4)
    size_spread: float = parameter(4.0, low=1, high=1e3)  # sizes vary by up to this factor
    anomaly_days: float = parameter(365.25, low=1e-6, high=1e6)  # to grow to its size
    onset: float = parameter(0.0, low=0, high=1)  # the earliest, as a share of the episode
    onset_spread: float = parameter(0.5, low=0, high=1)  # how much later it may be
    anomaly_steps: float = parameter(float(MOST_STEPS), low=0, high=MOST_STEPS)  # its length

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.anomaly_kinds) != len(KINDS):
            raise InputError(f"AnomalyTask.anomaly_kinds needs a weight for each of {KINDS}")
