"""What makes lines those of one run, so that two runs are never mixed in a file."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import Any

import orjson

from triglot.evaluation.run.estimate import estimated_tokens
from triglot.seeds.items import digest
from triglot.support.masking import Secrets

Line = dict[str, Any]
Settings = Mapping[str, Any]

_LIMIT_NAMES = ("max_tokens", "max_completion_tokens")


@dataclass(frozen=True)
class Run:
    """The server's address may change between a run's parts, and the token limit may rise."""

    model: str
    settings: Settings  # as asked for, before the model refused any
    rows: Mapping[str, str]  # config: a hash of its rows
    secrets: Secrets

    @cached_property
    def name(self) -> str:
        return digest(self.model, self.secrets.hidden_in_data(dict(self.settings)))

    def difference(self, line: Line) -> str:
        if line["model"] != self.model:
            return f"of the model {line['model']!r}"
        if line["run"] != self.name and not self._continues(line):
            shown = orjson.dumps(self.secrets.hidden_in_data(line["settings"])).decode()
            return f"with other settings, {shown}"
        if line["config"] not in list(self.rows):
            return f"of the config {line['config']!r}"
        if line["rows"] != self.rows[line["config"]]:
            return f"of another build or version of {line['config']}"
        return ""

    def allows_more_tokens(self, line: Line) -> bool:
        then, now = token_limit(line["settings"]), token_limit(self.settings)
        return then != now and (now or inf) > (then or _tokens_used(line))

    def _continues(self, line: Line) -> bool:
        """Whether the line was asked with these settings, or with a lower token limit alone."""
        limit = token_limit(line["settings"])
        if limit != token_limit(self.settings) and not self.allows_more_tokens(line):
            return False
        return line["run"] in self._names_with(limit)

    def _names_with(self, limit: int | None) -> set[str]:
        others = {name: value for name, value in self.settings.items() if name not in _LIMIT_NAMES}
        spellings = [others | {name: limit} for name in _LIMIT_NAMES] + [others] * (not limit)
        # Version 0.1.0 named a run by its settings with their secrets.
        spellings += self.secrets.hidden_in_data(spellings)
        return {digest(self.model, settings) for settings in spellings}


def token_limit(settings: Settings) -> int | None:
    limits = (settings.get(name) for name in _LIMIT_NAMES)
    return next((limit for limit in limits if isinstance(limit, int) and limit > 0), None)


def _tokens_used(line: Line) -> float:
    """All that is known of a server's own limit."""
    usage = line.get("usage")
    counted = usage.get("completion_tokens") if isinstance(usage, dict) else None
    return counted if isinstance(counted, int) else estimated_tokens(line["response"] or "")
