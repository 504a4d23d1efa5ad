// SPDX-License-Identifier: LGPL-2.1-or-later
// Draws boxes, lines and zones over the picture, and lets a mouse or a finger add and drag shapes.
// A shape is {name, points}; points are [x, y] in fractions of the picture, and a line has two.

const NEAR = 16; // pixels within which two presses are on one spot
const ARROW = 30;

export const isLine = (shape) => shape.points.length === 2;
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const mean = (points) => [0, 1].map((i) => points.reduce((sum, p) => sum + p[i], 0) / points.length);

function add(parent, tag, attributes, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text;
  return parent.appendChild(node);
}

export class Editor {
  shapes = [];
  boxes = [];
  adding = null; // "line" or "zone"
  draft = []; // its points so far
  pointer = null;
  drag = null;

  // The listener has added(points), moved(), selected(shape) and modeChanged().
  constructor(svg, listener) {
    this.svg = svg;
    this.listener = listener;
    svg.addEventListener("pointerdown", (event) => this.press(event));
    svg.addEventListener("pointermove", (event) => this.move(event));
    svg.addEventListener("pointerup", (event) => this.release(event));
    svg.addEventListener("pointercancel", (event) => this.release(event));
    // A finger scrolls the page unless it has hold of a shape.
    svg.addEventListener("touchstart", (event) => this.drag && event.preventDefault(), { passive: false });
    document.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.setMode(null);
      if (event.key === "Enter" && this.draft.length > 2) {
        event.preventDefault();
        this.finish();
      }
    });
    new ResizeObserver(() => this.draw()).observe(svg);
  }

  setMode(kind) {
    this.adding = kind;
    this.draft = [];
    this.pointer = null;
    this.svg.classList.toggle("adding", kind !== null);
    this.listener.modeChanged();
    this.draw();
  }

  toPixels([x, y]) {
    return [x * this.svg.clientWidth, y * this.svg.clientHeight];
  }

  pointOf(event) {
    const area = this.svg.getBoundingClientRect();
    return [(event.clientX - area.left) / area.width, (event.clientY - area.top) / area.height]
      .map((value) => clamp(value, 0, 1));
  }

  isNear(a, b) {
    return Math.hypot(...this.toPixels([a[0] - b[0], a[1] - b[1]])) < NEAR;
  }

  press(event) {
    if (event.button) return;
    const point = this.pointOf(event);
    const group = event.target.closest(".shape");
    if (this.adding && !this.draft.length) {
      this.draft.push(point);
    } else if (!this.adding && group) {
      const shape = this.shapes[group.dataset.index];
      this.drag = { shape, corner: event.target.dataset.corner, from: point, points: shape.points };
      this.listener.selected(shape);
    }
    this.svg.setPointerCapture(event.pointerId);
  }

  move(event) {
    this.pointer = this.pointOf(event);
    if (this.drag) {
      const { shape, corner, from, points } = this.drag;
      const moves = (index) => corner === undefined || index === Number(corner);
      const step = [0, 1].map((i) => {
        const values = points.filter((_, index) => moves(index)).map((p) => p[i]);
        return clamp(this.pointer[i] - from[i], -Math.min(...values), 1 - Math.max(...values));
      });
      shape.points = points.map((p, index) => (moves(index) ? [p[0] + step[0], p[1] + step[1]] : p));
    }
    if (this.drag || this.adding) this.draw();
  }

  release(event) {
    const drag = this.drag;
    this.drag = null;
    if (drag && drag.shape.points !== drag.points) this.listener.moved();
    if (!this.draft.length || event.type === "pointercancel") return;

    const point = this.pointOf(event);
    const repeats = this.isNear(point, this.draft[0]) || this.isNear(point, this.draft.at(-1));
    if (!repeats) this.draft.push(point);
    if (this.adding === "line" ? this.draft.length === 2 : repeats && this.draft.length > 2) this.finish();
    this.draw();
  }

  finish() {
    const points = this.draft;
    this.setMode(null);
    this.listener.added(points);
  }

  drawBoxes() {
    const layer = this.svg.querySelector("#boxes");
    layer.replaceChildren();
    for (const box of this.boxes) {
      const [x, y] = this.toPixels(box);
      const [width, height] = this.toPixels(box.slice(2));
      add(layer, "rect", { x, y, width, height, rx: 3 });
      add(layer, "circle", { cx: x + width / 2, cy: y + (this.anchor === "centre" ? height / 2 : height), r: 3.5 });
    }
  }

  drawLabel(group, [x, y], text) {
    const label = add(group, "text", { y: clamp(y, 12, this.svg.clientHeight - 12) }, text);
    const half = label.getComputedTextLength() / 2 + 4;
    label.setAttribute("x", clamp(x, half, this.svg.clientWidth - half));
  }

  // For a line drawn downwards, "in" is to the right.
  drawArrow(group, [from, to], name) {
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]) || 1;
    const [nx, ny] = [(to[1] - from[1]) / length, (from[0] - to[0]) / length];
    const [x, y] = mean([from, to]);
    const at = (ahead, aside = 0) => [x + nx * ahead - ny * aside, y + ny * ahead + nx * aside];
    add(group, "path", { class: "arrow", d: `M${at(0)}L${at(ARROW)}M${at(ARROW - 9, 8)}L${at(ARROW)}L${at(ARROW - 9, -8)}` });
    this.drawLabel(group, at(ARROW + 14), "in");
    this.drawLabel(group, at(-16 - 4.5 * name.length * Math.abs(nx)), name);
  }

  drawShape(layer, shape, kind, index) {
    const group = add(layer, "g", { class: `shape ${kind}`, "data-index": index });
    const pixels = shape.points.map((point) => this.toPixels(point));
    add(group, "polygon", { class: "outline", points: pixels.join(" ") });
    add(group, "polygon", { class: "reach", points: pixels.join(" ") });
    if (kind === "line" && isLine(shape)) this.drawArrow(group, pixels, shape.name);
    else this.drawLabel(group, mean(pixels), shape.name);
    pixels.forEach(([cx, cy], corner) => {
      add(group, "circle", { class: "reach", cx, cy, r: 8, "data-corner": corner });
      add(group, "circle", { class: "corner", cx, cy, r: 6 });
    });
  }

  draw() {
    const layer = this.svg.querySelector("#shapes");
    layer.replaceChildren();
    // Lines go on top, so that one inside a zone can be grabbed.
    this.shapes.forEach((shape, index) => isLine(shape) || this.drawShape(layer, shape, "zone", index));
    this.shapes.forEach((shape, index) => isLine(shape) && this.drawShape(layer, shape, "line", index));
    if (this.draft.length) {
      const points = this.pointer ? [...this.draft, this.pointer] : this.draft;
      this.drawShape(layer, { name: "", points }, this.adding, -1);
    }
    this.drawBoxes();
  }
}
