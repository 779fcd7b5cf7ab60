// Why a point has its label: the panel's content, and the marks and rays for the scene.
const ORIGIN = [0, 0, 0];
const CHART = { width: 312, height: 130, top: 16, bottom: 18 };

export const whole = (number) => number.toLocaleString("en");
const metres = (length) => `${length.toFixed(2)} m`;
const coordinates = (position) => position.map((value) => value.toFixed(3)).join(" ");

export function html(name, textContent, className = "") {
  return Object.assign(document.createElement(name), { textContent, className });
}

function svg(name, attributes, ...content) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.append(...content);
  return node;
}

function list(rows) {
  const node = html("dl", "");
  node.append(...rows.flatMap(([term, value, className]) => [html("dt", term, className), html("dd", value)]));
  return node;
}

export function invitation() {
  return [html("p", "Click a ghost, or any other point, to see why it has its label.", "faint")];
}

export function explanation(why, facts) {
  const kind = why.ghost ? "ghost" : "kept";
  const plain = { nodes: [], marks: [{ place: why.place, kind, text: kind }], rays: [] };
  if (facts.hasScanner) plain.rays.push({ places: [ORIGIN, why.place], kind });
  const told = why.waveform ? byWaveform(why.waveform) : why.mirror ? byMirror(why, facts) : plain;
  const heading = [
    html("h2", `${why.ghost ? "Ghost, with" : "Kept, with ghost"} probability ${why.probability.toFixed(3)}`, `key ${kind}`),
    html("p", `At ${coordinates(why.position)}`, "faint"),
  ];
  if (why.ghost && told === plain) heading.push(html("p", "This model names no pane for it."));
  return { ...told, nodes: [...heading, ...told.nodes] };
}

function byMirror({ mirror, place }, facts) {
  const pane = facts.panes[mirror.pane], size = pane.size.map((side) => side.toFixed(1)).join(" × ");
  const range = metres(Math.hypot(...mirror.crossing));
  const evidence = mirror.gap === null
    ? `No kept point lies within ${mirror.reach} m of it: either the scanner had no direct view of that surface, or this point is real.`
    : `The nearest kept point is ${metres(mirror.gap)} from it.`;
  return {
    nodes: [
      html("p", `Its ray meets pane ${mirror.pane + 1} after ${range}. That pane is ${size} m, with ${whole(pane.ghosts)} of the ghosts.`, "key glass"),
      html("p", `Reflected there, the ray ends at the mirror source, ${coordinates(mirror.position)}. ${evidence}`, "key source"),
    ],
    marks: [
      { place: mirror.crossing, kind: "glass", text: `pane ${mirror.pane + 1}` },
      { place: mirror.place, kind: "source", text: "mirror source" },
      { place, kind: "ghost", text: "ghost" },
    ],
    rays: [
      { places: [ORIGIN, mirror.crossing, mirror.place], kind: "source" },
      { places: [mirror.crossing, place], kind: "ghost" },
    ],
  };
}

function byWaveform(waveform) {
  const { ray, echoes } = waveform;
  const rows = echoes.map((echo) => [
    `${echo.label} at ${metres(echo.range)}`,
    `probability ${echo.probability.toFixed(2)}`,
    `key ${echo.label} ${echo.chosen ? "chosen" : ""}`,
  ]);
  return {
    nodes: [html("p", `The waveform of column ${ray[0]}, row ${ray[1]}:`), chart(waveform), list(rows)],
    marks: echoes.map(({ place, label }) => ({ place, kind: label, text: label })),
    rays: [{ places: [ORIGIN, echoes.at(-1).place], kind: "text" }],
  };
}

// Counts against range, to a little beyond the last echo. The scale is a square root, or faint ghosts would not show.
function chart({ counts, ranges, echoes }) {
  const { width, height, top, bottom } = CHART, floor = height - bottom, last = echoes.at(-1);
  const bins = Math.max(2, ranges.findLastIndex((range) => range <= 1.3 * last.range + 2 * last.width) + 1);
  const shown = counts.slice(0, bins), most = shown.reduce((a, b) => Math.max(a, b));
  const near = ranges[0], far = ranges[bins - 1];
  const x = (range) => ((range - near) / (far - near)) * width;
  const y = (count) => floor - Math.sqrt(Math.max(0, count) / most) * (floor - top);
  const unit = 10 ** Math.floor(Math.log10((far - near) / 3));
  const step = unit * [5, 2, 1].find((times) => unit * times <= (far - near) / 3);
  const ticks = Array.from({ length: 10 }, (_, k) => (Math.ceil(near / step) + k) * step).filter((at) => x(at) < width - 30);
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "Counts against range" },
    svg("text", { x: 0, y: 10 }, `counts up to ${+most.toPrecision(4)}, on a square-root scale`),
    ...ticks.flatMap((at) => [
      svg("line", { x1: x(at), x2: x(at), y1: top, y2: height }),
      svg("text", { x: x(at) + 3, y: height - 3 }, `${+at.toPrecision(3)} m`),
    ]),
    ...echoes.map((echo) => {
      const left = x(echo.range - echo.width / 2), across = Math.max(2, x(echo.range + echo.width / 2) - left);
      return svg("rect", { x: left, y: top, width: across, height: floor - top, class: `${echo.label} ${echo.chosen ? "chosen" : ""}` });
    }),
    svg("polyline", { points: shown.map((count, bin) => `${x(ranges[bin])},${y(count)}`).join(" ") }),
  );
}
