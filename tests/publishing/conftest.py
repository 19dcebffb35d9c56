from releases import build, copy, no_backoff, publish  # noqa: F401
