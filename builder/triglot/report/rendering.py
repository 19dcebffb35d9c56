"""The report as a page, in which text from the data is escaped, and for a terminal."""

import base64
import hashlib
import re
from collections.abc import Sequence
from importlib.metadata import version
from textwrap import TextWrapper

from jinja2 import Environment, PackageLoader, StrictUndefined

from triglot.report import estimates, page_data, panel, phrasing, plotting, suspects
from triglot.report.analysis import Analysis
from triglot.report.cautions import cautions
from triglot.report.chapters import Chapter
from triglot.report.findings import findings

_BULLET = TextWrapper(100, initial_indent="- ", subsequent_indent="  ", break_on_hyphens=False)
_THEME = {plotting.INK: "var(--ink)", plotting.SOFT: "var(--soft)", plotting.RULE: "var(--rule)"}


def page(chapters: Sequence[Chapter]) -> str:
    environment = Environment(
        loader=PackageLoader("triglot.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"words": phrasing, "cautions": cautions, "inline": _inline}
    environment.globals |= {"estimates": estimates, "panel": panel, "suspects": suspects}
    environment.globals["plotting"] = plotting
    script = environment.get_template("page.js").render()
    grids = {f"{c.key}.{name}": grid for c in chapters for name, grid in c.grids.items()}
    return environment.get_template("page.html").render(
        chapters=chapters,
        models=list(dict.fromkeys(model for c in chapters for model in c.analysis.models)),
        data=page_data.packed(grids, {chapter.key: chapter.failures for chapter in chapters}),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        version=version("triglot"),
    )


def _inline(svg: str) -> str:
    """A figure's file as a part of the page, in the colours of its theme."""

    def fitted(tag: re.Match[str]) -> str:
        text = re.sub(r'^<g id="(of-\w*)"|^<g id="\w+"', r'<g class="\1"', tag[0])
        return re.sub("|".join(_THEME), lambda colour: _THEME[colour[0]], text)

    body = re.sub(r"<metadata>.*?</metadata>", "", svg[svg.index("<svg") :], flags=re.DOTALL)
    return re.sub(r"<[^>]+>", fitted, body)


def terminal_summary(analysis: Analysis) -> str:
    models, items = len(analysis.models), analysis.items
    scope = f"{phrasing.count(models, 'model')}, {phrasing.count(items, 'item')}"
    points = [*map(str, findings(analysis)), *(f"Note: {note}" for note in cautions(analysis))]
    wrapped = [_BULLET.fill(point) for point in points]
    return "\n".join([f"{analysis.config}: {scope} ({analysis.signature})", *wrapped])
