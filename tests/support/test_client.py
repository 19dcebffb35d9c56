import signal
import subprocess
import sys
import time

import pytest

from stand_in_openai import StandInOpenAI, completion, refusal
from stand_in_server import ERROR_PAGE, HANG_UP, STALL, Reply
from triglot.support import parallel
from triglot.support.client import Client
from triglot.support.completions import Completion
from triglot.support.errors import TriglotError
from triglot.support.parallel import RequestError, ServiceError, in_parallel

KEY = "sk-secret-0123456789"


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
        (refusal(400, "unknown field"), parallel.REFUSALS_FROM_THE_START + 4),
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
