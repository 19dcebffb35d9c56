"""Batch files, in the format that OpenAI's Batch API and vLLM's `run-batch` share."""

import re
from typing import NamedTuple

_CUSTOM_ID = re.compile(r"(.+)\|(\d{1,9})\|([0-9a-f]+)")


class CustomId(NamedTuple):
    """All that a batch's output keeps of a request."""

    row_id: str
    sample: int  # of the first choice; further choices take the next numbers
    prompt_hash: str

    def __str__(self) -> str:
        return f"{self.row_id}|{self.sample}|{self.prompt_hash}"

    @classmethod
    def parse(cls, text: str) -> "CustomId":
        """A batch that someone else wrote may give the row's id alone."""
        parts = _CUSTOM_ID.fullmatch(text)
        return cls(parts[1], int(parts[2]), parts[3]) if parts else cls(text, 0, "")
