// The 3D picture. All places are metres from the scanner, so float32 holds them whatever the file's coordinates.
import * as THREE from "./three.js";

const STRIDE = 6; // see Drawing.points
const FEWEST = 20_000, MOST = 3_000_000; // points in a moving picture
const FRAME_MS = 40, REST_MS = 250, PICK_PIXELS = 8;

const VERTEX = `
  attribute vec3 look; // probability, brightness, glass
  uniform float threshold, ceiling, pixels, spacing;
  uniform bool labelledGhost, after;
  uniform vec3 kept, ghost, glass;
  varying vec3 colour;
  void main() {
    bool isGhost = threshold < 0. ? labelledGhost : look.x > threshold;
    colour = isGhost ? ghost * (.7 + .3 * look.y) : (look.z > .5 ? glass : kept) * (.3 + .7 * look.y);
    bool hidden = isGhost && after || position.z > ceiling;
    gl_Position = hidden ? vec4(2, 2, 2, 1) : projectionMatrix * modelViewMatrix * vec4(position, 1);
    float footprint = spacing * length(position) * projectionMatrix[1][1] / gl_Position.w;
    gl_PointSize = pixels * (clamp(footprint, 1.5, 4.) + (isGhost ? .5 : 0.));
  }`;
const FRAGMENT = "varying vec3 colour; void main() { gl_FragColor = vec4(colour, 1); }";

const css = (name) => new THREE.Color(getComputedStyle(document.body).getPropertyValue(`--${name}`).trim());
const vector = (place) => new THREE.Vector3(...place);
const through = (places) => new THREE.BufferGeometry().setFromPoints(places.map(vector));

function empty(group) {
  for (const each of group.children) {
    each.geometry.dispose();
    each.material.dispose();
  }
  group.clear();
}

export class Scene {
  #camera = new THREE.PerspectiveCamera(50, 1, 0.05, 20_000);
  #clouds = new THREE.Group();
  #panes = new THREE.Group();
  #rays = new THREE.Group();
  #world = new THREE.Scene().add(this.#clouds, this.#panes, this.#rays);
  #uniforms = {
    threshold: { value: -1 }, ceiling: { value: 1e9 }, after: { value: false }, pixels: { value: 1 }, spacing: { value: 0 },
  };
  #table = new Float32Array();
  #marks = [];
  #budget = 200_000;
  #canvas; #tags; #renderer; #controls; #facts; #frame; #rest;

  constructor(canvas, tags) {
    this.#canvas = canvas;
    this.#tags = tags;
    this.#renderer = new THREE.WebGLRenderer({ canvas });
    this.#world.background = css("sky");
    for (const name of ["kept", "ghost", "glass"]) this.#uniforms[name] = { value: css(name).convertLinearToSRGB() };
    this.#camera.up.set(0, 0, 1);
    this.#controls = new THREE.OrbitControls(this.#camera, canvas);
    this.#controls.zoomToCursor = true;
    this.#controls.addEventListener("change", () => this.#draw());
    new ResizeObserver(() => this.#resize()).observe(canvas);
  }

  // With no arguments, show nothing.
  show(facts, table = new Float32Array()) {
    this.#facts = facts;
    this.#table = table;
    [this.#clouds, this.#panes].forEach(empty);
    const split = (facts?.drawnGhosts ?? 0) * STRIDE;
    this.#clouds.add(this.#cloud(table.subarray(0, split), true), this.#cloud(table.subarray(split), false));
    for (const { outline } of facts?.panes ?? []) {
      const fan = outline.slice(2).flatMap((corner, k) => [outline[0], outline[k + 1], corner]);
      const fill = { color: css("glass"), side: THREE.DoubleSide, transparent: true, opacity: 0.15, depthWrite: false };
      this.#panes.add(
        new THREE.Mesh(through(fan), new THREE.MeshBasicMaterial(fill)),
        new THREE.LineLoop(through(outline), new THREE.LineBasicMaterial({ color: css("glass"), depthTest: false, transparent: true })),
      );
    }
    this.annotate();
  }

  // `threshold` previews another than the labels', or is -1. `after` hides the ghosts, and `ceiling` what is above it.
  set(name, value) {
    this.#uniforms[name].value = value;
    this.#draw();
  }

  // Marks are {place, kind, text} and rays {places, kind}, where a kind is a colour of the style sheet.
  annotate(marks = [], rays = []) {
    empty(this.#rays);
    for (const { places, kind } of rays) {
      const style = { color: css(kind), depthTest: false, transparent: true };
      this.#rays.add(new THREE.Line(through(places), new THREE.LineBasicMaterial(style)));
    }
    const scanner = this.#facts?.hasScanner ? [{ place: [0, 0, 0], kind: "scanner", text: "scanner" }] : [];
    this.#marks = [...scanner, ...marks].map(({ place, kind, text }) => {
      const tag = Object.assign(document.createElement("div"), { className: kind });
      if (text) tag.append(Object.assign(document.createElement("span"), { textContent: text }));
      return { place, tag };
    });
    this.#tags.replaceChildren(...this.#marks.map(({ tag }) => tag));
    this.#draw();
  }

  // "whole", "plan", or "eye", which faces the pane with the most ghosts.
  look(from) {
    if (!this.#facts) return;
    const [low, high] = this.#facts.bounds.map(vector);
    low.min(vector([0, 0, 0]));
    high.max(vector([0, 0, 0]));
    const middle = low.clone().lerp(high, 0.5);
    this.#camera.fov = from === "eye" ? 75 : 50;
    this.#camera.updateProjectionMatrix();
    if (from === "eye") {
      const ahead = vector(this.#facts.panes[0]?.centre ?? middle.toArray()).setZ(0);
      this.#camera.position.set(0, 0, 0);
      this.#controls.target.copy(ahead.length() ? ahead : vector([1, 0, 0])).setLength(0.1);
    } else {
      const distance = Math.max(1, low.distanceTo(high)) / Math.min(1, this.#camera.aspect);
      const way = vector(from === "plan" ? [0, -0.001, 1.1] : [-0.3, -0.55, 0.8]);
      this.#camera.position.copy(middle).addScaledVector(way, distance);
      this.#controls.target.copy(middle);
    }
    this.#controls.update();
  }

  centreOn(index) {
    this.#controls.target.fromArray(this.#table, index * STRIDE);
    this.#controls.update();
  }

  // The index of the shown point nearest to a pixel, or -1. Ghosts go first, since they are what one asks about.
  pick(x, y) {
    if (!this.#facts) return -1;
    const table = this.#table, { clientWidth: width, clientHeight: height } = this.#canvas;
    const { after, ceiling } = this.#uniforms, { drawnGhosts, drawn } = this.#facts;
    const m = this.#camera.projectionMatrix.clone().multiply(this.#camera.matrixWorldInverse).elements;
    const nearest = (first, end) => {
      let best = -1, least = PICK_PIXELS ** 2;
      for (let index = first; index < end; index++) {
        const a = table[index * STRIDE], b = table[index * STRIDE + 1], c = table[index * STRIDE + 2];
        const depth = m[3] * a + m[7] * b + m[11] * c + m[15];
        if (depth <= 0 || c > ceiling.value) continue;
        const across = ((1 + (m[0] * a + m[4] * b + m[8] * c + m[12]) / depth) * width) / 2 - x;
        const down = ((1 - (m[1] * a + m[5] * b + m[9] * c + m[13]) / depth) * height) / 2 - y;
        if (across ** 2 + down ** 2 < least) [best, least] = [index, across ** 2 + down ** 2];
      }
      return best;
    };
    const ghost = after.value ? -1 : nearest(0, drawnGhosts);
    return ghost >= 0 ? ghost : nearest(drawnGhosts, drawn);
  }

  #cloud(table, labelledGhost) {
    const buffer = new THREE.InterleavedBuffer(table, STRIDE);
    const geometry = new THREE.BufferGeometry()
      .setAttribute("position", new THREE.InterleavedBufferAttribute(buffer, 3, 0))
      .setAttribute("look", new THREE.InterleavedBufferAttribute(buffer, 3, 3));
    const uniforms = { ...this.#uniforms, labelledGhost: { value: labelledGhost } };
    const material = new THREE.ShaderMaterial({ uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT });
    return Object.assign(new THREE.Points(geometry, material), { frustumCulled: false });
  }

  #resize() {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    this.#renderer.setDrawingBufferSize(width, height, devicePixelRatio);
    this.#uniforms.pixels.value = devicePixelRatio;
    this.#camera.aspect = width / height;
    this.#camera.updateProjectionMatrix();
    this.#draw();
  }

  // At once, as many points as this machine draws smoothly; all of them when things have come to rest.
  // They come shuffled, so the first few are an even sample.
  #draw() {
    clearTimeout(this.#rest);
    this.#frame ??= requestAnimationFrame(() => {
      const share = Math.min(1, this.#budget / (this.#table.length / STRIDE)), started = performance.now();
      this.#frame = null;
      this.#render(share);
      requestAnimationFrame(() => {
        const change = performance.now() - started > FRAME_MS ? 0.6 : share < 1 ? 1.05 : 1;
        this.#budget = Math.min(Math.max(this.#budget * change, FEWEST), MOST);
        if (share < 1 && !this.#frame) this.#rest = setTimeout(() => this.#render(1), REST_MS);
      });
    });
  }

  #render(share) {
    for (const { geometry } of this.#clouds.children) {
      geometry.setDrawRange(0, Math.ceil(share * geometry.attributes.position.count));
    }
    // Fewer rays lie further apart, and their points are drawn larger.
    this.#uniforms.spacing.value = this.#canvas.clientHeight / Math.sqrt(1 + (share * this.#table.length) / STRIDE);
    this.#renderer.render(this.#world, this.#camera);
    for (const { place, tag } of this.#marks) {
      const { x, y, z } = vector(place).project(this.#camera);
      tag.hidden = !(Math.abs(z) < 1);
      Object.assign(tag.style, { left: `${50 + 50 * x}%`, top: `${50 - 50 * y}%` });
    }
  }
}
