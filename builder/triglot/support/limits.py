"""Sizes past which input is refused. Each lies well above real use."""

SEED_FILE_BYTES = 2_000_000
YAML_DEPTH = 20
RESPONSE_CHARACTERS = 2_000_000
TABLE_FILE_BYTES = 2_000_000_000
BUILD_ROWS = 50_000_000
