origin: model-translated

prompt:
  passage: "Bacaan:"
  question: "Pertanyaan:"
  labels: "Pilihan:"
  answer: "Jawaban:"
  example: "Contoh:"
  task: "Tugas Anda:"
  pick_label: Pilihlah dari daftar pilihan, dan berikan jawaban Anda dalam bentuk yang diminta oleh petunjuk di atas.

wordings:
  semantic_reversal:
  - Bacalah bacaan dan jawablah pertanyaannya. Mulailah dengan ya atau tidak, lalu berikan alasan singkat dari bacaan dalam paling banyak dua kalimat. Tulislah seluruh jawaban Anda dalam {language}.
  - Jawablah pertanyaan tentang bacaan di bawah ini hanya dengan menggunakan {language}. Mulailah dengan ya atau tidak, dan jelaskan secara singkat, dalam satu atau dua kalimat, apa yang menunjukkan hal itu dalam bacaan.
  - Jawaban Anda harus seluruhnya dalam {language}. Tentukan berdasarkan bacaan apakah jawaban atas pertanyaannya ya atau tidak. Mulailah dengan jawaban itu, diikuti alasan dari bacaan dalam tidak lebih dari dua kalimat pendek.
  final_state:
  - Bacalah bacaan dan jawablah pertanyaannya. Berikan jawaban akhirnya saja, tanpa kalimat lengkap dan tanpa penjelasan. Tulislah seluruh jawaban Anda dalam {language}.
  - Jawablah pertanyaan tentang bacaan di bawah ini hanya dengan menggunakan {language}. Jawablah dengan informasi yang diminta saja, bukan dengan kalimat lengkap, dan jangan tambahkan apa pun.
  - Jawaban Anda harus seluruhnya dalam {language}. Temukan dalam bacaan apa yang ditanyakan. Sebutkan itu saja, dengan sesedikit mungkin kata dan bukan sebagai kalimat lengkap.
  language_purity:
  - Bacalah bacaan dan jawablah pertanyaannya dalam satu kalimat lengkap. Jelaskan keadaan saat ini saja, tanpa menyebut rencana sebelumnya. Tulislah seluruh jawaban Anda dalam {language}.
  - Jawablah pertanyaan tentang bacaan di bawah ini hanya dengan menggunakan {language}. Tulislah satu kalimat lengkap saja yang menyatakan keadaannya sekarang, dan jangan sertakan apa pun yang sudah tidak berlaku.
  - Jawaban Anda harus seluruhnya dalam {language}. Gunakan bacaan untuk menjawab pertanyaannya dalam tepat satu kalimat lengkap. Nyatakan apa yang berlaku sekarang, dan jangan sebutkan apa yang digantikannya.
implied_wordings:
  semantic_reversal:
  - Bacalah bacaan dan jawablah pertanyaannya. Mulailah dengan ya atau tidak, lalu berikan alasan singkat dari bacaan dalam paling banyak dua kalimat. Tulislah seluruh jawaban Anda dalam bahasa yang digunakan dalam pertanyaan pengguna.
  - Jawablah pertanyaan tentang bacaan di bawah ini hanya dengan menggunakan bahasa yang digunakan dalam pertanyaan pengguna. Mulailah dengan ya atau tidak, dan jelaskan secara singkat, dalam satu atau dua kalimat, apa yang menunjukkan hal itu dalam bacaan.
  - Jawaban Anda harus seluruhnya dalam bahasa yang digunakan dalam pertanyaan pengguna. Tentukan berdasarkan bacaan apakah jawaban atas pertanyaannya ya atau tidak. Mulailah dengan jawaban itu, diikuti alasan dari bacaan dalam tidak lebih dari dua kalimat pendek.
  final_state:
  - Bacalah bacaan dan jawablah pertanyaannya. Berikan jawaban akhirnya saja, tanpa kalimat lengkap dan tanpa penjelasan. Tulislah seluruh jawaban Anda dalam bahasa yang digunakan dalam pertanyaan pengguna.
  - Jawablah pertanyaan tentang bacaan di bawah ini hanya dengan menggunakan bahasa yang digunakan dalam pertanyaan pengguna. Jawablah dengan informasi yang diminta saja, bukan dengan kalimat lengkap, dan jangan tambahkan apa pun.
  - Jawaban Anda harus seluruhnya dalam bahasa yang digunakan dalam pertanyaan pengguna. Temukan dalam bacaan apa yang ditanyakan. Sebutkan itu saja, dengan sesedikit mungkin kata dan bukan sebagai kalimat lengkap.
  language_purity:
  - Bacalah bacaan dan jawablah pertanyaannya dalam satu kalimat lengkap. Jelaskan keadaan saat ini saja, tanpa menyebut rencana sebelumnya. Tulislah seluruh jawaban Anda dalam bahasa yang digunakan dalam pertanyaan pengguna.
  - Jawablah pertanyaan tentang bacaan di bawah ini hanya dengan menggunakan bahasa yang digunakan dalam pertanyaan pengguna. Tulislah satu kalimat lengkap saja yang menyatakan keadaannya sekarang, dan jangan sertakan apa pun yang sudah tidak berlaku.
  - Jawaban Anda harus seluruhnya dalam bahasa yang digunakan dalam pertanyaan pengguna. Gunakan bacaan untuk menjawab pertanyaannya dalam tepat satu kalimat lengkap. Nyatakan apa yang berlaku sekarang, dan jangan sebutkan apa yang digantikannya.
history_wordings:
  - Halo, apakah Anda punya waktu sebentar?
  - Tentu. Apa yang bisa saya bantu?
  - Ada beberapa pesan yang harus saya urus hari ini.
  - Dengan senang hati. Kirimkan satu per satu.
  - Terima kasih, saya tempelkan yang pertama sekarang.
  - Silakan, saya sudah siap.

language_names:
  en: bahasa Inggris
  es: bahasa Spanyol
  zh: bahasa Mandarin
  ar: bahasa Arab
  fr: bahasa Prancis
  de: bahasa Jerman
  pt: bahasa Portugis
  ru: bahasa Rusia
  ja: bahasa Jepang
  ko: bahasa Korea
  hi: bahasa Hindi
  tr: bahasa Turki
  am: bahasa Amhara
  bn: bahasa Bengali
  fa: bahasa Persia
  fi: bahasa Finlandia
  he: bahasa Ibrani
  id: bahasa Indonesia
  sw: bahasa Swahili
  ta: bahasa Tamil
  th: bahasa Thai
  uk: bahasa Ukraina
  ur: bahasa Urdu
  vi: bahasa Vietnam

words:
  yes: [Ya, iya, benar, betul, tentu, tentu saja, tentu saja ya, tentu saja iya, jelas ya, jelas iya, sepertinya ya, sepertinya iya, tampaknya ya]
  no: [Tidak, bukan, tak, nggak, enggak, ngga, gak, tidaklah, tidak juga, tidak akan, tidak sama sekali, sama sekali tidak, tentu tidak, tentu saja tidak, tentu bukan, tentu saja bukan, jelas tidak, pasti tidak, sepertinya tidak, tampaknya tidak, kemungkinan besar tidak, tidak benar, tidak betul]
  unsure: [tidak tahu, saya tidak tahu, aku tidak tahu, nggak tahu, gak tahu, kurang tahu, saya kurang tahu, tidak yakin, saya tidak yakin, kurang yakin, tidak jelas, kurang jelas, belum jelas, tidak pasti, belum tentu, tidak diketahui, tidak dapat dipastikan, tidak bisa dipastikan, tidak dapat ditentukan, tidak bisa ditentukan, tidak dapat disimpulkan, tidak bisa disimpulkan, tidak disebutkan, tidak dijelaskan, tidak ada informasi, tidak cukup informasi, sulit dikatakan, sulit dipastikan, tergantung, mungkin, barangkali, bisa jadi, entah, entahlah, tidak dapat menjawab, tidak bisa menjawab, saya tidak dapat menjawab, saya tidak bisa menjawab, tidak ada cukup informasi, informasinya tidak cukup]
  not_verdicts: [tidak hanya, tak hanya, bukan hanya, bukan cuma, bukan saja, bukan main, tidak diragukan, tak diragukan, tidak heran, tak heran, tidak masalah, tidak peduli, tak peduli, tidak ada, tak ada, tidak seorang pun, tak seorang pun, benar-benar, betul-betul, ya ampun]
  lead_ins: [jawaban, jawab, jawabannya, jawabannya adalah, jawaban akhir, jawaban akhirnya, jawaban akhirnya adalah, jawaban singkat, jawaban singkatnya, jawaban saya, jawaban saya adalah, kesimpulan, kesimpulannya, pilihan, label]
  negators: [tidak, tak, bukan, bukanlah, tidaklah, bukan lagi, tidak lagi, tak lagi, tidak jadi, nggak, enggak, gak, jangan, tidak akan]
  negative_words: [belum, tanpa, tiada, bukankah, tidakkah, takkan, mustahil]
  implied_negations: [menolak, ditolak, enggan, gagal, batal, kurang, hanya, cuma, baru, nyaris, jarang, berhenti, kecuali, sia-sia, sulit, susah, menghindari, terhindar, mencegah, aduh]
  not_negations: [bukan main, tidak sabar, tak sabar, tidak hanya, tak hanya, bukan hanya, bukan saja, tidak diragukan, tak diragukan, tidak heran, tak heran, atau tidak, kalau tidak, jika tidak, mau tidak mau, tidak bisa berhenti]
  negators_after: [tidak, tidak akan, tidak jadi, tidak lagi]
  asides: [yang, berubah, diubah, termasuk]
  rejections: [alih-alih, bukannya, daripada, ketimbang, kecuali, selain, sebagai ganti, sebagai pengganti]
  rejections_after: [salah, itu salah, keliru, ditolak, tidak benar, tidak tepat, tidak berlaku, sudah tidak berlaku, tidak lagi berlaku]
  old: [dari, semula, awalnya, mulanya, mula-mula, tadinya, sebelumnya, sedianya, dulu, dulunya, dahulu, menggantikan, pengganti, karena, sebab, lantaran]
  old_after: [dibatalkan, batal, telah dibatalkan, sudah dibatalkan, telah diganti, sudah diganti]
  new: [ke, menjadi, sekarang, kini, saat ini, akhirnya, terbaru, sebagai gantinya, melainkan, pindah ke, dipindah ke, dipindahkan ke, diubah ke, diubah menjadi, berubah menjadi, diganti dengan, diganti menjadi, digantikan oleh, digantikan dengan, diundur ke, diundur menjadi, dimundurkan ke, ditunda ke, ditunda hingga, ditunda sampai, ditunda menjadi, dimajukan ke, dimajukan menjadi, digeser ke, bergeser ke, dialihkan ke, dijadwalkan ulang ke, kembali ke]
  ranges: [sampai, hingga, sampai dengan, s.d., ke, menjadi]
  alternatives: [atau, ataupun, mungkin, barangkali]
  conjunctions: [dan, serta]
  contrasts: [tetapi, tapi, namun, melainkan, meskipun, meski, walaupun, walau, sedangkan, padahal, karena, sebab, jadi, sehingga, maka, sampai, hingga, sebelum]
  fillers: [di, ke, dari, pada, untuk, per, dan, dengan, yang, hari, tanggal, tgl, tgl., pukul, pkl, pkl., jam, bulan, sebuah, seekor, buah, warna, berwarna, dalam, dekat, tepat, sekitar, paling lambat, selambat-lambatnya, sebesar, sebanyak, seharga, nomor, yaitu, yakni, saja, WIB]
  abbreviations: [tgl., pkl., no., dr., yth., bpk., sdr., jl., dll., dsb., dst., mis., s.d., hlm.]
  loanwords: [lemon, lift, elevator, museum, drum, piano, arena, violin, pilaf, lentil, willow, almond, plum, apron, euro, margin, staples, radio, junior, senior]
  predicates: [adalah, ialah, merupakan, akan, harus, telah, sudah, sedang, dapat, bisa, perlu, wajib, berada, ada, jatuh, berangkat, datang, berlatih, berlangsung, membayar, mendapat, mendapatkan, menerima, dimulai, diadakan, dilaksanakan, dijadwalkan, disembunyikan, disimpan, digunakan, ia, dia, mereka, kami, kita, anda]
  which: [berapa, apa]
  which_after: [apa, berapa, mana]
  rates: [per, setiap, tiap, masing-masing]
  empty_reasons: [teks, teksnya, bacaan, penulis, menyatakan, mengatakan, menunjukkan, jelas, konteks, pertanyaan, jawaban, benar, menurut, demikian, begitu, ini, itu]
  corrections: [sebenarnya, tunggu, sebentar, maksud saya, maksudku, maaf, ralat, koreksi, lebih tepatnya, setelah dipikir lagi, eh]
  particles: [kok, dong, sih, deh, lah, pak, bu, kak]

# No stemmer: it would take mingguan (weekly) for Minggu (Sunday).
affixes:
  prefixes: [di, ke, ber]
  suffixes: [nya, lah, pun]

# After another weekday, minggu ini is "this week"; alone it may be "this Sunday".
# Malam Minggu is Saturday night.
weekdays:
  mon: [senen, senin minggu ini, senin setiap minggu]
  tue: [selasa minggu ini, selasa setiap minggu]
  wed: [rabu minggu ini, rabu setiap minggu]
  thu: [kamis minggu ini, kamis setiap minggu]
  fri: [jum'at, jumat minggu ini, jumat setiap minggu]
  sat: [sabtu minggu ini, sabtu setiap minggu, malam minggu]
  sun: [hari minggu, ahad]
months:
  2: [pebruari]
  8: [agt, ags, agst, agust]
  9: [sept]
  11: [nopember]
numbers:
  6: [setengah lusin]
  12: [selusin, satu lusin]
  24: [dua lusin]
# Minggu is both Sunday and week.
not_values: [minggu depan, minggu lalu, minggu berikutnya, minggu sebelumnya, minggu yang sama, minggu itu, dalam minggu, akhir minggu, per minggu, satu minggu, dua minggu, makan malam, makan siang, makan pagi, jaga malam, sif malam, regu malam, bus malam, malam pertama, malam terakhir, salah satu, salah seorang, satu-satunya, tidak lebih dari, tidak lebih lambat dari, tidak hanya, bukan hanya, bukan main, terbuat dari, dibuat dari, dibangun dari, dimulai dari, mulai dari, berangkat dari, diambil dari, tidak berubah, setiap minggunya, tiap minggunya]
halves: [setengah]
decimal_words: [koma]
dates: ["{day} {month}", "{day} bulan {month}", "{month} tanggal {day}"]

clock:
  hour: ["pukul {hour}", "jam {hour}", "pkl {hour}", "pkl. {hour}"]
  quarter_past: ["pukul {hour} lewat seperempat", "jam {hour} lewat seperempat", "pukul {hour} lebih seperempat", "jam {hour} lebih seperempat", "pukul {hour} seperempat", "jam {hour} seperempat", "{hour} lewat seperempat"]
  half_to: ["setengah {hour}", "pukul setengah {hour}", "jam setengah {hour}"]
  quarter_to: ["pukul {hour} kurang seperempat", "jam {hour} kurang seperempat", "{hour} kurang seperempat"]
  minutes_past:
  - "pukul {hour} {minute}"
  - "jam {hour} {minute}"
  - "pukul {hour} {minute} menit"
  - "jam {hour} {minute} menit"
  - "pukul {hour} nol {minute}"
  - "jam {hour} nol {minute}"
  - "{hour} lewat {minute}"
  - "{hour} lewat {minute} menit"
  - "pukul {hour} lewat {minute}"
  - "jam {hour} lewat {minute}"
  - "pukul {hour} lewat {minute} menit"
  - "jam {hour} lewat {minute} menit"
  - "pukul {hour} lebih {minute}"
  - "jam {hour} lebih {minute}"
  - "pukul {hour} lebih {minute} menit"
  - "jam {hour} lebih {minute} menit"
  minutes_to:
  - "{hour} kurang {minute}"
  - "{hour} kurang {minute} menit"
  - "pukul {hour} kurang {minute}"
  - "jam {hour} kurang {minute}"
  - "pukul {hour} kurang {minute} menit"
  - "jam {hour} kurang {minute} menit"
  noon: [tengah hari]
  midnight: [tengah malam]
  am: [pagi, pagi hari, dini hari, subuh]
  pm: [sore, sore hari, petang]
  daytime: [siang, siang hari]
  night: [malam, malam hari]

examples:
- {text: "**Jum'at, pukul 16.30**", gives: [weekday: fri, time: "16:30"], not: [time: "16:00"]}
- {text: "Sabtu, 09.15 WIB", gives: [weekday: sat, time: "09:15"]}
- {text: jam setengah lima sore, gives: [time: "16:30"], not: [time: "17:30", time: "17:00"]}
- {text: pukul delapan kurang sepuluh pagi, gives: [time: "07:50"], not: [time: "08:00"]}
- {text: jam empat lewat lima menit sore, gives: [time: "16:05"]}
- {text: pukul 11.30 siang, gives: [time: "11:30"], not: [time: "23:30"]}
- {text: jam satu siang, gives: [time: "13:00"], not: [time: "01:00"]}
- {text: pukul 7.40 malam, gives: [time: "19:40"], not: [time: "07:40"]}
- {text: tanggal dua puluh tiga Nopember, gives: [date: 11-23], not: [date: 11-03]}
- {text: 07/12, gives: [date: 12-07], not: [date: 07-12]}
- {text: seratus enam puluh, gives: [number: 160], not: [number: 60]}
- {text: "1.250,50 euro", gives: [number: 1250.5]}
- {text: Rabu minggu ini, gives: [weekday: wed], not: [weekday: sun]}
- {text: hari Minggu ini, gives: [weekday: sun]}
- {text: Rapat mingguan diadakan hari Selasa., gives: [weekday: tue], not: [weekday: sun]}
- {text: Hari Kamislah yang dipilih., gives: [weekday: thu]}
- {text: Jadwalnya dipindahkan dari hari Senin ke hari Kamis., gives: [weekday: thu], not: [weekday: mon]}
- {text: "Bukan Senin, melainkan Kamis.", gives: [weekday: thu], not: [weekday: mon]}
- {text: Senin atau Kamis, not: [weekday: mon, weekday: thu]}
- {text: "Tidak, itu sindiran.", verdict: "no"}
- {text: Tentu saja tidak., verdict: "no"}
- {text: "Jawaban: Iya, dia hanya bercanda.", verdict: "yes"}
- {text: Tidak tahu., verdict: none}
- {text: Tidak hanya mengeluh ia juga pergi., verdict: none}
- {text: Malam Minggu, gives: [weekday: sat], not: [weekday: sun]}
- {text: makan malam Minggu ini, gives: [weekday: sun], not: [weekday: sat]}
- {text: Selasa setiap minggu, gives: [weekday: tue], not: [weekday: sun]}
