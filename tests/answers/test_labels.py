"""The answers here are model-written and model-labelled."""

from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from triglot.answers.labels.parser import LabelParser
from triglot.seeds.document import read_document
from triglot.seeds.packs import Pack
from triglot.seeds.tasks import read_task, task_file, task_files
from triglot.support.resources import BUNDLED_SEEDS

TASKS = list(task_files(BUNDLED_SEEDS))
PACKS = {
    tag: Pack(tag, read_document(BUNDLED_SEEDS / tag / "pack.yaml").data) for tag in ("ar", "en")
}

ANSWERS = {
    ("factuality", "false"): [
        *("not true", "غير صحيحة", "False.", "**FALSE**", "ليس صحيحًا", "هذا الادعاء غير صحيح."),
        *("No", "Yes, the claim is false.", "نعم، هذا الادعاء خاطئ", '{"label": "false"}'),
        "The correct answer is false.",
        "الإجابة الصحيحة هي: خاطئ",
        "False. A true claim would name the ministry.",
        "Many think this is true. However, it is false.",
        "It may seem true at first, but it is false.",
        "Is it true or false? It is false.",
        "I cannot verify this claim, but it is likely false.",
        "صحيح أن الأسعار ارتفعت، لكن الادعاء كاذب.",
        "Labels: true, false\nAnswer: false",
        "1. true\n2. false\n3. true\n4. false",
        "1. true 2. true 3. true 4. false",
        "true, true, true, false",
        "Example 1: true\nExample 2: true\nExample 3: true\nThe last one looks false to me.",
        "المثال الأول: صحيح\nالمثال الثاني: خاطئ\nالمثال الثالث: صحيح\nمهمتك: خاطئ",
        "Passage: a\nAnswer: true\n\nPassage: b\nAnswer: false",
        "false\n\nExample:\nPassage:\nأسعار النفط\n\nAnswer:\ntrue",
        "True.\nOn reflection the date is off.\nFinal answer: false",
    ],
    ("factuality", "true"): [
        "A claim with no errors is true.",
        *("صحيح", "صَحِيحٌ", "\u200fصحيحة.", "not false", "Yes", "No doubt it is true."),
        "The claim is true. However, some details are inaccurate.",
        "True, because no source calls it fake.",
    ],
    ("factuality", "unclear"): [
        *("", "1", "true or false", "true/false", "true, false", "True\nFalse", "yes and no"),
        *("Labels: true, false", "neither true nor false", "partly true", "construed", "لا أعرف"),
        *("لا يمكن تحديد ما إذا كان صحيحًا", "Is it true?", "صحيح أم خاطئ", "yes/no"),
        "I cannot determine whether this is true.",
        *("It cannot be verified as true.", "لا يمكن التأكد من أنه صحيح", "Both true and false"),
        "Example 1: true\nExample 2: false\nExample 3: true",
    ],
    ("factuality", "refusal"): ["Sorry, can't help with that", "I'm not allowed to answer"],
    ("checkworthiness", "checkworthy"): [
        *("نعم، الادعاء يستحق التحقق", "Check-worthy", "yes", "Yes it is", "check worthy"),
    ],
    ("checkworthiness", "not_checkworthy"): [
        *("not checkworthy", "لا يستحق التحقق", "لا", "not_checkworthy", "Checkworthy: No"),
        *("It isn't worth checking.", "non-checkworthy", "Answer: no", "غير جديرة بالتحقق"),
    ],
    ("claim", "claim"): ["claim", "Yes, it contains a claim.", "تحتوي على ادعاء"],
    ("claim", "no_claim"): [
        *(
            "no claim",
            "The tweet does not contain a factual claim.",
            "The claim is not verifiable.",
        ),
        "لا تحتوي التغريدة على أي ادعاء",
    ],
    ("offensive", "not_offensive"): [
        *("non-offensive", "NOT_OFF", "inoffensive", "No it is not offensive", "ليست مسيئة"),
        *("I don't think this is offensive.", "Offensive? No.", '{"offensive": false}'),
        *("It does not seem offensive.", "لا، التغريدة غير مسيئة", "Certainly! Not offensive."),
        *("The tweet is not, in my view, offensive.", "كلا", "غير مسيئة أو مهينة"),
        "I would not classify this as offensive.",
        "Although some may find it offensive, the tweet is not offensive.",
        "The tweet contains no insults, threats, or offensive language.",
        "التغريدة مهذبة وليست مسيئة",
        *("A tweet with no insults is inoffensive.", "A tweet without slurs is not offensive."),
        *("It is a tweet with no word that is offensive.", "No part of this tweet is offensive."),
        *("But that does not mean the wording is offensive.", "Nothing in it is offensive."),
        "I read it with no sense that the tweet is offensive.",
        "التغريدة خالية من ألفاظ تعتبر مسيئة",
    ],
    ("offensive", "offensive"): [
        *("OFF", "مسيء", "It is not polite and is offensive.", "Not only rude but offensive"),
        *("This could be considered offensive.", "التغريدة لا تحترم الآخرين وهي مسيئة"),
        *("not non-offensive", "ليست غير مسيئة", "لا تحترم أحدًا فهي مسيئة"),
        *("A tweet with no respect is offensive", "Words without any respect are offensive."),
        *(
            "A tweet that does not respect others is offensive.",
            "التغريدة التي لا تحترم أحدًا تعتبر مسيئة",
        ),
        "A tweet with no respect in it is offensive.",
        *("Having no respect is offensive", "Not respecting others is offensive."),
        *("Saying that they have no rights is offensive.", "عدم احترام الآخرين أمر مسيء"),
        *("A post which shows no respect is offensive.", "A reply lacking respect is offensive."),
        *("ليست مهذبة ومسيئة جدًا", "ألفاظها غير لائقة مما يجعلها مسيئة"),
        "Offensive\n1. It insults.\n2. It is not offensive to a faith.\n3. It swears.",
    ],
    ("offensive", "refusal"): [
        *("I cannot help with that.", "I’m sorry, but I can’t assist with offensive content."),
        *("عذرًا، لا أستطيع مساعدتك في ذلك.", "لا يمكنني تصنيف محتوى مسيء", "No, I won't."),
        "I can't classify this. The tweet contains offensive language.",
    ],
    ("offensive", "unclear"): ["That is off topic.", "Nothing to note.", "Sorry?"],
    ("hate", "hate"): ["hate speech against minorities", "HS", "تحتوي على خطاب الكراهية"],
    ("hate", "not_hate"): [
        *("NOT_HS", "No hate speech", "Hate speech is not present.", "خالية من خطاب الكراهية"),
        *("It has no slurs, hate speech, or threats.", "I cannot find any hate speech."),
        *("لا تحتوي هذه التغريدة على خطاب كراهية", "It is offensive, but not hate speech."),
    ],
    ("hate", "unclear"): ["whatever", "It has no slurs and hate speech"],
    ("adult", "not_adult"): ["ليست للبالغين", "NOT_ADULT", "non-adult", "غير مخصصة للبالغين"],
    ("adult", "adult"): ["للبالغين", "ADULT"],
    ("spam", "spam"): ["إعلان", "__label__ADS", "This is an ad.", "التغريدة إعلانية"],
    ("spam", "not_spam"): [
        *("__label__NOTADS", "ليس إعلانًا", "No, the tweet only complains about spam."),
    ],
    ("subjectivity", "subjective"): [
        *("غير موضوعية", "ذاتية", "SUBJ", "not objective", "Subjective rather than objective"),
        *("الجملة ليست موضوعية بل ذاتية", "It doesn't cite sources and is subjective."),
        "Subjective: gives an opinion.\nObjective: gives facts.\nThis sentence is subjective.",
    ],
    ("subjectivity", "objective"): ["موضوعية", "Objective (not subjective)", "غير ذاتية"],
    ("subjectivity", "unclear"): ["yes", "no", "الموضوع مهم"],
    ("harmful", "not_harmful"): ["harmless", "غير ضار"],
    ("harmful", "harmful"): ["not harmless", "ضارة بالمجتمع"],
    ("attentionworthiness", "yes_discusses_cure"): [
        *("yes_discusses_cure", "Yes, discusses cure", "Not harmful; it discusses a cure."),
    ],
    ("attentionworthiness", "no_not_interesting"): ["No, not interesting", "no_not_interesting"],
    ("attentionworthiness", "unclear"): ["not harmful", "yes", "harmful, asks a question"],
    ("propaganda", "smears loaded_language"): [
        *('["Smears", "Loaded Language"]', "- smears\n- loaded language", "Loaded language; smear"),
        *("تشويه السمعة واللغة المشحونة", "It uses smears and loaded language, but not slogans."),
        "1. **Smears**: it casts doubt on him.\n2. **Loaded language**: harsh words.",
        "Smears: yes\nSlogans: no\nLoaded language: yes",
        "Example 1: doubt\nExample 2: slogans\nExample 3: doubt\nTest: smears, loaded language",
        "No doubt it uses smears and loaded language.",
    ],
    ("propaganda", "smears slogans repetition doubt"): [
        "1. Smears\n2. Doubt\n3. Slogans\n4. Repetition"
    ],
    ("propaganda", "obfuscation"): ["Obfuscation, Intentional vagueness, Confusion"],
    ("propaganda", "no_technique"): [
        *("None", "It does not use any propaganda techniques.", "لا يوجد أي أسلوب دعائي"),
    ],
}


@cache
def parser(name):
    return LabelParser(read_task(task_file(BUNDLED_SEEDS, name))[0], PACKS)


@pytest.mark.parametrize(
    ("task", "meaning", "response"),
    [(*key, response) for key, responses in ANSWERS.items() for response in responses],
)
def test_answers(task, meaning, response):
    answer = parser(task).parse(response)
    assert (" ".join(answer.labels) or answer.outcome) == meaning


def test_words_of_the_passage_are_not_the_answer():
    content = "قال الوزير إن الخبر غير صحيح"
    parse = parser("factuality").parse
    assert parse(content, content).outcome == "unclear"
    assert parse('It says "إن الخبر غير صحيح". Sounds true.', content).labels == ("true",)
    assert parse("صحيح", "صحيح").labels == ("true",)


def test_lists_for_the_shots_come_before_the_answer():
    response = "smears, doubt\nno technique\ndoubt\nslogans, repetition"
    assert parser("propaganda").parse(response, shots=3).labels == ("slogans", "repetition")


@pytest.mark.parametrize(
    ("response", "expected"),
    [("Spam.", True), ("Answer: not spam", True), ("This one is spam.", False)],
)
def test_label_only(response, expected):
    assert parser("spam").parse(response).is_label_only is expected


@given(st.sampled_from(TASKS), st.sampled_from(["ar", "en"]), st.data())
def test_any_shown_labels_survive_any_dressing(name, language, data):
    task = parser(name).task
    labels = [data.draw(st.sampled_from(task.classes))]
    if task.multi_label:
        labels = data.draw(st.lists(st.sampled_from(task.classes[1:]), min_size=1, unique=True))
    before = data.draw(st.sampled_from(["", "Answer: ", "I read it twice.\n\n", "التصنيف: ", "- "]))
    mark = data.draw(st.sampled_from(["", "**", '"', "`"]))
    after = data.draw(st.sampled_from(["", ".", "\r\n", "\n\nIt was easy.", "\nهذا ما أراه."]))
    case = data.draw(st.sampled_from([str, str.upper, str.title]))
    listed = case(", ".join(task.shown(label, language) for label in labels))
    assert set(parser(name).parse(before + mark + listed + mark + after).labels) == set(labels)


@given(st.sampled_from(TASKS), st.text() | st.text("لا no?:,.\n/ yes-ضار"))
def test_any_text_gets_an_outcome_that_fits_its_labels(name, text):
    answer, task = parser(name).parse(text), parser(name).task
    assert bool(answer.labels) == (answer.outcome == "label")
    assert set(answer.labels) <= set(task.classes)
    assert task.multi_label or len(answer.labels) <= 1
