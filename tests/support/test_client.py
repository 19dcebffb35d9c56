import base64
import html
import io
import json
import signal
import subprocess
import sys
import time
from urllib.parse import quote

import pytest

from stand_in_openai import StandInOpenAI, choices, completion, refusal
from stand_in_server import DRIP, ERROR_PAGE, HANG_UP, STALL, Reply
from triglot.support import parallel
from triglot.support.client import Client
from triglot.support.completions import Completion
from triglot.support.errors import TriglotError
from triglot.support.parallel import RequestError, ServiceError, http_error, in_parallel, retried

KEY = "sk-Zq7/Xw9+Kd2&Vb5/Jm8=Rt4"


@pytest.fixture
def server():
    with StandInOpenAI(str.upper) as server:
        yield server


def ask_all(client, prompts, concurrency=4):
    return dict(in_parallel(client.ask, prompts, concurrency=concurrency, unit="prompt"))


def numbered(count):
    return [f"p{number}" for number in range(count)]


def test_sends_the_prompt_and_the_settings_alone(server):
    server.faults.append(completion("cut", "length"))
    client = Client("m", server.url, max_tokens=5, extra_body={"seed": 1})
    assert client.ask("hi") == Completion("cut", "length", None, "stand-in")
    assert server.requests[0].body == {
        "model": "m",
        "messages": [{"role": "user", "content": "hi"}],
        "temperature": 0,
        "max_tokens": 5,
        "seed": 1,
    }


def test_adapts_to_a_reasoning_model(server):
    server.faults += [
        refusal(400, "'max_tokens' is not supported. Use 'max_completion_tokens' instead."),
        refusal(400, "Unsupported value: 'temperature' does not support 0"),
    ]
    client = Client("m", server.url, max_tokens=5)
    assert client.ask("hi").text == "HI"
    assert client.parameters == {"max_completion_tokens": 5}


def test_keeps_a_temperature_that_the_user_chose(server):
    server.faults.append(refusal(400, "bad temperature"))
    with pytest.raises(RequestError, match="bad temperature"):
        Client("m", server.url, extra_body={"temperature": 9}).ask("hi")


def test_openai_credentials_go_only_to_their_own_server(server, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID"):
        monkeypatch.setenv(name, KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Token: {KEY}\nAuthorization: {KEY}")
    Client("m", server.url).ask("hi")
    assert KEY not in str(server.requests)
    monkeypatch.delenv("OPENAI_CUSTOM_HEADERS")
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    server.key = KEY
    assert Client("m").ask("hi").text == "HI"


@pytest.mark.parametrize("status", [200, 400, 401, 403, 500])
def test_a_key_that_the_server_repeats_reaches_no_error(server, monkeypatch, status):
    monkeypatch.setenv("TRIGLOT_API_KEY", KEY + "\n")
    server.faults.append(refusal(status, f"you sent {KEY}"))
    with pytest.raises(TriglotError) as error:
        Client("m", server.url).ask("hi")
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert KEY not in str(error.value)


@pytest.mark.parametrize("url", ["127.0.0.1:1", f"http://me:{KEY}@127.0.0.1/", "http://[", None])
def test_refuses_a_bad_address_or_a_missing_key(url):
    with pytest.raises(TriglotError, match=r"address|OPENAI_API_KEY") as error:
        Client("m", url)
    assert KEY not in str(error.value)


@pytest.mark.parametrize(
    "fault",
    [
        STALL,
        HANG_UP,
        refusal(429, "slow down", {"Retry-After": "soon"}),
        Reply(503, ERROR_PAGE),
        Reply(200, ERROR_PAGE),
        Reply(200, '{"choi', {"Content-Type": "application/json"}),
    ],
)
def test_retries_what_may_pass(server, fault):
    server.faults.append(fault)
    assert ask_all(Client("m", server.url, timeout=1), ["a"])["a"].text == "A"


def test_obeys_retry_after(server):
    server.faults.append(refusal(429, "slow down", {"Retry-After": "1"}))
    ask_all(Client("m", server.url), ["a"])
    assert server.requests[1].time - server.requests[0].time >= 1


def test_one_refused_request_leaves_the_others_and_concurrency_is_bounded(server):
    server.latency = 0.02
    server.answer = lambda prompt: refusal(400, "too long") if prompt == "p3" else prompt
    results = ask_all(Client("m", server.url), numbered(40))
    assert str(results.pop("p3")) == "HTTP 400: too long"
    assert [result.text for result in results.values()] == list(results)
    assert len(results) == 39
    assert 1 < server.most_at_once <= 4


@pytest.mark.parametrize(
    ("reply", "most_requests"),
    [
        (refusal(401, "bad key"), 4),
        (refusal(404, "no such model"), 4),
        (refusal(429, "pay up", code="insufficient_quota"), 4),
        (refusal(429, "tomorrow", {"Retry-After": "9000"}), 4),
        (refusal(429, "never"), 60),
        (refusal(400, "unknown field"), parallel.REFUSALS_FROM_THE_START + 4),
        (refusal(403, "Your account was flagged"), parallel.REFUSALS_FROM_THE_START + 4),
        (refusal(500, "down"), (parallel.OUTAGES_IN_A_ROW + 4) * parallel.ATTEMPTS),
    ],
)
def test_stops_early_when_every_request_would_fail(server, reply, most_requests):
    server.answer = lambda _: reply
    with pytest.raises(ServiceError):
        ask_all(Client("m", server.url), numbered(500))
    assert len(server.requests) <= most_requests


def test_stops_at_once_for_a_dead_server():
    with StandInOpenAI(str) as server:
        pass
    with pytest.raises(ServiceError, match="cannot connect"):
        ask_all(Client("m", server.url), numbered(500))


def test_ctrl_c_waits_for_no_stalled_request(server):
    server.answer = lambda _: STALL
    code = (
        "from triglot.support.client import Client\n"
        "from triglot.support.parallel import in_parallel\n"
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"list(in_parallel(Client('m', '{server.url}').ask, 'ab', concurrency=2, unit='x'))"
    )
    process = subprocess.Popen([sys.executable, "-c", code], stderr=subprocess.DEVNULL)
    while not server.requests and process.poll() is None:
        time.sleep(0.02)
    process.send_signal(signal.SIGINT)
    assert process.wait(timeout=30) == -signal.SIGINT


def test_the_key_goes_to_the_server_of_the_environment(server, monkeypatch, tmp_path):
    (tmp_path / "netrc").write_text("default login me password mine")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    monkeypatch.setenv("TRIGLOT_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    server.key = KEY
    assert Client("m").ask("hi").text == "HI"


@pytest.mark.parametrize(
    "echo",
    [
        KEY,
        KEY.replace("/", "\\/"),
        json.dumps(KEY.replace("/", "\\/")),
        "".join(f"\\u{ord(character):04x}" for character in KEY),
        quote(KEY, safe=""),
        quote(quote(KEY, safe="")),
        html.escape(KEY).replace("/", "&#x2F;"),
        KEY.upper(),
        KEY[:12],
        KEY[-9:],
        f"{KEY[:13]}\n{KEY[13:]}",
        base64.b64encode(KEY.encode()).decode(),
        base64.b64encode(f"Bearer {KEY}".encode()).decode()[10:],
    ],
)
def test_no_spelling_of_the_key_reaches_a_reply_or_an_error(server, monkeypatch, echo):
    monkeypatch.setenv("TRIGLOT_API_KEY", KEY)
    message = {"message": {"content": f"Got {echo} here"}, "finish_reason": echo}
    server.faults += [choices(message, model=echo, usage={"note": echo}), refusal(400, echo)]
    client = Client("m", server.url)
    reply = client.ask("hi")
    with pytest.raises(RequestError) as error:
        client.ask("hi")
    assert reply.text.startswith("Got ")
    assert reply.text.endswith(" here")
    shown = f"{reply} {error.value}"
    assert not any(echo[start : start + 5] in shown for start in range(len(echo) - 4))


def test_an_abridged_key_and_a_secret_of_the_body_reach_no_error(server, monkeypatch):
    monkeypatch.setenv("TRIGLOT_API_KEY", KEY)
    server.faults.append(refusal(400, "bad: sk-Zq****Rt4, swordfish..."))
    with pytest.raises(RequestError) as error:
        Client("m", server.url, extra_body={"auth": {"user": "swordfish"}}).ask("hi")
    assert str(error.value) == "HTTP 400: bad: ***, ***..."


@pytest.mark.parametrize("key", ["anything", "no key required", "EMPTY", KEY])
def test_a_key_changes_no_ordinary_reply(server, monkeypatch, key):
    monkeypatch.setenv("TRIGLOT_API_KEY", key)
    text = "İt is not required &amp; 50%25 \\boxed{anything}... **EMPTY**<|im_end|>"
    server.faults.append(completion(text))
    assert Client("m", server.url, extra_body={"eos_token": "<|im_end|>"}).ask("hi").text == text


def parts(*given):
    return choices({"message": {"content": list(given)}, "finish_reason": "stop"})


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (choices({"message": {"content": None, "reasoning_content": "Hm"}}), ("", "stop")),
        (parts({"type": "output_text", "text": "Yes"}), ("Yes", "stop")),
        (parts({"type": "reasoning", "text": "Hm"}, {"text": "Ye"}, "s"), ("Yes", "stop")),
        (choices({"finish_reason": "content_filter: SAFETY"}), ("", "content_filter: SAFETY")),
        (choices({"finish_reason": "length", "message": None}), ("", "length")),
        (refusal(403, "m requires moderation. Your input was flagged"), ("", "content_filter")),
        (refusal(200, "Your input was flagged", code=403), ("", "content_filter")),
        (refusal(400, "The response was filtered", code="content_filter"), ("", "content_filter")),
    ],
)
def test_reads_what_servers_send(server, reply, expected):
    server.faults.append(reply)
    assert Client("m", server.url).ask("hi")[:2] == expected


@pytest.mark.parametrize(
    "reply",
    [
        refusal(400, "Unknown field: guardrails"),
        Reply(422, {"detail": [{"input": "flagged"}]}),
        refusal(403, "no"),
        refusal(429, "Request too large"),
        refusal(200, "long", code=400),
    ],
)
def test_a_refusal_of_one_prompt_costs_one_request(server, reply):
    server.answer = lambda prompt: reply if prompt == "p0" else prompt
    results = ask_all(Client("m", server.url), numbered(9))
    assert isinstance(results.pop("p0"), RequestError)
    assert ([result.text for result in results.values()], len(server.requests)) == ([*results], 9)


@pytest.mark.parametrize("reply", [DRIP, STALL, refusal(504, "gateway"), completion("a", "error")])
def test_a_reply_that_never_ends_is_asked_twice_at_most(server, reply):
    server.answer = lambda _: reply
    assert isinstance(ask_all(Client("m", server.url, timeout=0.5), ["a"])["a"], RequestError)
    assert len(server.requests) <= 2
    assert reply is not DRIP or server.hung_up.wait(30)


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("stream", [io.StringIO, Terminal])
def test_a_rate_limit_slows_the_work_down_and_says_so(server, monkeypatch, stream):
    monkeypatch.setattr(sys, "stderr", stream())
    server.faults += ([None] * 15 + [refusal(429, "slow down")] * 9) * 3
    results = ask_all(Client("m", server.url), numbered(60), concurrency=1)
    assert [result.text for result in results.values()] == list(map(str.upper, numbered(60)))
    assert "rate limit" in sys.stderr.getvalue()


def test_one_call_outlasts_a_rate_limit(server):
    server.faults += [refusal(429, "slow down")] * 9 + [None, refusal(400, "no")]
    client = Client("m", server.url)
    assert retried(lambda: client.ask("a"), "call").text == "A"
    with pytest.raises(RequestError, match="no"):
        retried(lambda: client.ask("a"), "call")


@pytest.mark.parametrize(
    ("headers", "detail", "seconds"),
    [
        ({"RateLimit": '"api";r=0;t=212'}, "", 212),
        ({}, "Please retry in 41.5s.", 41.5),
        ({}, "Please try again in 1m3s", 63),
        ({}, "{'retryDelay': '17s'}", 17),
        ({}, "Please try again in 20ms", 0),
    ],
)
def test_reads_the_pause_that_a_server_asks_for(headers, detail, seconds):
    assert http_error(429, headers, detail, "").retry_after == seconds
