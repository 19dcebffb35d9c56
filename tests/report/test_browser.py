"""The page in Chromium, opened as a file."""

import shutil

import pytest
from simulated import Simulator, Study, write_lines

from spoiling import CUT_OFF, LEAK, spoiled
from triglot.report import write_report

playwright = pytest.importorskip("playwright.sync_api")
if not (CHROMIUM := shutil.which("chromium")):
    pytest.skip("needs chromium on PATH", allow_module_level=True)

MARKUP = "</script><img src=x onerror=\"document.title='ran'\">"
NAMES = {"model-01": "first", "model-02": "organisation/" + "long-name-" * 9, "model-03": MARKUP}
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
PHONE = {"width": 390, "height": 800}


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    """The page's address, and the analysis behind it."""
    folder = tmp_path_factory.mktemp("page")
    lines = Simulator(Study(languages=4, items=15, models=3)).draw(0).to_pylist()
    texts = dict.fromkeys(("response", "prompt", "reason", "answer"), MARKUP)
    lines[0] |= LEAK | texts | {"foreign": ["img"], "causes": ["leaked_word"], "leaked": ["ko"]}
    lines = spoiled(lines, lambda line: line["id"] == "item-1.es.es.zh", CUT_OFF | {"causes": []})
    lines = [line | {"model": NAMES[line["model"]]} for line in lines]
    (analysis,) = write_report([write_lines(folder / "scores.jsonl", lines)], folder / "report")
    return (folder / "report/report.html").as_uri(), analysis


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=[*OFFLINE, "--disable-quic"])


@pytest.fixture
def opened(browser, written):
    """Opens a page. Any error in its console, or any request for another file, fails the test."""
    faults, pages = [], []

    def open_page(address=written[0], **options):
        pages.append(page := browser.new_page(**options))
        page.on("pageerror", faults.append)
        page.on("console", faults.append)
        page.on("request", lambda request: request.url == address or faults.append(request.url))
        page.goto(address)
        if options.get("java_script_enabled", True):
            page.wait_for_selector("body.ready")
        return page

    yield open_page
    for page in pages:
        page.close()
    assert faults == []


def cells(page, table):
    return page.locator(f'[id="config-core.{table}"] tbody td').all_text_contents()


def shown(value, low, high):
    return f"{100 * value:.1f}{100 * low:.1f} to {100 * high:.1f}".replace("-", "−")


def test_every_table_switches_to_a_model_and_back(opened, written):
    page = opened()
    tables = "[data-switches] tbody"
    at_first = page.locator(tables).evaluate_all("all => all.map(table => table.innerHTML)")
    page.select_option("#model", "first")
    own = written[1].select("triplets", model="first", response_lang="ar")[0]
    assert cells(page, "triplets")[0] == shown(own["value"], own["low"], own["high"])
    assert set(page.locator(".whose").all_text_contents()) == {"first"}
    assert "first reaches" in page.inner_text(".findings:visible")
    page.select_option("#model", index=0)
    assert page.locator(tables).evaluate_all("all => all.map(table => table.innerHTML)") == at_first


def test_a_pair_shows_the_paired_difference_either_way_round(opened, written):
    page = opened()
    (gap,) = written[1].select("model_differences", model="first", minus=MARKUP)
    page.select_option("#model", "first")
    page.select_option("#versus", MARKUP)
    assert cells(page, "scores")[0] == shown(gap["value"], gap["low"], gap["high"])
    assert " / " in cells(page, "role_effects")[0]
    assert page.locator(".findings:visible").count() == 3
    page.select_option("#model", MARKUP)
    page.select_option("#versus", "first")
    assert cells(page, "scores")[0] == shown(-gap["value"], -gap["high"], -gap["low"])


def test_failures_can_be_filtered_and_their_texts_stay_text(opened, written):
    page = opened()
    assert f"of {len(written[1].failures):,} matching" in page.inner_text("output")
    page.click(".failures button")
    assert page.locator("article").count() > 6
    page.select_option("[name=causes]", "Is cut off")
    assert page.locator("article").count() == 3
    page.select_option("#model", "first")
    assert page.locator("article").count() == 1
    page.select_option("[name=causes]", "")
    page.select_option("[name=leaked]", "Korean")
    for part in (".prompt", "blockquote", ".reason", ".answer"):
        assert page.inner_text(f"article {part}").strip() == MARKUP
    assert page.inner_text("article mark") == "img"
    page.fill("[name=search]", "no such text")
    assert page.locator("article, img").count() == 0
    assert page.title() != "ran"


def test_it_is_readable_without_a_script(opened):
    page = opened(java_script_enabled=False)
    for part in (".findings", "figure svg", "table", "article", "nav a"):
        assert page.locator(f"{part}:visible").count()
    assert not page.locator("select:visible, button:visible").count()


def test_on_a_phone_the_menu_and_the_row_names_stay_in_sight(opened):
    page = opened(viewport=PHONE)
    page.evaluate("document.querySelectorAll('details').forEach(one => one.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    table = page.locator('[id="config-core.mismatch_classes"] .scroll')
    table.scroll_into_view_if_needed()
    assert table.evaluate("box => (box.scrollLeft = 999, box.scrollLeft)") > 0
    assert table.locator("th[scope=row]").first.bounding_box()["x"] >= 0
    assert 0 <= page.locator("nav").bounding_box()["y"] < 100
    dots = page.locator(".opening figure use").evaluate_all(
        "all => all.map(dot => dot.getBoundingClientRect().x)"
    )
    assert max(dots) - min(dots) > 50


def test_the_dark_theme_reaches_the_figures(opened):
    def colours(scheme):
        page = opened(color_scheme=scheme)
        style = "(part, name) => getComputedStyle(part)[name].match(/\\d+/g)[0]"
        paper = page.locator("body").evaluate(style, "backgroundColor")
        return int(paper), int(page.locator("figure text").first.evaluate(style, "fill"))

    (light_paper, light_ink), (dark_paper, dark_ink) = colours("light"), colours("dark")
    assert min(light_paper, dark_ink) > 200
    assert max(light_ink, dark_paper) < 50


def check_print(page):
    page.emulate_media(media="print")
    assert page.locator("table:visible").count() == page.locator("table").count()
    edges = page.locator("table").evaluate_all(
        "all => all.map(t => t.getBoundingClientRect().right)"
    )
    assert max(edges) <= page.viewport_size["width"]


def test_print_leaves_out_no_section_and_no_column(opened):
    check_print(opened(viewport={"width": 680, "height": 900}))


def test_twenty_models_and_twenty_four_languages_fit_the_page(opened, tmp_path):
    table = Simulator(Study(24, 6, 20, "balanced")).draw(0)
    write_report([write_lines(tmp_path / "scores.jsonl", table.to_pylist())], tmp_path / "report")
    file = tmp_path / "report/report.html"
    assert file.stat().st_size < 10_000_000
    page = opened(file.as_uri(), viewport={"width": 680, "height": 900})
    page.select_option("#model", "model-20")
    page.select_option("#versus", "model-07")
    assert all(cells(page, "role_marginals"))
    check_print(page)
