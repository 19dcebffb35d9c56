from built import edit
from triglot.authoring.validate import rules


def test_several_processes_find_what_one_does(seeds_folder, monkeypatch):
    edit(seeds_folder / "es/language_purity/shops.yaml", "40", "45")
    edit(seeds_folder / "zh/language_purity/shops.yaml", "28", "29")
    _, alone = rules.validate_seeds(seeds_folder)
    assert {problem.file.parts[-3] for problem in alone} == {"es", "zh"}
    monkeypatch.setattr(rules, "_TEXTS_PER_PROCESS", 10)
    assert rules.validate_seeds(seeds_folder)[1] == alone
