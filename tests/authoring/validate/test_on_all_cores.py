import gc
from functools import partial

import loky

from built import edit
from triglot.authoring.validate import rules
from triglot.support.processes import shared_out


def test_several_processes_find_what_one_does(seeds_folder, monkeypatch):
    edit(seeds_folder / "es/language_purity/shops.yaml", "40", "45")
    edit(seeds_folder / "zh/language_purity/shops.yaml", "28", "29")
    _, alone = rules.validate_seeds(seeds_folder)
    assert {problem.file.parts[-3] for problem in alone} == {"es", "zh"}
    monkeypatch.setattr(rules, "_TEXTS_PER_PROCESS", 10)
    assert rules.validate_seeds(seeds_folder)[1] == alone


def test_each_job_is_done_once_and_results_keep_their_order(monkeypatch, tmp_path):
    monkeypatch.setattr(loky, "cpu_count", lambda: 3)
    folders = [tmp_path / str(number) for number in range(30)]
    assert shared_out([folder.mkdir for folder in folders], 3) == [None] * 30  # twice would raise
    assert set(tmp_path.iterdir()) == set(folders)
    assert shared_out([partial(abs, -number) for number in range(30)], 3) == list(range(30))
    assert gc.isenabled()
