"""What a failure of `requests` means for the work. Its own text may hold the URL's query."""

import requests
from urllib3.exceptions import MaxRetryError

from triglot.support.parallel import TransientError, UnreachableError


def connection_error(error: BaseException, server: str) -> TransientError:
    if error.args and isinstance(error.args[0], MaxRetryError):
        return UnreachableError(f"cannot connect to {server}")
    is_timeout = isinstance(error, requests.Timeout)
    return TransientError("the request timed out" if is_timeout else "the connection broke")
