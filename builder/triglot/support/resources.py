"""The schemas, seeds and card that ship with the package."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries them in _data; an editable install reads the checkout.
DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parents[1]

SCHEMAS = DATA / "schemas"
BUNDLED_SEEDS = DATA / "seeds"
CARD_TEMPLATE = DATA / "dataset_card.md"


def default_seeds() -> Path:
    return Path("seeds") if Path("seeds").is_dir() else BUNDLED_SEEDS
