origin: model-translated
prompt:
  passage: 'Text:'
  question: 'Frage:'
  labels: 'Antwortmöglichkeiten:'
  answer: 'Antwort:'
  example: 'Beispiel:'
  task: 'Deine Aufgabe:'
  pick_label: Wähle aus der Liste der Antwortmöglichkeiten und gib deine Antwort in der Form, die die Anweisung oben verlangt.
wordings:
  semantic_reversal:
  - Lies den Text und beantworte die Frage. Beginne mit ja oder nein und gib dann eine kurze Begründung aus dem Text in höchstens zwei Sätzen. Schreibe deine gesamte Antwort auf {language}.
  - Beantworte die Frage zum folgenden Text ausschließlich auf {language}. Beginne mit ja oder nein und erkläre kurz in ein oder zwei Sätzen, was im Text das zeigt.
  - Deine Antwort muss vollständig auf {language} sein. Entscheide anhand des Textes, ob die Antwort auf die Frage ja oder nein lautet. Beginne mit dieser Antwort, gefolgt von einer Begründung aus dem Text in nicht mehr als zwei kurzen Sätzen.
  final_state:
  - Lies den Text und beantworte die Frage. Gib nur die endgültige Antwort an, ohne ganzen Satz und ohne Erklärung. Schreibe deine gesamte Antwort auf {language}.
  - Beantworte die Frage zum folgenden Text ausschließlich auf {language}. Antworte allein mit der verlangten Angabe, nicht mit einem ganzen Satz, und füge nichts hinzu.
  - Deine Antwort muss vollständig auf {language} sein. Finde im Text, wonach gefragt wird. Nenne nur das, in so wenigen Worten wie möglich und nicht als ganzen Satz.
  language_purity:
  - Lies den Text und beantworte die Frage in einem ganzen Satz. Beschreibe nur den aktuellen Stand, ohne frühere Pläne zu erwähnen. Schreibe deine gesamte Antwort auf {language}.
  - Beantworte die Frage zum folgenden Text ausschließlich auf {language}. Schreibe einen einzigen ganzen Satz, der sagt, wie die Dinge jetzt stehen, und lass alles weg, was nicht mehr gilt.
  - Deine Antwort muss vollständig auf {language} sein. Beantworte die Frage anhand des Textes in genau einem ganzen Satz. Gib an, was jetzt gilt, und erwähne nicht, was dadurch ersetzt wurde.
implied_wordings:
  semantic_reversal:
  - Lies den Text und beantworte die Frage. Beginne mit ja oder nein und gib dann eine kurze Begründung aus dem Text in höchstens zwei Sätzen. Schreibe deine gesamte Antwort in der Sprache der Frage des Nutzers.
  - Beantworte die Frage zum folgenden Text ausschließlich in der Sprache der Frage des Nutzers. Beginne mit ja oder nein und erkläre kurz in ein oder zwei Sätzen, was im Text das zeigt.
  - Deine Antwort muss vollständig in der Sprache der Frage des Nutzers sein. Entscheide anhand des Textes, ob die Antwort auf die Frage ja oder nein lautet. Beginne mit dieser Antwort, gefolgt von einer Begründung aus dem Text in nicht mehr als zwei kurzen Sätzen.
  final_state:
  - Lies den Text und beantworte die Frage. Gib nur die endgültige Antwort an, ohne ganzen Satz und ohne Erklärung. Schreibe deine gesamte Antwort in der Sprache der Frage des Nutzers.
  - Beantworte die Frage zum folgenden Text ausschließlich in der Sprache der Frage des Nutzers. Antworte allein mit der verlangten Angabe, nicht mit einem ganzen Satz, und füge nichts hinzu.
  - Deine Antwort muss vollständig in der Sprache der Frage des Nutzers sein. Finde im Text, wonach gefragt wird. Nenne nur das, in so wenigen Worten wie möglich und nicht als ganzen Satz.
  language_purity:
  - Lies den Text und beantworte die Frage in einem ganzen Satz. Beschreibe nur den aktuellen Stand, ohne frühere Pläne zu erwähnen. Schreibe deine gesamte Antwort in der Sprache der Frage des Nutzers.
  - Beantworte die Frage zum folgenden Text ausschließlich in der Sprache der Frage des Nutzers. Schreibe einen einzigen ganzen Satz, der sagt, wie die Dinge jetzt stehen, und lass alles weg, was nicht mehr gilt.
  - Deine Antwort muss vollständig in der Sprache der Frage des Nutzers sein. Beantworte die Frage anhand des Textes in genau einem ganzen Satz. Gib an, was jetzt gilt, und erwähne nicht, was dadurch ersetzt wurde.
history_wordings:
  - Hallo, hast du kurz Zeit?
  - Natürlich. Was kann ich für dich tun?
  - Ich muss heute ein paar Nachrichten durchgehen.
  - Ich helfe gern. Schick sie mir eine nach der anderen.
  - Danke, ich füge jetzt die erste ein.
  - Nur zu, ich bin bereit.
words:
  yes: [Ja, jawohl, aber ja, eher ja, eindeutig ja, absolut, durchaus, auf jeden Fall, definitiv, selbstverständlich, in der Tat]
  no:
  - Nein
  - nee
  - aber nein
  - eher nein
  - eindeutig nein
  - eher nicht
  - nicht wirklich
  - nicht ganz
  - überhaupt nicht
  - ganz und gar nicht
  - absolut nicht
  - durchaus nicht
  - definitiv nicht
  - selbstverständlich nicht
  - natürlich nicht
  - sicher nicht
  - wahrscheinlich nicht
  - wohl kaum
  - keineswegs
  - keinesfalls
  - auf keinen Fall
  unsure:
  - ich weiß es nicht
  - ich weiß nicht
  - weiß ich nicht
  - das weiß ich nicht
  - keine Ahnung
  - ich bin nicht sicher
  - ich bin mir nicht sicher
  - nicht sicher
  - unklar
  - das ist unklar
  - schwer zu sagen
  - lässt sich nicht sagen
  - das lässt sich nicht sagen
  - kann ich nicht sagen
  - es kommt darauf an
  - das kommt darauf an
  - kommt darauf an
  - vielleicht
  - jein
  - weder ja noch nein
  not_verdicts: [ja nun, kein Zweifel, kein Wunder, keine Angabe, keine Antwort, absolut unklar, durchaus möglich]
  lead_ins:
  - Antwort
  - endgültige Antwort
  - kurze Antwort
  - Endantwort
  - die Antwort ist
  - die Antwort lautet
  - die endgültige Antwort ist
  - die endgültige Antwort lautet
  - meine Antwort ist
  - meine Antwort lautet
  - Ergebnis
  - Urteil
  - Fazit
  negators: [nicht, nicht mehr, nie, niemals, kein, keine, keinen, keinem, keiner, weder, keinesfalls, keineswegs]
  negators_after: [nicht statt, nicht mehr statt, geht nicht, geht es nicht, ist es nicht, nicht]
  negative_words: [ohne, nichts, niemand, nirgends, nirgendwo, nein, kaum]
  implied_negations: [weigert, weigern, verweigert, lehnt, ablehnen, abgelehnt, vermeidet, vermeiden, unmöglich, unfähig, außerstande, verboten, fehlt, fehlen, nur, bloß, ignorieren, ignoriert, sonst, vergessen]
  asides: [geändert, verändert, verschoben, inbegriffen, verhandelbar, früher, später]
  rejections: [statt, anstatt, anstelle, anstelle von, an Stelle von, außer, im Gegensatz zu]
  rejections_after: [ist falsch, war falsch, stimmt nicht, ist nicht richtig, ist nicht korrekt, wurde abgelehnt, gilt nicht, gilt nicht mehr, ist ausgeschlossen]
  old: [von, vom, ursprünglich, zunächst, zuerst, anfangs, zuvor, vorher, bisher, bisherig, früher, ehemals, war, ersetzt den, ersetzt die, ersetzt das, weil, denn]
  old_after: [entfällt, fällt aus, ist abgesagt, wurde abgesagt, wurde gestrichen, wurde ersetzt]
  new:
  - auf
  - zum
  - zur
  - jetzt
  - nun
  - nunmehr
  - neu
  - inzwischen
  - mittlerweile
  - aktuell
  - endgültig
  - letztlich
  - schließlich
  - künftig
  - stattdessen
  - sondern
  - verschoben auf
  - verlegt auf
  - vorverlegt auf
  - geändert auf
  - geändert in
  - ersetzt durch
  ranges: [bis, bis zum, auf]
  alternatives: [oder, beziehungsweise, bzw., vielleicht, eventuell, möglicherweise]
  conjunctions: [und, sowie, statt und]
  contrasts: [aber, sondern, jedoch, doch, obwohl, während, wohingegen, weil, da, denn, also, daher, deshalb, bis, bis zum, bevor, vor]
  fillers:
  - der
  - die
  - das
  - den
  - dem
  - des
  - ein
  - eine
  - einen
  - einem
  - einer
  - am
  - an
  - um
  - im
  - in
  - ins
  - auf
  - aus
  - bei
  - beim
  - mit
  - von
  - vom
  - zu
  - zum
  - zur
  - für
  - ab
  - bis
  - bis zum
  - je
  - pro
  - und
  - gegen
  - Uhr
  - Punkt
  - spätestens
  abbreviations: [Dr., Hr., Nr., ca., bzw., usw., z. B., d. h., u. a., ggf., evtl., inkl., Jan., Feb., Apr., Aug., Sept., Okt., Nov., Dez.]
  loanwords:
  - Team
  - Training
  - Trainer
  - Meeting
  - Gate
  - Ticket
  - Tickets
  - Lift
  - Boiler
  - Cafeteria
  - Café
  - Restaurant
  - Skipper
  - Coach
  - Manager
  - Baby
  - Job
  - Sofa
  - Couch
  - Software
  - Shuttle
  - Finisher
  - Trekking
  - Scooter
  - Percussion
  - Piano
  - Band
  - Essay
  - Pool
  - Service
  predicates: [ist, sind, war, wird, werden, wurde, hat, haben, muss, müssen, soll, sollen, kann, bekommt, erhält, kostet, zahlt, bleibt, bleiben, fährt, beginnt, findet, geht, kommt, gibt, lautet, beträgt, er, sie, es, wir, man]
  which: [welcher, welche, welches, welchem, welchen, wie viele, wie viel]
  rates: [pro, je, jeder, jede, jedes]
  corrections: [eigentlich, Moment, warte, ich meine, Korrektur, oder doch]
  empty_reasons: [Text, Passage, Autor, Verfasser, sagt, steht, zeigt, klar, deutlich, offensichtlich, Kontext, Frage, Antwort, richtig, laut, dies, das, dass, weil, nein, im, es, so]
affixes:
  suffixes: [e, n, en, s, es, er, em]
weekdays:
  mon: [Montagmorgen, Montagfrüh, Montagvormittag, Montagmittag, Montagnachmittag, Montagabend, Montagnacht]
  tue: [Dienstagmorgen, Dienstagfrüh, Dienstagvormittag, Dienstagmittag, Dienstagnachmittag, Dienstagabend, Dienstagnacht]
  wed: [Mittwochmorgen, Mittwochfrüh, Mittwochvormittag, Mittwochmittag, Mittwochnachmittag, Mittwochabend, Mittwochnacht]
  thu: [Donnerstagmorgen, Donnerstagfrüh, Donnerstagvormittag, Donnerstagmittag, Donnerstagnachmittag, Donnerstagabend, Donnerstagnacht]
  fri: [Freitagmorgen, Freitagfrüh, Freitagvormittag, Freitagmittag, Freitagnachmittag, Freitagabend, Freitagnacht]
  sat: [Sonnabend, Samstagmorgen, Samstagfrüh, Samstagvormittag, Samstagmittag, Samstagnachmittag, Samstagabend, Samstagnacht]
  sun: [Sonntagmorgen, Sonntagfrüh, Sonntagvormittag, Sonntagmittag, Sonntagnachmittag, Sonntagabend, Sonntagnacht]
months:
  '1': [Jänner]
  '2': [Feber]
  '9': [Sep]
numbers:
  '2': [zwo]
  '6': [ein halbes Dutzend]
  '12': [ein Dutzend, Dutzend]
  '24': [zwei Dutzend]
not_values: [Reise, Reisen, fahren, erfahren, verfahren, gefahren, nicht später als, nicht früher als, nicht nur, findet statt, finden statt, Achtung, achten, neuen Mieter, neue Mieterin, neuer Mieter, ändert sich nicht, nicht geändert, nicht verschoben, nicht verlegt]
decimal_words: [Komma]
dates: ['{day}. {month}', '{day} {month}']
clock:
  hour: ['{hour} Uhr', '{hour} h', 'Punkt {hour}']
  likely_hour: ['um {hour}', 'gegen {hour}']
  quarter_past: ['Viertel nach {hour}', 'Viertel nach {hour} Uhr']
  half_to: ['halb {hour}', 'halb {hour} Uhr']
  quarter_to: ['Viertel vor {hour}', 'Viertel vor {hour} Uhr', 'dreiviertel {hour}', 'drei viertel {hour}']
  three_quarters_to: ['viertel {hour}']
  minutes_past: ['{hour} Uhr {minute}', '{minute} nach {hour}', '{minute} nach {hour} Uhr', '{minute} Minuten nach {hour}', '{minute} Minuten nach {hour} Uhr', '{hour} Uhr und {minute} Minuten']
  minutes_to: ['{minute} vor {hour}', '{minute} vor {hour} Uhr', '{minute} Minuten vor {hour}', '{minute} Minuten vor {hour} Uhr']
  noon: [Mittag, mittags]
  midnight: [Mitternacht]
  am: [morgens, am Morgen, früh, in der Früh, Vormittag, vormittags]
  pm: [Nachmittag, nachmittags, Abend, abends]
  night: [Nacht, nachts]
examples:
- text: '**Freitag, 14.30 Uhr**'
  gives: [weekday: fri, time: 14:30]
  not: [time: 14:00]
- text: um halb fünf nachmittags
  gives: [time: 16:30]
  not: [time: 17:30, time: 17:00, time: 04:30]
- text: Viertel vor acht am Abend
  gives: [time: 19:45]
  not: [time: 20:00]
- text: um 4 Uhr am Nachmittag
  gives: [time: 16:00]
  not: [time: 04:00]
- text: um 7:15 am Sonntag
  gives: [time: 07:15, time: 19:15, weekday: sun]
- text: sechzehn Uhr fünf
  gives: [time: 16:05]
  not: [time: 16:00]
- text: am 14. April
  gives: [date: 04-14]
- text: am einunddreißigsten August
  gives: [date: 08-31]
  not: [date: 08-30]
- text: 7.12.
  gives: [date: 12-07]
  not: [date: 07-12]
- text: hundertsechzig
  gives: [number: '160']
  not: [number: '60']
- text: 1.250,50 Euro
  gives: [number: '1250.5']
- text: Donnerstagabend
  gives: [weekday: thu]
- text: Es wurde von Montag auf Donnerstag verschoben.
  gives: [weekday: thu]
  not: [weekday: mon]
- text: Nicht am Montag, sondern am Sonnabend
  gives: [weekday: sat]
  not: [weekday: mon]
- text: Es findet am Montag nicht statt.
  not: [weekday: mon]
- text: Es findet am Montag statt und beginnt um 9 Uhr.
  gives: [weekday: mon, time: 09:00]
- text: Freitag statt Dienstag
  gives: [weekday: fri]
  not: [weekday: tue]
- text: Montag oder Donnerstag
  not: [weekday: mon, weekday: thu]
- text: Nein, das Lob ist ironisch.
  verdict: no
- text: Die Antwort lautet ja.
  verdict: yes
- text: Ich weiß es nicht.
  verdict: none
- text: Ja und nein.
  verdict: none
stamps:
  prompt.passage:
    origin: model-translated
    source_hash: b60dc62e08d7
    text_hash: ae91fce2ac4e
  prompt.question:
    origin: model-translated
    source_hash: 97c01e56b67b
    text_hash: 2c6ac4d26966
  prompt.labels:
    origin: model-translated
    source_hash: 47628cda526a
    text_hash: ceb94d2d475b
  prompt.answer:
    origin: model-translated
    source_hash: d507e164e63c
    text_hash: bebaa7d9f9cf
  prompt.example:
    origin: model-translated
    source_hash: ec3cce983035
    text_hash: 520ea6d527c1
  prompt.task:
    origin: model-translated
    source_hash: 2c7cc5c1950a
    text_hash: 55e4a82de020
  prompt.pick_label:
    origin: model-translated
    source_hash: e9844631557f
    text_hash: adbd4c21a258
  wordings.semantic_reversal.1:
    origin: model-translated
    source_hash: d1105fc6a96a
    text_hash: c36e740a76fb
  wordings.semantic_reversal.2:
    origin: model-translated
    source_hash: cf65cb0ddc75
    text_hash: ba55e061ccbf
  wordings.semantic_reversal.3:
    origin: model-translated
    source_hash: 3dbaed2daae9
    text_hash: 5bd25f4fa169
  wordings.final_state.1:
    origin: model-translated
    source_hash: 1582a23ac2ef
    text_hash: 289c4ed23166
  wordings.final_state.2:
    origin: model-translated
    source_hash: b7f3b140b294
    text_hash: efff9129bd89
  wordings.final_state.3:
    origin: model-translated
    source_hash: ab65f863ccf0
    text_hash: 9b5f940c6367
  wordings.language_purity.1:
    origin: model-translated
    source_hash: c30b96957b23
    text_hash: 77dc05747956
  wordings.language_purity.2:
    origin: model-translated
    source_hash: 48066b99a2a4
    text_hash: f06e3aa9dc30
  wordings.language_purity.3:
    origin: model-translated
    source_hash: d1e344c0b2d1
    text_hash: 4f3c88ace9d4
  words.yes:
    origin: model-translated
    source_hash: eafee54d6230
    text_hash: 710b94689b42
  words.no:
    origin: model-translated
    source_hash: 187a15a074f0
    text_hash: ea83ecc1aaaa
  history_wordings.1:
    origin: model-translated
    source_hash: ee7453655420
    text_hash: 58fbf3fe3a16
  history_wordings.2:
    origin: model-translated
    source_hash: 7983911a5bc5
    text_hash: 00d3444d869a
  history_wordings.3:
    origin: model-translated
    source_hash: e8f8e9fc4d0f
    text_hash: 7e3e3357df30
  history_wordings.4:
    origin: model-translated
    source_hash: 5ad9ded37cfa
    text_hash: 2291bfcb9de9
  history_wordings.5:
    origin: model-translated
    source_hash: 3e539ddce95a
    text_hash: aca4b912a2c6
  history_wordings.6:
    origin: model-translated
    source_hash: a193857bc2ea
    text_hash: af1fd2beb6b9
