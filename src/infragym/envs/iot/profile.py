"""A statistical profile of flows: a mixture of Gaussians for each stage, which holds no row."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

import numpy as np
import safetensors.numpy

from infragym.envs.iot.stages import FEATURE_BOUND, FEATURE_COUNT, STAGES
from infragym.envs.iot.telemetry import Telemetry
from infragym.observe.state import Rows

PROFILE_FILE = "profile.safetensors"
LEAST_ROWS = 10  # distinct ones behind each component, so that none is a row in disguise

_MOST_COMPONENTS = 48  # a stage
_LEAST_SPREAD = 0.01
_FLOWS_A_STAGE = 2048
_BOTNET = STAGES.index("botnet")
_LIKE_A_BOTNET = [STAGES.index("reconnaissance"), STAGES.index("foothold")]


@dataclass(frozen=True)
class Profile:
    """One entry a component. Within a component, the features are independent."""

    stages: Rows
    shares: Rows  # of its stage's flows
    means: Rows
    spreads: Rows

    @classmethod
    def fit(cls, features: Rows, stages: Rows, weights: Rows, rng: np.random.Generator) -> Self:
        """A stage with fewer than `LEAST_ROWS` distinct rows is left out."""
        components = []
        for stage in np.flatnonzero(np.bincount(stages) >= LEAST_ROWS):
            own, copies = features[stages == stage].astype(float), weights[stages == stage]
            clusters = _cluster(own, rng)
            for inside in clusters == np.unique(clusters)[:, None]:
                share = copies[inside].sum() / copies.sum()
                spread = np.maximum(own[inside].std(0), _LEAST_SPREAD)
                components.append((stage, share, own[inside].mean(0), spread))
        return cls(*map(np.array, zip(*components, strict=True)))

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(**safetensors.numpy.load_file(folder / PROFILE_FILE))

    def save(self, folder: Path) -> None:
        (folder / PROFILE_FILE).write_bytes(safetensors.numpy.save(asdict(self)))

    def sample(self, seed: int, count: int = _FLOWS_A_STAGE) -> Telemetry:
        """`count` synthetic flows of each stage.

        Without a botnet in the profile, a bot's flows are scans and break-ins in equal shares,
        since that is how bots spread.
        """
        rng = np.random.default_rng(seed)
        shares = {int(stage): self.shares * (self.stages == stage) for stage in self.stages}
        if _BOTNET not in shares and np.isin(_LIKE_A_BOTNET, self.stages).all():
            shares[_BOTNET] = self.shares * np.isin(self.stages, _LIKE_A_BOTNET) / 2
        picked = np.concatenate([rng.choice(len(p), count, p=p) for p in shares.values()])
        noise = rng.standard_normal((len(picked), FEATURE_COUNT))
        flows = (self.means[picked] + self.spreads[picked] * noise).clip(
            -FEATURE_BOUND, FEATURE_BOUND
        )
        return Telemetry(flows, np.repeat(list(shares), count))


def _cluster(features: Rows, rng: np.random.Generator) -> Rows:
    """Each row's cluster by k-means, after the smallest clusters have joined their neighbours."""
    from scipy.cluster.vq import kmeans, vq  # only fitting needs SciPy

    count = min(_MOST_COMPONENTS, len(features) // LEAST_ROWS)
    centres, _ = kmeans(features, features[rng.choice(len(features), count, replace=False)])
    while True:
        clusters: Rows = vq(features, centres)[0]
        sizes = np.bincount(clusters, minlength=len(centres))
        if sizes.min() >= LEAST_ROWS:
            return clusters
        centres = np.delete(centres, sizes.argmin(), axis=0)
