"use strict";

// The encoding that replay_page.cpp writes.
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const MARKS = ["", "actor", "trail", "hit", "muted"];

const labels = document.getElementById("labels").content.textContent.split("\n");
const rows = Number(document.body.dataset.rows);
const columns = Number(document.body.dataset.columns);
const firstDifference = Number(document.body.dataset.firstDifference || Infinity);
const slider = document.getElementById("slider");
const playButton = document.getElementById("play");
const lastStep = Number(slider.max);
const digitValues = new Uint8Array(128);
[...DIGITS].forEach((digit, value) => { digitValues[digit.charCodeAt(0)] = value; });

const texts = document.getElementById("texts").dataset;

/** The pieces of a text from the template, with a value for each of {0}, {1} and so on: text or nodes. */
function filled(text, ...values) {
  return text.split(/\{(\d)\}/).flatMap((piece, index) => index % 2 === 0 ? piece : values[piece]);
}

function applyChanges(before, text) {
  const codes = before.slice();
  let position = 0;
  const nextNumber = () => {
    let number = 0;
    for (let scale = 1; ; scale *= 32) {
      const digit = digitValues[text.charCodeAt(position++)];
      number += (digit % 32) * scale;
      if (digit < 32) return number;
    }
  };
  for (let index = 0; position < text.length;) {
    const number = nextNumber();
    if (number === 0) index += nextNumber();
    else codes[index++] = number - 1;
  }
  return codes;
}

function labelOf(code) {
  return labels[Math.floor(code / MARKS.length)];
}

const ARROWS = {"^": "↑", "v": "↓", ">": "→", "<": "←", "^>": "↗", "^<": "↖", "v>": "↘", "v<": "↙"};

function withArrows(text) {
  return text.replace(/(?<=\d)([\^v][><]?|[><])/g, (sign) => ARROWS[sign]);
}

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

// Grids. All have tiles of one size, and scroll together.

/** In pixels: the room for the numbers of the rows and of the columns, and the smallest readable type. */
const MARGIN = {left: 24, top: 18};
const LEAST_TYPE = 10;
const tileSize = {width: 0, height: 0};
let grids = [];

/** The rows or columns, from 0, that a view shows. */
function inSight(offset, extent, size, count) {
  const first = Math.floor(offset / size);
  return Array.from({length: Math.min(count - first, Math.ceil(extent / size) + 1)}, (_, index) => first + index);
}

function placed(node, left, top, width, height) {
  node.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  return node;
}

class Grid {
  /** `tileAt` makes the element for a row and a column, both counted from 0. */
  constructor(view, shape, tileAt) {
    Object.assign(this, {view, shape, tileAt, board: view.appendChild(element("div", "board"))});
    view.addEventListener("scroll", () => {
      // A smaller grid that could not follow all the way must not pull the others back.
      if (view.scrollLeft === this.left && view.scrollTop === this.top) return;
      grids.forEach((grid) => grid.scrollTo(view.scrollLeft, view.scrollTop));
    });
  }

  resize() {
    this.board.style.width = `${MARGIN.left + this.shape.columns * tileSize.width}px`;
    this.board.style.height = `${MARGIN.top + this.shape.rows * tileSize.height}px`;
  }

  /** Draws only what is in sight, which keeps a 100×100 grid quick. The numbers follow the scrolling. */
  scrollTo(wantedLeft, wantedTop) {
    const {view, shape} = this;
    const {width, height} = tileSize;
    if (view.scrollLeft !== wantedLeft || view.scrollTop !== wantedTop) view.scrollTo(wantedLeft, wantedTop);
    [this.left, this.top] = [view.scrollLeft, view.scrollTop];
    const visibleRows = inSight(Math.max(0, this.top), view.clientHeight, height, shape.rows);
    const visibleColumns = inSight(Math.max(0, this.left), view.clientWidth, width, shape.columns);
    const leftOf = (column) => MARGIN.left + column * width;
    const topOf = (row) => MARGIN.top + row * height;
    const number = (index) => element("div", "label", index + shape.firstIndex);
    this.board.replaceChildren(
        ...visibleRows.flatMap((row) => visibleColumns.map(
            (column) => placed(this.tileAt(row, column), leftOf(column), topOf(row), width, height))),
        ...visibleRows.map((row) => placed(number(row), this.left, topOf(row), MARGIN.left, height)),
        ...visibleColumns.map((column) => placed(number(column), leftOf(column), this.top, width, MARGIN.top)),
        placed(element("div", "label"), this.left, this.top, MARGIN.left, MARGIN.top));
  }
}

/** Of the widest text, in em. */
function widestOf(texts) {
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = `600 100px ${getComputedStyle(document.body).fontFamily}`;
  const shapes = new Set(texts.map((text) => text.replace(/\d/g, "0")));
  return [...shapes].reduce((most, text) => Math.max(most, pen.measureText(text).width / 100), 1);
}

/** As large as fits, but never too small to read: a large grid scrolls instead. */
function fitTiles(widestText, linesOfText) {
  const PADDING = 3;
  const leastWidth = Math.ceil(widestText * LEAST_TYPE + PADDING);
  const style = document.body.style;
  style.setProperty("--least", `${Math.max(150, Math.min(300, MARGIN.left + columns * (leastWidth + 4)))}px`);
  const view = grids[0].view;
  const down = (parseFloat(getComputedStyle(view).maxHeight) - MARGIN.top) / rows;
  const leastHeight = 4 + 12 * linesOfText;
  const scrollbar = down < leastHeight ? 16 : 1;
  const across = Math.floor((view.offsetWidth - scrollbar - MARGIN.left) / columns);
  tileSize.height = Math.floor(Math.max(leastHeight, Math.min(56, across, down)));
  const type = Math.max(LEAST_TYPE, Math.min(tileSize.height * 0.38, (across - 2 * PADDING) / widestText));
  const roomy = Math.max(tileSize.height, Math.ceil(type * widestText + 3 * PADDING));
  tileSize.width = across >= leastWidth ? Math.min(across, roomy) : roomy;
  style.setProperty("--type", `${type}px`);
  grids.forEach((grid) => grid.resize());
}

/** Scrolls only if the cell is not in sight already. */
function bringIntoView({row, column}) {
  const offsetFor = (start, size, offset, extent) =>
      start >= offset && start + size <= offset + extent ? offset : start + size / 2 - extent / 2;
  const {scrollLeft, scrollTop, clientWidth, clientHeight} = grids[0].view;
  const left = offsetFor(column * tileSize.width, tileSize.width, scrollLeft, clientWidth - MARGIN.left);
  const top = offsetFor(row * tileSize.height, tileSize.height, scrollTop, clientHeight - MARGIN.top);
  grids.forEach((grid) => grid.scrollTo(left, top));
}

const cellOf = (index, width) => ({row: Math.floor(index / width), column: index % width});

// The user's own variables.

const ownSection = document.getElementById("own");

function loadVariable(item) {
  const actual = item.dataset.actual.split(" ");
  const expected = item.dataset.expected ? item.dataset.expected.split(" ") : actual;
  const columns = Number(item.dataset.columns);
  return {
    actual, expected, columns,
    rows: actual.length / columns,
    firstIndex: Number(item.dataset.firstIndex),
    shape: item.dataset.shape,
    name: [...item.cloneNode(true).childNodes],
    wrong: [...actual.keys()].filter((index) => actual[index] !== expected[index]),
  };
}

function valueTile({actual, expected}, index) {
  if (actual[index] === expected[index]) return element("div", "tile", actual[index]);
  return element("div", "tile differs", element("span", "", actual[index]), element("span", "expected", expected[index]));
}

/** The variable's name, with its value if it is one number. */
function headingOf({name, shape, actual, expected, wrong}) {
  if (shape !== "number") return name;
  if (wrong.length === 0) return filled(texts.rightNumber, name, element("span", "number", actual[0]));
  return filled(texts.wrongNumber, name,
      element("span", "number differs", actual[0]), element("span", "number expected", expected[0]));
}

/** What stands under the heading. A board joins `grids`. */
function valuesOf(variable) {
  if (variable.shape === "number") return [];
  const view = element("div", `view ${variable.shape === "list" ? "list" : ""}`);
  if (variable.shape === "list") {
    view.append(...variable.actual.map((_, index) =>
      element("div", "", element("div", "label", index + variable.firstIndex), valueTile(variable, index))));
    return [view];
  }
  grids.push(new Grid(view, variable, (row, column) => valueTile(variable, row * variable.columns + column)));
  if (variable.firstIndex === 1) return [view];
  return [view, element("p", "note", ...filled(texts.indices, variable.firstIndex))];
}

/** Returns the variables that it shows. */
function showVariables() {
  if (!ownSection) return [];
  const items = ownSection.querySelector("template").content.querySelectorAll(`[data-step="${step}"]`);
  const variables = [...items].map(loadVariable);
  const [caption, ...rest] = variables.flatMap(
      (variable) => [element("p", "", ...headingOf(variable)), ...valuesOf(variable)]);
  const none = element("span", "note", texts.noVariables);
  ownSection.querySelector(".caption").replaceChildren(...(caption?.childNodes ?? [none]));
  document.getElementById("variables").replaceChildren(...rest);
  for (const list of ownSection.querySelectorAll(".list")) centreIn(list, list.querySelector(".differs"));
  return variables;
}

/** Unlike scrollIntoView, this leaves the page itself where it is. */
function centreIn(box, child) {
  if (child) box.scrollTop = child.offsetTop + child.offsetHeight / 2 - box.clientHeight / 2;
}

// The runs, and stepping through them.

let step = 0;
let timer = null;
/** The user's first board that is wrong in this step, if any. */
let wrongBoard;

function differsAt(row, column) {
  if (wrongBoard) {
    const index = row * wrongBoard.columns + column;
    return column < wrongBoard.columns && wrongBoard.actual[index] !== wrongBoard.expected[index];
  }
  if (runs.length < 2 || step < firstDifference) return false;
  const [right, mistaken] = runs.map((run) => labelOf(run.frames[step].codes[row * columns + column]));
  return right !== mistaken;
}

function loadRun(section) {
  let codes = new Uint32Array(rows * columns);
  const frames = [...section.querySelector("template").content.children].map((item) => {
    codes = applyChanges(codes, item.dataset.tiles);
    return {codes, caption: item.textContent, focus: Number(item.dataset.focus)};
  });
  const grid = new Grid(section.querySelector(".view"), {rows, columns, firstIndex: 1}, (row, column) => {
    const code = frames[step].codes[row * columns + column];
    const className = `tile ${MARKS[code % MARKS.length]} ${differsAt(row, column) ? "differs" : ""}`;
    return element("div", className, withArrows(labelOf(code)));
  });
  return {frames, grid, caption: section.querySelector(".caption")};
}

const runs = [...document.querySelectorAll(".run")].map(loadRun);
const widestLabel = widestOf(labels.map(withArrows));

function cellThatMatters(variables) {
  if (wrongBoard) {
    const reported = document.getElementById("departure")?.dataset.index;
    const isReported = reported !== undefined && step === firstDifference && wrongBoard === variables[0];
    return cellOf(isReported ? Number(reported) : wrongBoard.wrong[0], wrongBoard.columns);
  }
  const {focus, codes} = runs[0].frames[step];
  const differs = (index) => differsAt(Math.floor(index / columns), index % columns);
  const difference = step === firstDifference && !differs(focus) ? [...codes.keys()].find(differs) : undefined;
  return cellOf(difference ?? focus, columns);
}

function show(wanted) {
  step = Math.max(0, Math.min(lastStep, wanted));
  grids = runs.map((run) => run.grid);
  const variables = showVariables();
  const boards = variables.filter((variable) => variable.shape === "board");
  wrongBoard = boards.find((board) => board.wrong.length > 0);
  for (const run of runs) run.caption.textContent = run.frames[step].caption;
  const values = boards.flatMap((board) => [...board.actual, ...board.wrong.map((index) => `✓${board.expected[index]}`)]);
  fitTiles(Math.max(widestLabel, widestOf(values)), ownSection ? 2 : 1);
  bringIntoView(cellThatMatters(variables));
  slider.value = step;
  document.getElementById("position").textContent = filled(texts.position, step, lastStep).join("");
  document.getElementById("back").disabled = step === 0;
  document.getElementById("next").disabled = step === lastStep;
  const notice = step === firstDifference ? texts.atDifference : filled(texts.afterDifference, firstDifference).join("");
  document.getElementById("notice").textContent = step >= firstDifference ? notice : "";
}

function pause() {
  clearInterval(timer);
  timer = null;
  playButton.textContent = texts.play;
}

function goTo(wanted) {
  pause();
  show(wanted);
}

/** Playing stops by itself at the first difference. */
function togglePlay() {
  if (timer !== null) return pause();
  if (step === lastStep) show(0);
  playButton.textContent = texts.pause;
  timer = setInterval(() => {
    show(step + 1);
    if (step === lastStep || step === firstDifference) pause();
  }, lastStep > 40 ? 250 : 800);
}

const keys = {
  ArrowLeft: () => goTo(step - 1),
  ArrowRight: () => goTo(step + 1),
  Home: () => goTo(0),
  End: () => goTo(lastStep),
  " ": togglePlay,
};
document.addEventListener("keydown", (event) => {
  const pressesControl = event.key === " " && event.target.matches("button, summary");
  if (event.key in keys && !pressesControl && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    keys[event.key]();
  }
});
document.getElementById("back").addEventListener("click", keys.ArrowLeft);
document.getElementById("next").addEventListener("click", keys.ArrowRight);
document.getElementById("to-difference")?.addEventListener("click", () => goTo(firstDifference));
playButton.addEventListener("click", togglePlay);
slider.addEventListener("input", () => goTo(Number(slider.value)));

// A phone's browser changes the height as the page scrolls, which must not move the grids.
let pageWidth = innerWidth;
addEventListener("resize", () => {
  if (innerWidth !== pageWidth) show(step);
  else grids.forEach((grid) => grid.scrollTo(grid.left, grid.top));
  pageWidth = innerWidth;
});

const legend = document.getElementById("legend");
legend.textContent = withArrows(legend.textContent);
show(Number(slider.value));
const source = document.getElementById("source");
const links = [...document.querySelectorAll("#suspects a")];
const lineOf = (link) => link && document.querySelector(link.getAttribute("href"));
if (source) centreIn(source, source.querySelector(".departure") ?? lineOf(links[0]));
for (const link of links) {
  link.addEventListener("click", (event) => {
    // In an iframe's srcdoc, following the link would load the page round it.
    event.preventDefault();
    const line = lineOf(link);
    if (!line) return;
    source.querySelector(".chosen")?.classList.remove("chosen");
    line.classList.add("chosen");
    centreIn(source, line);
    line.scrollIntoView({block: "nearest"});
  });
}
