"""Gets the translation of each line from a service, in requests of a size that it takes."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from triglot.authoring.translate.fields import tidy
from triglot.authoring.translate.journal import Journal
from triglot.authoring.translation_checks.surface import is_error_page
from triglot.support.parallel import RequestError, ServiceError, TransientError

# One request. It takes texts of one line each, and may return too few or too many for several.
Service = Callable[[Sequence[str]], list[str]]

NO_TRANSLATION = "the server sent a page that holds no translation"
_REQUEST_CHARACTERS = 2000  # what libretranslate.com takes
_BETWEEN_LINES = 2  # characters
_SENTENCE_END = re.compile(r"(?<=[.!?؟।۔።])\s+|(?<=[。！？])(?=.)")
# Short lines may well stay as they are, or share a translation.
_MOST_UNCHANGED_WORDS, _LONGEST_SHORT_LINE, _MOST_ALIKE = 2, 60, 2


class TooLongError(RequestError):
    """The server takes fewer characters in a request."""


class UnsupportedError(ServiceError):
    """The engine lacks this language, and may have others."""


class Lines:
    """Threads may share it."""

    def __init__(self, service_from: Callable[[str], Service], journal: Journal) -> None:
        self._service_from = service_from  # by source language
        self._journal = journal
        self._most_characters = _REQUEST_CHARACTERS

    def translate(self, texts: Sequence[str], source: str) -> dict[str, str]:
        """Each text with its translation, line for line, in as few requests as may be."""
        lines = dict.fromkeys(line for text in texts for line in text.splitlines() if line.strip())
        got = {line: self._journal.get(f"{source}: {line}") for line in lines}
        while waiting := [line for line in lines if got[line] is None]:
            batch = self._next_batch(waiting)
            try:
                got |= self._ask(batch, source)
            except TooLongError:
                self._most_characters = min(self._most_characters, _size(batch) // 2)
                if len(batch) == 1:
                    got[batch[0]] = self._by_sentence(batch[0], source)
        return {
            text: tidy("\n".join(got.get(line, "") for line in text.splitlines())) for text in texts
        }

    def _next_batch(self, waiting: list[str]) -> list[str]:
        count = 1
        while count < len(waiting) and _size(waiting[: count + 1]) <= self._most_characters:
            count += 1
        return waiting[:count]

    def _by_sentence(self, line: str, source: str) -> str:
        sentences = _SENTENCE_END.split(line)
        if len(sentences) == 1:
            raise RequestError("a sentence is too long for this server; split it")
        got = self.translate(sentences, source)
        whole = " ".join(got[sentence] for sentence in sentences)
        self._remember({line: whole}, source)
        return whole

    def _ask(self, lines: Sequence[str], source: str) -> dict[str, str]:
        """What a request for several lines garbles or echoes is asked for again, line by line."""
        got = self._request(lines, source)
        if len(lines) > 1 and any(_is_echo(line, result) for line, result in got.items()):
            got = {line: result for line, result in got.items() if result != line}
        got = {line: result for line, result in got.items() if result or len(lines) == 1}
        try:
            for line in lines:
                if _is_one_page_for_all(got):
                    break
                if line not in got:
                    got |= self._request([line], source)
        finally:
            if _is_one_page_for_all(got):
                raise TransientError("the server gives the same text for every line")
            self._remember(got, source)
        return {line: got.get(line, "") for line in lines}

    def _request(self, lines: Sequence[str], source: str) -> dict[str, str]:
        """Empty if the results cannot be matched with the lines."""
        results = list(map(tidy, self._service_from(source)(lines)))
        if is_error_page("\n".join(results)) and not is_error_page("\n".join(lines)):
            raise TransientError(NO_TRANSLATION)
        return dict(zip(lines, results, strict=True)) if len(results) == len(lines) else {}

    def _remember(self, got: Mapping[str, str], source: str) -> None:
        good = {line: text for line, text in got.items() if text and not _is_echo(line, text)}
        self._journal.add({f"{source}: {line}": text for line, text in good.items()})


def _size(lines: Iterable[str]) -> int:
    return sum(len(line) + _BETWEEN_LINES for line in lines)


def _is_echo(line: str, result: str) -> bool:
    return result == line and len(line.split()) > _MOST_UNCHANGED_WORDS


def _is_one_page_for_all(got: Mapping[str, str]) -> bool:
    """An error message in any language shows by coming back for every text."""
    results = Counter(text for line, text in got.items() if len(line) > _LONGEST_SHORT_LINE)
    return len(set(got.values())) == 1 and any(n > _MOST_ALIKE for n in results.values())
