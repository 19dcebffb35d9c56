"""The bundled benchmark as a whole: it validates, its answers pass, and no shortcut does."""

from collections import Counter, defaultdict
from itertools import chain
from statistics import mean

import blind_check
import pytest

import triglot
from triglot.answers.sentences import split_sentences
from triglot.building.build import build
from triglot.dataset.sources import open_source
from triglot.seeds import load_seeds
from triglot.support.resources import BUNDLED_SEEDS
from triglot.text.language.scripts import split_words
from triglot.text.tokens import fold

SEEDS = load_seeds(BUNDLED_SEEDS)
# Another language's answers that are words of this one too: Dari and Algerian months, and a
# Turkish locative. The last three are leaks that the scorer does not see.
ALSO_NATIVE = {
    *(("fa", month) for month in ("جنوری", "مارچ", "جون", "اکتوبر", "نومبر", "دسمبر")),
    ("ar", "اوت"),
    ("tr", "trompette"),
    ("fi", "kantin"),
    ("fa", "م"),
    ("ur", "م"),
}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("benchmark") / "dataset"
    build(BUNDLED_SEEDS, folder)
    return open_source(folder)


@pytest.fixture(scope="module")
def rows(source):
    """Every distinct case for the scorer, which reads no other columns."""
    columns = ["item_id", "response_lang", "gold", "constraints", "answer"]
    prompts = [
        name for name in source.manifest.configs if source.manifest.config(name).kind.has_prompts
    ]
    found = (row for name in prompts for row in source.rows(name, columns).to_pylist())
    return list({str(row): row for row in found}.values())


def successes(rows, responses):
    return [
        (row["item_id"], row["response_lang"], response)
        for row in rows
        for response in responses(SEEDS.items[row["item_id"]], row["response_lang"])
        if triglot.score(row, response).joint
    ]


def test_the_seeds_have_no_problem(cli):
    result = cli("validate", "--seeds", BUNDLED_SEEDS)
    assert result.exit_code == 0
    # A new item may tip the shares of all items, which is for a maintainer to even out.
    assert [line for line in result.stdout.splitlines() if "[balance]" not in line] == []


def test_the_configs_have_their_rows(source):
    for name, entry in source.manifest.configs.items():
        config = SEEDS.settings.configs[name]
        wanted = [item for item in SEEDS.items.values() if item.core or not config.core_only]
        ready = [sum(map(item.is_ready, config.languages)) for item in wanted]
        whole = ready.count(len(config.languages))
        if entry.kind.cross:
            triplets = entry.kind.cross(len(config.languages)).rows_per_item
            assert entry.rows == whole * triplets * max(1, len(config.layouts))
        elif entry.kind.has_variants:
            assert entry.rows == whole * len(config.variants) * len(config.shots)
        else:
            assert entry.rows == sum(ready)
    assert source.manifest.config("core").rows == 2_430  # fixed, as results are compared on it


def test_the_core_families_are_equal_in_size():
    counts = Counter(item.family for item in SEEDS.items.values() if item.core)
    assert len(set(counts.values())) == 1


def test_every_answer_is_a_joint_success_with_either_scorer(source, rows):
    scorer = triglot.Scorer(source)
    for row in rows:
        score = scorer.score(row, row["answer"])
        assert score.joint, (row, score.reason)
        assert score == triglot.score(row, row["answer"])


def test_no_copy_of_the_passage_or_of_a_sentence_succeeds(rows):
    def copies(item, language):
        yield ""
        for text in (
            item.texts[tag] for tag in {language, item.source.language, "zh"} & {*item.texts}
        ):
            yield text.content
            yield from split_sentences(text.content, SEEDS.packs[text.language])

    assert successes(rows, copies) == []


def test_no_wrong_value_or_verdict_succeeds(rows):
    def wrong_answers(item, language):
        pack, text = SEEDS.packs[language], item.texts[language]
        if item.verdict:
            other = "no" if item.verdict == "yes" else "yes"
            yield text.reply.replace(pack.verdict(item.verdict), pack.verdict(other), 1)
        for wrong in item.wrong:
            swapped = tuple(wrong if value.type == wrong.type else value for value in item.answer)
            yield pack.write(wrong, text.terms)
            yield pack.write_all(swapped, text.terms)

    assert successes(rows, wrong_answers) == []


def test_no_answer_in_the_words_of_another_language_succeeds(rows):
    def foreign_answers(item, language):
        terms = chain.from_iterable(item.texts[language].terms.values())
        own = fold(" ".join([SEEDS.packs[language].answer(item), *terms]))
        for other in item.texts:
            answer = SEEDS.packs[other].answer(item)
            # Languages share digits, and words such as sábado.
            if any(word not in own for word in split_words(fold(answer))):
                yield answer

    passed = {(language, reply) for _, language, reply in successes(rows, foreign_answers)}
    assert {(language, *split_words(reply)) for language, reply in passed} <= ALSO_NATIVE


def test_blind_answers_succeed_in_every_language():
    outcomes = defaultdict(list)
    for _, language, _, score in blind_check.scored("blind"):
        outcomes[language].append(score.joint)
    for _, language, line, score in blind_check.scored("world"):
        outcomes[language].append(score.joint == (line["kind"] == "right"))
    assert outcomes.keys() == set(blind_check.LANGUAGES)
    assert [tag for tag, joint in outcomes.items() if mean(joint) < 0.97] == []


@pytest.mark.parametrize("check", blind_check.CHECKS)
def test_the_scorer_agrees_with_the_labels_of_flawed_answers(check):
    assert mean(blind_check.agreement(list(blind_check.scored("flawed")), check)) >= 0.98


def test_the_scorer_agrees_with_the_labels_of_real_replies():
    agreed = [
        score.joint == all(line[check] for check in blind_check.CHECKS)
        for _, _, line, score in blind_check.scored("real")
        if not line["doubt"]
    ]
    assert mean(agreed) >= 0.98
