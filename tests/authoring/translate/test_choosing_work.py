"""Several languages, single items, other source languages, and servers that take little."""

import shutil

import pytest

from stand_in_server import DRIP, ERROR_PAGE, Reply
from stand_in_translators import Phrasebook, apertium, needs_apertium
from triglot.authoring.translate.target import Target
from triglot.seeds import load_seeds

JAM, FILE = "jam-order-turns-to-cherries", "language_purity/shops.yaml"


def test_one_item_reaches_every_language_and_is_counted(cli, arguments, server, seeds_folder):
    books = {tag: Phrasebook(tag) for tag in ("ar", "zh")}
    for tag in books:
        (seeds_folder / tag / FILE).unlink()
        shutil.rmtree(seeds_folder / tag / "final_state")
    source = seeds_folder / "en" / FILE
    source.write_text(source.read_text().replace("core: true", "core: false"))
    server.respond = lambda request: Reply(
        200, {"translatedText": books[request.body["target"]](request.body["q"])}
    )
    result = cli("translate", "--item", JAM, *arguments)
    assert result.exit_code == 0, result.output
    items = load_seeds(seeds_folder).items.values()
    for tag in books:
        ready = [item.id for item in items if item.is_ready(tag)]
        assert JAM in ready
        assert f"{tag}: {len(ready)} of {len(items)} items" in result.stdout
        assert not (seeds_folder / tag / "final_state").exists()


def test_an_unknown_item_is_refused_before_any_request(translate, server):
    result = translate("--item", "jam-order")
    assert (result.exit_code, server.requests) == (1, [])
    assert "unknown item" in result.stderr


def test_a_language_that_the_engine_lacks_does_not_stop_the_next(translate, server):
    server.faults.append(Reply(400, {"error": "eu is not supported"}))
    result = translate("es", language="eu")
    assert result.exit_code == 1
    assert "es: 15 of 15" in result.stdout


@pytest.mark.parametrize("limit", [2000, 1000])
def test_requests_shrink_to_what_the_server_takes(translate, server, limit):
    respond, too_long = server.respond, {"error": f"request exceeds text limit ({limit})"}
    server.respond = lambda r: respond(r) if len(r.body["q"]) <= limit else Reply(400, too_long)
    assert "15 of 15" in translate().stdout


def test_a_paragraph_beyond_the_limit_goes_sentence_by_sentence(translate, server, spanish):
    respond, too_long = server.respond, {"error": "request exceeds text limit (280)"}
    server.respond = lambda r: respond(r) if len(r.body["q"]) <= 280 else Reply(400, too_long)
    assert "failed" not in translate().stderr
    items = spanish().items.values()
    assert any(len(line) > 280 for item in items for line in item.source.content.splitlines())
    assert all(item.texts["es"].content for item in items)


@pytest.mark.parametrize("engine", ["google", "libre", "deepl"])
@pytest.mark.parametrize("page", [ERROR_PAGE, "Der Dienst ist zurzeit nicht erreichbar."])
def test_an_engine_that_only_gives_error_pages_stops_early(
    translate, server, seeds_folder, engine, page
):
    server.translate = lambda text: page
    result = translate("fr")
    assert result.exit_code == 1
    assert len(server.requests) < 100
    assert not {"es", "fr"} & {path.name for path in seeds_folder.iterdir()}
    assert all(name in result.stderr for name in ("google", "libre", "deepl", "openai"))
    assert not any(page in path.read_text() for path in seeds_folder.glob(".*"))


@pytest.mark.parametrize("engine", ["google", "libre", "deepl"])
def test_a_long_rate_limit_and_a_dripping_reply_only_slow_it_down(translate, server):
    server.faults += [Reply(429, {"message": "slow down"})] * 8 + [DRIP]
    result = translate("--timeout", 1)
    assert "15 of 15" in result.stdout
    assert "rate limit" in result.stderr


def test_a_key_that_comes_back_as_a_translation_is_not_stored(
    translate, server, phrasebook, seeds_folder
):
    server.translate = lambda text: f"{phrasebook(text)} {server.key}"
    result = translate()
    stored = "".join(file.read_text() for file in seeds_folder.rglob("*.yaml"))
    assert server.key not in stored + result.output


@needs_apertium("spa-eng")
def test_a_pack_is_made_from_a_source_language_that_is_not_english(cli, server, tmp_path):
    cli("init", tmp_path / "own", "--empty", "--source-language", "es")
    root = tmp_path / "own" / "seeds"
    server.translate = apertium("spa-eng")
    result = cli("translate", "en", "--engine", "libre", "--base-url", server.url, "--seeds", root)
    assert result.exit_code == 0, result.output
    assert {request.body["source"] for request in server.requests} == {"es"}
    assert Target(root, "en").pack.instruction("final_state", 0, "zh").endswith(": Chinese")
