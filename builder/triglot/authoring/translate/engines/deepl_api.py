"""DeepL, through its own package."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import deepl

from triglot.authoring.translate.engines.codes import service_code
from triglot.authoring.translate.engines.service import (
    NO_TRANSLATION,
    Service,
    TooLongError,
    UnsupportedError,
)
from triglot.support.errors import TriglotError
from triglot.support.masking import Secrets
from triglot.support.parallel import ServiceError, TransientError, http_error
from triglot.support.servers import connection_error, key_from, within
from triglot.text.locales import base_language

_TOO_LARGE, _QUOTA_USED_UP = 413, 456


def deepl_service(source: str, target: str, url: str | None, timeout: float) -> Service:
    key = key_from("DEEPL_AUTH_KEY") or key_from("DEEPL_API_KEY")
    if not key:
        raise TriglotError("put your DeepL key in DEEPL_AUTH_KEY")
    source_code = base_language(service_code("deepl", source))
    target_code = service_code("deepl", target)
    # The package has only these global settings. `parallel.py` does the retrying.
    deepl.http_client.max_network_retries = 0
    deepl.http_client.min_connection_timeout = timeout
    translator = deepl.Translator(key, server_url=url and f"{url.removesuffix('/v2')}/")

    secrets = Secrets([key])
    request = partial(translator.translate_text, source_lang=source_code, target_lang=target_code)

    def translate(texts: Sequence[str]) -> list[str]:
        try:
            results: Any = within(timeout, lambda: request(list(texts)))
        except deepl.ConnectionException as error:
            raise connection_error(error.__cause__ or error, translator.server_url) from None
        except deepl.DeepLException as error:
            status, detail = error.http_status_code or 400, secrets.hidden(str(error))
            if "_lang" in detail:
                raise UnsupportedError(detail) from None
            if status == _TOO_LARGE:
                raise TooLongError(detail) from None
            if status == _QUOTA_USED_UP:
                raise ServiceError(detail) from None
            raise http_error(status, {}, detail, "check DEEPL_AUTH_KEY") from None
        except (AttributeError, TypeError, ValueError):
            raise TransientError(NO_TRANSLATION) from None
        if len(results) != len(texts):
            raise TransientError(NO_TRANSLATION)
        return [secrets.hidden_in_reply(result.text) for result in results]

    return translate
