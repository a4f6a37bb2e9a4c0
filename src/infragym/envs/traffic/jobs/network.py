"""An outline of the network, which a policy keeps so that `eval` can say how another differs."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from infragym.learn.policy import Policy

_FILE = "network.json"
_MOST_NAMED = 3  # signals, in a sentence


@dataclass(frozen=True)
class Outline:
    signals: Mapping[str, Mapping[str, int]]  # the figures of each one that is controlled

    @classmethod
    def of(cls, env: Any) -> Self:
        signals = {
            key: {
                "green phases": signal.num_green_phases,
                "incoming lanes": len(signal.lanes),
                "metres of incoming lane": round(
                    sum(signal.lanes_length[lane] for lane in signal.lanes)
                ),
            }
            for key, signal in env.traffic_signals.items()
        }
        return cls(signals)

    def attachments(self, name: str) -> dict[str, bytes]:
        text = json.dumps({"name": name, "signals": self.signals}, indent=2) + "\n"
        return {_FILE: text.encode()}

    def notes_on(self, policy: Policy | None) -> list[str]:
        """None if the policy learned at the same junctions, or on no one network."""
        if not policy or _FILE not in policy.attachments:
            return []
        saved = json.loads(policy.attachments[_FILE])
        home = Outline(saved["signals"])
        if home.signals == self.signals:
            return []
        there, here = home._figures(), self._figures()
        found = [
            f"{name} {there[name]} there and {here[name]} here"
            for name in here
            if there.get(name, here[name]) != here[name]
        ]
        unmet = [key for key, figures in self.signals.items() if home.signals.get(key) != figures]
        if unmet:
            more = len(unmet) - _MOST_NAMED
            named = ", ".join(unmet[:_MOST_NAMED]) + f" and {more:,} more" * (more > 0)
            found.append(f"new or changed signals {named}")
        return [f"The policy learned on other junctions, of {saved['name']}: {'; '.join(found)}."]

    def _figures(self) -> dict[str, str]:
        spans = {"signals": str(len(self.signals))}
        for name in next(iter(self.signals.values())):
            values = [figures[name] for figures in self.signals.values()]
            least, most = min(values), max(values)
            spans[name] = f"{least:,}" if least == most else f"{least:,} to {most:,}"
        return spans
