"""Faults of a text in itself, and what people write that only looks like one."""

import unicodedata

import pytest

from triglot import check_translation
from triglot.authoring.translation_checks import Passage, damage
from triglot.authoring.translation_checks.personal_data import personal_findings
from triglot.seeds.packs import Pack

DAMAGED = {
    "placeholder": [
        ("fr", "NS"),
        ("fr", "N/A"),
        ("es", "Hola, {nombre}, ven hoy."),
        ("es", "Hola, %s, ven hoy."),
        ("en", "Dear [insert name], come today."),
        ("en", "Lorem ipsum dolor sit amet."),
        ("de", "Es kostet #VALUE! Euro."),
        ("es", "La cita es el null a las nueve."),
        ("id", "Rapat pindah ke null besok."),
        ("de", "Der Termin ist am undefined um neun."),
        ("fr", "Il vient avec None demain."),
        ("ru", "Билет стоит NaN рублей."),
        ("zh", "会议改到null举行。"),
        ("th", "เขามาundefinedวันนี้"),
        ("sw", "Mkutano ni null kesho."),
        ("en", "Dear undefined, your parcel is here."),
        ("en", "The visit is on null."),
        ("en", "Come to room [X] at nine."),
        ("zh", "请到[X]号房间。"),
        ("es", "Cuesta [???] euros."),
        ("fr", "Il arrive à XX:XX demain."),
    ],
    "markup": [
        ("fr", "Oui, c&apos;est fini."),
        ("fr", "Oui, c&#39;est fini."),
        ("fr", "Oui, c & apos; est fini."),
        ("es", "Ven <b>hoy</b>."),
        ("es", "Ven hoy.<br>Trae pan."),
        ("es", r"Ven hoy.\nTrae pan."),
        ("fr", r"Il r\u00e9pond."),
        ("fr", "Il r%C3%A9pond."),
        ("fr", "Il part._x000D_"),
    ],
    "model-token": [
        ("fr", "Le <unk> est là."),
        ("zh", "他在[UNK]等你。"),
        ("de", "Der UNK ist da."),
        ("de", "Der ⁇ ist da."),
        ("de", "Der Haus@@ meister ist da."),
        ("es", "Ven ▁hoy."),
        ("es", "Ven hoy.<|im_end|>"),
        ("es", "spa_Latn Ven hoy."),
    ],
    "encoding": [
        ("fr", "Il rÃ©pond."),
        ("en", "It doesnâ€™t open."),
        ("pt", "Ele não vem à reunião.".encode().decode("latin-1")),
        ("fr", "Il répond.".encode().decode("mac_roman")),
        ("ru", "Привет, как дела".encode().decode("cp1251")),
        ("ar", "السلام".encode().decode("cp1256")),
        ("ja", "抜糸は何曜日ですか".encode().decode("cp932", "ignore")),
        ("zh", "诊所哪天拆线呢".encode().decode("gbk", "ignore")),
        ("ru", "Это ?????? ???????."),
        ("fr", "Il r?pond."),
        ("ar", "\ufee3\ufeae\ufea3\ufe92\ufe8e"),
        ("ar", "ذهب إلى المد َر سة"),
        ("ar", "ذهب إلى المدرس ة اليوم"),
        ("hi", "वह क िताब पढ़ता है"),
        ("en", "The \ufb01rst train."),
        ("zh", "他 明 天 下 午 不 来 这 里 了 。"),
        ("zh", "他是\u2f08。"),
        ("ko", unicodedata.normalize("NFD", "내일 오세요")),
    ],
    "foreign-letter": [
        ("ar", "هذا کتاب جمیل"),
        ("ar", "الموعد يوم ۱۵"),
        ("fa", "اين كتاب است"),
        ("fa", "او ہم آمد"),
        ("uk", "Это новий стіл"),
        ("ru", "Це нові столи"),
        ("ru", "Это нoвый стол"),
        ("en", "The d\u043eor is shut."),
        ("tr", "Kapý açýk."),
        ("de", "Die Tür ist gełchlossen."),
        ("vi", "Toâi ñöôïc nghæ."),
        ("hi", "वह ऒर आया"),
        ("ar", "هذا ٹيست"),
        ("sr", "Ово је новый сто"),
        ("kk", "Бұл їжак"),
        ("gl", "A porta está açık."),
        ("zh", "我們明天見"),
        ("zh", "我在駅等你"),
        ("zh-Hant", "我们明天见"),
        ("ja", "明日の时间です"),
        ("ko", "내일 请 오세요"),
        ("bn", "সে ५ দিন আসবে"),
    ],
    "stutter": [
        ("fr", "Il vient demain demain demain demain demain demain."),
        ("es", "Ven, ven, ven, ven, ven, ven."),
        ("en", "It is in the box in the box in the box in the box."),
        ("zh", "他明天明天明天明天明天明天来。"),
        ("th", "เขามาวันนี้วันนี้วันนี้วันนี้วันนี้วันนี้"),
    ],
}
NATURAL = [
    ("es", "jajaja q fuerte 😂😂😂😂😂😂 xq no vienes??? ja ja ja ja ja ja, no no no no"),
    ("es", "TODO EL DÍA al 50% de descuento. Pulsa [Aceptar] o <Intro>. v2.3.1 #ofertas @ana"),
    ("es", "| L | M | X | J | V | S |\n|---|---|---|---|---|---|\n| sí | sí | sí | sí | sí | sí |"),
    ("es", "Tarjeta ****1234. Pedido 20240518 del 18.05.2024: 1.250.000 €. 1.º piso, 20 m² <3"),
    (
        "zh",
        "哈哈哈哈哈哈哈哈 好好好 666 👍🏻 点【提交】？？？ [捂脸] ¯\\_(ツ)_/¯ 订单号20240518123456",
    ),
    ("zh", "一 二 三 四 五 六 日\n1️⃣ 朱镕基 ❤️ 版本3.10.2 客服400-820-8820"),
    ("ar", "هههههههه تمااااام 👨‍👩‍👧 ١٥ ﷼ مرحبًا بڤيديو الـPDF؟؟؟"),
    ("ko", "ㅋㅋㅋㅋㅋㅋㅋㅋ ㅠㅠ A는 B석"),
    ("ja", "えーーー、々 ＯＫです。髙橋さん"),
    ("fa", "نمی‌دانم، خانهٔ او ۱۵ متر است"),
    ("en", "Dvořák's Q&A; R&D: 5 < 6 > 4, 100%sure, -> 25 °C, 5 µg. None came."),
    ("en", "The deal is null and void, its terms undefined. A naïve café in null space: /dev/null"),
    ("en", "To do:\n[x] milk\n- [X] eggs\n[ ] bread"),
    ("de", "Es sind null Grad, die Größe ist annulliert, ein Déjà-vu à la carte."),
    ("et", "Väljas on null kraadi."),
    ("vi", "Đường đi gian nan, chẳng dễ."),
    ("tr", "İyi, kâğıt IŞIK."),
    ("kk", "Гауһар ащы объект"),
    ("ha", "ƴaƴa ɗaya"),
    ("ta", "ஔவையார் வந்தார்"),
    ("pt", "NÃO, IRMÃ! «É à tarde…»"),
]


def rules(language, text):
    passage = Passage(text, Pack(language, {}))
    return [finding.rule for finding in (*damage(passage), *personal_findings(passage))]


@pytest.mark.parametrize(
    ("rule", "language", "text"), [(rule, *case) for rule in DAMAGED for case in DAMAGED[rule]]
)
def test_damage_is_named(rule, language, text):
    assert rule in rules(language, text)


@pytest.mark.parametrize(("language", "text"), NATURAL)
def test_what_people_write_is_no_damage(language, text):
    assert rules(language, text) == []


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Write to jo.bloggs@example.org."),
        ("en", "Ring +44 20 7946 0958 today."),
        ("en", "Ring 07700 900123."),
        ("en", "Ring (202) 555-0143."),
        ("es", "Llama al 612 34 56 78."),
        ("zh", "电话13800138000。"),
        ("ar", "اتصل على ٠١٠٠١٢٣٤٥٦٧"),
        ("en", "Card 4111 1111 1111 1111, thanks."),
        ("de", "Konto DE89 3704 0044 0532 0130 00 bitte."),
        ("en", "Pay GB82 WEST 1234 5698 7654 32 soon."),
        ("es", "Mi DNI es 12345678Z."),
    ],
)
def test_personal_data_is_found(language, text):
    assert rules(language, text) == ["personal-data"]


@pytest.mark.parametrize(
    ("source", "target", "found"),
    [
        ("The shop opens today.", "La tienda abre **hoy**.", ["markup"]),
        ("The shop opens **today**.", "La tienda abre **hoy**.", []),
        ("The shop opens today.", "La *shop abre hoy.", ["model-token"]),
        ("The shop opens today.", "La tienda [N] abre hoy.", ["placeholder"]),
        ("Press [X] to close the form.", "Pulsa [X] para cerrar el formulario.", []),
        ("The field is null today.", "El campo es null hoy.", []),
        ("The shop opens today.", "La tienda XXX hoy.", ["placeholder"]),
        ("The shop opens today.", "La tienda abre hoy hoy hoy hoy.", ["stutter"]),
        ("Go go go go, it opens.", "Vamos vamos vamos vamos, abre.", []),
        ("On which day will the tuner come?", "¿Qué día?", ["cut-off"]),
        ("On which day will the tuner come?", "¿Qué día vendrá el", ["cut-off"]),
        ("On which day will the tuner come?", "¿Qué día vendrá el afinador", []),
    ],
)
def test_a_translation_is_held_to_its_source(source, target, found):
    assert [finding.rule for finding in check_translation(source, target, "en", "es")] == found
