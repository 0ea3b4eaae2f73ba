// The teacher's page of a match: its table, its games to step through, and its reports. All of it comes as data.

/** @typedef {{names: string[], columns: string, rows: string, four: number[], result: string, ending: string}} Played */
/**
 * @typedef {object} Match
 * @property {string} language
 * @property {Record<string, string>} words
 * @property {string} settings
 * @property {number} columns
 * @property {number} rows
 * @property {number} opening
 * @property {string[][]} table Its headings, and a row for each player, with the name second.
 * @property {{name: string, text: string}[]} reports
 * @property {Played[]} games
 */

/** @type {Match} */
const match = JSON.parse(document.getElementById("data")?.textContent ?? "");
const { words } = match;
const [headings, ...standings] = match.table;
const mostListed = 5000;

/**
 * An element. Texts become text nodes, so no name can turn into markup.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {object} properties @param {...(Node | string)} children
 */
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A list of the players, which narrows the list of games. */
function playerChooser() {
  const options = standings.map((row) => new Option(row[1], row[1]));
  return element("select", { onchange: listGames }, new Option(words["match_page.anyone"], ""), ...options);
}

const player = playerChooser();
const rival = playerChooser();
const list = element("select", { size: 10, onchange: () => showDiscs(Infinity) });
const title = element("p");
const board = element("div", { className: "board", role: "img" });
const slider = element("input", { type: "range", min: 0, oninput: () => showDiscs(slider.valueAsNumber) });
const caption = element("p", { role: "status" });
const moves = element("code");

/** Lists the games of the chosen players, and shows the first. */
function listGames() {
  const wanted = [player.value, rival.value].filter(Boolean);
  const options = match.games
    .map(({ names, result }, index) => ({ names, result, index }))
    .filter(({ names }) => wanted.every((name) => names.includes(name)))
    .slice(0, mostListed)
    .map(({ names, result, index }) => new Option(`${index + 1}. ${result} ${names.join(" · ")}`, String(index)));
  list.replaceChildren(...options);
  list.selectedIndex = 0;
  showDiscs(Infinity);
}

/** Shows the chosen game after so many discs, or after all that it has. @param {number} wanted */
function showDiscs(wanted) {
  const game = match.games[Number(list.value)];
  const total = game.columns.length;
  const shown = Math.max(0, Math.min(wanted, total));
  const cells = Array.from({ length: match.columns * match.rows }, () => element("span", { className: "cell" }));
  for (let disc = 0; disc < shown; disc++) {
    const cell = cells[(match.rows - 1 - Number(game.rows[disc])) * match.columns + Number(game.columns[disc])];
    cell.className = `disc${disc % 2}`;
    cell.classList.toggle("marked", disc === shown - 1 || (shown === total && game.four.includes(disc)));
    cell.textContent = String(disc + 1);
  }
  const numbers = Array.from({ length: match.columns }, (_, column) => element("span", {}, String(column)));
  board.replaceChildren(...cells, ...numbers);
  board.setAttribute("aria-label", game.columns.slice(0, shown).split("").join(" "));
  Object.assign(slider, { max: total, value: shown });
  title.replaceChildren(...game.names.map((name, side) => element("span", { className: `side${side}` }, name)));
  const opening = shown <= match.opening ? words["match_page.opening"] : "";
  caption.textContent = `${shown} / ${total}. ${shown === total ? game.ending : opening}`;
  moves.textContent = game.columns.slice(0, shown) || "-";
}

/** A button that moves through the game. @param {string} sign @param {string} label @param {number} discs */
function stepButton(sign, label, discs) {
  const button = element("button", { title: label, onclick: () => showDiscs(slider.valueAsNumber + discs) }, sign);
  button.setAttribute("aria-label", label);
  return button;
}

/** A row of the table. @param {"th" | "td"} tag @param {string[]} texts */
function tableRow(tag, texts) {
  return element("tr", {}, ...texts.map((text) => element(tag, {}, text)));
}

/** Steps with the arrow keys, unless a control has its own use for them. @param {KeyboardEvent} event */
function onKey({ key, target }) {
  if (target === slider || target === player || target === rival) return;
  if (key === "ArrowLeft") showDiscs(slider.valueAsNumber - 1);
  if (key === "ArrowRight") showDiscs(slider.valueAsNumber + 1);
}

document.documentElement.lang = match.language;
document.title = words["match_page.title"];
document.addEventListener("keydown", onKey);
board.style.gridTemplateColumns = `repeat(${match.columns}, minmax(0, 1fr))`;
const content = element(
  "main",
  {},
  element("h1", {}, document.title),
  element("p", {}, match.settings),
  element(
    "div",
    { className: "wide", tabIndex: 0 },
    element("table", {}, tableRow("th", headings), ...standings.map((row) => tableRow("td", row))),
  ),
  element("p", {}, words["match_page.legend"]),
  element("h2", {}, words["match_page.games"]),
  element(
    "div",
    { className: "games" },
    element(
      "div",
      {},
      element("label", {}, words["match_page.player"], player),
      element("label", {}, words["match_page.rival"], rival),
      element("label", {}, words["match_page.game"], list),
    ),
    element(
      "div",
      {},
      title,
      board,
      element(
        "div",
        { className: "steps" },
        stepButton("|◀", words["match_page.start"], -Infinity),
        stepButton("◀", words["match_page.back"], -1),
        stepButton("▶", words["match_page.forward"], 1),
        stepButton("▶|", words["match_page.end"], Infinity),
      ),
      element("label", {}, words["match_page.disc"], slider),
      caption,
      moves,
    ),
  ),
  match.reports.length > 0 ? element("h2", {}, words["match_page.reports"]) : "",
  ...match.reports.map(({ name, text }) =>
    element("details", {}, element("summary", {}, name), element("pre", {}, text)),
  ),
);
document.body.append(content);
listGames();
