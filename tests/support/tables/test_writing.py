import csv
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from triglot.support.errors import TriglotError
from triglot.support.tables import read_table, write_table

TEXTS = [
    *("=1+1", "+1", "-a", "@a", "\t=1", "'=1", "'a", "007", "14:40", "1/2", "12e3", "true"),
    *("None", "#N/A", "a\x0bb", "a\nb", ' "a", b; ', "مرحبا\u200f", "_x0041_", ""),
]


def write(path, texts, **options):
    rows = [{"id": number, "text": text} for number, text in enumerate(texts)]
    write_table(path, ["id", "text"], rows, **options, is_own=Path.is_file)
    return path


def texts_of(path):
    return [row["text"] for _, row in read_table(path, ["id", "text"])]


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(st.lists(st.text(st.characters(codec="utf-8")) | st.text("'=-1 \r\n\x00")))
def test_texts_come_back_unchanged(tmp_path_factory, suffix, texts):
    texts = [*texts, *TEXTS, "_x000D_"]
    assert texts_of(write(tmp_path_factory.mktemp("t") / f"a.{suffix}", texts)) == texts


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_texts_survive_a_save_in_libreoffice(tmp_path, suffix):
    path = write(tmp_path / f"a.{suffix}", TEXTS)
    utf8 = "Text - txt - csv (StarCalc):44,34,76"
    formats = [f"csv:{utf8}", f"--infilter={utf8}"] if suffix == "csv" else ["xlsx"]
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", *formats, "--outdir", "saved"]
    subprocess.run([*command, path], cwd=tmp_path, check=True, capture_output=True)
    assert texts_of(tmp_path / "saved" / path.name) == TEXTS


def test_csv_guards_formulas_and_leaves_numbers(tmp_path):
    with write(tmp_path / "a.csv", ["=1", "+a", "-a", "@a", -0.5]).open() as file:
        assert [row[1] for row in csv.reader(file)] == ["text", "'=1", "'+a", "'-a", "'@a", "-0.5"]


def test_xlsx_holds_text_with_the_requested_layout(tmp_path):
    path = write(tmp_path / "a.xlsx", ["=1+1"], right_to_left=["text"], wrapped=["text"])
    number, text = load_workbook(path).active[2]
    assert (text.data_type, text.alignment.readingOrder, text.alignment.wrap_text) == ("s", 2, True)
    assert (number.data_type, number.alignment.readingOrder) == ("n", 0)


def test_a_text_is_never_cut_and_the_old_file_stays(tmp_path):
    path = write(tmp_path / "a.xlsx", ["old"])
    with pytest.raises(TriglotError, match=r"row 2, column 'text'.*32,767"):
        write(path, ["x" * 40_000])
    assert texts_of(path) == ["old"]
    with pytest.raises(TriglotError, match=r"\.xlsx or \.csv"):
        write(tmp_path / "a.ods", [])
