"""Equal signatures give equal scores, and a score rests on nothing that its config leaves out."""

import pickle
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from triglot import Scorer
from triglot.building.expand import one_row
from triglot.evaluation.scoring import signature
from triglot.seeds import Triplet, load_seeds
from triglot.seeds.packs import Pack
from triglot.support.resources import BUNDLED_SEEDS

CORE = ("en", "es", "zh")
SWEEP, TENANT = "chimney-sweep-key-in-basket", "tenant-asks-for-one-more-month"
REPLIES = [
    "El deshollinador viene el sábado y la llave estará en la cesta.",
    "El deshollinador viene el sábado y la llave estará en el panier.",
    "Le ramoneur vient samedi et la clé sera dans le panier.",
    "师傅周六来，钥匙在篮子里。",
]


@cache
def seeds(*more):
    return load_seeds(BUNDLED_SEEDS, [*CORE, *more])


@cache
def scorer(*more):
    return Scorer.from_seeds(seeds(*more))


def row(item, *languages):
    return one_row(seeds("fr"), item, Triplet(*languages))


def with_another_word(language):
    packs = seeds("fr").packs
    changed = Pack(language, {**packs[language].data, "halves": ["x"]})
    return Scorer.from_seeds(replace(seeds("fr"), packs={**packs, language: changed}))


@pytest.mark.parametrize("reply", REPLIES)
def test_another_language_in_the_build_changes_no_score(reply):
    asked = row(SWEEP, "en", "en", "es")
    alone, beside = scorer().score(asked, reply), scorer("fr").score(asked, reply, tuple(CORE))
    assert alone == beside
    assert alone.signature == beside.signature == scorer("fr").signature_for(CORE)


def test_a_signature_changes_with_its_own_languages_only():
    assert with_another_word("fr").signature_for(CORE) == scorer().signature_for(CORE)
    assert with_another_word("zh").signature_for(CORE) != scorer().signature_for(CORE)
    wider = [*CORE, "fr"]
    assert with_another_word("fr").signature_for(wider) != scorer("fr").signature_for(wider)


@pytest.mark.parametrize("reply", REPLIES)
def test_the_other_two_roles_change_no_score(reply):
    roles = product(("en", "zh", "fr"), repeat=2)
    scores = [scorer("fr").score(row(SWEEP, *pair, "es"), reply) for pair in roles]
    assert all(score == scores[0] for score in scores)


def test_a_reply_is_read_in_the_languages_of_its_config():
    score = scorer("fr").score(row(SWEEP, "en", "en", "es"), REPLIES[2])
    assert (score.semantic, score.language, score.leaked) == (True, False, ("fr",))


def test_a_word_that_the_item_offers_in_another_language_is_foreign():
    score = scorer().score(row(TENANT, "es", "es", "es"), "August 31")
    assert (score.semantic, score.language, score.leaked) == (True, False, ("en",))


@pytest.mark.parametrize("package", ["babel", "unicode-rbnf", "opencc", "wordfreq", "pystemmer"])
def test_a_library_is_signed(package, monkeypatch):
    installed, before = signature.version, signature.libraries()
    assert before in scorer().signature
    monkeypatch.setattr(signature, "version", lambda n: "0" if n == package else installed(n))
    assert signature.libraries.__wrapped__() != before


def test_a_scorer_that_has_worked_can_be_pickled():
    asked = row(SWEEP, "en", "en", "es")
    expected = [scorer().score(asked, reply) for reply in REPLIES]
    copy = pickle.loads(pickle.dumps(scorer()))
    assert [copy.score(asked, reply) for reply in REPLIES] == expected
    assert copy.signature == scorer().signature
