const section = document.getElementById("episode");
const one = id => section.querySelector(`#${id}`);
const all = selector => [...section.querySelectorAll(selector)];
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const { runs, signals, colours } = scene;

const PHASE_COLOURS = ["#2f9e8f", "#7b61c9", "#7fae3a", "#e2708f", "#5b7083", "#6cc3e8", "#b5835a", "#c9a7e8"];
const phaseColour = phase => PHASE_COLOURS[phase % PHASE_COLOURS.length];
const LONGEST_GLIDE = 10; // seconds between two places, beyond which a vehicle is not moved between them
const CLOSE_UP = 240; // metres across a map that shows one signal

// The reverse of `pack`.
async function unpack({ data, columns }) {
  const deflated = Uint8Array.from(atob(data), sign => sign.charCodeAt(0));
  const stream = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const values = new Int16Array(bytes.length / 2), rows = values.length / columns;
  for (let i = 0, value = 0; i < values.length; i++) {
    values[i] = value = (value + bytes[i] + (bytes[values.length + i] << 8)) & 0xffff;
  }
  return Array.from({ length: columns }, (_, column) => values.subarray(column * rows, (column + 1) * rows));
}

async function load(run) {
  const [frame, begins, x, y, turn, mood] = await unpack(run.tracks);
  const byFrame = [], length = new Float32Array(frame.length);
  frame.forEach((index, place) => {
    length[place] = begins[place] / 10 || length[place - 1];
    (byFrame[index] ??= []).push(place);
  });
  Object.assign(run.tracks, { byFrame, begins, x, y, turns: turn, mood, length });
  run.lights.columns = await unpack(run.lights);
  run.phases.columns = await unpack(run.phases);
}

const [lanes, stopLines] = await Promise.all([unpack(scene.lanes), unpack(scene.stopLines), ...runs.map(load)]);
const seconds = Math.max(...runs.map(run => run.seconds));
const maps = all(".map"), ground = document.createElement("canvas");
const view = { x: 0, y: 0, zoom: 1 }; // its middle in metres, and its scale beside the first view's
let time = Math.round(seconds / 2), signal = 0, playing = null;

// A context in CSS pixels on a cleared canvas, as sharp as the screen allows.
function prepare(canvas, { clientWidth: width, clientHeight: height } = canvas) {
  const [wide, high] = [width, height].map(size => Math.max(Math.round(size * devicePixelRatio), 1));
  if (canvas.width !== wide || canvas.height !== high) Object.assign(canvas, { width: wide, height: high });
  const pen = canvas.getContext("2d");
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, width, height);
  pen.font = "12px system-ui, sans-serif";
  return { pen, width, height };
}

function stroke(pen, path, colour, width) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.stroke(path);
}

function segment(path, x, y, halfX, halfY) {
  path.moveTo(x - halfX, y - halfY);
  path.lineTo(x + halfX, y + halfY);
  return path;
}

function clock(at) {
  const whole = scene.begin + Math.floor(at);
  return [whole / 3600, whole / 60 % 60, whole % 60].map(part => String(Math.floor(part)).padStart(2, "0")).join(":");
}

// The maps.

const lanePaths = [new Map(), new Map()]; // between junctions and inside them, by width
let lanePath;
lanes[0].forEach((x, i) => {
  const width = lanes[2][i] / 10, paths = lanePaths[lanes[3][i]];
  if (width) lanePath = paths.get(width) ?? paths.set(width, new Path2D()).get(width);
  lanePath[width ? "moveTo" : "lineTo"](x * scene.unit, lanes[1][i] * scene.unit);
});

const firstScale = () => Math.min(maps[0].clientWidth / scene.span[0], maps[0].clientHeight / scene.span[1]);
const scale = () => firstScale() * view.zoom; // pixels a metre

function inMetres({ pen, width, height }) {
  pen.translate(width / 2, height / 2);
  pen.scale(scale(), -scale());
  pen.translate(-view.x, -view.y);
  return 1 / scale();
}

function drawGround() {
  const sheet = prepare(ground, maps[0]), { pen, height } = sheet;
  pen.save();
  const pixel = inMetres(sheet), [between, inside] = lanePaths;
  pen.lineJoin = "round";
  for (const [paths, colour, more] of [[between, colours.kerb, .7], [inside, colours.kerb, .7], [between, colours.road, -.7], [inside, colours.road, 0]]) {
    for (const [width, path] of paths) stroke(pen, path, colour, Math.max(width, 1.6 * pixel) + more * pixel);
  }
  pen.restore();
  const power = 10 ** Math.floor(Math.log10(90 * pixel));
  const metres = power * [5, 2, 1].find(factor => factor * power <= 90 * pixel);
  pen.fillStyle = "#8fa1b3";
  pen.fillRect(16, height - 14, metres / pixel, 2);
  pen.fillText(`${metres.toLocaleString("en")} m`, 16, height - 20);
}

function vehiclePaths({ byFrame, begins, x, y, turns, mood, length, every, turn }, at, pixel) {
  const frame = Math.floor(at / every), part = at / every - frame;
  const paths = colours.moods.map(() => new Path2D()), places = byFrame[frame] ?? [];
  for (const i of places) {
    const next = begins[i + 1] === 0 ? i + 1 : i;
    const bend = (turns[next] - turns[i] + 1.5 * turn) % turn - turn / 2;
    const [from, angle, to] = [0, part, 1].map(share => (turns[i] + share * bend) * 2 * Math.PI / turn);
    // Hermite's curve keeps to both headings, and so rounds a corner where a line would cut it.
    const chord = Math.hypot(x[next] - x[i], y[next] - y[i]), rest = 1 - part;
    const between = (values, along) => scene.unit * (values[i] + part * part * (1 + 2 * rest) * (values[next] - values[i])
      + chord * part * rest * (rest * along(from) - part * along(to)));
    const half = Math.max(length[i], 2.2 * pixel) / 2;
    segment(paths[mood[i]], between(x, Math.cos), between(y, Math.sin), half * Math.cos(angle), half * Math.sin(angle));
  }
  return { paths, driving: places.length, standing: places.filter(i => mood[i]).length };
}

function drawMap(run, canvas) {
  const sheet = prepare(canvas), { pen } = sheet, now = Math.min(time, run.seconds);
  const at = run.tracks.every > LONGEST_GLIDE ? now - now % run.tracks.every : now; // so that the lights match
  pen.drawImage(ground, 0, 0, sheet.width, sheet.height);
  const pixel = inMetres(sheet), { paths, driving, standing } = vehiclePaths(run.tracks, at, pixel);
  paths.forEach((path, mood) => stroke(pen, path, colours.moods[mood], Math.max(2, 1.8 * pixel)));

  const lights = colours.lights.map(() => new Path2D()), tick = Math.floor(at / run.lights.every);
  const [x, y, acrossX, acrossY] = stopLines, half = Math.max(1, pixel / 1.5) / 200;
  run.lights.columns.forEach((shown, i) =>
    segment(lights[shown[tick]], x[i] * scene.unit, y[i] * scene.unit, acrossX[i] * half, acrossY[i] * half));
  lights.forEach((path, light) => stroke(pen, path, colours.lights[light], Math.max(1.4, 3 * pixel)));

  if (signals.length > 1 && pixel > 1) {
    const ring = new Path2D();
    ring.arc(...signals[signal].at.map(units => units * scene.unit), Math.max(40, 12 * pixel), 0, 2 * Math.PI);
    stroke(pen, ring, "#ffffff80", pixel);
  }
  const { every, delay, backlog } = run.figures, figure = canvas.parentElement;
  const look = now < run.seconds ? Math.floor(now / every) : delay.length - 1;
  figure.querySelector(".delay").textContent = `delay ${now < run.seconds ? "so far" : "at the end"} ${delay[look].toFixed(1)} s`;
  figure.querySelector(".counts").textContent = `${driving} driving · ${standing} standing · ${backlog[look]} waiting to enter`;
}

// The charts over time.

function drawHeld() {
  const { pen, width, height } = prepare(one("held"));
  // A mean over a cycle or so, or the lines would be all teeth.
  const curves = runs.map(({ figures: { held, every } }) => {
    const reach = Math.round(Math.max(45, seconds / 200) / every);
    return held.map((_, i) => held.slice(Math.max(i - reach, 0), i + reach + 1)).map(near => near.reduce((a, b) => a + b) / near.length);
  });
  const most = Math.max(1, ...curves.flat());
  curves.forEach((curve, index) => {
    const path = new Path2D(), run = runs[index];
    curve.forEach((held, i) =>
      path.lineTo(width * Math.min(i * run.figures.every, run.seconds) / seconds, height - 2 - (height - 20) * held / most));
    pen.filter = "brightness(1.35)"; // the page's colours are for a white ground
    stroke(pen, path, COLOURS[index], 1.6);
    pen.filter = "none";
  });
  pen.fillStyle = "#8fa1b3";
  pen.fillText(`Vehicles that stand or wait to enter, from 0 to ${Math.round(most).toLocaleString("en")}`, 0, 11);
  pen.fillStyle = "#e8eef4";
  pen.fillRect(clamp(width * time / seconds - .5, 0, width - 1), 16, 1, height);
}

// Each stretch of one phase, or of a change (-1): [phase, start, end].
function stretches({ phases: { columns, every }, seconds: end }) {
  const found = [];
  columns[signal].forEach((phase, tick) => {
    const start = tick * every, last = found.at(-1);
    if (start >= end) return;
    if (last?.[0] === phase) last[2] = Math.min(start + every, end);
    else found.push([phase, start, Math.min(start + every, end)]);
  });
  return found;
}

function timeWindow() {
  const span = Math.min(Number(one("window").value), seconds);
  return { span, from: clamp(time - span / 2, 0, seconds - span) };
}

function drawTimeline() {
  const { pen, width, height } = prepare(one("timeline")), { from, span } = timeWindow();
  const place = at => width * (at - from) / span;
  runs.forEach((run, row) => {
    const top = 46 * row + 20;
    Object.assign(pen, { fillStyle: "#1c2733", textAlign: "left" }).fillText(run.name, 0, top - 5);
    pen.textAlign = "center";
    for (const [phase, start, end] of run.stretches) {
      if (phase < 0 || end < from || start > from + span) continue;
      const left = place(start), wide = place(end) - left;
      Object.assign(pen, { fillStyle: phaseColour(phase) }).fillRect(left, top, wide, 24);
      if (wide > 14) Object.assign(pen, { fillStyle: "#fff" }).fillText(phase, left + wide / 2, top + 16);
    }
  });
  const gap = [10, 60, 120, 300, 600, 1800, 3600, 3 * 3600].find(gap => span / gap < width / 90) ?? 86400 * Math.ceil(span / 864000);
  pen.fillStyle = "#5b6875";
  for (let at = Math.ceil((scene.begin + from) / gap) * gap - scene.begin; at <= from + span; at += gap) {
    pen.fillRect(place(at), height - 23, 1, 5);
    if (place(at) > 28 && place(at) < width - 28) pen.fillText(clock(at), place(at), height - 5);
  }
  Object.assign(pen, { fillStyle: "#1c2733" }).fillRect(clamp(place(time) - 1, 0, width - 2), 16, 2, height - 34);
}

function listPhases() {
  const body = one("phases").tBodies[0];
  body.replaceChildren();
  const addRow = (words, colour, figure) => {
    const row = body.insertRow(), swatch = document.createElement("i");
    swatch.style.background = colour;
    row.insertCell().append(swatch, words);
    for (const run of runs) row.insertCell().append(figure(run));
  };
  const share = phase => run => `${run.phases.shares[signal][phase + 1] ?? 0}%`;
  signals[signal].phases.forEach((words, phase) => addRow(`Phase ${phase}, ${words}`, phaseColour(phase), share(phase)));
  addRow("Yellow and all-red", "#e3e8ed", share(-1));
}

// The controls.

function show(at = time) {
  time = clamp(at, 0, seconds);
  one("time").value = time;
  one("clock").value = clock(time);
  runs.forEach((run, index) => drawMap(run, maps[index]));
  drawHeld();
  drawTimeline();
}

function look(change) {
  Object.assign(view, change);
  view.zoom = clamp(view.zoom, .1, 20 / firstScale());
  drawGround();
  show();
}

function choose(index, closeUp) {
  one("signal").selectedIndex = signal = index;
  for (const run of runs) run.stretches = stretches(run);
  listPhases();
  const [x, y] = signals[signal].at.map(units => units * scene.unit);
  look(closeUp ? { x, y, zoom: maps[0].clientHeight / CLOSE_UP / firstScale() } : {});
}

function play(now, before = now) {
  show(time + one("speed").value * Math.min(now - before, 250) / 1000);
  playing = time < seconds ? requestAnimationFrame(next => play(next, now)) : null;
  one("play").textContent = playing ? "Pause" : "Play";
}

one("play").onclick = () => {
  cancelAnimationFrame(playing);
  if (!playing && time >= seconds) time = 0;
  playing = playing ? null : requestAnimationFrame(play);
  one("play").textContent = playing ? "Pause" : "Play";
};
one("time").oninput = event => show(event.target.valueAsNumber);
one("held").onclick = event => show(Math.round(seconds * event.offsetX / event.target.clientWidth));
one("timeline").onclick = event => {
  const { from, span } = timeWindow();
  show(Math.round(from + span * event.offsetX / event.target.clientWidth));
};
one("window").onchange = () => show();
one("signal").onchange = event => choose(event.target.selectedIndex, true);
one("in").onclick = () => look({ zoom: view.zoom * 1.6 });
one("out").onclick = () => look({ zoom: view.zoom / 1.6 });
one("whole").onclick = () => look({ x: 0, y: 0, zoom: 1 });

for (const map of maps) {
  let dragged = 0;
  map.onpointerdown = event => { dragged = 0; map.setPointerCapture(event.pointerId); };
  map.onpointermove = ({ pointerId, movementX, movementY }) => {
    if (!map.hasPointerCapture(pointerId)) return;
    dragged += Math.hypot(movementX, movementY);
    look({ x: view.x - movementX / scale(), y: view.y + movementY / scale() });
  };
  map.onclick = ({ offsetX, offsetY }) => {
    const x = view.x + (offsetX - map.clientWidth / 2) / scale(), y = view.y - (offsetY - map.clientHeight / 2) / scale();
    const distances = signals.map(({ at }) => Math.hypot(at[0] * scene.unit - x, at[1] * scene.unit - y));
    const least = Math.min(...distances);
    if (dragged < 4 && least < Math.max(30, 20 / scale())) choose(distances.indexOf(least), true);
  };
}
for (const row of all("[data-signal]")) {
  const index = signals.findIndex(({ index }) => index === Number(row.dataset.signal));
  if (index >= 0) row.onclick = () => { choose(index, true); section.scrollIntoView({ behavior: "smooth" }); };
}
runs.forEach((_, index) => all(`.run${index}`).forEach(mark => { mark.style.background = COLOURS[index]; }));

choose(0, false);
new ResizeObserver(() => look({})).observe(maps[0]);
section.dataset.ready = true;
