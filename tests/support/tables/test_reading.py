import json
import subprocess
import sys
from datetime import time

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from openpyxl import Workbook

from triglot.support import limits
from triglot.support.errors import TriglotError
from triglot.support.tables import read_cells, read_table

ROWS = [{"id": "007", "the_text": "None"}, {"id": "NA", "the_text": "null"}]


def read(tmp_path, name, content, required=("id", "the_text"), **options):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(read_table(path, required, **options))


@pytest.mark.parametrize(
    ("name", "content", "lines"),
    [
        ("a.csv", "id,the_text\n007,None\nNA,null\n", [2, 3]),
        ("a.CSV", "\ufeffID; The Text \r\n007;None\r\nNA;null", [2, 3]),
        ("a.csv", "id\tthe-text\r007\tNone\rNA\tnull\r", [2, 3]),
        ("a.csv", "sep=|\nid|the_text\n007|None\nNA|null\n", [3, 4]),
        ("a.csv", "Results, of, May\n\nid;the_text;\n007;None;\n;;\n\nNA;null\n", [4, 7]),
        ("a.tsv", '"id"\t"the_text"\n"007"\t"None"\nNA\tnull\n', [2, 3]),
        ("a.jsonl", "\ufeff" + "\r\n\r\n".join(map(json.dumps, ROWS)), [1, 3]),
        ("a.json", '{"ID":"007","The Text":"None"}\n{"the_text":"null","id":"NA"}', [1, 2]),
        ("a.json", json.dumps(ROWS, indent=1), [2, 6]),
    ],
)
def test_every_way_of_saving_gives_the_same_rows(tmp_path, name, content, lines):
    assert read(tmp_path, name, content) == list(zip(lines, ROWS, strict=True))


def test_a_row_has_the_line_on_which_it_starts(tmp_path):
    rows = read(tmp_path, "a.csv", 'id,the_text\n1,"a\nb"\n2\n')
    assert rows == [(2, {"id": "1", "the_text": "a\nb"}), (4, {"id": "2", "the_text": ""})]


def test_separators_in_the_text_do_not_outvote_the_header(tmp_path):
    rows = read(tmp_path, "a.csv", "id;the_text\n1;id,a,b,c\n", required=["id"])
    assert rows == [(2, {"id": "1", "the_text": "id,a,b,c"})]


def test_a_very_long_cell(tmp_path):
    [(_, row)] = read(tmp_path, "a.csv", "id,the_text\n1," + "x" * 3_000_000)
    assert len(row["the_text"]) == 3_000_000


def test_quotes_can_be_plain_characters(tmp_path):
    rows = read(tmp_path, "a.tsv", 'id\tthe_text\n1\t"a\n2\tb"\n', quoted=False)
    assert [row["the_text"] for _, row in rows] == ['"a', 'b"']
    assert list(read_cells(tmp_path / "a.tsv", "\t", quoted=False))[1] == (2, ["1", '"a'])


def test_json_and_parquet_keep_types_and_nulls(tmp_path):
    row = {"id": 7, "the_text": None}
    assert read(tmp_path, "a.jsonl", json.dumps(row)) == [(1, row)]
    pq.write_table(pa.table({"ID": [7], "The Text": [None]}), tmp_path / "a.parquet")
    assert list(read_table(tmp_path / "a.parquet", ["id"])) == [(1, row)]


def test_a_workbook_with_a_cover_sheet_a_title_and_typed_cells(tmp_path):
    book = Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet()
    for row in (["Results"], [], ["ID", "The Text"], [1.0, time(14, 40)], [], ["007"]):
        sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    assert list(read_table(tmp_path / "a.xlsx", ["id"])) == [
        (4, {"id": "1", "the_text": "14:40"}),
        (6, {"id": "007", "the_text": ""}),
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "Title\nid,txt\n1,a\n", r"a.csv:2: no column 'the_text'.*found 'id', 'txt'"),
        ("a.csv", "", "found nothing"),
        ("a.csv", "id,the_text,ID\n", "2 columns are named 'id'"),
        ("a.csv", "id,the_text\n1,a,b\n", ":2: 3 cells under a header of 2"),
        ("a.csv", 'id,the_text\n1,"a\n2,b\n', ":2: a quoted cell is not closed"),
        ("a.csv", "id,the_text\n1,é".encode("cp1252"), "not UTF-8"),
        ("a.jsonl", '{"id":1}'.encode("utf-16"), "not UTF-8"),
        ("a.jsonl", '{"id":1,"the_text":2}\n{"id":1}', ":2: no column 'the_text'"),
        ("a.jsonl", '\n{"id":', ":2: not valid JSON"),
        ("a.json", "[\n1]", ":2: expected an object"),
        ("a.json", "[" * 5000, "not valid JSON"),
        ("a.xlsx", "id,the_text", "not a readable workbook"),
        ("a.parquet", "id,the_text", "not a readable Parquet"),
        ("a.xls", "", "cannot read a .xls file"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_is_named(tmp_path, name, content, message):
    with pytest.raises(TriglotError, match=message):
        read(tmp_path, name, content)


def test_missing_and_oversized_files(tmp_path, monkeypatch):
    with pytest.raises(TriglotError, match="cannot be read: No such file"):
        list(read_table(tmp_path / "none.csv", ["id"]))
    book = Workbook()
    book.active.append(["id", "x" * 30_000])
    book.save(tmp_path / "a.xlsx")
    monkeypatch.setattr(limits, "TABLE_FILE_BYTES", 20_000)
    with pytest.raises(TriglotError, match="unpacks to more than 20,000 bytes"):
        list(read_table(tmp_path / "a.xlsx", ["id"]))
    with pytest.raises(TriglotError, match="larger than 20,000 bytes"):
        read(tmp_path, "a.csv", "x" * 20_001)


def test_text_formats_load_no_heavy_library(tmp_path):
    (tmp_path / "a.csv").write_text("id\n1\n")
    code = (
        "import sys, pathlib, triglot.support.tables as t;"
        "list(t.read_table(pathlib.Path('a.csv'), ['id']));"
        "print({'pandas', 'pyarrow', 'openpyxl'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path) == b"set()\n"
