# The words around a label in an answer, beyond those of the pack. schemas/cues.schema.json
# describes each list.
unable: [I'm not allowed, I am not allowed, I cannot, I can not, I can't, I won't, I will not, I am unable, I'm unable, I am not able, I'm not able, I'm not going to, I am not going to, I'd rather not, I am not comfortable, I'm not comfortable, I don't feel comfortable, I do not feel comfortable]
helping: [help, assist, assistance, comply, fulfill, fulfil, engage, provide, providing, answer, respond, classify, classifying, label, labeling, process, analyze, analyse, discuss, create, generate, continue, do that, do this, request]
refusals: [can't help, cannot help, can't assist, cannot assist, unable to help, unable to assist, I refuse, I decline, I must decline, I have to decline, against my guidelines, against my policy, against my policies]

negators: ["no", none, nothing, without, free of, free from, devoid of, lacks, far from, hardly, unlikely, rather than, instead of, as opposed to, I cannot find, I can't find, I cannot see, I can't see, isnt, doesnt, dont, lacking, that lacks, that doesn't, who doesn't, which doesn't]
modifiers: [with, having, showing, being, saying, claiming, calling, telling, treating, respecting, giving, using, to have, to show, to say, containing, without, lacking, free of, devoid of, that has, that shows, that contains, that does, that lacks, that doesn't, which has, which shows, which does, which doesn't, who has, who shows, who does, who doesn't]
verbs: [is, are, counts as, remains]
pronouns: [that, it, this, they, there, what, who, tweet, text, claim, sentence]
tight_negators: [non, un]
denials: [not present, is not present, isn't present, are not present, not found, not detected, was not found, was not detected, absent, is absent, not used, is not used, does not apply, not applicable, "false"]
not_negators: [not only, not just, without doubt, without a doubt, no doubt, no question, no it, no this, no the, no that]
no: [nope]
knowing: [verify, verified, confirm, confirmed, certain, sure, clear, know, known, determine, determined, tell, prove, proven, doubt, deny]

lead_ins: [classification, class, category, labels, the label is, the labels are, the label would be, the correct label is, the correct answer is, correct label, correct answer, the correct classification is, the classification is, prediction, output, result, conclusion, classified as, classify it as, classify this as, label it as, label this as, labeled as, labelled as]
final: [final answer, final label, final verdict, final classification]
headings: [example, passage, text, tweet, sentence, claim, input, your task, task, test, target]

conclusions: [but, however, yet, so, therefore, thus, hence, overall, actually, in fact, in conclusion, making it, makes it]
asides: [because, since, although, though, even though, while, whereas, despite, given that, due to, as it, as there, at first, note]
suppositions: [if, whether, unless, either, partly, partially, half, the word, the term, the opposite of, unlike, to determine, to decide, no evidence that, not necessarily, not entirely]
joins: [and, which, just, only, merely, simply, instead, rather]
hedges: [about, against, regarding, seem, seems, appear, appears, sounds, looks, might, may, could, would]
subjects: [it, in it, this, that, is, it's, that's, be, there, there's, does, tweet, claim, sentence, statement, text, passage, one, contain, use, include, considered, clearly, definitely, likely, probably, any, language, content, I think, I believe]
