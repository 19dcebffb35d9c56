"""The JSON Schemas, and their findings in words that name the fix."""

import json
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

import jsonschema_rs

from triglot.support.errors import suggest
from triglot.support.resources import SCHEMAS

if TYPE_CHECKING:
    from jsonschema import Draft202012Validator, ValidationError

KeyPath = tuple[str | int, ...]
_SHAPES = {"array": "a list", "object": "a set of `name: value` fields", "string": "text"}


class Violation(NamedTuple):
    path: KeyPath
    message: str


@cache
def schema(name: str) -> dict[str, Any]:
    return dict(json.loads((SCHEMAS / f"{name}.schema.json").read_bytes()))


@cache
def validator(name: str) -> "Draft202012Validator":
    from jsonschema import Draft202012Validator

    return Draft202012Validator(schema(name))


@cache
def _quick_validator(name: str) -> jsonschema_rs.Draft202012Validator:
    return jsonschema_rs.Draft202012Validator(schema(name))


def violations(name: str, data: Any) -> Iterator[Violation]:
    # jsonschema-rs answers far sooner; jsonschema says more about what is wrong.
    if not _quick_validator(name).is_valid(data):
        for error in validator(name).iter_errors(data):
            yield from _explain(error)


def _explain(error: "ValidationError") -> Iterator[Violation]:
    path: KeyPath = tuple(error.absolute_path)
    name = next((key for key in reversed(path) if isinstance(key, str)), "the entry")
    name = name if path else "the file"
    part: Any = error.schema
    expected: Any = error.validator_value
    found: Any = error.instance
    match error.validator:
        case "additionalProperties":
            known = part.get("properties", {})
            for key in (key for key in found if key not in known):
                yield Violation((*path, key), f"unknown field {key!r}; {suggest(key, known)}")
        case "required":
            # Each missing field has its own error, whose message starts with the name.
            field = error.message.split("'")[1]
            unknown = (key.lower() for key in found if key not in part.get("properties", found))
            if not any(
                get_close_matches(key, part["properties"], n=1) == [field] for key in unknown
            ):
                yield Violation(path, f"{field!r} is missing; add that field")
        case "enum":
            fix = suggest(str(found), {str(choice).lower() for choice in expected})
            yield Violation(path, f"{name} cannot be {found!r:.60}; {fix}")
        case "type":
            shape = expected if isinstance(expected, str) else expected[0]
            wanted = part.get("description") if not path or shape == "object" else None
            hint = f"; expected: {wanted}" if wanted else "; put it in [ ]" * (shape == "array")
            message = f"{name} must be {_SHAPES.get(shape, shape)}, not {found!r:.60}{hint}"
            yield Violation(path, message)
        case _ if "description" in part:
            yield Violation(
                path, f"{name} cannot be {found!r:.60}; expected: {part['description']}"
            )
        case _:
            yield Violation(path, f"{name}: {error.message[-200:]}")
