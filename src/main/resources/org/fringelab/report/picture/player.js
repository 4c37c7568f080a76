// The controls. The address ends in #POSITION, or in #POSITION,ZOOM,X,Y once the view is zoomed.
let timeline, panels, camera;
let tick = 0;
let frame = null;
let saving = null;

function go(to) {
  tick = Math.max(0, Math.min(timeline.last, to));
  byId("time").value = Math.floor(tick);
  for (const panel of panels) panel.show(timeline.done(panel.search, Math.floor(tick)));
  const byOrder = byId("shade").value === "ORDER";
  byId("least").textContent = byOrder ? "expanded first" : "1 expansion";
  byId("most").textContent = byOrder ? "last" : `${count(data.mostRepeats)} (log scale)`;
  remember();
}

// Browsers refuse many changes of address in a row, so they are spaced out.
function remember() {
  const save = () => {
    const numbers = [Math.floor(tick), ...(camera.zoom > 1 ? [camera.zoom, camera.x, camera.y] : [])];
    const hash = `#${numbers.map((number) => +number.toFixed(2))}`;
    const changed = hash !== (location.hash || "#0");
    if (changed) history.replaceState(null, "", hash);
    saving = changed ? setTimeout(save, 350) : null;
  };
  if (saving === null) save();
}

function recall() {
  const [position, zoom, x, y] = location.hash.slice(1).split(",").map(Number);
  pause();
  tick = Math.floor(position) || 0;
  camera.set(zoom, x, y);
}

function pause() {
  cancelAnimationFrame(frame);
  frame = null;
  byId("play").textContent = "Play";
}

function play() {
  if (tick === timeline.last) go(0);
  byId("play").textContent = "Pause";
  let before;
  frame = requestAnimationFrame(function advance(now) {
    go(tick + (Math.min(250, now - (before ?? now)) / 1000) * 10 ** byId("speed").value);
    before = now;
    if (tick < timeline.last) frame = requestAnimationFrame(advance);
    else pause();
  });
}

function jump(to) {
  pause();
  go(Math.floor(to));
}

function press(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("select, #speed")) return;
  if (event.key === " " && event.target.matches("button")) return;
  const shift = event.shiftKey && { ArrowLeft: [-0.2, 0], ArrowRight: [0.2, 0], ArrowUp: [0, -0.2], ArrowDown: [0, 0.2] }[event.key];
  const button = {
    Home: "first", ArrowLeft: "back", " ": "play", ArrowRight: "step", n: "iteration", N: "iteration", End: "last",
    "+": "closer", "=": "closer", "-": "further", 0: "fit",
  }[event.key];
  if (shift) camera.pan(...shift);
  else if (button) byId(button).click();
  else return;
  event.preventDefault();
}

function wire(searches) {
  const buttons = {
    first: () => jump(0),
    back: () => jump(tick - 1),
    play: () => (frame === null ? play() : pause()),
    step: () => jump(tick + 1),
    iteration: () => jump(timeline.nextIteration(Math.floor(tick))),
    last: () => jump(timeline.last),
    closer: () => camera.magnify(2),
    further: () => camera.magnify(0.5),
    fit: () => camera.set(1, 0, 0),
  };
  for (const [id, action] of Object.entries(buttons)) byId(id).onclick = action;
  byId("time").max = timeline.last;
  byId("time").oninput = (event) => jump(event.target.valueAsNumber);
  byId("shade").value = data.shade;
  byId("shade").disabled = Boolean(data.view.bins);
  byId("shade").onchange = () => go(tick);
  // At first, the whole takes about half a minute, at no less than two steps a second.
  byId("speed").value = Math.log10(Math.max(2, timeline.last / 30));
  byId("iteration").disabled = !searches.some(({ steps }) => steps.kind.includes(ITERATE));
  document.onkeydown = press;
  window.onhashchange = recall;
  new ResizeObserver(() => go(tick)).observe(panels[0].part(".scene"));
}

async function start() {
  const { raster, bins, nodes } = data.view;
  const look = {
    "--ramp": `linear-gradient(to right, ${data.ramps[0]})`,
    "--backward": `linear-gradient(to right, ${data.ramps[1]})`,
    "--frontier": data.frontier,
    "--path": data.pathColour,
    "--aspect": data.size[0] / data.size[1],
    "--panel": `${nodes ? 1.25 * data.size[0] : 300}px`,
  };
  for (const [name, value] of Object.entries(look)) document.body.style.setProperty(name, value);
  const searches = await Promise.all(data.searches.map(unpack));
  const background = raster && (await RasterView.readBackground(raster));
  byId("both").hidden = !searches.some((search) => search.bidirectional);
  document.body.classList.toggle("bounded", searches.length > 1 && searches.some(({ steps }) => steps.kind.includes(BOUND)));
  byId("ends").hidden = Boolean(bins);
  byId("detail").hidden = !searches.some(({ steps, length }) => length > data.detailedSteps && steps.kind.includes(PUT_OFF));
  timeline = new Timeline(searches);
  camera = new Camera(data.size, Math.max(4, Math.max(raster?.columns ?? 0, raster?.rows ?? 0) / 8), () => go(tick));
  panels = searches.map((search) => new Panel(search, background, camera));
  wire(searches);
  recall();
  byId("loading").remove();
}

const ready = start().catch((error) => {
  byId("loading").textContent = `This browser cannot show the searches: ${error}`;
  throw error;
});
