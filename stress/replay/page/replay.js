"use strict";

// The encoding that replay_page.cpp writes.
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const MARKS = ["", "actor", "trail", "hit", "muted"];

const labels = document.getElementById("labels").content.textContent.split("\n");
const rows = Number(document.body.dataset.rows);
const columns = Number(document.body.dataset.columns);
const slider = document.getElementById("slider");
const playButton = document.getElementById("play");
const speed = document.getElementById("speed");
/** The buttons for the steps at which something first goes wrong. */
const landmarks = [...document.querySelectorAll("#landmarks button")];
const lastStep = Number(slider.max);
const digitValues = new Uint8Array(128);
[...DIGITS].forEach((digit, value) => { digitValues[digit.charCodeAt(0)] = value; });

const texts = document.getElementById("texts").dataset;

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

/** Makes a `.steady` box as large as any of these lists of nodes needs, so that no step moves what lies below. */
function keepRoom(box, contents) {
  box.append(...contents.map((content) => element("p", "", ...content)));
}

/** Of texts that differ only in their digits, one. A long run has thousands, and only the longest matter. */
function longestOf(texts) {
  const MOST = 40;
  const shapes = new Set(texts.map((text) => text.replace(/\d/g, "0")));
  return [...shapes].sort((one, other) => other.length - one.length).slice(0, MOST);
}

// Grids. All have tiles of one size, and scroll together.

/** In pixels: the room for the numbers of the rows and of the columns, and the smallest readable type. */
const MARGIN = {left: 24, top: 18};
const LEAST_TYPE = 10;
const tileSize = {width: 0, height: 0};
const grids = [];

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
    grids.push(this);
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
  return longestOf(texts).reduce((most, text) => Math.max(most, pen.measureText(text).width / 100), 1);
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

/** Unlike scrollIntoView, this leaves the page itself where it is. */
function centreIn(box, child) {
  if (!child) return;
  box.scrollTo(child.offsetLeft + (child.offsetWidth - box.clientWidth) / 2,
      child.offsetTop + (child.offsetHeight - box.clientHeight) / 2);
}

let step = 0;

// The user's own variables. Each keeps its place in every step, also in one where it has no value.

const ownSection = document.getElementById("own");
const wrongValueStep = Number(document.getElementById("to-wrong-value")?.dataset.step);

function loadState(item) {
  const actual = item.dataset.actual.split(" ");
  const expected = item.dataset.expected ? item.dataset.expected.split(" ") : actual;
  const columns = Number(item.dataset.columns);
  return {
    actual, expected, columns,
    rows: actual.length / columns,
    firstIndex: Number(item.dataset.firstIndex),
    firstWrong: actual.findIndex((value, index) => value !== expected[index]),
    longest: actual.reduce((most, value, index) =>
      Math.max(most, value.length, value === expected[index] ? 0 : expected[index].length + 1), 1),
    item,
  };
}

const nameOf = (state) => state.item.cloneNode(true).childNodes;

function valueTile(state, index) {
  const [actual, expected] = [state?.actual[index] ?? "", state?.expected[index] ?? ""];
  if (actual === expected) return element("div", "tile", actual);
  return element("div", "tile differs", element("span", "", actual), element("span", "expected", expected));
}

/** What follows one part of the right run's state, such as the water. */
class Variable {
  /** `states` maps a step to the values in it. */
  constructor(states) {
    const all = [...states.values()];
    const most = (field) => all.reduce((largest, state) => Math.max(largest, state[field]), 0);
    Object.assign(this, {states, usual: all[0], shape: all[0].item.dataset.shape, longest: most("longest")});
    this.heading = element("div", "steady", element("p", ""));
    keepRoom(this.heading, [...new Map(all.map((state) => [state.item.textContent, state])).values()].map(nameOf));
    this.values = element("div", {board: "view", list: "view list", number: ""}[this.shape]);
    this.parts = this.shape === "number" ? [element("div", "number", this.heading, this.values)] : [this.heading, this.values];
    if (this.shape === "board") {
      this.grid = new Grid(this.values, {rows: most("rows"), columns: most("columns")}, (row, column) =>
        valueTile(this.state, column < this.state?.columns ? row * this.state.columns + column : -1));
    }
  }

  get state() {
    return this.states.get(step);
  }

  /** A board's tiles are drawn later, with the other grids. */
  show() {
    const {state, values} = this;
    const drawn = state ?? this.usual;
    this.heading.firstChild.replaceChildren(...nameOf(drawn));
    for (const part of this.parts) part.classList.toggle("absent", !state);
    if (this.shape === "board") {
      this.grid.shape.firstIndex = drawn.firstIndex;
    } else if (this.shape === "list") {
      values.replaceChildren(...drawn.actual.map((_, index) =>
        element("div", "", element("div", "label", index + drawn.firstIndex), valueTile(state, index))));
      centreIn(values, values.querySelector(".differs"));
    } else {
      values.replaceChildren(valueTile(state, 0));
      values.firstChild.style.width = `${this.longest + 2}ch`;
    }
  }
}

/** The one with the first wrong value comes first. */
function loadVariables() {
  if (!ownSection) return [];
  const items = ownSection.querySelector("template").content;
  const byMeaning = new Map();
  for (const item of [...items.querySelectorAll(`[data-step="${wrongValueStep}"]`), ...items.children]) {
    if (!byMeaning.has(item.dataset.meaning)) byMeaning.set(item.dataset.meaning, new Map());
    byMeaning.get(item.dataset.meaning).set(Number(item.dataset.step), loadState(item));
  }
  const loaded = [...byMeaning.values()].map((states) => new Variable(states));
  // The first name stands level with the runs' captions.
  const [first = "", ...rest] = loaded.flatMap((variable) => variable.parts);
  ownSection.append(first, element("div", "", ...rest));
  return loaded;
}

// The runs, and stepping through them.

/** The cell's labels in the two runs differ, and that may matter. */
function differsAt(index) {
  if (!runs[0].frames[step].differs) return false;
  const [right, mistaken] = runs.map((run) => labelOf(run.frames[step].codes[index]));
  return right !== mistaken;
}

function loadRun(section) {
  let codes = new Uint32Array(rows * columns);
  const frames = [...section.querySelector("template").content.children].map((item) => {
    codes = applyChanges(codes, item.dataset.tiles);
    const {focus, differs} = item.dataset;
    return {codes, caption: withArrows(item.textContent), focus: Number(focus), differs: differs !== undefined};
  });
  new Grid(section.querySelector(".view"), {rows, columns, firstIndex: 1}, (row, column) => {
    const index = row * columns + column;
    const code = frames[step].codes[index];
    const className = `tile ${MARKS[code % MARKS.length]} ${differsAt(index) ? "differs" : ""}`;
    return element("div", className, withArrows(labelOf(code)));
  });
  keepRoom(section.querySelector(".steady"), longestOf(frames.map((frame) => frame.caption)).map((text) => [text]));
  return {frames, caption: section.querySelector(".caption")};
}

const runs = [...document.querySelectorAll(".run")].map(loadRun);
const variables = loadVariables();
const boards = variables.filter((variable) => variable.shape === "board");

function cellThatMatters() {
  const wrong = boards.find((board) => board.state?.firstWrong >= 0);
  if (wrong) {
    const isReported = step === wrongValueStep && wrong === variables[0];
    return cellOf(isReported ? Number(document.body.dataset.departureIndex) : wrong.state.firstWrong, wrong.state.columns);
  }
  const {focus, codes, differs} = runs[0].frames[step];
  const difference = differs && !differsAt(focus) ? codes.findIndex((_, index) => differsAt(index)) : -1;
  return cellOf(difference >= 0 ? difference : focus, columns);
}

const isHere = (landmark) => Number(landmark.dataset.step) === step;
const position = document.getElementById("position");

function show(wanted) {
  step = Math.max(0, Math.min(lastStep, wanted));
  for (const run of runs) run.caption.textContent = run.frames[step].caption;
  for (const variable of variables) variable.show();
  bringIntoView(cellThatMatters());
  slider.value = step;
  position.textContent = texts.position.replace("{0}", step).replace("{1}", lastStep);
  // A button that is really disabled would swallow the keys after a click on it.
  document.getElementById("back").setAttribute("aria-disabled", step === 0);
  document.getElementById("next").setAttribute("aria-disabled", step === lastStep);
  for (const landmark of landmarks) landmark.setAttribute("aria-current", isHere(landmark));
}

/** Chooses the sizes that then hold for all steps. */
function layOut() {
  // In a group's page this window grows with the replay, so a share of it would be no limit.
  document.body.style.setProperty("--window", `${(frameElement ? parent : window).innerHeight}px`);
  position.textContent = texts.position.replace(/\{\d\}/g, lastStep);
  position.style.minWidth = `${Math.ceil(position.getBoundingClientRect().width)}px`;
  const values = boards.map((board) => "0".repeat(board.longest));
  fitTiles(widestOf([...labels.map(withArrows), ...values]), boards.length > 0 ? 2 : 1);
}

/** At speed 1. */
const MILLISECONDS_A_STEP = 800;
let timer = null;

function pause() {
  clearInterval(timer);
  timer = null;
  playButton.textContent = texts.play;
}

/** Playing stops by itself at a landmark. */
function play() {
  clearInterval(timer);
  if (step === lastStep) show(0);
  playButton.textContent = texts.pause;
  timer = setInterval(() => {
    show(step + 1);
    if (step === lastStep || landmarks.some(isHere)) pause();
  }, MILLISECONDS_A_STEP / Number(speed.value));
}

function goTo(wanted) {
  pause();
  show(wanted);
}

const keys = {
  ArrowLeft: () => goTo(step - 1),
  ArrowRight: () => goTo(step + 1),
  Home: () => goTo(0),
  End: () => goTo(lastStep),
  " ": () => timer === null ? play() : pause(),
};

/** Whatever has the focus, so that a click on a control does not change what a key does. group.js calls it too. */
function handleKey(event) {
  if (!(event.key in keys) || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // On the way up too, which is when some browsers let Space press a button.
  event.preventDefault();
  if (event.type === "keydown" && !(event.repeat && event.key === " ")) keys[event.key]();
}

addEventListener("keydown", handleKey);
addEventListener("keyup", handleKey);
document.getElementById("back").addEventListener("click", keys.ArrowLeft);
document.getElementById("next").addEventListener("click", keys.ArrowRight);
playButton.addEventListener("click", keys[" "]);
for (const landmark of landmarks) landmark.addEventListener("click", () => goTo(Number(landmark.dataset.step)));
slider.addEventListener("input", () => goTo(Number(slider.value)));
speed.value = lastStep > 40 ? "4" : "1";
speed.addEventListener("change", () => timer !== null && play());

// A phone's browser changes the height as the page scrolls, which must not move the grids.
let pageWidth = innerWidth;
addEventListener("resize", () => {
  if (innerWidth === pageWidth) return;
  pageWidth = innerWidth;
  layOut();
  show(step);
});

document.body.classList.toggle("embedded", frameElement !== null);
const legend = document.getElementById("legend");
legend.textContent = withArrows(legend.textContent);
layOut();
show(Number(slider.value));

// The source.

const source = document.getElementById("source");
const links = [...document.querySelectorAll("#suspects a")];
const lineOf = (link) => link && document.querySelector(link.getAttribute("href"));
if (source) centreIn(source, lineOf(links[0]) ?? source.querySelector(".departure"));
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
