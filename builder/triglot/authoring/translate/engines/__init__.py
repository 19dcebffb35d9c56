"""The engines. Each makes a pack's slots, the probes and an item's fields, and checks none."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, Protocol

from triglot.authoring.translate.engines.machine import MachineEngine
from triglot.authoring.translate.engines.service import Lines, Service
from triglot.authoring.translate.fields import Fields
from triglot.authoring.translate.journal import Journal
from triglot.authoring.translate.target import Target
from triglot.seeds.items import Item
from triglot.seeds.packs import Pack
from triglot.seeds.slots import Slot
from triglot.support.servers import checked_url

ENGINES = ("google", "libre", "deepl", "openai")
_MACHINE_TIMEOUT_SECONDS = 30


class EngineChoice(NamedTuple):
    name: str = "google"
    base_url: str | None = None
    model: str = ""
    timeout: float | None = None


class Engine(Protocol):
    """Its methods run in threads, and raise the errors of `parallel.py`."""

    origin: str

    def pack(self, slots: Sequence[Slot]) -> Mapping[Slot, Any]:
        """Leaves out what the engine cannot do well."""

    def texts(self, texts: Sequence[str], source: Pack) -> Mapping[str, str]:
        """Short texts that belong to no item, each with its translation."""

    def item(self, item: Item) -> Fields: ...


def open_engine(choice: EngineChoice, target: Target, journal: Journal) -> Engine:
    """Imports only the chosen engine's library."""
    if choice.name == "openai":
        from triglot.authoring.translate.engines.language_model import ModelEngine
        from triglot.support.client import TIMEOUT_SECONDS, Client

        client = Client(choice.model, choice.base_url, timeout=choice.timeout or TIMEOUT_SECONDS)
        return ModelEngine(client, target, journal)
    url = checked_url(choice.base_url) if choice.base_url else None
    timeout = choice.timeout or _MACHINE_TIMEOUT_SECONDS
    if choice.name == "deepl":
        from triglot.authoring.translate.engines.deepl_api import deepl_service

        connect = deepl_service
    else:
        from triglot.authoring.translate.engines.web import google_service, libre_service

        connect = {"google": google_service, "libre": libre_service}[choice.name]

    @cache
    def service(source: str) -> Service:
        return connect(source, target.language, url, timeout)

    return MachineEngine(Lines(service, journal), target)
