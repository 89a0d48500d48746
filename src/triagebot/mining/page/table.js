// The table of issues. Only one page of rows is ever in the document, and data only ever becomes text nodes.
"use strict";

const PAGE = 50;
const SEARCHED = ["title", "evidence", "cause", "gfx", "rocm", "repo"];
const NUMBERED = ["duplicate_group", "cluster"];

const { columns, titles } = JSON.parse(document.getElementById("data").textContent);
const total = columns.number ? columns.number.indexes.length : 0;
const form = document.getElementById("filters");
const selects = [...form.querySelectorAll("select")];
const natural = new Intl.Collator("en", { numeric: true }).compare;
const view = { rows: [], page: 0, sort: "created_at", descending: true };

const at = (name, row) => columns[name].values[columns[name].indexes[row]];
const option = (name, value) => (name === "rocm" ? value.split(".", 2).join(".") : String(value));

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.filter((child) => child !== null));
  return node;
}

function link(url, text) {
  return /^https?:\/\//.test(url ?? "") ? Object.assign(element("a", "", text), { href: url }) : text;
}

function accepts(name, chosen, value) {
  if (value === null) return false;
  if (name === "verdict" && chosen === "failure") return value !== "none";
  return (NUMBERED.includes(name) && chosen === "any") || option(name, value) === chosen;
}

// A test is run once for each distinct value of a column, not for each issue.
function rowTest(name, test) {
  const passes = columns[name].values.map(test);
  const indexes = columns[name].indexes;
  return (row) => passes[indexes[row]];
}

function wordTest(word) {
  const tests = SEARCHED.map((name) => {
    columns[name].lower ??= columns[name].values.map((value) => (value ?? "").toLowerCase());
    return rowTest(name, (_, index) => columns[name].lower[index].includes(word));
  });
  tests.push(rowTest("number", (number) => String(number) === word));
  return (row) => tests.some((test) => test(row));
}

function ranks(name) {
  const column = columns[name];
  if (!column.ranks) {
    const compare = (a, b) => (typeof a === "number" ? a - b : natural(a, b));
    const known = [...column.values.keys()].filter((index) => column.values[index] !== null);
    column.ranks = new Int32Array(column.values.length);
    known.sort((a, b) => compare(column.values[a], column.values[b]));
    known.forEach((index, rank) => (column.ranks[index] = rank + 1));
  }
  return (row) => column.ranks[column.indexes[row]];
}

function matchingRows() {
  const chosen = selects.filter(({ value }) => value);
  const tests = chosen.map(({ name, value }) => rowTest(name, (own) => accepts(name, value, own)));
  tests.push(...form.search.value.toLowerCase().split(/[\s#]+/).filter(Boolean).map(wordTest));
  const rows = [...Array(total).keys()].filter((row) => tests.every((test) => test(row)));
  const rank = ranks(view.sort);
  const sign = view.descending ? -1 : 1;
  // What is not known comes last, either way.
  return rows.sort((a, b) => !rank(a) - !rank(b) || sign * (rank(a) - rank(b)) || a - b);
}

function details(row) {
  const get = (name) => at(name, row);
  const silent = get("opening_verdict") === "none";
  const opening = [titles[get("opening_cause")], get("opening_advice")].filter(Boolean).join(". ");
  const facts = {
    Cause: titles[get("cause")],
    Evidence: get("evidence") && element("code", "", get("evidence")),
    [get("verdict") === "diagnosed" ? "Fix" : "Fix, if this is the cause"]:
      get("fix") && element("span", "", get("fix"), " ", link(get("fix_source"), "Source")),
    "Ask for": get("question"),
    "Reported as fixed": get("resolved"),
    "On the opening post, the bot would have said": silent ? "Nothing." : opening,
    "Duplicate of": get("duplicate_of"),
    System: [get("os"), get("app")].filter(Boolean).join(", "),
  };
  const known = Object.entries(facts).filter(([, value]) => value);
  const list = element("dl", "", ...known.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]));
  return element("details", "", element("summary", "", get("title") || "(no title)"), list);
}

function tableRow(row) {
  const get = (name) => at(name, row);
  const cell = (className, main, small) => element("td", className, main, small ? element("small", "", small) : null);
  const groups = [get("duplicate_group") && `duplicates ${get("duplicate_group")}`, get("cluster") && `cluster ${get("cluster")}`];
  return element(
    "tr",
    "",
    cell("whole", link(get("url")?.replace("{}", get("number")), `#${get("number")}`), columns.repo.values.length > 1 && get("repo")),
    cell("", details(row)),
    cell("whole", get("created_at")),
    cell("whole", get("state"), get("action")),
    cell("whole", get("cause"), [get("verdict"), ...groups].filter(Boolean).join(", ")),
    cell("whole", get("gfx")),
    cell("whole", get("rocm")),
    cell("whole", get("opening_verdict")),
    cell("n", get("comments")),
    cell("n", get("days")),
  );
}

function turn(page) {
  view.page = page;
  const shown = view.rows.slice(page * PAGE, (page + 1) * PAGE);
  const [first, last, all] = [page * PAGE + 1, page * PAGE + shown.length, view.rows.length].map((n) => n.toLocaleString("en"));
  document.querySelector("#table tbody").replaceChildren(...shown.map(tableRow));
  document.getElementById("count").textContent = shown.length ? `${first} to ${last} of ${all}` : "No issue matches.";
  document.getElementById("previous").disabled = page === 0;
  document.getElementById("next").disabled = (page + 1) * PAGE >= view.rows.length;
}

function update() {
  view.rows = total ? matchingRows() : [];
  for (const button of document.querySelectorAll("[data-sort]")) {
    const direction = view.descending ? "descending" : "ascending";
    button.parentNode.setAttribute("aria-sort", button.dataset.sort === view.sort ? direction : "none");
  }
  turn(0);
}

function showIssues(filter) {
  form.search.value = "";
  for (const select of selects) {
    const value = String(filter[select.name] ?? "");
    if (![...select.options].some((one) => one.value === value)) select.add(new Option(value));
    select.value = value;
  }
  const grouped = NUMBERED.find((name) => filter[name] === "any");
  if (grouped) Object.assign(view, { sort: grouped, descending: false });
  update();
  document.getElementById("issues").scrollIntoView();
}

for (const select of selects) {
  const values = (columns[select.name]?.values ?? []).filter((value) => value !== null);
  const options = [...new Set(values.map((value) => option(select.name, value)))].sort(natural);
  select.add(new Option("all", ""));
  if (select.name === "verdict") select.add(new Option("any failure", "failure"));
  if (NUMBERED.includes(select.name)) select.add(new Option("any"));
  for (const value of options) select.add(new Option(value, value));
}
form.addEventListener("input", update);
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("reset", () => setTimeout(update));
document.getElementById("previous").addEventListener("click", () => turn(view.page - 1));
document.getElementById("next").addEventListener("click", () => turn(view.page + 1));
document.addEventListener("click", ({ target }) => {
  const { filter, sort } = target.closest("button")?.dataset ?? {};
  if (filter) showIssues(JSON.parse(filter));
  if (sort) {
    Object.assign(view, { sort, descending: sort === view.sort && !view.descending });
    update();
  }
});
update();
