"""A release that is cut off at any request, or raced, leaves the Hub whole."""

import hashlib
import itertools
import json
import os
import shutil
import subprocess
import sys
import threading
from copy import deepcopy

import pytest
from huggingface_hub import constants

from stand_in_hub import Reply
from triglot.dataset.manifest import read_manifest

REPO = "lab/bench"


def files_of(folder):
    return read_manifest(folder).files if folder else {}


def held(hub, revision=None):
    """The checksums of the data at a revision, which must be all that its manifest lists."""
    files = dict(hub.repos[REPO].files(revision)) if REPO in hub.repos else {}
    files.pop(".gitattributes", None)
    if not files:
        return {}
    listed, card = json.loads(files.pop("manifest.json")), files.pop("README.md").decode()
    assert listed["version"] in card
    assert listed["files"] == {
        name: hashlib.sha256(data).hexdigest() for name, data in files.items()
    }
    return listed["files"]


@pytest.fixture
def at_every_request(build, publish, hub):
    """Calls `cut(folder, n)` for each request of a release, then checks a second run."""

    def run(cut, *, first=False):
        old = None if first else build(configs=("core", "extra"))
        new = build("2.0.0", "prompt")
        if old:
            publish(old)
        start = deepcopy((hub.repos, hub.objects))
        seen = []
        for number in itertools.count(1):
            hub.repos, hub.objects = deepcopy(start)
            hub.requests.clear()
            shutil.rmtree(constants.HF_HUB_CACHE, ignore_errors=True)
            succeeded = cut(new, number)
            hub.intercept = hub.serve
            if len(hub.requests) < number:
                break
            seen.append(hub.requests[number - 1].url)
            assert held(hub) in (files_of(old), files_of(new))
            assert not succeeded or held(hub, "v2.0.0") == files_of(new)
            publish(new)
            assert held(hub) == held(hub, "v2.0.0") == files_of(new)
            assert first or held(hub, "v1.0.0") == files_of(old)
            assert len(hub.repos[REPO].commits) == (2 if first else 3)
        assert succeeded
        assert all(any(step in url for url in seen) for step in ("/lfs/", "/commit/", "/tag/"))

    return run


FAULTS = {
    "refused": lambda hub, request: None,
    "500": lambda hub, request: Reply(b"<html>Internal error</html>", 500),
    "429": lambda hub, request: Reply({"error": "slow down"}, 429, {"Retry-After": "0"}),
    "lost reply": lambda hub, request: hub.serve(request) and None,
}


@pytest.mark.parametrize(
    ("fault", "first"), [*((fault, False) for fault in FAULTS), ("lost reply", True)]
)
def test_an_outage_from_any_request_on(at_every_request, cli, hub, fault, first, monkeypatch):
    monkeypatch.setattr("triglot.support.parallel.FIRST_WAIT_SECONDS", 0.0001)

    def cut(folder, number):
        hub.intercept = lambda request: (
            hub.serve(request) if len(hub.requests) < number else FAULTS[fault](hub, request)
        )
        result = cli("publish", folder, REPO)
        assert result.exit_code == 0 or "try again" in result.stderr
        return result.exit_code == 0

    at_every_request(cut, first=first)


def test_a_stall_at_any_request_that_lands_too_late(at_every_request, cli, hub, monkeypatch):
    def cut(folder, number):
        given_up, landed = threading.Event(), threading.Event()
        count = itertools.count(1)

        def intercept(request):
            position = next(count)
            if position == number:
                given_up.wait()
                hub.serve(request)
                landed.set()
            return hub.serve(request) if position < number else None

        hub.intercept = intercept
        with monkeypatch.context() as patch:
            patch.setattr("triglot.publishing.repository.TIMEOUT_SECONDS", 0.5)
            patch.setattr(constants, "HF_HUB_ETAG_TIMEOUT", 0.5)
            patch.setattr(constants, "HF_HUB_DOWNLOAD_TIMEOUT", 0.5)
            patch.setattr("huggingface_hub.file_download._ETAG_RETRY_TIMEOUT", 0.5)
            result = cli("publish", folder, REPO)
        given_up.set()
        assert len(hub.requests) < number or landed.wait(10)
        return result.exit_code == 0

    at_every_request(cut)


def test_a_kill_at_any_request(at_every_request, hub):
    def cut(folder, number):
        def intercept(request):
            if len(hub.requests) == number:
                process.kill()
                return hub.serve(request) and None
            return hub.serve(request)

        hub.intercept = intercept
        command = [sys.executable, "-m", "triglot", "publish", folder, REPO]
        process = subprocess.Popen(command, env=os.environ, stderr=subprocess.DEVNULL)
        return process.wait() == 0

    at_every_request(cut)


def once(hub, step, action):
    """The first request whose address holds `step` is answered by `action(request)`."""

    def intercept(request):
        if step not in request.url:
            return hub.serve(request)
        hub.intercept = hub.serve
        return action(request)

    hub.intercept = intercept


@pytest.mark.parametrize("step", ["/commit/", "/tag/"])
@pytest.mark.parametrize("fault", ["500", "429", "lost reply"])
def test_a_passing_fault_needs_no_second_run(build, publish, hub, step, fault):
    once(hub, step, lambda request: FAULTS[fault](hub, request))
    publish(build())
    assert held(hub, "v1.0.0") == files_of(build())
    assert len(hub.repos[REPO].commits) == 2


def rival_before(hub, step, *folders):
    """Other processes publish while our request waits. The list gets their exit statuses."""
    statuses = []

    def race(request):
        for folder in folders:
            command = [sys.executable, "-m", "triglot", "publish", folder, REPO]
            statuses.append(subprocess.run(command, capture_output=True).returncode)
        return hub.serve(request)

    once(hub, step, race)
    return statuses


@pytest.mark.parametrize("step", ["/create", "/refs", "/preupload/", "/commit/", "/tag/"])
def test_of_two_publishers_one_wins_and_the_other_is_told(build, cli, hub, step):
    ours, theirs = build(), build("1.0.0", "prompt")
    statuses = rival_before(hub, step, theirs)
    result = cli("publish", ours, REPO)
    assert sorted([result.exit_code, *statuses]) == [0, 1]
    assert held(hub) == held(hub, "v1.0.0") == files_of(theirs if result.exit_code else ours)
    assert len(hub.repos[REPO].commits) == 2
    if result.exit_code:
        assert "another publisher" in result.stderr or "never changes" in result.stderr


def test_a_rival_with_the_same_rows_may_set_the_tag(build, publish, hub):
    statuses = rival_before(hub, "/tag/", build())
    publish(build())
    assert statuses == [0]
    assert held(hub, "v1.0.0") == files_of(build())


def test_a_skipped_commit_does_not_tag_a_rivals_head(build, cli, publish, hub):
    """The client skips a commit that changes nothing and returns the head, unchecked."""
    publish(build())
    repo = hub.repos[REPO]
    first, ours = next(iter(repo.commits)), repo.files()
    hub.repos = {}
    publish(build("2.0.0", "prompt"))
    repo = hub.repos[REPO]
    theirs = repo.files()
    repo.commits, repo.tags = {first: repo.commits[first]}, {}

    def race(request):
        repo.add("the same files", ours)
        reply = hub.serve(request)
        repo.add("a later release", theirs)
        return reply

    once(hub, "/preupload/", race)
    assert "another publisher" in cli("publish", build(), REPO).stderr
    assert not repo.tags


def test_a_tag_on_other_content_is_reported(build, cli, publish, hub):
    publish(build())
    repo = hub.repos[REPO]

    def race(request):
        repo.tags["v1.0.1"] = repo.tags["v1.0.0"]
        return hub.serve(request)

    once(hub, "/tag/", race)
    assert "gave the tag v1.0.1 to other content" in cli("publish", build("1.0.1"), REPO).stderr


def test_the_next_release_tags_one_that_was_cut_off(build, publish, hub):
    publish(build())
    hub.repos[REPO].tags.clear()
    publish(build("2.0.0", "prompt"))
    assert held(hub, "v1.0.0") == files_of(build())
    assert held(hub, "v2.0.0") == files_of(build("2.0.0", "prompt"))


def test_a_cut_off_release_that_was_edited_gets_no_tag(build, cli, publish, hub):
    publish(build())
    repo = hub.repos[REPO]
    repo.tags.clear()
    repo.add("by hand", repo.files() | {"scoring.json": b"{}"})
    assert "scoring.json does not match" in cli("publish", build(), REPO).stderr
    assert not repo.tags
