from pathlib import Path

import pytest

from triglot.authoring.translate.engines.terms import term_texts, term_words
from triglot.seeds.items import Place, Text
from triglot.seeds.packs import Pack

TERMS = {"shed": ["shed", "hut"], "barn": ["barn"]}
SOURCE = Text(
    "en", "Hello. Go to the sheds, not the barn.", "Where?", "", TERMS, {}, "", Place(Path(), 1)
)
PACK = Pack("en", {})
MARKED = "Go to the [sheds], not the barn."


def shed_words(passage, marked, shed, hut="hut", barn="", question="?"):
    known = {SOURCE.content: passage, "Where?": question, MARKED: marked}
    known |= {"shed": shed, "hut": hut, "barn": barn}
    return term_words(SOURCE, PACK, dict.fromkeys(term_texts(SOURCE, PACK), "") | known)["shed"]


@pytest.mark.parametrize(
    ("passage", "marked", "alone", "expected"),
    [
        ("Allez à la remise.", "Allez à la [remise].", "hangar", ["remise", "hangar"]),
        ("Allez à la remise.", "Allez à [la remise].", "Remise.", ["remise"]),
        ("Allez aux remises.", "Allez aux remises.", "Remise", ["remise", "remises"]),
        ("Идите к сараям.", "Идите к [сараям].", "сарай", ["сараям", "сарай"]),
        ("请去工具房。", "请去【工具房】。", "棚", ["工具房", "棚"]),
        ("Allez remiser tout.", "Allez au [dépôt].", "mise", ["mise"]),
    ],
)
def test_finds_the_word_that_the_passage_uses(passage, marked, alone, expected):
    assert shed_words(passage, marked, alone) == expected


def test_drops_a_synonym_that_another_term_or_the_question_has():
    passage = "Allez à la remise, pas à la grange."
    assert shed_words(passage, "", "remise", hut="cabane") == ["remise", "cabane"]
    assert shed_words(passage, "", "remise", hut="grange", barn="grange") == ["remise"]
    assert shed_words(passage, "", "remise", hut="abri", question="Quel abri ?") == ["remise"]


def test_adds_the_cases_of_a_term_but_no_word_that_took_its_brackets():
    known = {SOURCE.content: "Idź do szopy.", "shed": "szopa", "In the [shed].": "W [szopie]."}
    known |= {"I choose the [shed].": "[Wybieram] szopę.", "Where?": "Gdzie?"}
    translated = dict.fromkeys(term_texts(SOURCE, PACK), "") | known
    assert term_words(SOURCE, PACK, translated)["shed"] == ["szopa", "szopy", "szopie"]
