// Draws each .chart element from the <data> elements inside it.
"use strict";

// The Okabe-Ito colours, which colour-blind readers can tell apart. Lines differ in their markers too.
const COLOURS = ["#d55e00", "#e69f00", "#0072b2", "#009e73", "#56b4e9", "#cc79a7", "#888888"];
const MARKERS = ["rect", "triangle", "circle", "rectRot", "crossRot", "star", "cross"];
const UNITS = [[1, "s"], [1e-3, "ms"], [1e-6, "µs"], [1e-9, "ns"]];

function formatSeconds(seconds) {
  const [scale, unit] = UNITS.find(([size]) => seconds >= size * 0.9995) ?? UNITS.at(-1);
  return `${Number((seconds / scale).toPrecision(3))} ${unit}`;
}

function formatCount(count) {
  return count.toLocaleString("en-US");
}

/** A logarithmic axis round `values`, marked at powers of ten, and at 2 and 5 too if it spans few of them. */
function logAxis(label, values, format) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const digits = most / least > 300 ? [1] : [1, 2, 5];
  const marks = [];
  for (let power = -12; power <= 12; ++power) {
    marks.push(...digits.map((digit) => Number(`${digit}e${power}`)));
  }
  const min = marks.filter((mark) => mark <= least).at(-1);
  const max = marks.find((mark) => mark >= most && mark > min);
  return {
    type: "logarithmic",
    min,
    max,
    title: {display: true, text: label},
    afterBuildTicks: (axis) => {
      axis.ticks = marks.filter((mark) => mark >= min && mark <= max).map((value) => ({value}));
    },
    ticks: {callback: format, maxRotation: 0, autoSkipPadding: 12},
  };
}

function seriesIn(element) {
  return [...element.querySelectorAll(".series")].map((series, index) => ({
    label: series.dataset.label,
    points: series.value.split(" ").filter(Boolean).map((pair) => pair.split(",").map(Number)),
    colour: COLOURS[index % COLOURS.length],
    marker: MARKERS[index % MARKERS.length],
  }));
}

function dotChart(element, series, categories) {
  const times = series.flatMap(({points}) => points.map(([, seconds]) => seconds));
  // A phone has room only for the first word.
  const labels = categories.map((category) => innerWidth < 600 && categories.length > 4 ? category.split(" ")[0] : category);
  return {
    type: "line",
    data: {
      labels,
      datasets: series.map(({label, points, colour, marker}) => ({
        label,
        data: categories.map((_, index) => points.find(([x]) => x === index)?.[1] ?? null),
        borderColor: colour,
        backgroundColor: colour,
        pointStyle: marker,
        pointRadius: 6,
        showLine: false,
      })),
    },
    options: {
      indexAxis: "y",
      scales: {
        x: logAxis(element.dataset.timeLabel, times, formatSeconds),
        y: {type: "category", offset: true, ticks: {autoSkip: false}},
      },
    },
  };
}

function lineChart(element, series) {
  const points = series.flatMap((one) => one.points);
  return {
    type: "line",
    data: {
      datasets: series.map((one) => ({
        label: one.label,
        data: one.points.map(([x, y]) => ({x, y})),
        borderColor: one.colour,
        backgroundColor: one.colour,
        borderWidth: 2,
        pointStyle: one.marker,
        pointRadius: 4,
        clip: false,
      })),
    },
    options: {
      scales: {
        x: logAxis(element.dataset.xLabel, points.map(([x]) => x), formatCount),
        y: logAxis(element.dataset.timeLabel, points.map(([, y]) => y), formatSeconds),
      },
    },
  };
}

function draw(element) {
  const categories = [...element.querySelectorAll(".category")].map((category) => category.value);
  const dots = categories.length > 0;
  const chart = dots ? dotChart(element, seriesIn(element), categories) : lineChart(element, seriesIn(element));
  if (dots) {
    element.style.height = `${8 + 1.25 * categories.length}rem`;
  }
  const describe = (item) => `${item.dataset.label}: ${formatSeconds(dots ? item.parsed.x : item.parsed.y)}`;
  Object.assign(chart.options, {
    animation: false,
    maintainAspectRatio: false,
    plugins: {legend: {labels: {usePointStyle: true}}, tooltip: {callbacks: {label: describe}}},
  });
  new Chart(element.querySelector("canvas"), chart);
}

const style = getComputedStyle(document.documentElement);
// Old systems have Chart.js 2, which has no `version` and cannot draw these. The tables hold the same figures.
if (Chart.version) {
  Chart.defaults.color = style.getPropertyValue("--ink");
  Chart.defaults.borderColor = style.getPropertyValue("--line");
  Chart.defaults.font.size = 13;
  document.querySelectorAll(".chart").forEach(draw);
} else {
  document.querySelectorAll(".chart").forEach((element) => element.replaceWith(element.dataset.unsupported));
}
