// The controls, and the talk with the server. Names come from users' files, so they are only ever set as text.
import { Scene } from "./scene.js";
import { explanation, html, invitation, whole } from "./why.js";

const ui = Object.fromEntries([...document.querySelectorAll("[id]")].map((node) => [node.id, node]));
const wanted = { file: 0, stop: 0 }; // and `threshold`, once the slider has moved
let scene, facts, shown, loading = false, framed;

async function get(name, query = {}) {
  const response = await fetch(`${name}?${new URLSearchParams(query)}`).catch(() => {
    throw new Error("The viewer has stopped. Run unghost view again, and open its new address.");
  });
  if (!response.ok) throw new Error(await response.text());
  return name === "points" ? new Float32Array(await response.arrayBuffer()) : response.json();
}

// One load runs at a time. Wishes made meanwhile are met by one more.
async function load(changes) {
  Object.assign(wanted, changes);
  if (loading) return;
  document.body.ariaBusy = loading = true;
  let choice, result;
  do {
    choice = { ...wanted };
    result = await fetchCloud(choice);
  } while (JSON.stringify(choice) !== JSON.stringify(wanted));
  shown = choice;
  present(result);
  document.body.ariaBusy = loading = false;
}

async function fetchCloud(choice) {
  try {
    return { facts: await get("facts", choice), table: await get("points", choice) };
  } catch (error) {
    return { problem: error.message };
  }
}

function present(result) {
  facts = result.facts;
  wanted.stop = facts?.stop ?? wanted.stop;
  scene.show(facts, result.table);
  document.body.classList.toggle("failed", !facts);
  document.title = `${ui.file.options[wanted.file].text} - unghost`;
  ui.problem.textContent = result.problem ?? facts.note;
  ui.where.textContent = facts ? [facts.name, facts.whereabouts].filter(Boolean).join(": ") : "";
  ui.why.replaceChildren(...invitation());
  ui.file.selectedIndex = wanted.file;
  ui.stop.value = wanted.stop + 1;
  ui.previous.disabled = !wanted.stop && !wanted.file;
  ui.next.disabled = !facts?.more && wanted.file === ui.file.length - 1;
  ui.steps.hidden = ui.previous.disabled && ui.next.disabled;
  ui.stops.hidden = !wanted.stop && !facts?.more;
  if (!facts) return;
  ui.kind.textContent = facts.kind;
  ui.glass.textContent = facts.kind === "frame" ? "Glass, which is kept" : "Panes";
  ui.panes.textContent = facts.kind === "frame" ? "" : whole(facts.panes.length);
  const thinned = ` Drawn thinned: ${whole(facts.drawn - facts.drawnGhosts)} kept points and ${whole(facts.drawnGhosts)} ghosts.`;
  ui.scope.textContent = `Counts are of all ${whole(facts.points)} points of this ${facts.kind}.${facts.thinned ? thinned : ""}`;
  ui.thresholds.hidden = facts.threshold === null;
  const dragging = ui.threshold.matches(":active");
  if (!dragging) ui.threshold.value = facts.threshold;
  count(dragging ? ui.threshold.valueAsNumber : facts.threshold);
  cut();
  // A run of sweeps or frames keeps the view, so that changes stand out. Stations lie anywhere.
  const scope = facts.kind === "frame" ? "frames" : `${wanted.file} ${facts.kind === "station" && wanted.stop}`;
  if (scope !== framed) scene.look("whole");
  framed = scope;
}

// At any threshold but the labels' own, this is a preview from their probabilities.
function count(threshold) {
  const preview = threshold !== facts.threshold;
  const ghosts = preview ? facts.ghostsByStep[Math.round(threshold * (facts.ghostsByStep.length - 1))] : facts.ghosts;
  ui.counts.classList.toggle("provisional", preview);
  ui.kept.textContent = whole(facts.points - ghosts);
  ui.ghosts.textContent = whole(ghosts);
  ui.level.textContent = threshold;
  const command = facts.command + (threshold === null ? "" : ` --ghost-threshold ${threshold}`);
  ui.command.replaceChildren(...command.split(/(?<= )/).map((word) => html("span", word))); // No line ends at a hyphen.
  ui.copy.textContent = "Copy";
  scene.set("threshold", preview ? threshold : -1);
}

function cut() {
  const share = ui.ceiling.valueAsNumber, [low, high] = facts?.bounds ?? [];
  scene.set("ceiling", facts && share < 1 ? low[2] + share * (high[2] - low[2]) : 1e9);
}

function showAfter(after) {
  ui.before.ariaPressed = !after;
  ui.after.ariaPressed = after;
  scene.set("after", after);
}

async function ask(index) {
  const about = facts;
  try {
    const told = index < 0 ? { nodes: invitation() } : explanation(await get("why", { ...shown, index }), about);
    if (about !== facts) return;
    ui.why.replaceChildren(...told.nodes);
    scene.annotate(told.marks, told.rays);
  } catch (error) {
    ui.problem.textContent = error.message;
  }
}

function listen(canvas) {
  const toFile = (file) => load({ file: Math.min(Math.max(file, 0), ui.file.length - 1), stop: 0 });
  ui.file.onchange = () => toFile(ui.file.selectedIndex);
  ui.stop.onchange = () => load({ stop: Math.max(0, Math.floor(ui.stop.valueAsNumber || 1) - 1) });
  ui.previous.onclick = () => (wanted.stop ? load({ stop: wanted.stop - 1 }) : toFile(wanted.file - 1));
  ui.next.onclick = () => (facts?.more ? load({ stop: wanted.stop + 1 }) : toFile(wanted.file + 1));
  ui.threshold.oninput = () => count(ui.threshold.valueAsNumber);
  ui.threshold.onchange = ui.threshold.onpointerup = () => {
    const threshold = ui.threshold.valueAsNumber;
    if (threshold !== (wanted.threshold ?? facts.threshold)) load({ threshold });
  };
  ui.copy.onclick = () => navigator.clipboard.writeText(ui.command.textContent).then(() => (ui.copy.textContent = "Copied"));
  ui.before.onclick = () => showAfter(false);
  ui.after.onclick = () => showAfter(true);
  ui.ceiling.oninput = cut;
  for (const from of ["whole", "plan", "eye"]) ui[from].onclick = () => scene.look(from);
  let pressed;
  canvas.onpointerdown = (event) => (pressed = event);
  canvas.onclick = ({ x, y, offsetX, offsetY }) => {
    if (!loading && Math.hypot(x - pressed.x, y - pressed.y) < 4) ask(scene.pick(offsetX, offsetY));
  };
  canvas.ondblclick = ({ offsetX, offsetY }) => {
    const index = scene.pick(offsetX, offsetY);
    if (index >= 0) scene.centreOn(index);
  };
  document.onkeydown = ({ key, ctrlKey, metaKey, target }) => {
    const buttons = { n: ui.next, p: ui.previous, b: ui.after.ariaPressed === "true" ? ui.before : ui.after };
    if (!ctrlKey && !metaKey && target !== ui.file) buttons[key.toLowerCase()]?.click();
  };
}

try {
  const canvas = document.querySelector("canvas");
  scene = new Scene(canvas, ui.tags);
  ui.file.append(...(await get("files")).map((name) => new Option(name)));
  listen(canvas);
  await load();
} catch (error) {
  ui.problem.textContent = scene ? error.message : "This browser has no WebGL 2. For pictures without it, use unghost clean --report.";
  document.body.classList.add("failed");
  document.body.ariaBusy = false;
}
