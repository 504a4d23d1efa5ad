// SPDX-License-Identifier: LGPL-2.1-or-later
// Asks for the picture and the totals in turn, so a slow connection only gets them less often.
// Names reach the page as text, never as markup.

import { drawChart } from "./chart.js";
import { Editor, isLine } from "./editor.js";

const PICTURE_PAUSE = 80; // milliseconds
const STATUS_PAUSE = 700;
const PATIENCE = 10000;
const NO_COUNTS = { in: Array(24).fill(0), out: Array(24).fill(0), occupancy: 0, dwell: 0 };
const HINTS = {
  line: "Drag across the way in. The arrow will show which way is in.",
  zone: "Press on each corner, then on the first one again.",
  null: "Drag a shape or its corners to move it.",
};

const $ = (selector, parent = document) => parent.querySelector(selector);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const sum = (values) => values.reduce((a, b) => a + b, 0);
const ask = (url, options) => fetch(url, { signal: AbortSignal.timeout(PATIENCE), ...options });

let status = null; // the program's latest answer
let cameraIndex = 0;
let selected = null; // the name of the shape in the chart
let frame = "";
let edits = 0; // rises when a save begins or ends, to tell an answer that is out of date
let saving = Promise.resolve();
let unsaved = 0;

const camera = () => status.cameras[cameraIndex];
const countsOf = (name) => camera().today.find((counts) => counts.name === name) ?? NO_COUNTS;
const cameraQuery = () => `camera=${encodeURIComponent(camera().name)}`;

const editor = new Editor($("#drawing"), {
  added(points) {
    selected = freeName(points.length === 2 ? "door" : "zone");
    editor.shapes.push({ name: selected, points });
    save();
  },
  moved: save,
  selected: (shape) => select(shape.name),
  modeChanged() {
    for (const kind of ["line", "zone"]) $(`#add-${kind}`).setAttribute("aria-pressed", editor.adding === kind);
    hint(HINTS[editor.adding]);
  },
});

function hint(text, bad = false) {
  $("#hint").textContent = text;
  $("#hint").classList.toggle("bad", bad);
}

function freeName(stem) {
  let name = stem;
  for (let n = 2; editor.shapes.some((shape) => shape.name === name); n++) name = `${stem} ${n}`;
  return name;
}

function select(name) {
  selected = name;
  showCounts();
}

function save() {
  const url = `shapes?${cameraQuery()}`;
  const rounded = (shape) => shape.points.flat().map((value) => Number(value.toFixed(4)));
  const body = JSON.stringify(editor.shapes.map((shape) => ({ name: shape.name, points: rounded(shape) })));
  edits++;
  unsaved++;
  showShapes();
  saving = saving.then(async () => {
    try {
      const answer = await ask(url, { method: "PUT", headers: { "Content-Type": "application/json" }, body });
      if (!answer.ok) throw new Error(await answer.text());
      hint(status.saves ? "Saved." : "In use until the program stops. Start it with --config to keep changes.");
    } catch (error) {
      hint(`Not saved: ${error.message}`, true);
    }
    edits++;
    unsaved--;
  });
}

function makeCard(shape) {
  const card = $("#total").content.firstElementChild.cloneNode(true);
  card.classList.add(isLine(shape) ? "line" : "zone");
  card.onclick = () => select(shape.name);
  $(".in dt", card).textContent = isLine(shape) ? "In" : "Visits";
  $(".name", card).value = shape.name;
  $(".name", card).onchange = (event) => {
    selected = shape.name = event.target.value.trim();
    setTimeout(save); // The field is still losing the focus, and cannot be replaced yet.
  };
  $(".swap", card).onclick = () => {
    shape.points.reverse();
    save();
  };
  $(".remove", card).onclick = () => {
    if (!confirm(`Stop counting at "${shape.name}"?`)) return;
    editor.shapes = editor.shapes.filter((other) => other !== shape);
    save();
  };
  return card;
}

function showShapes() {
  $("#totals").replaceChildren(...editor.shapes.map(makeCard));
  editor.draw();
  showCounts();
}

// The cards stay if only points differ, as after rounding: someone may be typing in one.
function takeShapes(shapes) {
  const cardsOf = (list) => JSON.stringify(list.map((shape) => [shape.name, isLine(shape)]));
  if (cardsOf(shapes) !== cardsOf(editor.shapes)) {
    editor.shapes = shapes;
    return showShapes();
  }
  shapes.forEach(({ points }, index) => (editor.shapes[index].points = points));
  editor.draw();
  showCounts();
}

function duration(seconds) {
  return seconds < 100 ? `${Math.round(seconds)} s` : `${Math.round(seconds / 60)} min`;
}

function showCounts() {
  const charted = editor.shapes.find((shape) => shape.name === selected) ?? editor.shapes[0];
  editor.shapes.forEach((shape, index) => {
    const card = $("#totals").children[index];
    const counts = countsOf(shape.name);
    card.classList.toggle("selected", shape === charted && editor.shapes.length > 1);
    $(".in dd", card).textContent = sum(counts.in);
    $(".out dd", card).textContent = sum(counts.out);
    $(".now dd", card).textContent = camera().online ? counts.occupancy : "–";
    $(".stay dd", card).textContent = sum(counts.out) ? duration(counts.dwell / sum(counts.out)) : "–";
  });
  $("#empty").hidden = editor.shapes.length > 0;
  $("#charted").textContent = charted?.name ?? "in view";
  drawChart($("#chart"), countsOf(charted?.name ?? "frame"), camera().watched, camera().now);
}

// Replacing a button or a link under the pointer would lose a click.
function fillIfChanged(parent, children) {
  const wanted = make("div");
  wanted.append(...children);
  if (wanted.innerHTML !== parent.innerHTML) parent.replaceChildren(...children);
}

function makeTab({ name, online }, index) {
  const tab = make("button", { textContent: name, className: online ? "" : "offline" });
  tab.setAttribute("aria-pressed", index === cameraIndex);
  tab.onclick = () => {
    cameraIndex = index;
    frame = "";
    editor.boxes = [];
    editor.setMode(null);
    $("#picture").removeAttribute("src");
    showStatus();
  };
  return tab;
}

function showHealth(live, summary, problem) {
  $("#status").textContent = summary;
  $("#status").classList.toggle("live", live);
  $("#stage").classList.toggle("offline", !live);
  $("#outage").hidden = !problem;
  $("#outage").textContent = problem;
}

function showStatus() {
  const { online, problem, shapes, day, anchor } = camera();
  showHealth(online, online ? `Live, ${countsOf("frame").occupancy} in view` : "Not counting", online ? "" : problem);
  $("#day").textContent = day && new Date(`${day}T12:00`).toLocaleDateString([], { weekday: "long", day: "numeric", month: "long" });
  $("#broker").textContent = status.broker ? `MQTT broker: ${status.broker}` : "";
  if (status.failing) hint("The counts cannot be written to the disk. See the log.", true);
  fillIfChanged($("#cameras"), status.cameras.length > 1 ? status.cameras.map(makeTab) : []);
  fillIfChanged($("#downloads"), status.downloads.map((name) => make("a", { href: name, download: name, textContent: `Download ${name}` })));
  editor.anchor = anchor;
  if (editor.drag || unsaved || JSON.stringify(shapes) === JSON.stringify(editor.shapes)) return showCounts();
  takeShapes(structuredClone(shapes));
}

async function updateStatus() {
  const editsBefore = edits;
  const answer = await ask("status");
  if (!answer.ok) throw new Error(answer.statusText);
  const latest = await answer.json();
  if (edits !== editsBefore) return;
  status = latest;
  cameraIndex = Math.min(cameraIndex, status.cameras.length - 1);
  showStatus();
}

async function updatePicture() {
  if (!status) return;
  const index = cameraIndex;
  const answer = await ask(`picture.jpg?${cameraQuery()}&after=${frame}`);
  const jpeg = await answer.blob();
  if (answer.status !== 200 || index !== cameraIndex) return;
  // It is decoded aside, so that the picture and its boxes change together.
  const picture = Object.assign($("#picture").cloneNode(), { src: URL.createObjectURL(jpeg) });
  await picture.decode();
  URL.revokeObjectURL($("#picture").src);
  $("#picture").replaceWith(picture);
  $("#stage").style.setProperty("--aspect", picture.naturalWidth / picture.naturalHeight);
  frame = answer.headers.get("Lookout-Frame");
  editor.boxes = JSON.parse(answer.headers.get("Lookout-Boxes"));
  editor.drawBoxes();
}

async function repeat(update, pause, failed) {
  for (;;) {
    if (!document.hidden) await update().catch(failed);
    await new Promise((resume) => setTimeout(resume, pause));
  }
}

for (const kind of ["line", "zone"]) {
  $(`#add-${kind}`).onclick = () => status && editor.setMode(editor.adding === kind ? null : kind);
}
history.replaceState(null, "", location.pathname); // The token is in a cookie now.
hint(HINTS.null);
repeat(updateStatus, STATUS_PAUSE, () => showHealth(false, "No connection", "lookout-count does not answer."));
repeat(updatePicture, PICTURE_PAUSE, () => (frame = ""));
