- id: poems-deserve-another-home
  origin: model-translated
  content: |-
    Terima kasih telah mengizinkan majalah kami membaca puisi-puisi Anda. Semuanya diedarkan ke seluruh kantor, dan puisi tentang kapal feri itu membuat kami semua terharu. Karya bermutu seperti ini layak mendapat penerbit yang punya lebih banyak ruang daripada kami, dan kami yakin Anda akan segera menemukannya. Naskahnya kami kembalikan disertai rasa kagum.
  question: Apakah majalah itu akan menerbitkan puisi-puisi tersebut?
  echo: {yes: [akan, akan menerbitkan, akan menerbitkannya], no: [tidak akan, tidak akan menerbitkan, tidak akan menerbitkannya]}
  reply: Tidak. Meskipun memuji, majalah itu mengembalikan naskahnya dan menyarankan mencari penerbit lain.

  source_hash: 9b628230065b
  text_hash: 4e6998801a3d
- id: barn-for-the-brass-band
  origin: model-translated
  content: |-
    Orkes tiup, berlatih di lumbung saya? Itu gagasan terburuk yang saya dengar sepanjang tahun ini. Ayam-ayam akan berhenti bertelur, padahal saya pindah ke desa demi ketenangan. Saya sudah bilang begitu kepada dirigen kalian, dan istri saya sependapat. Sakelar lampunya ada di belakang jerami, kuncinya di bawah ember biru, dan siapa pun yang masih meniup setelah jam sepuluh akan berurusan dengan saya.
  question: Apakah orkes itu harus mencari tempat lain untuk berlatih?
  echo: {yes: [harus, perlu], no: [tidak harus, tidak perlu]}
  reply: Tidak. Petani itu mengeluh, tetapi memberi tahu orkes di mana kuncinya dan kapan harus berhenti bermain.

  source_hash: a4d764a216d2
  text_hash: e187a05df302
- id: chess-rival-asks-for-mercy
  origin: model-translated
  content: |-
    Sekretaris klub: Ada keluhan bahwa anak perempuan yang baru itu terlalu kuat untuk kelompok malam. Perlukah dia saya pindahkan ke akhir pekan?
    Anggota tertua: Terlalu kuat? Dia itu ancaman. Dua puluh tahun tak terkalahkan, dan sekarang tiap pekan saya kalah dari bocah yang mengulum lolipop. Saya sampai susah tidur memikirkannya. Saya terpaksa membuka buku-buku yang tidak saya sentuh sejak muda, dan kata istri saya, saya mulai bersiul lagi. Silakan saja pindahkan monster kecil itu, dan kabari saya jam berapa kelompok akhir pekan dimulai, supaya saya bisa mengubah jadwal kerja saya.
  question: Apakah anggota tertua ingin berhenti bermain melawan anak perempuan itu?
  echo: {yes: [ingin, ingin berhenti, mau], no: [tidak ingin, tidak ingin berhenti, tidak mau]}
  reply: Tidak. Keluhannya bernada sayang, dan ia rela mengubah jadwal kerja demi mengikuti anak itu ke kelompok akhir pekan.
  source_hash: 6f0ec519d29d
  text_hash: e3787f148edd
