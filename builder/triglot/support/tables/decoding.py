"""Text with half a surrogate pair, which a reply has when it was cut inside an emoji."""

import codecs
import re
from typing import Any

_HALF = re.compile("[\ud800-\udfff]")
# For `open`: such a half becomes U+FFFD, and other bytes that are no UTF-8 stay an error.
REPLACE_HALVES = "triglot-replace-halves"


def without_halves(text: str) -> str:
    return _HALF.sub("\ufffd", text)


def _replace_half(error: Any) -> tuple[str, int]:
    _, end = codecs.lookup_error("surrogatepass")(error)
    return "\ufffd", end


codecs.register_error(REPLACE_HALVES, _replace_half)
