# The everyday words for yes, and after the semicolon for no. Model-written.
# They check an engine, and add what it never writes. A word with another common sense is left out.
af: ja; nee
am: አዎ, አዎን; አይ, አይደለም
ar: نعم; لا
as: হয়; নহয়
ast: sí; non
az: bəli, hə; xeyr, yox
be: так; не
bg: да; не
bn: হ্যাঁ; না
br: ya; nann, ket
bs: da; ne
ca: sí; no
cs: ano; ne, nikoli
cy: ie, ydy, oes; na, nage
da: ja; nej
de: ja; nein
el: ναι; όχι
en: yes; no
eo: jes; ne
es: sí; no
et: jah; ei
eu: bai; ez
fa: بله, آری; نه, خیر
fi: kyllä; ei
fil: oo, opo; hindi
fo: ja; nei
fr: oui; non
fy: ja; nee
ga: tá, sea; níl, ní hea
gd: tha; chan eil
gl: si; non
gu: હા; ના, નહીં
ha: eh, i; a'a, aʼa
he: כן; לא
hi: हाँ, हां; नहीं
hr: da; ne
hu: igen; nem
hy: այո; ոչ
id: ya, iya; tidak, tak, bukan
ig: ee, eye; mba
is: já; nei
it: sì; no
ja: はい; いいえ
jv: ya, iya, inggih; ora, mboten
ka: დიახ, კი; არა
kk: иә; жоқ
km: បាទ, ចាស; ទេ
kn: ಹೌದು; ಇಲ್ಲ, ಅಲ್ಲ
ko: 예, 네; 아니요, 아니오
ku: erê, belê; na
ky: ооба; жок
lb: jo; nee, neen
lo: ແມ່ນ, ແມ່ນແລ້ວ; ບໍ່
lt: taip; ne
lv: jā; nē
mg: eny; tsia
mi: āe; kāo, kāore
mk: да; не
ml: അതെ, ഉവ്വ്; ഇല്ല, അല്ല
mn: тийм; үгүй
mr: होय, हो; नाही
ms: ya; tidak, tak, bukan
mt: iva; le
my: ဟုတ်ကဲ့, ဟုတ်တယ်; မဟုတ်ဘူး, မဟုတ်ပါ
nb: ja; nei
ne: हो; होइन
nl: ja; nee, neen
nn: ja; nei
no: ja; nei
oc: òc; non
or: ହଁ; ନା
pa: ਹਾਂ; ਨਹੀਂ
pl: tak, owszem; nie
ps: هو; نه
pt: sim; não
ro: da; nu
ru: да; нет
sc: eja; no, nono
si: ඔව්; නැත, නැහැ
sk: áno; nie
sl: da, ja; ne
so: haa; maya
sq: po; jo
sr: да, da; не, ne
sv: ja; nej
sw: ndiyo, ndio; hapana
ta: ஆம், ஆமாம்; இல்லை
te: అవును; కాదు, లేదు
tg: ҳа, бале; не
th: ใช่; ไม่, ไม่ใช่
tk: hawa; ýok
tr: evet; hayır
tt: әйе; юк
uk: так; ні
ur: ہاں, جی ہاں; نہیں
uz: ha; yoʻq, yo‘q, yo'q
vi: có, vâng, đúng; không
xh: ewe; hayi
yo: bẹ́ẹ̀ni; rárá, bẹ́ẹ̀kọ́
zh: 是, 是的; 不, 否, 不是
zu: yebo; cha
