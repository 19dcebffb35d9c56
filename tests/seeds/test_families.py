"""The schemas are written by hand, for editors, so they must follow the records."""

from triglot.dataset.layouts import LAYOUTS
from triglot.seeds.families import FAMILIES
from triglot.support.schemas import schema


def test_the_item_schema_has_every_phenomenon():
    listed = schema("item")["items"]["properties"]["phenomenon"]["enum"]
    assert set(listed) == {name for family in FAMILIES.values() for name in family.phenomena}


def test_packs_and_rows_have_every_family():
    for layout in LAYOUTS.values():
        assert schema("pack")["properties"][layout.wordings]["required"] == list(FAMILIES)
    assert set(FAMILIES) <= set(schema("row")["properties"]["family"]["enum"])
