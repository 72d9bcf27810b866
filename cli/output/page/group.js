"use strict";

const rows = [...document.querySelectorAll(".row")];
const buttons = [...document.querySelectorAll("nav button")];
const search = document.getElementById("search");
let wantedState = "";

// macOS saves Korean file names with their letters taken apart.
const folded = (text) => text.normalize("NFC").toLowerCase();

function showMatchingRows() {
  const words = folded(search.value).split(/\s+/);
  for (const row of rows) {
    const text = folded(row.querySelector(".line").textContent);
    const hasState = wantedState === "" || row.classList.contains(wantedState);
    row.hidden = !hasState || !words.every((word) => text.includes(word));
  }
  document.getElementById("none").hidden = rows.some((row) => !row.hidden);
}

/** A replay is loaded when its row first opens, and its frame grows with it so that only the page scrolls. */
function loadReplay(row) {
  const template = row.querySelector("template");
  if (template === null) return;
  const frame = document.importNode(template.content.firstElementChild);
  frame.addEventListener("load", () => {
    const page = frame.contentDocument.documentElement;
    const fit = () => (frame.style.height = `${Math.ceil(page.getBoundingClientRect().height)}px`);
    new frame.contentWindow.ResizeObserver(() => requestAnimationFrame(fit)).observe(page);
  });
  template.replaceWith(frame);
}

function heightInSight(node) {
  const {top, bottom} = node.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
}

/** Keys need no click into a replay: they go to that of the row with the focus, or else to the one most in sight. */
function passKeyToReplay(event) {
  const isInSight = (row) => row.querySelector("iframe") !== null && heightInSight(row) > 0;
  const open = rows.filter((row) => row.open && isInSight(row));
  const focused = event.target.closest(".row");
  const opensAnotherRow = event.key === " " && focused !== null && !open.includes(focused);
  if (event.target === search || opensAnotherRow) return;
  const row = open.includes(focused) ? focused : open.sort((one, other) => heightInSight(other) - heightInSight(one))[0];
  row?.querySelector("iframe").contentWindow.handleKey?.(event);
}

/** The exact bytes of the text that a button stands above. */
function contentBelow(button) {
  const pre = button.closest("figure").querySelector("pre");
  const hex = pre.dataset.hex;
  return new Blob([hex ? Uint8Array.from(hex.match(/../g), (code) => parseInt(code, 16)) : pre.textContent]);
}

async function copy(button) {
  try {
    await navigator.clipboard.writeText(await contentBelow(button).text());
  } catch {
    // A page that is served without HTTPS has no clipboard object.
    getSelection().selectAllChildren(button.closest("figure").querySelector("pre"));
    if (!document.execCommand("copy")) return;
  }
  button.dataset.label ??= button.textContent;
  button.textContent = button.dataset.done;
  button.addEventListener("blur", () => (button.textContent = button.dataset.label), { once: true });
}

function download(button) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contentBelow(button));
  link.download = button.dataset.name;
  link.click();
}

for (const button of document.querySelectorAll(".copy")) button.addEventListener("click", () => copy(button));
for (const button of document.querySelectorAll(".download")) button.addEventListener("click", () => download(button));
for (const button of buttons) {
  button.addEventListener("click", () => {
    wantedState = button.dataset.state;
    for (const other of buttons) other.setAttribute("aria-pressed", other === button);
    showMatchingRows();
  });
}
addEventListener("keydown", passKeyToReplay);
addEventListener("keyup", passKeyToReplay);
search.addEventListener("input", showMatchingRows);
for (const row of rows) row.addEventListener("toggle", () => loadReplay(row));
