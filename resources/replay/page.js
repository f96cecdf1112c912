// Shows the frames that cwide/debug/replay/frames.py recorded. Nothing here executes Redcode.
"use strict";

const byId = (id) => document.getElementById(id);
const figure = (number) => number.toLocaleString("en");
const MUTED = "#a5adbb";
const SMALL_FONT = "11px system-ui, sans-serif";

async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(json).json();
}

// Gives the canvas one pixel for each of the screen's, and returns its context.
function blankCanvas(canvas) {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const context = canvas.getContext("2d");
  context.scale(devicePixelRatio, devicePixelRatio);
  context.font = SMALL_FONT;
  return context;
}

// The layers of one frame. Going back begins again from the first frame.
class Position {
  constructor(frames) {
    this.frames = frames;
    this.index = -1;
    this.layers = {};
    for (const [name, changes] of Object.entries(frames[0].layers)) {
      this.layers[name] = new Float64Array(changes.values.length);
    }
  }

  get frame() {
    return this.frames[this.index];
  }

  get atEnd() {
    return this.index === this.frames.length - 1;
  }

  seek(index) {
    if (index < this.index) this.index = -1;
    while (this.index < index) {
      this.index += 1;
      for (const [name, changes] of Object.entries(this.frame.layers)) {
        const layer = this.layers[name];
        forEachChange(changes, (place, value) => (layer[place] = value));
      }
    }
  }
}

function forEachChange({ gaps, values }, visit) {
  let place = 0;
  gaps.forEach((gap, index) => visit((place += gap), values[index]));
}

class CoreMap {
  static RULER = 42;

  constructor(round) {
    this.round = round;
    this.canvas = byId("map");
    this.rows = Math.ceil(round.cell_count / round.columns);
    this.cells = new OffscreenCanvas(round.columns, this.rows).getContext("2d");
    this.image = this.cells.createImageData(round.columns, this.rows);
  }

  address(cell) {
    return (this.round.first_address + cell) % this.round.core_size;
  }

  // Returns the index of the cell under the pointer, or null.
  cellAt(event) {
    const column = Math.floor((event.offsetX - CoreMap.RULER) / this.cellWidth);
    const cell = Math.floor(event.offsetY / this.cellHeight) * this.round.columns + column;
    const inside = column >= 0 && column < this.round.columns;
    return inside && cell >= 0 && cell < this.round.cell_count ? cell : null;
  }

  draw(layers, pointed) {
    const context = blankCanvas(this.canvas);
    const width = this.canvas.clientWidth - CoreMap.RULER;
    this.cellWidth = width / this.round.columns;
    this.cellHeight = Math.min(this.canvas.clientHeight / this.rows, 1.25 * this.cellWidth);
    this.drawRuler(context);
    context.translate(CoreMap.RULER, 0);
    layers.colour.forEach((colour, cell) => {
      this.image.data.set(this.round.palette[colour], 4 * cell);
      this.image.data[4 * cell + 3] = 255;
    });
    this.cells.putImageData(this.image, 0, 0);
    context.imageSmoothingEnabled = this.cellHeight < 1;
    context.drawImage(this.cells.canvas, 0, 0, width, this.rows * this.cellHeight);
    if (this.cellHeight > 4) this.drawGrid(context, width);
    context.fillStyle = context.strokeStyle = "#fff";
    layers.waiting.forEach((waiting, cell) => {
      if (waiting) context.fillRect(...this.box(cell, 0.3));
    });
    if (pointed !== null) context.strokeRect(...this.box(pointed, -0.2));
  }

  // Returns a cell's rectangle, less a share of its size on each side.
  box(cell, inset) {
    const { cellWidth, cellHeight } = this;
    const x = ((cell % this.round.columns) + inset) * cellWidth;
    const y = (Math.floor(cell / this.round.columns) + inset) * cellHeight;
    return [x, y, cellWidth * (1 - 2 * inset), cellHeight * (1 - 2 * inset)];
  }

  drawGrid(context, width) {
    const snapped = (length) => Math.round(length * devicePixelRatio) / devicePixelRatio;
    const hair = 1 / devicePixelRatio;
    context.fillStyle = "#0a0b0e99";
    for (let column = 0; column < this.round.columns; column++) {
      context.fillRect(snapped(column * this.cellWidth), 0, hair, this.rows * this.cellHeight);
    }
    for (let row = 0; row < this.rows; row++) {
      context.fillRect(0, snapped(row * this.cellHeight), width, hair);
    }
  }

  drawRuler(context) {
    const every = [1, 2, 5, 10, 20, 50, 100].find((rows) => rows * this.cellHeight > 36) ?? 500;
    context.fillStyle = MUTED;
    context.textAlign = "right";
    context.textBaseline = "top";
    for (let row = 0; row < this.rows; row += every) {
      const address = this.address(row * this.round.columns);
      context.fillText(address, CoreMap.RULER - 6, row * this.cellHeight, CoreMap.RULER - 6);
    }
  }
}

// One warrior's figures and source.
class WarriorCard {
  constructor(article, warrior) {
    this.article = article;
    this.warrior = warrior;
    this.colour = article.style.getPropertyValue("--colour").trim();
    this.source = article.querySelector(".source");
  }

  shows(line) {
    const top = line.offsetTop - this.source.scrollTop;
    return top >= 0 && top <= this.source.clientHeight - line.offsetHeight;
  }

  reveal(line) {
    if (!this.shows(line)) this.source.scrollTop = line.offsetTop - this.source.clientHeight / 4;
  }

  // Brings a running line into view, unless one is in view or somebody is reading.
  follow() {
    const running = [...this.source.querySelectorAll(".running")];
    if (!running.length || this.source.matches(":hover, :focus")) return;
    if (!running.some((line) => this.shows(line))) this.reveal(running[0]);
  }

  show(frame) {
    const processes = frame.processes[this.warrior];
    const cells = frame.territory[this.warrior];
    const living = `${figure(processes)} ${processes === 1 ? "process" : "processes"},`;
    this.article.classList.toggle("dead", processes === 0);
    this.article.querySelector(".processes").textContent = processes ? living : "dead,";
    this.article.querySelector(".territory").textContent =
      `${figure(cells)} ${cells === 1 ? "cell" : "cells"}`;
  }
}

// Draws the cells that each warrior owns behind the scrubber, with a cross at each death.
function drawChart({ frames, deaths }, cards) {
  const canvas = byId("chart");
  const context = blankCanvas(canvas);
  const floor = canvas.clientHeight - 16;
  const most = Math.max(...frames.map((frame) => Math.max(1, ...frame.territory)));
  const x = (index) => 2 + ((canvas.clientWidth - 4) * index) / Math.max(frames.length - 1, 1);
  const y = (index, warrior) => floor - ((floor - 8) * frames[index].territory[warrior]) / most;
  context.lineWidth = 1.5;
  for (const { colour, warrior } of cards) {
    context.beginPath();
    frames.forEach((_, index) => context.lineTo(x(index), y(index, warrior)));
    context.strokeStyle = colour;
    context.stroke();
    context.lineTo(x(frames.length - 1), floor);
    context.lineTo(x(0), floor);
    context.fillStyle = `${colour}22`;
    context.fill();
  }
  context.fillStyle = MUTED;
  context.fillText("Cells owned", 10, 15);
  // The frames are closer together early in the round, so the axis says which step is where.
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    const index = Math.round(share * (frames.length - 1));
    const label = figure(frames[index].step);
    const left = x(index) + 6 - share * (context.measureText(label).width + 12);
    context.fillText(label, left, floor + 12);
  }
  context.font = "bold 16px system-ui, sans-serif";
  for (const [warrior, step] of deaths) {
    const index = frames.findIndex((frame) => frame.step >= step);
    context.fillStyle = cards[warrior].colour;
    context.fillText("×", x(index) - 14, Math.max(y(index, warrior) - 3, 14));
  }
}

function showLegend(entries) {
  const process = { colours: [[255, 255, 255]], label: "a process" };
  const items = [...entries, process].map(({ colours, label }) => {
    const item = document.createElement("li");
    for (const colour of colours) {
      item.appendChild(document.createElement("i")).style.background = `rgb(${colour})`;
    }
    item.append(` ${label}`);
    return item;
  });
  byId("legend").replaceChildren(...items);
}

class Player {
  constructor(round) {
    this.round = round;
    this.position = new Position(round.frames);
    this.map = new CoreMap(round);
    const articles = [...document.querySelectorAll(".warrior")];
    this.cards = articles.map((article, warrior) => new WarriorCard(article, warrior));
    this.lines = round.origins.map(({ warrior, row }) => this.cards[warrior].source.children[row]);
    this.pointed = null;
    this.animation = null;
    for (const card of this.cards) {
      const firstInstruction = this.lines.find((line) => line.parentElement === card.source);
      card.source.scrollTop = firstInstruction.offsetTop - 26;
    }
    byId("scrubber").max = round.frames.length - 1;
    this.listen();
    this.goTo(0);
  }

  listen() {
    const moveBy = (frames) => () => this.pauseAt(this.position.index + frames);
    const toggle = () => (this.animation ? this.pause() : this.play());
    const keys = {
      " ": toggle,
      ArrowLeft: moveBy(-1),
      ArrowRight: moveBy(1),
      Home: moveBy(-Infinity),
      End: moveBy(Infinity),
    };
    byId("play").onclick = toggle;
    byId("back").onclick = keys.ArrowLeft;
    byId("forward").onclick = keys.ArrowRight;
    byId("scrubber").oninput = (event) => this.pauseAt(event.target.valueAsNumber);
    const canvas = this.map.canvas;
    canvas.onpointermove = canvas.onpointerdown = (event) => this.point(this.map.cellAt(event));
    canvas.onmouseleave = () => this.point(null);
    document.onkeydown = (event) => {
      const hasOwnUse = event.target.matches(event.key === " " ? "button, select" : "select, ol");
      if (event.key in keys && !hasOwnUse && !(event.altKey || event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        keys[event.key]();
      }
    };
    new ResizeObserver(() => {
      drawChart(this.round, this.cards);
      this.showCore();
    }).observe(byId("stage"));
  }

  play() {
    if (this.position.atEnd) this.goTo(0);
    let reached = this.position.index;
    let before = null;
    const advance = (now) => {
      // A tab that was hidden goes on where it was.
      const seconds = Math.min((now - (before ?? now)) / 1000, 0.25);
      before = now;
      reached += seconds * Number(byId("speed").value);
      if (Math.floor(reached) > this.position.index) this.goTo(Math.floor(reached));
      if (this.position.atEnd) this.pause();
      else this.animation = requestAnimationFrame(advance);
    };
    this.animation = requestAnimationFrame(advance);
    byId("play").textContent = "Pause";
  }

  pause() {
    cancelAnimationFrame(this.animation);
    this.animation = null;
    byId("play").textContent = "Play";
  }

  pauseAt(index) {
    this.pause();
    this.goTo(index);
  }

  goTo(index) {
    const { position, round } = this;
    position.seek(Math.max(0, Math.min(index, round.frames.length - 1)));
    const step = `Step ${figure(position.frame.step)} of ${figure(round.frames.at(-1).step)}`;
    byId("step").textContent = step;
    byId("scrubber").value = position.index;
    byId("scrubber").setAttribute("aria-valuetext", step);
    byId("ending").hidden = !position.atEnd;
    document.body.classList.toggle("ended", position.atEnd);
    for (const card of this.cards) card.show(position.frame);
    showLegend(round.legends[position.frame.legend]);
    this.showRuns();
    if (this.pointed === null) for (const card of this.cards) card.follow();
    this.showCore();
  }

  // Counts each line's executions in the margin, and lights the lines run since the last frame.
  showRuns() {
    const { layers, frame, index } = this.position;
    const runs = new Map();
    const running = new Set();
    this.lines.forEach((line, origin) => {
      runs.set(line, (runs.get(line) ?? 0) + layers.executions[origin]);
    });
    if (index > 0) {
      forEachChange(frame.layers.executions, (origin) => running.add(this.lines[origin]));
    }
    for (const [line, count] of runs) {
      line.dataset.runs = count ? figure(count) : "";
      line.classList.toggle("running", running.has(line));
    }
  }

  point(cell) {
    this.pointed = cell;
    const origin = this.position.layers.origin[cell];
    if (origin >= 0) this.cards[this.round.origins[origin].warrior].reveal(this.lines[origin]);
    this.showCore();
  }

  showCore() {
    const { layers } = this.position;
    const cell = this.pointed;
    this.map.draw(layers, cell);
    document.querySelector(".pointed")?.classList.remove("pointed");
    let text = "Point at a cell to read its instruction.";
    if (cell !== null) {
      text = `${this.map.address(cell)}  ${this.round.texts[layers.text[cell]]}`;
      const origin = layers.origin[cell];
      if (origin >= 0) {
        text += `  from ${this.round.origins[origin].place}`;
        this.lines[origin].classList.add("pointed");
      }
    }
    byId("cell").textContent = text;
  }
}

unpack(byId("frames").textContent).then((round) => {
  const player = new Player(round);
  byId("unsupported").hidden = true;
  if (!matchMedia("(prefers-reduced-motion)").matches) player.play();
});
