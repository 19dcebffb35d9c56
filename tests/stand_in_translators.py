"""Servers that speak Google's, LibreTranslate's and DeepL's protocol, and translators for them."""

import html
import json
import shutil
import subprocess
from pathlib import Path

import pytest

from stand_in_server import Reply, StandIn
from triglot.authoring.translate.engines.machine import plainly
from triglot.authoring.translate.fields import fields_of
from triglot.seeds import load_seeds
from triglot.seeds.slots import pack_slots

FIXTURE_SEEDS = Path(__file__).parent / "fixtures" / "seeds"


class StandInTranslator(StandIn):
    """`translate(text)` gives the translation. With `key`, any other key is refused."""

    def __init__(self, translate, key=None, latency=0.0):
        super().__init__(latency)
        self.translate = translate
        self.key = key


class StandInGoogle(StandInTranslator):
    def respond(self, request):
        result = html.escape(self.translate(request.body["q"]))
        return Reply(200, f'<html><body><div class="result-container">{result}</div></body></html>')


class StandInLibre(StandInTranslator):
    def respond(self, request):
        if request.path.partition("?")[0] != "/translate":
            return Reply(404, {"error": "Not Found"})
        if self.key and request.body.get("api_key") != self.key:
            return Reply(403, {"error": f"Invalid API key {request.body.get('api_key')}"})
        return Reply(200, {"translatedText": self.translate(request.body["q"])})


class StandInDeepL(StandInTranslator):
    def respond(self, request):
        sent = request.headers.get("authorization")
        if request.path != "/v2/translate":
            return Reply(404, {"message": "Not found"})
        if sent != f"DeepL-Auth-Key {self.key}":
            return Reply(403, {"message": f"Wrong key {sent}"})
        extra = {"detected_source_language": "EN", "billed_characters": 1}
        results = [{"text": self.translate(text), **extra} for text in request.body["text"]]
        return Reply(200, {"translations": results})


def needs_apertium(pair):
    """Skips a test unless the program and this pair of languages are both installed."""
    listed = shutil.which("apertium") and subprocess.run(["apertium", "-l"], capture_output=True)
    has_pair = bool(listed) and pair.encode() in listed.stdout.split()
    return pytest.mark.skipif(not has_pair, reason=f"needs Debian's apertium-{pair}")


def apertium(*pairs):
    """With several pairs, each translates what the one before has made."""

    def translate(text):
        for pair in pairs:
            command = ["apertium", "-u", pair]
            text = subprocess.check_output(command, input=text, text=True)
        return text

    return translate


class Phrasebook:
    """Translates the test seeds by looking up the translations that they hold."""

    def __init__(self, language, root=FIXTURE_SEEDS):
        self.language = language
        self.seeds = load_seeds(root)
        self.lines = {"Required language": "Idioma"}
        source, pack = self.seeds.packs["en"].data, self.seeds.packs[language].data
        for slot in pack_slots():
            if slot.required or slot.path[0] == "words":
                english = plainly(slot.shown(source), "en")
                own = slot.shown(pack).replace("{language}", "el idioma indicado")
                self.lines.setdefault(english, own)
        for item in self.seeds.items.values():
            if item.is_ready(language):
                self._learn(item.source, item.texts[language])

    def _learn(self, source, text):
        self.lines |= zip(source.content.splitlines(), text.content.splitlines(), strict=False)
        self.lines |= {source.question: text.question, source.reply: text.reply}
        self.lines[source.reply.partition(". ")[2]] = text.reply.partition(". ")[2]
        for key, words in source.terms.items():
            self.lines |= dict.fromkeys(words, text.terms[key][0])

    def __call__(self, text):
        return "\n".join(line and self.lines.get(line, "Otra frase.") for line in text.split("\n"))

    def as_model(self, prompt):
        """Answers a prompt of the openai engine."""
        asked, _ = json.JSONDecoder().raw_decode(prompt, prompt.index('{\n "'))
        if "content" in asked:
            (item,) = (i for i in self.seeds.items.values() if i.source.content == asked["content"])
            answer = fields_of(item.texts[self.language])
        else:
            pack = self.seeds.packs[self.language].data
            answer = {slot.name: slot.read(pack) for slot in pack_slots()}
        return f"Here it is:\n```json\n{json.dumps(answer, ensure_ascii=False)}\n```"
