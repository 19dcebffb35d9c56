import shutil

import pytest

from stand_in_openai import StandInOpenAI
from stand_in_translators import Phrasebook, StandInDeepL, StandInGoogle, StandInLibre
from triglot.seeds import read_seeds

KEY = "secret-key-0123456789"


@pytest.fixture(scope="session")
def phrasebook():
    return Phrasebook("es")


@pytest.fixture
def seeds_folder(seeds_folder):
    """The test seeds without their Spanish."""
    shutil.rmtree(seeds_folder / "es")
    return seeds_folder


@pytest.fixture
def spanish(seeds_folder):
    """Reads the seeds as they stand now."""
    return lambda: read_seeds(seeds_folder, ["es"])[0]


@pytest.fixture
def engine():
    """Tests of every engine override this by parametrizing it."""
    return "libre"


@pytest.fixture
def server(engine, phrasebook, monkeypatch):
    for variable in ("LIBRE_API_KEY", "DEEPL_AUTH_KEY", "TRIGLOT_API_KEY"):
        monkeypatch.setenv(variable, KEY)
    kinds = {"google": StandInGoogle, "libre": StandInLibre, "deepl": StandInDeepL}
    kind, answer = (
        (kinds[engine], phrasebook) if engine in kinds else (StandInOpenAI, phrasebook.as_model)
    )
    with kind(answer, KEY) as server:
        yield server


@pytest.fixture
def arguments(engine, server, seeds_folder):
    model = ["--model", "m"] if engine == "openai" else []
    return ["--engine", engine, "--base-url", server.url, "--seeds", str(seeds_folder), *model]


@pytest.fixture
def translate(cli, arguments):
    return lambda *more, language="es": cli("translate", language, *arguments, *more)
