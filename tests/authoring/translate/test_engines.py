"""Each engine's real client against a stand-in."""

import json
import logging
import subprocess
import sys
import time

import pytest

from stand_in_server import ERROR_PAGE, HANG_UP, STALL, Reply
from triglot.authoring.translate.engines.codes import service_code
from triglot.support.errors import TriglotError

every_engine = pytest.mark.parametrize("engine", ["google", "libre", "deepl", "openai"])
machine_engines = pytest.mark.parametrize("engine", ["google", "libre", "deepl"])
JAM = "jam-order-turns-to-cherries"
ERROR_TEXT = (
    "Error 500 (Server Error)!!1500.That’s an error.There was an error. Please try again later."
)


def all_files(folder):
    return "".join(path.read_text() for path in folder.rglob("*") if path.is_file())


@every_engine
def test_adds_a_language_through_stalls_limits_and_error_pages(
    translate, server, spanish, phrasebook, engine
):
    server.latency = 0.01
    server.faults += [Reply(429, {"message": "slow"}), Reply(200, ERROR_PAGE), None]
    server.faults += [STALL, HANG_UP, Reply(502, ERROR_PAGE)]
    result = translate("--timeout", 1)
    assert result.exit_code == 0, result.output
    assert "es: 15 of 15 items are ready" in result.stdout
    assert "triglot build --languages en,es" in result.stdout
    assert 1 < server.most_at_once <= 5  # the stalled one and four more
    seeds = spanish()
    origin = "model-translated" if engine == "openai" else "machine-translated"
    for item in seeds.items.values():
        text, expected = item.texts["es"], phrasebook.seeds.items[item.id].texts["es"]
        assert (text.content, text.reply, text.origin) == (expected.content, expected.reply, origin)
        assert text.hash == text.text_hash
    pack = seeds.pack("es")
    assert pack.verdict("yes") == "Sí"
    assert not list(seeds.root.glob(".*"))


@machine_engines
def test_the_placeholder_is_never_sent_and_follows_a_colon(translate, server, spanish):
    translate()
    assert "{language}" not in str(server.requests)
    assert spanish().pack("es").instruction("final_state", 0, "zh").endswith(". Idioma: chino")


@pytest.mark.parametrize("engine", ["google", "libre", "openai"])
def test_obeys_retry_after(translate, server):
    server.faults.append(Reply(429, "", {"Retry-After": "1"}))
    translate()
    assert server.requests[1].time - server.requests[0].time >= 1


@every_engine
def test_an_echo_is_never_ready_and_is_redone(translate, server, spanish, phrasebook, cli):
    server.translate = server.answer = str
    result = translate()
    assert result.exit_code == 1
    assert "0 of 15" in result.stdout
    assert all(item.texts["es"].draft for item in spanish().items.values())
    with pytest.raises(TriglotError, match="draft"):
        spanish().pack("es")
    root = spanish().root
    assert (
        cli("build", "--languages", "en,es", "--seeds", root, "--out", root.parent / "o").exit_code
        == 1
    )
    server.translate, server.answer = phrasebook, phrasebook.as_model
    assert "15 of 15" in translate().stdout
    assert spanish().pack("es").prompt("passage") == "Texto:"


@machine_engines
def test_an_error_page_given_as_the_translation_is_not_stored(
    translate, server, spanish, phrasebook
):
    server.translate = lambda text: ERROR_TEXT if "jam" in text else phrasebook(text)
    assert "14 of 15" in translate().stdout
    assert spanish().items[JAM].state("es") == "missing"
    server.translate = phrasebook
    assert "15 of 15" in translate().stdout


@pytest.mark.parametrize("engine", ["libre", "deepl", "openai"])
@pytest.mark.parametrize("status", [200, 400, 403, 500])
def test_a_key_reaches_no_output_log_url_or_file(translate, server, seeds_folder, caplog, status):
    caplog.set_level(logging.INFO)
    said = f"you sent {server.key}"
    server.faults += [None, None] + [Reply(status, {"error": said, "message": said})] * 200
    result = translate()
    assert result.exit_code == 1
    assert "failed" in result.stderr
    urls = str([request.path for request in server.requests])
    assert server.key not in result.output + caplog.text + all_files(seeds_folder) + urls


@pytest.mark.parametrize("engine", ["libre", "deepl", "openai"])
def test_a_wrong_key_stops_at_once_and_names_its_variable(translate, server, seeds_folder):
    server.key = "another"
    result = translate()
    assert (result.exit_code, len(server.requests)) == (1, 1)
    assert "_KEY" in result.stderr
    assert not (seeds_folder / "es").exists()


@every_engine
def test_a_dead_server_is_named(translate, server):
    server.__exit__()
    result = translate()
    assert result.exit_code == 1
    assert f"cannot connect to {server.url.removesuffix('/v1')}" in result.stderr


def test_libre_needs_no_key_and_takes_any_language_of_its_server(translate, server, monkeypatch):
    monkeypatch.delenv("LIBRE_API_KEY")
    server.key = None
    server.faults.append(Reply(400, {"error": "eu is not supported"}))
    assert "eu is not supported" in translate(language="EU").stderr
    (request,) = server.requests
    assert request.body["target"] == "eu"
    assert "api_key" not in request.body


@pytest.mark.parametrize("engine", ["libre", "openai"])
def test_a_killed_run_asks_for_nothing_that_it_had(translate, server, arguments):
    server.faults += [None] * 7 + [STALL] * 4
    process = subprocess.Popen([sys.executable, "-m", "triglot", "translate", "es", *arguments])
    while len(server.requests) < 11 and process.poll() is None:
        time.sleep(0.02)
    process.kill()
    process.wait()
    answered = [request.body for request in server.requests[:7]]
    assert "15 of 15" in translate().stdout
    assert not [request for request in server.requests[11:] if request.body in answered]


@pytest.mark.parametrize("engine", ["openai"])
def test_a_model_sees_the_facts_and_fixes_what_the_checks_find(
    translate, server, spanish, phrasebook
):
    def careless(prompt):
        answer = phrasebook.as_model(prompt)
        return answer if "first reply" in prompt else answer.replace("a 28 fr", "a 82 fr")

    server.answer = careless
    assert "15 of 15" in translate().stdout
    first, second = (prompt for prompt in server.prompts if "About the jam" in prompt)
    assert "term cherry, number 28" in first
    assert "28" in second.partition("fix this")[2]
    assert spanish().items[JAM].texts["es"].terms["cherry"] == ["cereza", "guinda", "picota"]


@pytest.mark.parametrize("engine", ["openai"])
@pytest.mark.parametrize(
    "reply", ["I cannot.", json.dumps({"content": "x" * 20_000, "question": 7, "terms": [None]})]
)
def test_a_models_nonsense_leaves_the_seeds_readable(translate, server, phrasebook, reply):
    server.answer = lambda p: reply if "About the jam" in p else phrasebook.as_model(p)
    assert "14 of 15" in translate().stdout
    server.answer = phrasebook.as_model
    assert "15 of 15" in translate().stdout


@pytest.mark.parametrize(
    ("tag", "codes"),
    [
        ("fr-CA", ["fr", "fr", "fr"]),
        ("pt-BR", ["pt", "pb", "pt-BR"]),
        ("he", ["iw", "he", "he"]),
        ("zh", ["zh-CN", "zh", "zh-Hans"]),
        ("zh-Hant", ["zh-TW", "zt", "zh-Hant"]),
        ("zh-TW", ["zh-TW", "zt", "zh-Hant"]),
        ("no", ["no", "nb", "nb"]),
        ("nb", ["no", "nb", "nb"]),
        ("fil", ["tl", "tl", "tl"]),
    ],
)
def test_spells_ordinary_tags_for_each_service(tag, codes):
    assert [service_code(name, tag) for name in ("google", "libre", "deepl")] == codes


@pytest.mark.parametrize("engine", ["google"])
@pytest.mark.parametrize(
    ("language", "message"),
    [
        ("sr-Latn", "does not translate"),
        ("dsb", "does not translate"),
        ("../x", "unknown language"),
        ("en", "source language"),
    ],
)
def test_refuses_a_language_before_any_request(translate, server, language, message):
    result = translate(language=language)
    assert (result.exit_code, server.requests) == (1, [])
    assert message in result.stderr


def test_a_word_that_the_engine_passes_on_is_no_right_answer(
    translate, server, phrasebook, spanish
):
    server.translate = lambda text: phrasebook(text).replace("fresa", "strawberry")
    translate()
    assert "keeps the source's 'strawberry'" in str(spanish().items[JAM].texts["es"].draft)


@every_engine
@pytest.mark.parametrize(
    ("damaged", "rule"),
    [
        ("null", "placeholder"),
        ("<unk>", "model-token"),
        ("estantes<br>", "markup"),
        ("estanterÃ\xadas", "encoding"),
        ("est\u0430ntes", "foreign-letter"),
        ("estantes " * 5, "stutter"),
    ],
)
def test_damaged_output_is_a_draft(translate, server, phrasebook, spanish, damaged, rule):
    server.translate = lambda text: phrasebook(text).replace("estantes", damaged)
    server.answer = lambda prompt: phrasebook.as_model(prompt).replace("estantes", damaged)
    assert "14 of 15" in translate().stdout
    item = spanish().items[JAM]
    assert item.state("es") == "draft"
    assert f"[{rule}]" in str(item.texts["es"].draft)


@pytest.mark.parametrize("engine", ["openai"])
def test_a_list_that_misleads_the_scorer_is_left_out(translate, server, phrasebook, spanish):
    server.answer = lambda p: phrasebook.as_model(p).replace('"no sé", ', '"sí", ')
    assert "15 of 15" in translate().stdout
    words = spanish().pack("es").data["words"]
    assert "sí" not in words["unsure"]
    assert "negators" in words
