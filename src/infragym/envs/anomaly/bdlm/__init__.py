"""Bayesian dynamic linear models. The names below load on first use."""

from typing import TYPE_CHECKING

from infragym.core.lazy import lazy_names

if TYPE_CHECKING:
    from infragym.envs.anomaly.bdlm.filtering import States, filter_states, log_likelihood
    from infragym.envs.anomaly.bdlm.fitting import Fit, fit
    from infragym.envs.anomaly.bdlm.model import Cycle, Model, Regressor
    from infragym.envs.anomaly.bdlm.series import Series
    from infragym.envs.anomaly.bdlm.simulation import simulate
    from infragym.envs.anomaly.bdlm.smoothing import smooth_states
    from infragym.envs.anomaly.bdlm.switching import abnormal_probability

__all__ = [
    "Cycle",
    "Fit",
    "Model",
    "Regressor",
    "Series",
    "States",
    "abnormal_probability",
    "filter_states",
    "fit",
    "log_likelihood",
    "simulate",
    "smooth_states",
]
__getattr__ = lazy_names(
    __name__,
    {
        "filtering": ["States", "filter_states", "log_likelihood"],
        "fitting": ["Fit", "fit"],
        "model": ["Cycle", "Model", "Regressor"],
        "series": ["Series"],
        "simulation": ["simulate"],
        "smoothing": ["smooth_states"],
        "switching": ["abnormal_probability"],
    },
)
