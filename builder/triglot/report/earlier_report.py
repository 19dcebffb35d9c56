"""The files of a report of version 0.1.0, which kept no record of what it wrote."""

import json
from codecs import BOM_UTF8
from pathlib import Path

from triglot.support.files import edited_after


def unrecorded_files(out: Path) -> list[Path]:
    summary = out / "summary.json"
    try:
        content = json.loads(summary.read_bytes())
        tables = {name for config in content["configs"].values() for name in config["tables"]}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return []
    if "triglot" not in content:
        return []
    marks = {
        out / "report.html": b"<title>Triglot report",
        **{out / "tables" / f"{name}.csv": BOM_UTF8 + b"config," for name in tables},
        **dict.fromkeys(out.glob("tables/*.tex"), rb"% Needs \usepackage{booktabs,graphicx}."),
    }
    marked = [file for file, mark in marks.items() if file.is_file() and mark in file.read_bytes()]
    left_by_a_kill = [*out.glob(".[0-9]*.partial.*"), *out.glob("tables/.[0-9]*.partial.*")]
    return [summary, *left_by_a_kill, *(f for f in marked if not edited_after(f, [summary]))]
