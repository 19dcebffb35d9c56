"""Tasks for Inspect and lm-evaluation-harness. This module imports neither."""

from pathlib import Path

# The folder to give lm-eval as `include_path`; `python -m triglot.harness` prints it.
INCLUDE_PATH = str(Path(__file__).resolve().parent)
