"""The guide, hooks, workflows and editor settings that contributors meet."""

import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import jsonschema_rs
import pytest
import yaml
from ruamel.yaml import YAML

ROOT = Path(__file__).parents[3]


def test_the_guides_example_is_a_valid_item(cli, tmp_path, monkeypatch):
    guide = (ROOT / "CONTRIBUTING.md").read_text("utf-8").partition("\n## Change")[0]
    assert cli("init", tmp_path).exit_code == 0
    monkeypatch.chdir(tmp_path)
    example, name = re.search(r"```yaml\n(# (\S+)\n.*?)```", guide, re.S).groups()
    Path(name).write_text(example, "utf-8")
    results = [cli(*shlex.split(line)) for line in re.findall("^triglot (.*)", guide, re.M)]
    assert [result.exit_code for result in results] == [0, 0, 0]
    assert str(Path(name)) not in results[0].stdout  # the shares of all items may draw a warning


def test_both_hooks_stop_a_broken_seed(cli, seeds_folder, monkeypatch):
    (shipped,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())
    (own,) = yaml.safe_load((ROOT / ".pre-commit-config.yaml").read_bytes())["repos"][0]["hooks"]
    monkeypatch.chdir(seeds_folder.parent)
    Path("seeds/es/final_state/new.yml").write_text("[")
    changed = ["README.md", "seeds/en/pack.yaml", "seeds/es/final_state/new.yml"]
    for hook in (shipped, own):
        files = [name for name in changed if re.search(hook["files"], name)]
        result = cli(*hook["entry"].split()[1:], *files)
        assert result.exit_code == 1 and result.stdout.startswith(f"{Path(changed[2])}:")


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_the_workflows_pass_actionlint():
    workflows = sorted((ROOT / ".github/workflows").iterdir())
    result = subprocess.run(["actionlint", *workflows], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")


def test_an_editor_has_one_fitting_schema_for_each_seed_file(cli, tmp_path):
    cli("init", tmp_path)
    settings = json.loads((tmp_path / ".vscode/settings.json").read_bytes())
    assert settings == json.loads((ROOT / ".vscode/settings.json").read_bytes())
    matched = []
    registry = jsonschema_rs.Registry(
        [
            (f"json-schema:///{f.name}", json.loads(f.read_bytes()))
            for f in tmp_path.glob("schemas/*")
        ]
    )
    for schema, patterns in settings["yaml.schemas"].items():
        files = sorted(file for pattern in patterns for file in tmp_path.glob(pattern))
        matched += files
        assert (tmp_path / schema).is_file()
        # An editor reads YAML 1.2, in which `true` and `12` are not text.
        as_edited = json.loads(json.dumps(YAML(typ="safe").load(files[0])))
        own = json.loads((tmp_path / schema).read_bytes())
        assert jsonschema_rs.validator_for(own, registry=registry).is_valid(as_edited)
    assert sorted(matched) == sorted(tmp_path.glob("seeds/**/*.yaml"))
