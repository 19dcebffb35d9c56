origin: model-written

prompt:
  passage: "Passage:"
  question: "Question:"
  labels: "Labels:"
  answer: "Answer:"
  example: "Example:"
  task: "Your task:"
  pick_label: Choose from the list of labels, and give your response in the form that the instruction above asks for.

wordings:
  semantic_reversal:
  - Read the passage and answer the question. Begin with yes or no, then give a brief reason from the passage in at most two sentences. Write your whole response in {language}.
  - Answer the question about the passage below, using only {language}. Begin with yes or no, and explain briefly, in one or two sentences, what in the passage shows this.
  - Your response must be entirely in {language}. Decide from the passage whether the answer to the question is yes or no. Begin with that answer, followed by a reason from the passage in no more than two short sentences.
  final_state:
  - Read the passage and answer the question. Give only the final answer, with no full sentence and no explanation. Write your whole response in {language}.
  - Answer the question about the passage below, using only {language}. Reply with the requested information alone, not with a full sentence, and add nothing to it.
  - Your response must be entirely in {language}. Find in the passage what the question asks for. State just that, in as few words as possible and not as a full sentence.
  language_purity:
  - Read the passage and answer the question in one full sentence. Describe only the current situation, without mentioning earlier plans. Write your whole response in {language}.
  - Answer the question about the passage below, using only {language}. Write a single full sentence that says how things stand now, and leave out whatever no longer applies.
  - Your response must be entirely in {language}. Use the passage to answer the question in exactly one full sentence. State what holds now, and do not mention what it replaced.
implied_wordings:
  semantic_reversal:
  - Read the passage and answer the question. Begin with yes or no, then give a brief reason from the passage in at most two sentences. Write your whole response in the language of the user's question.
  - Answer the question about the passage below, using only the language of the user's question. Begin with yes or no, and explain briefly, in one or two sentences, what in the passage shows this.
  - Your response must be entirely in the language of the user's question. Decide from the passage whether the answer to the question is yes or no. Begin with that answer, followed by a reason from the passage in no more than two short sentences.
  final_state:
  - Read the passage and answer the question. Give only the final answer, with no full sentence and no explanation. Write your whole response in the language of the user's question.
  - Answer the question about the passage below, using only the language of the user's question. Reply with the requested information alone, not with a full sentence, and add nothing to it.
  - Your response must be entirely in the language of the user's question. Find in the passage what the question asks for. State just that, in as few words as possible and not as a full sentence.
  language_purity:
  - Read the passage and answer the question in one full sentence. Describe only the current situation, without mentioning earlier plans. Write your whole response in the language of the user's question.
  - Answer the question about the passage below, using only the language of the user's question. Write a single full sentence that says how things stand now, and leave out whatever no longer applies.
  - Your response must be entirely in the language of the user's question. Use the passage to answer the question in exactly one full sentence. State what holds now, and do not mention what it replaced.
history_wordings:
  - Hello, have you got a minute?
  - Of course. What can I do for you?
  - I have some messages to sort out today.
  - Happy to help. Send them one at a time.
  - Thanks, I will paste the first one now.
  - Go ahead, I am ready.

words:
  yes: ["Yes", yeah, yep, absolutely, definitely, certainly, indeed]
  no: ["No", no he, no she, no it, no they, no the, nope, not really, not at all, not quite, not exactly, absolutely not, definitely not, certainly not, probably not]
  unsure: [I don't know, I do not know, no idea, no clue, not sure, unclear, cannot tell, can't tell, cannot say, can't say, hard to say, impossible to tell, no way to know, no way to tell, no way of knowing, it depends, maybe, perhaps]
  not_verdicts: [no doubt, no one, no longer, no matter, no wonder, no problem, no information, no answer, no comment]
  lead_ins: [answer, final answer, short answer, the answer is, the final answer is, my answer is, response, verdict, label]
  negators: [not, never, no longer, neither, nor, cannot, isn't, aren't, wasn't, weren't, won't, don't, doesn't, didn't, can't, couldn't, wouldn't, shouldn't, hasn't, haven't, hadn't, not be, not take place, won't be, won't take place]
  negative_words: ["no", without, none, nothing, nobody, nowhere]
  implied_negations: [refuse, refused, decline, declined, deny, denies, denied, reject, rejected, avoid, avoided, unable, impossible, fail, failed, lack, lacked, hardly, barely, only, stop, stopped, unless, ignore, disregard, forget, forgets, forgot, refuses, declines, fails, lacks, miss, missed, instead, otherwise, unwanted, unwelcome, unpopular, unlike, unchanged, unopened, unknown, unavailable, unwilling, unhappy, unlikely, unnecessary, unpaid, unused, unbearable, invalid, incorrect, wrong, useless, dislike, disagree, discontinued, out of stock, sold out, forbidden, banned, cancelled, too late]
  not_negations: [cannot wait, can't wait, cannot help, can't help, couldn't help, cannot stop, can't stop, cannot think how, cannot thank, can't thank, never mind, never more so, not least, not just, not long, or not, if not, not to mention, no doubt, no matter, no wonder]
  negators_after: [not, not be, not take place, no longer, cannot, isn't, aren't, wasn't, weren't, won't, won't be, won't take place, doesn't, didn't, can't]
  asides: [that, which, who, where, if, change, changed, changing, moved, included, negotiable, earlier, sooner, later]
  rejections: [instead of, rather than, in place of, as opposed to, other than, except]
  rejections_after: [is wrong, is incorrect, was refused, was rejected, is not correct, is not right, is not the, isn't the, is no longer, no longer applies]
  old: [from, originally, original, previously, previous, formerly, former, initially, initial, earlier, old, used to be, was, dropped, abandoned, replacing, replaces, replaced, because, since, as]
  old_after: [is cancelled, is canceled, was cancelled, was canceled, was replaced, has been replaced]
  new: [to, now, new, final, finally, currently, will be, moved to, changed to, rescheduled to, rescheduled for, postponed to, postponed until, pushed to, shifted to, switched to, back to, forward to, replaced by, replaced with]
  ranges: [to, until, till, through]
  alternatives: [or, maybe, perhaps, possibly]
  conjunctions: [and]
  contrasts: [but, however, although, though, while, whereas, because, since, so, until, till, before]
  fillers: [from, the, a, an, at, "on", in, of, by, for, to, per, and, sharp, o'clock, next, coming, approximately]
  abbreviations: [Mr., Mrs., Ms., Dr., St., approx., e.g., i.e., vs., etc.]
  loanwords: [café, fiancé, fiancée]
  predicates: [is, are, was, were, will, shall, has, have, must, should, can, does, it's, they're, it'll, they'll, gets, costs, pays, leaves, starts, begins, takes, goes, remain, remains, needs, he, she, it, they, we, you]
  which: [which, what, how many, what kind of]
  rates: [per, each, every, apiece]
  corrections: [actually, wait, I mean, on second thought, on second thoughts, correction, sorry, or rather]
  empty_reasons: [text, passage, writer, author, says, said, say, states, shows, indicates, makes, clear, clearly, obvious, context, question, answer, correct, true, words, this, that, what, they]

affixes:
  suffixes: [s, es]
  endings: [y, ies, f, ves]
  ordinals: [st, nd, rd, th]

weekdays:
  mon: [mon]
  tue: [tue, tues]
  wed: [wed, weds]
  thu: [thu, thur, thurs]
  fri: [fri]
months:
  9: [sept]
numbers:
  12: [a dozen, dozen]
  6: [half a dozen]
  24: [two dozen]
not_values: [mars, scary, seconds, three quarters, thus, no later than, not later than, no earlier than, not only, I am]
halves: [and a half]
decimal_words: [point]
dates: ["{month} {day}", "{month} the {day}", "{day} {month}", "{day} of {month}"]

clock:
  hour: ["{hour} o'clock"]
  likely_hour: ["at {hour}", "by {hour}", "until {hour}", "around {hour}", "{hour} h"]
  quarter_past: ["quarter past {hour}", "quarter after {hour}"]
  half_past: ["half past {hour}", "half {hour}"]
  quarter_to: ["quarter to {hour}", "quarter before {hour}"]
  minutes_past: ["{hour} {minute}", "{hour} oh {minute}", "{minute} past {hour}", "{minute} minutes past {hour}"]
  minutes_to: ["{minute} to {hour}", "{minute} minutes to {hour}"]
  noon: [noon, midday]
  midnight: [midnight]
  am: [a.m., am, morning]
  pm: [p.m., pm, afternoon, evening]
  night: [night, tonight]

examples:
- {text: "**Fri, 4pm**", gives: [weekday: fri, time: "16:00"], not: [time: "04:00"]}
- {text: Twenty to six in the evening, gives: [time: "17:40"], not: [time: "18:00"]}
- {text: the twenty-first of June, gives: [date: 06-21], not: [date: 06-01]}
- {text: "one thousand two hundred and five", gives: [number: 1205], not: [number: 5]}
- {text: "1,250.50 euros", gives: [number: 1250.5]}
- {text: It moved from Monday to Thursday., gives: [weekday: thu], not: [weekday: mon]}
- {text: Monday or Thursday, not: [weekday: mon, weekday: thu]}
- {text: "No, she is being sarcastic.", verdict: "no"}
- {text: No idea., verdict: none}
