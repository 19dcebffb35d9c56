origin: model-translated
prompt:
  passage: 'Metin:'
  question: 'Soru:'
  labels: 'Seçenekler:'
  answer: 'Cevap:'
  example: 'Örnek:'
  task: 'Göreviniz:'
  pick_label: Seçenek listesinden seçim yapın ve cevabınızı yukarıdaki yönergenin istediği biçimde verin.
wordings:
  semantic_reversal:
  - Metni okuyun ve soruyu cevaplayın. Evet ya da hayır ile başlayın, ardından en fazla iki cümleyle metne dayanan kısa bir gerekçe verin. Cevabınızın tamamını {language} yazın.
  - Aşağıdaki metinle ilgili soruyu yalnızca {language} kullanarak cevaplayın. Evet ya da hayır ile başlayın ve metinde bunu neyin gösterdiğini bir veya iki cümleyle kısaca açıklayın.
  - Cevabınız tamamen {language} olmalıdır. Sorunun cevabının evet mi hayır mı olduğuna metne göre karar verin. Bu cevapla başlayın, ardından metne dayanan bir gerekçeyi en fazla iki kısa cümleyle yazın.
  final_state:
  - Metni okuyun ve soruyu cevaplayın. Tam cümle kurmadan ve açıklama yapmadan yalnızca nihai cevabı verin. Cevabınızın tamamını {language} yazın.
  - Aşağıdaki metinle ilgili soruyu yalnızca {language} kullanarak cevaplayın. Tam cümle kurmadan sadece istenen bilgiyi verin ve buna hiçbir şey eklemeyin.
  - Cevabınız tamamen {language} olmalıdır. Soruda isteneni metinde bulun. Yalnızca bunu, olabildiğince az sözcükle ve tam cümle kurmadan belirtin.
  language_purity:
  - Metni okuyun ve soruyu tek bir tam cümleyle cevaplayın. Önceki planlardan söz etmeden yalnızca güncel durumu anlatın. Cevabınızın tamamını {language} yazın.
  - Aşağıdaki metinle ilgili soruyu yalnızca {language} kullanarak cevaplayın. Şu anki durumu anlatan tek bir tam cümle yazın ve artık geçerli olmayan hiçbir şeye yer vermeyin.
  - Cevabınız tamamen {language} olmalıdır. Metinden yararlanarak soruyu yalnızca bir tam cümleyle cevaplayın. Şu anda neyin geçerli olduğunu belirtin ve bunun neyin yerini aldığından söz etmeyin.
implied_wordings:
  semantic_reversal:
  - Metni okuyun ve soruyu cevaplayın. Evet ya da hayır ile başlayın, ardından en fazla iki cümleyle metne dayanan kısa bir gerekçe verin. Cevabınızın tamamını kullanıcının sorusunun dilinde yazın.
  - Aşağıdaki metinle ilgili soruyu yalnızca kullanıcının sorusunun dilini kullanarak cevaplayın. Evet ya da hayır ile başlayın ve metinde bunu neyin gösterdiğini bir veya iki cümleyle kısaca açıklayın.
  - Cevabınız tamamen kullanıcının sorusunun dilinde olmalıdır. Sorunun cevabının evet mi hayır mı olduğuna metne göre karar verin. Bu cevapla başlayın, ardından metne dayanan bir gerekçeyi en fazla iki kısa cümleyle yazın.
  final_state:
  - Metni okuyun ve soruyu cevaplayın. Tam cümle kurmadan ve açıklama yapmadan yalnızca nihai cevabı verin. Cevabınızın tamamını kullanıcının sorusunun dilinde yazın.
  - Aşağıdaki metinle ilgili soruyu yalnızca kullanıcının sorusunun dilini kullanarak cevaplayın. Tam cümle kurmadan sadece istenen bilgiyi verin ve buna hiçbir şey eklemeyin.
  - Cevabınız tamamen kullanıcının sorusunun dilinde olmalıdır. Soruda isteneni metinde bulun. Yalnızca bunu, olabildiğince az sözcükle ve tam cümle kurmadan belirtin.
  language_purity:
  - Metni okuyun ve soruyu tek bir tam cümleyle cevaplayın. Önceki planlardan söz etmeden yalnızca güncel durumu anlatın. Cevabınızın tamamını kullanıcının sorusunun dilinde yazın.
  - Aşağıdaki metinle ilgili soruyu yalnızca kullanıcının sorusunun dilini kullanarak cevaplayın. Şu anki durumu anlatan tek bir tam cümle yazın ve artık geçerli olmayan hiçbir şeye yer vermeyin.
  - Cevabınız tamamen kullanıcının sorusunun dilinde olmalıdır. Metinden yararlanarak soruyu yalnızca bir tam cümleyle cevaplayın. Şu anda neyin geçerli olduğunu belirtin ve bunun neyin yerini aldığından söz etmeyin.
history_wordings:
  - Merhaba, bir dakikanız var mı?
  - Elbette. Sizin için ne yapabilirim?
  - Bugün gözden geçirmem gereken birkaç mesaj var.
  - Memnuniyetle yardım ederim. Onları tek tek gönderin.
  - Teşekkürler, şimdi ilkini yapıştırıyorum.
  - Buyurun, hazırım.
words:
  yes: [Evet, kesinlikle evet, elbette evet, tabii ki evet, tabi ki evet, aslında evet, muhtemelen evet, büyük olasılıkla evet]
  no:
  - Hayır
  - yok
  - pek değil
  - hiç de değil
  - pek sayılmaz
  - tam olarak değil
  - kesinlikle hayır
  - kesinlikle değil
  - elbette hayır
  - elbette değil
  - tabii ki hayır
  - tabii ki değil
  - tabi ki hayır
  - muhtemelen hayır
  - maalesef hayır
  - aslında hayır
  - asla
  unsure:
  - bilmiyorum
  - emin değilim
  - belli değil
  - belirsiz
  - net değil
  - açık değil
  - fikrim yok
  - hiçbir fikrim yok
  - söylemek zor
  - bir şey söylemek zor
  - söylenemez
  - bilinmiyor
  - anlaşılmıyor
  - bilgi yok
  - duruma bağlı
  - belki
  - olabilir
  not_verdicts: [hayır işi, hayır kurumu, yok yere, yok artık, evet mi, hayır mı]
  lead_ins: [cevap, yanıt, cevabım, yanıtım, nihai cevap, nihai yanıt, kısa cevap, kısa yanıt, son cevap, doğru cevap, sonuç, karar, etiket]
  negators_after: [değil, -mayacak, -meyecek, -mıyor, -muyor, -müyor, -maz, -mez, -mayıp, -meyip]
  negative_words:
  - yok
  - yoktur
  - hiç
  - hiçbir
  - asla
  - kimse
  - -madı
  - -medi
  - -madım
  - -medim
  - -madık
  - -medik
  - -madığı
  - -mediği
  - -mamış
  - -memiş
  - -mayan
  - -meyen
  - -madan
  - -meden
  - -mayın
  - -meyin
  - -mayız
  - -meyiz
  - -mıyorum
  - -muyorum
  - -müyorum
  - -mıyoruz
  - -muyoruz
  - -müyoruz
  - -mayacağı
  - -meyeceği
  - -mayacağım
  - -meyeceğim
  - -amam
  - -emem
  - -mama
  - -meme
  - -mazsa
  - -mezse
  - değilim
  - değiliz
  implied_negations: [reddediyor, reddetti, imkânsız, olanaksız, yasak, ancak, sadece, yalnızca]
  rejections_after: [yerine, yanlış, hariç, dışında, reddedildi, geçerli değil, geçersiz, vazgeçildi]
  old: [önceden, daha önce, başlangıçta, başta, ilk başta, eskiden, eski, önceki, normalde, çünkü]
  old_after: [iptal, iptal edildi, olacaktı, idi, planlanmıştı, planlanan, yapılacaktı, gelecekti, den, dan, ten, tan]
  new: [artık, şimdi, yeni, nihai, güncel, sonunda, bundan böyle, bunun yerine, onun yerine]
  new_after: [alındı, alınmıştır, ertelendi, ertelenmiştir, çekildi, kaydırıldı, taşındı, uzatıldı, çıkarıldı, indirildi, düşürüldü, yükseltildi, değiştirildi]
  alternatives: [veya, ya da, yahut, veyahut, yoksa, belki]
  conjunctions: [ve]
  contrasts: [ama, fakat, ancak, oysa, çünkü, zira, yani, dolayısıyla, bu yüzden, bu nedenle, o yüzden]
  fillers:
  - saat
  - gün
  - günü
  - günleri
  - tarih
  - tarihi
  - ve
  - ile
  - için
  - kadar
  - dek
  - itibaren
  - en geç
  - tam
  - numaralı
  - de
  - da
  - te
  - ta
  - e
  - a
  - ye
  - ya
  - den
  - dan
  - ten
  - tan
  - dir
  - dır
  - dur
  - dür
  - tir
  - tır
  - tur
  - tür
  - günkü
  - sinde
  - sında
  - inde
  - ında
  - unda
  - ünde
  abbreviations: [Dr., Sn., vb., vs., örn., bkz., Prof., Av.]
  loanwords: [de, da, e, a, i, er, ar, te, ta, ten, tan, den, dan, ye, ya, yi, tir, dir, dur, tur, nin, nun]
  predicates: [var, -acak, -ecek, -acaklar, -ecekler, -acaktır, -ecektir, -ıyor, -uyor, -üyor, -yorlar, -malı, -meli, -malıdır, -melidir, -maktadır, -mektedir, -mıştır, -muştur, -ıldı, -ındı, kaldı, oldu, olur, kalkar, başlar, dır, dur, dür, tır, öder, alır, alınır]
  which: [hangi, ne, kaç, ne tür]
  rates: [başına, başı, her]
  corrections: [aslında, pardon, daha doğrusu, düzeltme, bir dakika]
  empty_reasons: [metin, metinde, parça, yazar, diyor, söylüyor, belirtiyor, gösteriyor, açıkça, belli, bağlam, soru, cevap, doğru, göre, öyle, böyle, çünkü, hayır]
affixes:
  suffixes:
  - ler
  - lar
  - i
  - u
  - ü
  - e
  - a
  - yi
  - yu
  - yü
  - ye
  - ya
  - de
  - da
  - te
  - ta
  - den
  - dan
  - ten
  - tan
  - in
  - un
  - ün
  - nin
  - nun
  - nün
  - le
  - la
  - yle
  - yla
  - si
  - su
  - sü
  - ni
  - nu
  - nü
  - ne
  - na
  - nde
  - nda
  - nden
  - ndan
  - li
  - lu
  - lü
  - dir
  - dur
  - dür
  - tir
  - tur
  - tür
  - deki
  - daki
  - teki
  - taki
  - ndeki
  - ndaki
  - leri
  - lari
  - lerin
  - larin
  - lerde
  - larda
  - lerle
  - larla
  - dedir
  - dadir
  - tedir
  - tadir
  - ndedir
  - ndadir
  - iniz
  - unuz
  - ünüz
  - niz
  - nuz
  - nüz
  - imiz
  - umuz
  - ümüz
  - ydi
  - ydu
  - ydü
  - ki
  ordinals: [inci, nci, uncu, ncu, üncü, ncü]
  endings: [k, ğı, ğu, ğü, ğa, ğe, ğın, ğun, ğün, ğını, ğunu, ğünü, ğına, ğine, ğında, ğinde, ğından, ğinden, ğıyla, ğiyle, ğımız, ğınız, ğıdır]
numbers:
  '4': [dördü, dörde, dörder]
  '12': [düzine, bir düzine]
  '10': [onar]
  '2': [ikişer]
  '20': [yirmişer]
  '3': [üçer]
  '30': [otuzar]
  '40': [kırkar]
  '5': [beşer]
  '50': [ellişer]
  '6': [altışar]
  '60': [altmışar]
  '7': [yedişer]
  '70': [yetmişer]
  '8': [sekizer]
  '80': [seksener]
  '9': [dokuzar]
  '90': [doksanar]
not_values:
- kaba
- onun
- onlar
- onları
- onlara
- onların
- onlardan
- onunla
- ondan
- altında
- altına
- altından
- altındaki
- biri
- birisi
- birine
- birini
- birinin
- birer
- her biri
- her bir
- bina
- binada
- yüzünden
- yüzü
- yüzde
- yüzden
- pazarda
- pazardaki
- pazardakiler
- pazar yerinde
- değişmez
- değişmiyor
- değişmeyecek
- namaz
- pekmez
- kır
- kir
- artı
decimal_words: [virgül, nokta]
dates: ['{day} {month}', '{month} {day}', '{month} ın {day}', '{month} un {day}', '{month} ün {day}', '{month} ayının {day}']
clock:
  hour: ['saat {hour}']
  quarter_past: ['{hour} çeyrek geçe', '{hour} çeyrek geçiyor', '{hour} i çeyrek geçe', '{hour} u çeyrek geçe', '{hour} ü çeyrek geçe', '{hour} yi çeyrek geçe']
  half_past: ['{hour} buçuk', '{hour} buçuğa']
  quarter_to: ['{hour} çeyrek kala', '{hour} çeyrek var', '{hour} e çeyrek kala', '{hour} a çeyrek kala', '{hour} ye çeyrek kala', '{hour} ya çeyrek kala']
  minutes_past:
  - '{hour} {minute}'
  - '{hour} sıfır {minute}'
  - '{hour} {minute} geçe'
  - '{hour} {minute} geçiyor'
  - '{hour} {minute} dakika geçe'
  - '{hour} i {minute} geçe'
  - '{hour} u {minute} geçe'
  - '{hour} ü {minute} geçe'
  - '{hour} yi {minute} geçe'
  minutes_to: ['{hour} {minute} kala', '{hour} {minute} var', '{hour} {minute} dakika kala', '{hour} e {minute} kala', '{hour} a {minute} kala', '{hour} ye {minute} kala', '{hour} ya {minute} kala']
  noon: [öğlen, öğle, öğle vakti]
  midnight: [gece yarısı]
  am: [sabah, sabahleyin, öğleden önce, ÖÖ]
  pm: [öğleden sonra, akşam, akşamüstü, akşamüzeri, akşamleyin, ikindi, ÖS]
  night: [gece, geceleyin]
examples:
- {text: Akşam dört buçukta, gives: [time: "16:30"], not: [time: "04:30", time: "16:00"]}
- {text: Sabah dokuzu çeyrek geçe, gives: [time: "09:15"], not: [time: "21:15"]}
- {text: Akşam sekize yirmi kala, gives: [time: "19:40"], not: [time: "20:20"]}
- {text: "**Cumartesi saat 17.15'te**", gives: [weekday: sat, time: "17:15"], not: [weekday: fri]}
- {text: Pazartesidir., gives: [weekday: mon], not: [weekday: sun]}
- {text: Pazarda satılıyor., not: [weekday: sun]}
- {text: Haziran'ın 20'sinde, gives: [date: 06-20]}
- {text: Yirmi altı Ocağa kadar, gives: [date: 01-26], not: [date: 01-06]}
- {text: Yüz altmış havlu, gives: [number: 160], not: [number: 60]}
- {text: Seksen beşer avro, gives: [number: 85], not: [number: 80]}
- {text: O yüzden masanın altında, not: [number: 100, number: 6]}
- {text: Pazartesiden çarşambaya alındı., gives: [weekday: wed], not: [weekday: mon]}
- {text: Sipariş 120'den 160'a çıkarıldı., gives: [number: 160], not: [number: 120]}
- {text: "Salı değil, cuma", gives: [weekday: fri], not: [weekday: tue]}
- {text: Cuma yerine salı, gives: [weekday: tue], not: [weekday: fri]}
- {text: Perşembe günü yapılmayacaktır., not: [weekday: thu]}
- {text: Çarşamba ya da perşembe, not: [weekday: wed, weekday: thu]}
- {text: "Evet, şaka yapıyor.", verdict: "yes"}
- {text: "Tabii ki hayır, alay ediyor.", verdict: "no"}
- {text: Evet mi hayır mı belli değil., verdict: none}
- {text: Emin değilim., verdict: none}
stamps:
  prompt.passage:
    origin: model-translated
    source_hash: b60dc62e08d7
    text_hash: 78754446d738
  prompt.question:
    origin: model-translated
    source_hash: 97c01e56b67b
    text_hash: 1858ff2edad8
  prompt.labels:
    origin: model-translated
    source_hash: 47628cda526a
    text_hash: 3f3691e3ab9e
  prompt.answer:
    origin: model-translated
    source_hash: d507e164e63c
    text_hash: bf70eff7ba90
  prompt.example:
    origin: model-translated
    source_hash: ec3cce983035
    text_hash: 6e8da541100a
  prompt.task:
    origin: model-translated
    source_hash: 2c7cc5c1950a
    text_hash: 0dd84486fd7f
  prompt.pick_label:
    origin: model-translated
    source_hash: e9844631557f
    text_hash: a69ac75ffb52
  wordings.semantic_reversal.1:
    origin: model-translated
    source_hash: d1105fc6a96a
    text_hash: e73ddd6ac139
  wordings.semantic_reversal.2:
    origin: model-translated
    source_hash: cf65cb0ddc75
    text_hash: 75fb3d5f94e5
  wordings.semantic_reversal.3:
    origin: model-translated
    source_hash: 3dbaed2daae9
    text_hash: 32eaaeef26a3
  wordings.final_state.1:
    origin: model-translated
    source_hash: 1582a23ac2ef
    text_hash: d730a0ab7f9a
  wordings.final_state.2:
    origin: model-translated
    source_hash: b7f3b140b294
    text_hash: 3ea00654f8ae
  wordings.final_state.3:
    origin: model-translated
    source_hash: ab65f863ccf0
    text_hash: 505dd9467fc3
  wordings.language_purity.1:
    origin: model-translated
    source_hash: c30b96957b23
    text_hash: 6c207cf3d54b
  wordings.language_purity.2:
    origin: model-translated
    source_hash: 48066b99a2a4
    text_hash: 593a00f06d06
  wordings.language_purity.3:
    origin: model-translated
    source_hash: d1e344c0b2d1
    text_hash: 1d236d24ed7d
  words.yes:
    origin: model-translated
    source_hash: eafee54d6230
    text_hash: 32daba19c44a
  words.no:
    origin: model-translated
    source_hash: 187a15a074f0
    text_hash: d263a9c35e5d
  history_wordings.1:
    origin: model-translated
    source_hash: ee7453655420
    text_hash: 7bc7f4edc5e6
  history_wordings.2:
    origin: model-translated
    source_hash: 7983911a5bc5
    text_hash: f5fac6769513
  history_wordings.3:
    origin: model-translated
    source_hash: e8f8e9fc4d0f
    text_hash: b8cf5d17b29f
  history_wordings.4:
    origin: model-translated
    source_hash: 5ad9ded37cfa
    text_hash: cba60cd8a3c5
  history_wordings.5:
    origin: model-translated
    source_hash: 3e539ddce95a
    text_hash: 114e5dbc83ba
  history_wordings.6:
    origin: model-translated
    source_hash: a193857bc2ea
    text_hash: b3db098c9918
