"use strict";

// The encoding that replay_page.cpp writes.
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const SYMBOLS = " @*~x^v><";
const MARKS = ["", "actor", "trail", "hit", "muted"];

const rows = Number(document.body.dataset.rows);
const columns = Number(document.body.dataset.columns);
const parting = document.body.dataset.parting === "" ? Infinity : Number(document.body.dataset.parting);
const slider = document.getElementById("slider");
const playButton = document.getElementById("play");
const lastStep = Number(slider.max);
const digitValues = new Uint8Array(128);
[...DIGITS].forEach((digit, value) => { digitValues[digit.charCodeAt(0)] = value; });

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

/** A tile's number and symbol, without its colour. */
function contentOf(code) {
  return Math.floor(code / MARKS.length);
}

function textOf(code) {
  const value = Math.floor(contentOf(code) / SYMBOLS.length);
  const number = value === 0 ? "" : String(value % 2 === 1 ? (value - 1) / 2 : -value / 2);
  return number + SYMBOLS[contentOf(code) % SYMBOLS.length].trim();
}

function addCell(row, className, text) {
  const cell = row.appendChild(document.createElement("div"));
  cell.className = className;
  cell.setAttribute("role", "cell");
  cell.textContent = text;
  return cell;
}

function buildBoard(board) {
  const tiles = [];
  for (let row = 0; row <= rows; row++) {
    const line = board.appendChild(document.createElement("div"));
    line.className = "row";
    line.setAttribute("role", "row");
    addCell(line, "label", row === 0 ? "" : row);
    for (let column = 1; column <= columns; column++) {
      if (row === 0) addCell(line, "label", column);
      else tiles.push(addCell(line, "tile", ""));
    }
  }
  return tiles;
}

function loadRun(section) {
  let codes = new Float64Array(rows * columns);
  const frames = [...section.querySelector("template").content.children].map((item) => {
    codes = applyChanges(codes, item.dataset.tiles);
    return {codes, caption: item.textContent, focus: Number(item.dataset.focus)};
  });
  return {
    frames,
    tiles: buildBoard(section.querySelector(".board")),
    shown: new Float64Array(rows * columns),
    caption: section.querySelector(".caption"),
    view: section.querySelector(".view"),
  };
}

const runs = [...document.querySelectorAll("main section")].map(loadRun);
const largestCode = Math.max(...runs.flatMap((run) => run.frames.map(
    (frame) => frame.codes.reduce((most, code) => Math.max(most, code), 0))));
const tileSize = {width: 0, height: 0};

/** As large as fits, but never too small to read: a large grid scrolls instead. */
function fitTiles() {
  const characters = Math.max(2, textOf(largestCode).replace(/\D/g, "").length + 1);
  const across = runs[0].view.clientWidth / (columns + 1);
  const down = innerHeight * 0.66 / (rows + 1);
  tileSize.height = Math.floor(Math.max(20, Math.min(56, across, down)));
  const type = Math.max(11, tileSize.height * 0.38);
  tileSize.width = Math.ceil(Math.max(tileSize.height, type * 0.68 * characters + 4));
  const style = document.body.style;
  style.setProperty("--width", `${tileSize.width}px`);
  style.setProperty("--height", `${tileSize.height}px`);
  style.setProperty("--type", `${type}px`);
  style.setProperty("--columns", columns);
}

/** Returns the first tile that differs from the other run, or -1. */
function draw(run, frame, other) {
  let firstDifference = -1;
  frame.codes.forEach((code, index) => {
    const differs = other !== undefined && contentOf(other.codes[index]) !== contentOf(code);
    if (differs && firstDifference < 0) firstDifference = index;
    const look = 2 * code + (differs ? 1 : 0);
    if (run.shown[index] === look) return;
    run.shown[index] = look;
    run.tiles[index].textContent = textOf(code);
    const className = `tile ${MARKS[code % MARKS.length]}${differs ? " differs" : ""}`.trim();
    if (run.tiles[index].className !== className) run.tiles[index].className = className;
  });
  run.caption.textContent = frame.caption;
  return firstDifference;
}

function bringIntoView(view, index) {
  const left = (index % columns + 1) * tileSize.width;
  const top = (Math.floor(index / columns) + 1) * tileSize.height;
  if (left < view.scrollLeft || left + tileSize.width > view.scrollLeft + view.clientWidth) {
    view.scrollLeft = left - view.clientWidth / 2;
  }
  if (top < view.scrollTop || top + tileSize.height > view.scrollTop + view.clientHeight) {
    view.scrollTop = top - view.clientHeight / 2;
  }
}

let step = 0;
let timer = null;

function show(wanted) {
  step = Math.max(0, Math.min(lastStep, wanted));
  const frames = runs.map((run) => run.frames[step]);
  const differences = runs.map((run, side) => draw(run, frames[side], step >= parting ? frames[1 - side] : undefined));
  bringIntoView(runs[0].view, step === parting && differences[0] >= 0 ? differences[0] : frames[0].focus);
  slider.value = step;
  document.getElementById("position").textContent = `Step ${step} of ${lastStep}`;
  document.getElementById("back").disabled = step === 0;
  document.getElementById("next").disabled = step === lastStep;
  const notice = step === parting ? "The runs part here." : `The runs parted at step ${parting}.`;
  document.getElementById("notice").textContent = step >= parting ? notice : "";
}

function pause() {
  clearInterval(timer);
  timer = null;
  playButton.textContent = "Play";
}

function goTo(wanted) {
  pause();
  show(wanted);
}

/** Playing stops by itself where the runs part. */
function togglePlay() {
  if (timer !== null) return pause();
  if (step === lastStep) show(0);
  playButton.textContent = "Pause";
  timer = setInterval(() => {
    show(step + 1);
    if (step === lastStep || step === parting) pause();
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
document.getElementById("to-parting")?.addEventListener("click", () => goTo(parting));
playButton.addEventListener("click", togglePlay);
slider.addEventListener("input", () => goTo(Number(slider.value)));
addEventListener("resize", fitTiles);
runs.forEach((run, side) => run.view.addEventListener("scroll", () => {
  runs[1 - side]?.view.scrollTo(run.view.scrollLeft, run.view.scrollTop);
}));

fitTiles();
show(0);
