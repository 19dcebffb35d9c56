- id: telescope-ruins-bedtime
  origin: model-translated
  content: |-
    Natumaini unajivunia ulichofanya, dada yangu mdogo. Kabla darubini yako haijafika nilikuwa mwanamume mwenye heshima zake aliyelala mapema. Sasa nasimama uani hadi alfajiri, chakula changu cha jioni kinapoa, na majirani wanavuka barabara ili kukwepa mihadhara yangu kuhusu mwezi. Umeyavuruga maisha yangu ya kustaafu. Tayari nimeagiza lenzi nyingine, na hilo pia nakulaumu wewe.
  question: Je, kaka anaipenda zawadi hiyo?
  echo: {yes: [anaipenda, anapenda], no: [haipendi, hapendi]}
  reply: Ndiyo. Malalamiko yake ni utani, kwa kuwa anatumia darubini usiku kucha na ameagiza lenzi nyingine.
  source_hash: e46013690ea3
  text_hash: 6802f8a470ca
- id: uncle-and-the-fourth-move
  origin: model-translated
  content: |-
    Ni mimi mjomba wako. Unahama tena? Hii ni mara ya nne katika miaka mitatu, na baada ya kile kinanda niliapa kwamba hilo lilikuwa sanduku la mwisho kukubebea. Magoti yangu yanakuchukia. Gari langu la mizigo linakuchukia. Nitakuwa hapo nje Jumapili saa mbili asubuhi, kwa hiyo uwe umefunga kila kitu, na ole wako kahawa ikosekane.
  question: Je, mjomba atasaidia katika kuhama?
  echo: {yes: [atasaidia, atamsaidia], no: [hatasaidia, hatamsaidia]}
  reply: Ndiyo. Ananung'unika, lakini anasema atakuwa nje Jumapili saa mbili asubuhi.
  source_hash: 4c4a838c65cc
  text_hash: e015b3d5892f
- id: ring-waits-for-the-owner
  origin: model-translated
  content: |-
    Mpenzi wangu, bila shaka unaweza kupata pete ya mama yangu kwa ajili ya kuchumbia. Siku zote nimesema itakuwa yako, imeandikwa katika wosia wangu, na hakuna kinachonifurahisha zaidi ya kuiwazia ikiwa kidoleni mwa msichana huyo. Utaipata siku ileile nitakapokuwa nimemaliza kuitumia. Na kabla sijasahau, daktari anasema nina moyo kama wa mwanamke wa miaka hamsini. Kwa kuwa unachumbia Jumamosi, nakutumia anwani ya sonara mzuri sana.
  question: Je, mtu anayechumbia atahitaji pete nyingine kwa ajili ya Jumamosi?
  echo: {yes: [atahitaji, ataihitaji], no: [hatahitaji, hataihitaji]}
  reply: Ndiyo. Mwenye pete anakusudia irithiwe baada ya kifo chake tu, na anamwelekeza kwa sonara kwa ajili ya Jumamosi.
  source_hash: 50e79d08a98e
  text_hash: 88460f9ce657
