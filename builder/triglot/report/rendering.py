"""The report as a page, in which text from the data is escaped, and for a terminal."""

import base64
import hashlib
import re
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from itertools import accumulate
from textwrap import TextWrapper

from jinja2 import Environment, PackageLoader, StrictUndefined

from triglot.report import estimates, panel, phrasing, suspects
from triglot.report.analysis import Analysis
from triglot.report.cautions import cautions
from triglot.report.chapters import Chapter
from triglot.report.findings import findings
from triglot.report.page_data import NO_NUMBER, Cards, Numbers
from triglot.report.pictures import INK, MOST_COLOURS, RULE, SOFT

MOST_PAGE_BYTES = 9_500_000  # past these, the largest tables of pairs are left out

_BULLET = TextWrapper(100, initial_indent="- ", subsequent_indent="  ", break_on_hyphens=False)
_TABLE_DATA = b"<!-- table data -->"
# What turns the tags of a figure's file into a small part of the page, in the theme's colours.
_INLINED = {
    r'<g id="(of-\w*)"': r'<g class="\1"',
    r'(?<=<g) id="\w+"| transform="rotate\(-0 [^"]*"|font-family: [^;"]*;? ?': "",
    r"(\.\d\d)\d+": r"\1",
    **{INK: "var(--ink)", SOFT: "var(--soft)", RULE: "var(--rule)"},
}


def page(
    chapters: Sequence[Chapter], svgs: Mapping[str, str], cards: Cards, numbers: Numbers
) -> bytes:
    environment = Environment(
        loader=PackageLoader("triglot.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"words": phrasing, "cautions": cautions, "MOST_COLOURS": MOST_COLOURS}
    environment.globals |= {"estimates": estimates, "panel": panel, "suspects": suspects}
    environment.globals["figures"] = {stem: _inlined(svg) for stem, svg in svgs.items()}
    script = environment.get_template("page.js").render(NO_NUMBER=NO_NUMBER)
    html = environment.get_template("page.html").render(
        chapters=chapters,
        models=list(dict.fromkeys(model for c in chapters for model in c.analysis.models)),
        cards=cards,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        version=version("triglot"),
    )
    return _with_numbers(html.encode(), numbers)


def _with_numbers(html: bytes, numbers: Numbers) -> bytes:
    """Those of each model, and those of pairs as far as there is room."""
    of_models, *of_pairs = (
        f'<script type="application/octet-stream" class="table-data">{part}</script>\n'.encode()
        for part in (numbers.of_models, *numbers.of_pairs)
    )
    room = MOST_PAGE_BYTES - len(html) - len(of_models)
    fitting = sum(size <= room for size in accumulate(map(len, of_pairs)))
    return html.replace(_TABLE_DATA, b"".join([of_models, *of_pairs[:fitting]]))


def _inlined(svg: str) -> str:
    body = re.sub(r"<metadata>.*?</metadata>", "", svg[svg.index("<svg") :], flags=re.DOTALL)
    # Texts hold no "<" or ">", so these are the tags, and a model's name stays as it is.
    parts = re.split(r"(<[^>]+>)", body)
    tags = "\0".join(parts[1::2])
    for pattern, replacement in _INLINED.items():
        tags = re.sub(pattern, replacement, tags)
    parts[1::2] = tags.split("\0")
    return "".join(part for part in parts if not part.isspace())


def terminal_summary(analysis: Analysis) -> str:
    items = phrasing.part_of(analysis.items, analysis.config_items, "item")
    scope = f"{phrasing.count(len(analysis.models), 'model')}, {items}"
    if len(analysis.models) > 1:
        scope += "; effects are those of the models' mean"
    points = [*map(str, findings(analysis)), *(f"Note: {note}" for note in cautions(analysis))]
    wrapped = [_BULLET.fill(point) for point in points]
    return "\n".join([f"{analysis.config}: {scope} ({analysis.signature})", *wrapped])
