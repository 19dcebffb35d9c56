import json
from collections import Counter
from dataclasses import replace
from itertools import product

import datasets
import pyarrow.parquet as pq
import pytest
from huggingface_hub import create_repo

from stand_in_hub import Reply
from triglot.dataset.manifest import read_manifest
from triglot.seeds.settings import read_settings
from triglot.support.files import sha256
from triglot.support.resources import BUNDLED_SEEDS

BUNDLED_TAG = f"v{read_settings(BUNDLED_SEEDS).version}"
REPO = "lab/bench"
BOTH = ("core", "extra")


@pytest.fixture
def refused(cli, hub):
    """Publishes, expects a refusal that leaves the Hub as it was, and gives the message."""

    def run(folder, *options, repo=REPO):
        before = repr(hub.repos)
        result = cli("publish", folder, repo, *options)
        assert result.exit_code == 1, result.output
        assert repr(hub.repos) == before
        return result.stderr

    return run


def test_the_bundled_seeds_become_a_release_that_plain_datasets_loads(cli, publish, tmp_path):
    built = cli("build", "--seeds", BUNDLED_SEEDS, "--config", "core", "--out", tmp_path / "out")
    assert built.exit_code == 0, built.output
    publish(tmp_path / "out")
    rows = datasets.load_dataset(REPO, "core", revision=BUNDLED_TAG)["test"].to_dict()
    roles = rows["instruction_lang"], rows["content_lang"], rows["response_lang"]
    assert len(rows["id"]) == 2430
    assert Counter(zip(*roles, strict=True)) == dict.fromkeys(
        product(["en", "es", "zh"], repeat=3), 90
    )


def test_a_release_is_one_commit_and_its_tag(build, publish, hub, copy):
    folder = copy(build())
    (folder / "notes.txt").write_text("private")
    assert "Published lab/bench@v1.0.0 (private)" in publish(folder).stdout
    repo = hub.repos[REPO]
    assert repo.private
    assert len(repo.commits) == 2
    assert repo.tags == {"v1.0.0": repo.oid()}
    ours = {"README.md", "manifest.json", *read_manifest(folder).files}
    assert set(repo.files()) == {".gitattributes", *ours}
    card = repo.files()["README.md"].decode()
    assert REPO in card
    assert "REPO_ID" not in card
    assert "REPO_ID" in (folder / "README.md").read_text(encoding="utf-8")


def test_public_applies_to_a_new_repository_only(build, publish, hub):
    publish(build(), "--public")
    assert not hub.repos[REPO].private
    hub.repos[REPO].private = True
    assert "stays private" in publish(build("1.0.1"), "--public").stderr
    assert hub.repos[REPO].private


def test_the_same_rows_from_another_writer_are_a_no_op(build, publish, hub, copy):
    publish(build())
    before = repr(hub.repos)
    folder = copy(build())
    manifest = read_manifest(folder)
    [name] = manifest.configs["core"].files
    pq.write_table(
        pq.read_table(folder / name), folder / name, row_group_size=7, compression="gzip"
    )
    assert sha256(folder / name) != manifest.files[name]
    replace(manifest, files=manifest.files | {name: sha256(folder / name)}).save(folder)
    assert "already published" in publish(folder).stdout
    assert repr(hub.repos) == before


def test_an_old_release_again_leaves_the_newest_at_the_head(build, publish, hub):
    publish(build())
    publish(build("2.0.0", "prompt"))
    before = repr(hub.repos)
    assert "already published" in publish(build()).stdout
    assert repr(hub.repos) == before


@pytest.mark.parametrize("edit", ["prompt", "difficulty", "synonym", "licence"])
def test_other_content_under_a_published_version_is_refused(build, publish, refused, edit):
    publish(build())
    assert "a version never changes" in refused(build("1.0.0", edit))


def test_a_lower_version_is_refused_by_number_and_not_by_spelling(build, publish, refused):
    publish(build("1.10.0"))
    assert "1.9.0 is lower than 1.10.0" in refused(build("1.9.0"))


def test_too_small_a_step_is_refused(build, publish, refused):
    publish(build())
    assert "at least 2.0.0" in refused(build("1.10.0", "prompt"))
    assert "at least 2.0.0" in refused(build("1.10.0", "prompt"), "--dry-run")
    assert "at least 1.1.0" in refused(build("1.0.1", configs=BOTH))
    publish(build("1.0.1", "difficulty"))


def test_dropped_files_go_and_other_peoples_stay(build, publish, hub):
    publish(build(configs=BOTH))
    repo = hub.repos[REPO]
    theirs = {"NOTES.md": b"hello", "data/extra/mine.parquet": b"PAR1"}
    repo.add("by hand", repo.files() | theirs)
    publish(build("2.0.0", "prompt"))
    ours = {"README.md", "manifest.json", *read_manifest(build("2.0.0", "prompt")).files}
    assert set(repo.files()) == {".gitattributes", *ours, *theirs}
    message = repo.commits[repo.oid()].message
    assert "extra: 0 rows added, 120 removed, 0 changed" in message
    assert "stitches-come-out-later: 4 changed (content, prompt)" in message
    assert datasets.get_dataset_config_names(REPO, revision="v2.0.0") == ["core"]
    assert len(datasets.load_dataset(REPO, "extra", revision="v1.0.0")["test"]) == 120


@pytest.mark.parametrize("name", ["scoring.json", "manifest.json"])
def test_another_persons_file_at_our_path_is_not_overwritten(build, refused, hub, name):
    create_repo(REPO, repo_type="dataset")
    hub.repos[REPO].add("by hand", {name: b"{}"})
    assert name in refused(build())


@pytest.mark.parametrize("options", [[], ["--dry-run"]])
@pytest.mark.parametrize(
    "theirs", [{"README.md": b"---\nlicense: mit\n---\n# Reviews"}, {"data/train.csv": b"a,b"}]
)
def test_a_repository_that_holds_another_dataset_is_refused(build, refused, hub, theirs, options):
    create_repo(REPO, repo_type="dataset")
    hub.repos[REPO].add("by hand", theirs)
    assert "holds another dataset" in refused(build(), *options)


def test_a_repository_fresh_from_the_hubs_form_is_taken(build, publish, hub):
    create_repo(REPO, repo_type="dataset")
    hub.repos[REPO].add("initial commit", {"README.md": b"---\r\nlicense: mit\r\n---\r\n"})
    assert "first release" in publish(build()).stdout


@pytest.mark.parametrize("version", ["1.0.0", "2.0.0"])
def test_a_benchmark_of_another_name_is_refused(build, publish, refused, version):
    publish(build())
    assert "holds another dataset" in refused(build(version, "name"))


def test_a_card_edited_on_the_hub_is_not_lost(build, publish, refused, hub, copy):
    publish(build())
    repo, line = hub.repos[REPO], b"\nPlease cite our paper.\n"
    repo.add("by hand", repo.files() | {"README.md": repo.files()["README.md"] + line})
    folder = copy(build("1.0.1"))
    assert "dataset_card.md" in refused(folder)
    (folder / "README.md").write_bytes((folder / "README.md").read_bytes() + line)
    publish(folder)
    assert repo.files()["README.md"].endswith(line)


@pytest.fixture
def corpus(cli, tmp_path):
    def add(licence, task="factuality", out="corpora"):
        file, label = tmp_path / "texts.csv", {"factuality": "0", "offensive": "OFF"}[task]
        file.write_text(f"text,label\nالشمس نجم,{label}\n", encoding="utf-8")
        options = ["--test", file, "--out", tmp_path / out, "--seeds", BUNDLED_SEEDS]
        result = cli("corpus", task, *options, "--license", licence)
        assert result.exit_code == 0, result.output
        return tmp_path / out

    return add


@pytest.mark.parametrize("licence", ["research only", "unknown", "other", "cc-by-nc-nd-4.0"])
def test_a_corpus_that_may_not_be_published_is_refused_in_a_dry_run(corpus, refused, hub, licence):
    assert "licen" in refused(corpus(licence), "--dry-run")
    assert not hub.requests


def test_a_licence_that_the_hub_lacks_is_refused_in_a_dry_run(build, refused):
    assert "did you mean 'cc-by-4.0'" in refused(build("1.0.0", "typo"), "--dry-run")


def test_corpora_under_two_licences_list_both(corpus, publish, hub):
    corpus("mit")
    publish(corpus("odc-by", "offensive"))
    assert b"license:\n- mit\n- odc-by\n" in hub.repos[REPO].files()["README.md"]


def test_a_folder_that_shares_no_item_with_the_release_is_refused(corpus, publish, refused):
    publish(corpus("mit"))
    assert "shares no item" in refused(corpus("mit", "offensive", out="second"))


def test_a_rate_limit_slows_a_release_down_and_it_finishes(build, publish, hub):
    """Two requests pass in each window, so starting again would never get to the end."""
    limited = Reply({"error": "slow down"}, 429, {"RateLimit": '"api";r=0;t=0'})

    def intercept(request):
        is_upload = request.method == "PUT"  # it goes to a storage server, not to the Hub
        return hub.serve(request) if is_upload or len(hub.requests) % 9 < 2 else limited

    hub.intercept = intercept
    assert "rate limit" in publish(build()).stderr
    assert list(hub.repos[REPO].tags) == ["v1.0.0"]


def test_a_dry_run_shows_the_release_and_only_reads(build, publish, hub):
    assert "Would publish lab/bench@v1.0.0" in publish(build(), "--dry-run").stdout
    assert not hub.repos
    publish(build())
    hub.requests.clear()
    shown = publish(build("2.0.0", "prompt"), "--dry-run").stdout
    assert "core: 0 rows added, 0 removed, 4 changed" in shown
    assert "Step: major" in shown
    assert {request.method for request in hub.requests} == {"GET", "HEAD"}


def test_a_damaged_folder_never_reaches_the_hub(build, refused, hub, copy):
    folder = copy(build())
    (folder / "scoring.json").write_text("{}")
    assert "scoring.json" in refused(folder)
    assert not hub.requests


def test_changed_rows_cannot_pass_under_an_old_rows_hash(build, publish, refused, copy):
    publish(build())
    folder = copy(build("1.0.0", "prompt"))
    manifest = read_manifest(folder)
    old_hash = read_manifest(build()).configs["core"].rows_hash
    replace(manifest, configs={"core": replace(manifest.configs["core"], rows_hash=old_hash)}).save(
        folder
    )
    assert "core" in refused(folder)


def test_a_corpus_is_published_only_with_its_licence(cli, publish, refused, hub, tmp_path):
    file, out = tmp_path / "claims.csv", tmp_path / "corpora"
    file.write_text("claim_s,fake_flag\nالشمس نجم,0\nالقمر مصنوع من الجبن,1\n", encoding="utf-8")
    corpus = ["corpus", "factuality", "--test", file, "--out", out, "--seeds", BUNDLED_SEEDS]
    assert cli(*corpus).exit_code == 0
    for options in ([], ["--dry-run"]):
        message = refused(out, *options)
        assert "arabic_factuality" in message
        assert "--license" in message
    assert not hub.requests
    assert cli(*corpus, "--license", "odc-by").exit_code == 0
    publish(out)
    assert "license: odc-by" in hub.repos[REPO].files(BUNDLED_TAG)["README.md"].decode()
    assert len(datasets.load_dataset(REPO, "arabic_factuality")["test"]) == 6


def test_a_card_saved_on_windows_keeps_its_configs(build, publish, refused, copy):
    folder = copy(build(configs=BOTH))
    card = (folder / "README.md").read_text("utf-8")
    (folder / "README.md").write_text(card, "utf-16")
    assert "README.md" in refused(folder)
    (folder / "README.md").write_text(card, "utf-8-sig", newline="\r\n")
    publish(folder)
    assert datasets.get_dataset_config_names(REPO) == list(BOTH)


def test_no_token(build, refused, hub, monkeypatch):
    monkeypatch.delenv("HF_TOKEN")
    assert "hf auth login" in refused(build())
    assert not hub.requests


def test_a_wrong_token_is_named_but_not_shown(build, refused, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_expired")
    message = refused(build())
    assert "refused the token" in message
    assert "hf_expired" not in message


def test_no_network(build, refused, hub):
    hub.intercept = lambda request: None
    assert f"no answer from {hub.url}" in refused(build())


@pytest.mark.parametrize("repo", ["bench", "a/b/c", "lab/bench@1.0.0", "../x", "lab/a..b", "a b/c"])
def test_a_bad_repository_id(build, refused, hub, repo):
    assert repo in refused(build(), repo=repo)
    assert not hub.requests


def test_a_card_that_the_hub_rejects(build, publish, refused, hub):
    publish(build())
    rejection = Reply(json.dumps({"errors": [{"message": "unknown license"}]}).encode(), 400)
    hub.intercept = lambda request: rejection if "yaml" in request.url else hub.serve(request)
    assert "unknown license" in refused(build("1.0.1"))
