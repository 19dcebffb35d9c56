"""Changes that turn a successful scored line into another kind."""

_UNSCORED = dict.fromkeys(("semantic", "language", "constraint", "joint", "contamination"))

WRONG = {"semantic": False, "joint": False, "reason": "weekday thu is missing"}
LEAK = {"language": False, "joint": False, "reason": "foreign words"}
FAILED = _UNSCORED | {"status": "failed"}
CUT_OFF = _UNSCORED | {"status": "truncated"}


def spoiled(lines, when, change=WRONG):
    return [line | change if when(line) else line for line in lines]


def number(line):
    """Of a simulated item."""
    return int(line["item_id"].removeprefix("item-"))
