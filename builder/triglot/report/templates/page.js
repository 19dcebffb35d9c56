// Shows another model or a pair, and filters the failures. Text from the data is only set as text.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const MEAN = {{ panel.MEAN | tojson }};
const NO_NUMBER = {{ NO_NUMBER }};
const CARDS_AT_A_TIME = 6;

function unpacked(script) {
  const letters = atob(script.textContent);
  const bytes = new Uint8Array(letters.length).map((_, n) => letters.charCodeAt(n));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const failures = await unpacked(document.getElementById("failure-data"));
const tableData = await Promise.all(all(".table-data").map(unpacked));

function element(tag, text, attributes = {}) {
  return Object.assign(document.createElement(tag), { textContent: text }, attributes);
}

const tenths = (number) => (number / 10 + 0).toFixed(1).replace("-", "−");

function storedCells(table, model, versus) {
  for (const { subjects, numbers, details } of tableData.map((part) => part[table.id]).filter(Boolean)) {
    const place = subjects.findIndex(([one, other]) => one === model && other === versus);
    const size = numbers[0].length / subjects.length;
    const cell = (n) => [...numbers.map((column) => column[n]), details[n]];
    if (place >= 0) return Array.from({ length: size }, (_, n) => cell(place * size + n));
  }
}

// The cells of one subject. A pair is stored one way round, so the other way is its mirror.
function cellsOf(table, model, versus) {
  const direct = storedCells(table, model, versus);
  return (direct ?? storedCells(table, versus, model))?.map(([value, below, above, shade, mark, detail]) => {
    if (value === NO_NUMBER) return { text: "" };
    if (!direct) [value, below, above, shade] = [-value, above, below, -shade];
    const hasInterval = below !== NO_NUMBER && Boolean(value || below || above);
    detail ||= hasInterval && `${tenths(value - below)} to ${tenths(value + above)}`;
    return { text: tenths(value), detail, shade, mark };
  });
}

function sideBySide(table, models) {
  const [one, other] = models.map((model) => cellsOf(table, model, ""));
  return one && other && one.map((cell, n) => ({ text: `${cell.text || "–"} / ${other[n].text || "–"}` }));
}

function showTable(table, model, versus, whose) {
  const own = cellsOf(table, model, versus);
  const cells = own ?? (versus ? sideBySide(table, [model, versus]) : null);
  table.querySelector(".whose").textContent = own || !versus ? whose : `${model} / ${versus}`;
  table.classList.toggle("of-pair", Boolean(versus));
  all("tbody td", table).forEach((td, n) => {
    const { text = "", detail, shade = 0, mark = 0 } = cells?.[n] ?? {};
    td.className = `s${shade} m${mark}`;
    td.replaceChildren(element("span", text), ...(detail ? [element("small", detail)] : []));
  });
}

function highlight(section, chosen) {
  const hex = (text) => Array.from(new TextEncoder().encode(text), (b) => b.toString(16).padStart(2, "0")).join("");
  for (const heading of all("th[data-key]", section)) {
    heading.classList.toggle("chosen", chosen.includes(heading.dataset.key));
  }
  const classes = chosen.map((model) => `of-${hex(model)}`);
  for (const figure of all("figure", section)) {
    const parts = all("g[class^=of-]", figure);
    for (const part of parts) {
      part.classList.toggle("chosen", classes.includes(part.classList[0]));
      part.classList.toggle("second", part.classList[0] === classes[1]);
    }
    figure.classList.toggle("has-chosen", Boolean(figure.querySelector(".chosen path")));
  }
}

function card(read) {
  const article = document.getElementById("card").content.firstElementChild.cloneNode(true);
  const part = (selector) => article.querySelector(selector);
  for (const field of all("[data-field]", article)) field.textContent = read(field.dataset.field).join("");
  const [lang] = read("lang");
  const [replyDirection, answerDirection] = read("dir");
  part(".prompt").append(...read("prompt").map((text) => element("p", text, { dir: "auto" })));
  part(".causes").append(...read("causes").map((text) => element("span", text)));
  part("blockquote").append(...read("response").map((text, n) => (n % 2 ? element("mark", text) : text)).filter(Boolean));
  Object.assign(part("blockquote"), { lang, dir: replyDirection });
  Object.assign(part(".answer"), { lang, dir: answerDirection, textContent: read("answer")[0] });
  return article;
}

// Sets up a section's list of failures. Gives the function that shows those of some models.
function failureList(section) {
  const box = section.querySelector(".failures");
  if (!box) return () => {};
  const fields = failures.fields[box.dataset.config];
  const read = (n) => (name) => fields[name][n].map((place) => failures.texts[place]);
  const [form, cards, more] = ["form", ".cards", "button"].map((selector) => box.querySelector(selector));
  let models = [];
  let matches = [];

  function showMore() {
    const shown = cards.children.length;
    cards.append(...matches.slice(shown, shown + CARDS_AT_A_TIME + shown).map((n) => card(read(n))));
    more.hidden = cards.children.length === matches.length;
    const whose = models.length ? ` of ${models.join(" and ")}` : "";
    box.querySelector("output").textContent = `${cards.children.length} of ${matches.length.toLocaleString("en")} matching failures${whose}.`;
  }

  function filter() {
    const { search, ...selects } = Object.fromEntries(new FormData(form));
    const wanted = Object.entries(selects).filter(([, value]) => value);
    const holdsSearch = (field) => ["id", "response", "reason", "prompt"].some((name) => field(name).join("").toLowerCase().includes(search.toLowerCase()));
    matches = [...fields.id.keys()].filter((n) => {
      const field = read(n);
      const isOfModel = !models.length || models.includes(field("model")[0]);
      return isOfModel && wanted.every(([name, value]) => field(name).includes(value)) && (!search || holdsSearch(field));
    });
    cards.replaceChildren();
    showMore();
  }

  for (const select of all("select", form)) {
    const values = [...new Set(fields[select.name].flat())].map((place) => failures.texts[place]).sort();
    select.append(...values.map((value) => new Option(value, value)));
    select.parentElement.hidden = !values.length;
  }
  form.hidden = false;
  form.oninput = filter;
  form.onsubmit = () => false;
  more.onclick = showMore;
  return (chosen) => {
    models = chosen;
    filter();
  };
}

const sections = all("section[data-models]").map((section) => ({
  section,
  models: JSON.parse(section.dataset.models),
  showFailures: failureList(section),
}));

function show(wanted, versus) {
  const chosen = [wanted, versus].filter((model) => model && model !== MEAN);
  for (const { section, models, showFailures } of sections) {
    const model = wanted === MEAN && models.length === 1 ? models[0] : wanted;
    const whose = versus ? `${model} minus ${versus}` : model === MEAN ? `mean of ${models.length} models` : model;
    section.querySelector(".absent").hidden = chosen.every((one) => models.includes(one));
    for (const findings of all(".findings", section)) {
      const subject = [findings.dataset.model, findings.dataset.versus];
      const isOfPair = subject.includes(model) && subject.includes(versus);
      const isOfOneInPair = !subject[1] && chosen.includes(subject[0]);
      findings.hidden = !(isOfPair || isOfOneInPair);
    }
    for (const table of all("[data-switches]", section)) showTable(table, model, versus, whose);
    highlight(section, chosen);
    showFailures(chosen);
  }
}

const form = document.getElementById("subject");
if (form) {
  const { model, versus } = form.elements;
  form.hidden = false;
  form.onchange = ({ target }) => {
    // A pair is two different models.
    if (target === versus && versus.value && model.value === MEAN) {
      model.value = [...model.options].slice(1).find((option) => option.value !== versus.value).value;
    }
    if ([MEAN, versus.value].includes(model.value)) versus.value = "";
    show(model.value, versus.value);
  };
  form.reset();
}
for (const { showFailures } of sections) showFailures([]);

// Browsers that cannot unfold sections by a style sheet leave them out of print.
addEventListener("beforeprint", () => {
  const folded = all("details:not([open])");
  for (const details of folded) details.open = true;
  addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)), { once: true });
});
document.body.classList.add("ready");
