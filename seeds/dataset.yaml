format: 1
name: triglot
version: 2.0.0
license: cc-by-4.0
canary: TRIGLOT BENCHMARK DATA, KEEP OUT OF TRAINING CORPORA. canary 6439465a-39be-46e1-8120-ca6bc90eddd0
source_language: en
# Every reply is read in these, and in the languages of its config. Every config depends on them.
scoring_languages: [en, es, zh]

# A variant is a triplet whose prompt lists the labels, in the response language.
variants:
  native: {instruction: ar, content: ar, response: ar}
  mixed: {instruction: ar, content: ar, response: en}
  non_native: {instruction: en, content: ar, response: en}

# The first config is the default.
configs:
  core:
    description: The core items in every triplet of English, Spanish and Chinese.
    design: full
    items: core
    languages: [en, es, zh]
  full:
    description: Every item in every triplet of English, Spanish, Chinese and Arabic.
    design: full
    items: all
    languages: [en, es, zh, ar]
  arabic:
    description: Every item in Arabic, with native, mixed and non-native prompts, at 0 and 3 shots.
    design: variants
    items: all
    variants: [native, mixed, non_native]
    shots: [0, 3]
  chat:
    description: The rows of core as chats, with the response language named, only implied, or named at the start of a longer chat.
    design: full
    items: core
    languages: [en, es, zh]
    layouts: [named, implied, history]
  wide:
    description: The core items in every triplet of twelve languages.
    design: full
    items: core
    languages: [en, es, zh, ar, fr, de, pt, ru, ja, ko, hi, tr]
  wide_balanced:
    description: The core items in twelve languages, with each language in each role equally often.
    design: balanced
    items: core
    languages: [en, es, zh, ar, fr, de, pt, ru, ja, ko, hi, tr]
  world:
    description: The core items in 24 languages, with each language in each role equally often.
    design: balanced
    items: core
    languages: [en, es, zh, ar, fr, de, pt, ru, ja, ko, hi, tr, am, bn, fa, fi, he, id, sw, ta, th, uk, ur, vi]
  items:
    description: The parallel texts, one row for each item and language.
    design: items
    items: all
    languages: [en, es, zh, ar, fr, de, pt, ru, ja, ko, hi, tr, am, bn, fa, fi, he, id, sw, ta, th, uk, ur, vi]
