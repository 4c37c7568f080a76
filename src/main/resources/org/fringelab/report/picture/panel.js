const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const element = (tag, text = "", className = "") => Object.assign(document.createElement(tag), { textContent: text }, className && { className });
const count = (n) => n.toLocaleString("en-US");
const cost = (packed) => spell(units(packed));
const ENTRIES_SHOWN = 8;
const [FRONTIER, ...RAMPS] = [[data.frontier], ...data.ramps].map((ramp) => ramp.map((css) => pixel(parseInt(css.slice(1), 16))));

// Spells a cost as Recording.java does: every digit before the point, and six in all.
function spell(inUnits) {
  const value = inUnits / data.unit;
  return value.toLocaleString("en-US", value < 1e5 ? { maximumSignificantDigits: 6, useGrouping: false } : { maximumFractionDigits: 0, useGrouping: false });
}

// One search: its view, what it is doing, and what it holds.
class Panel {
  constructor(search, background, camera) {
    Object.assign(this, { search, camera, pointer: null });
    this.root = document.querySelector("main").appendChild(byId("panel").content.firstElementChild.cloneNode(true));
    this.part("h2").textContent = search.label;
    const view = (this.view = background ? new RasterView(this.part(".scene"), data.view, background) : new GraphView(this.part(".scene"), data.view));
    this.routes = ["route", "route backward"].map((classes) => svg(view.lines, "polyline", { class: classes }));
    const marked = background && !data.view.bins;
    this.ends = marked ? ["goal", "start"].map((end) => [nodeMark(view.svg, view.radius, end === "goal", "node end"), data.view[end]]) : [];
    this.diamond = nodeMark(background ? view.svg : view.lines, (background ? 1 : 1.25) * view.radius, true, "meeting");
    this.ring = nodeMark(view.svg, 1.4 * view.radius, false, "at");
    this.replay = new Replay(search, view.places);
    camera.follow(this.part(".scene"), (pointer) => {
      this.pointer = pointer;
      this.tell();
    });
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  show(done) {
    const { replay, search } = this;
    replay.seek(done);
    this.draw();
    this.part(".counts").textContent = this.counts().join(", ");
    this.part(".said").textContent = replay.over ? this.outcome() : done > 0 ? this.say(done - 1) : "Ready.";
    this.part(".said").classList.toggle("over", replay.over);
    this.part("dl").replaceChildren(...(replay.over ? [] : this.holdings()));
    this.tell();
  }

  draw() {
    const { replay, search, view, camera } = this;
    const { tallies, over, done } = replay;
    const byOrder = byId("shade").value === "ORDER";
    view.svg.setAttribute("viewBox", camera.box.join(" "));
    view.paint(tallies, (place) => {
      if (tallies.expansions[place] === 0) return data.view.bins ? null : FRONTIER[0];
      const share = byOrder
        ? (tallies.order[place] - 1) / Math.max(1, search.distinct - 1)
        : Math.log(tallies.expansions[place]) / Math.log(data.mostRepeats);
      const ramp = RAMPS[tallies.backward[place]];
      return ramp[Math.round(Math.min(1, share) * (ramp.length - 1))];
    }, camera);

    const centre = (place) => (place >= 0 ? view.centre(place) : null);
    const lines = over ? [search.path, []] : replay.branches().map((branch) => branch.map((at) => centre(search.steps.place[at])));
    this.routes.forEach((route, i) => route.setAttribute("points", lines[i].filter(Boolean).join(" ")));
    for (const [mark, place] of this.ends) this.put(mark, centre(place));
    this.put(this.diamond, over ? search.meeting?.at : centre(replay.meeting), "rotate(45)");
    this.put(this.ring, over ? null : centre(search.steps.place[done - 1]));
  }

  put(mark, at, turn = "") {
    mark.style.display = at ? "" : "none";
    const scale = this.view.marksKeepTheirSize ? 1 / this.camera.zoom : 1;
    if (at) mark.setAttribute("transform", `translate(${at}) scale(${scale}) ${turn}`);
  }

  counts() {
    const { over, expanded, iteration, limit, bound, alternative } = this.replay;
    if (over && this.search.whole) return [`${count(this.search.expanded)} expanded`];
    const parts = [`${count(expanded)}${this.search.whole ? ` of ${count(this.search.expanded)}` : ""} expanded`];
    if (iteration > 0) return [...parts, `iteration ${count(iteration)}`, `limit ${cost(bound === NONE ? limit : bound)}`];
    return bound === NONE ? parts : [...parts, `bound ${this.boundText(bound)}`, `best alternative ${this.alternativeText(alternative)}`];
  }

  // No path costs 2^56 units, so a bound above that is none.
  boundText(bound) {
    return units(bound) > 2 ** 56 ? "∞" : cost(bound);
  }

  alternativeText(f) {
    return units(f) === Infinity ? "none" : cost(f);
  }

  outcome() {
    const { answered, outcome, meeting } = this.search;
    return `${answered ? "Done" : "Unfinished"}: ${outcome}.${meeting ? ` The two directions met at ${meeting.name}.` : ""}`;
  }

  say(at) {
    const { steps, names } = this.search;
    const [name, g, f] = [names[steps.state[at]], steps.g[at], steps.f[at]];
    const side = this.search.bidirectional ? (steps.backward[at] ? "Backward. " : "Forward. ") : "";
    switch (steps.kind[at]) {
      case ITERATE:
        return `The limit is now ${this.boundText(f)}.`;
      case EXPAND:
        return `${side}Expand ${name}, with g = ${cost(g)}${f === NONE ? "" : ` and f = ${cost(f)}`}.`;
      case REACH:
        return `${side}Reach ${name} from ${names[steps.parent[at]]}, with g = ${cost(g)} and f = ${cost(f)}.`;
      case BACK_UP:
        return `Back up from ${name}${f === NONE ? "" : `, with f = ${cost(f)}`}.`;
      case PUT_OFF:
        return `Move ${name} to later: its f is ${cost(f)}.`;
      case BOUND:
        return `From here on f may not exceed ${this.boundText(f)}${units(g) === Infinity ? "" : `; the best alternative has f = ${cost(g)}`}.`;
      case MEET:
        return `The two directions meet at ${name}, on a path of cost ${cost(g)}.`;
    }
  }

  // Returns the solver's lists. If it tells of none, the path to the node that it is expanding stands in their place.
  holdings() {
    const { steps, listNames } = this.search;
    if (listNames.length === 0) {
      const branch = this.replay.branches()[steps.backward[this.replay.done - 1] ?? 0];
      const entries = branch.slice(0, ENTRIES_SHOWN).map((at) => ({ state: steps.state[at], f: steps.f[at] }));
      return this.listing({ name: "path, deepest first", size: branch.length, entries });
    }
    const { lists, expansion } = this.replay.lists();
    const when = expansion === undefined ? [] : [element("p", `The lists as they were at expansion ${count(expansion)}.`, "note")];
    return [...lists.flatMap((list) => this.listing(list)), ...when];
  }

  listing({ name, size, entries }) {
    const list = element("dd");
    for (const { state, f } of entries.slice(0, ENTRIES_SHOWN)) {
      list.appendChild(element("span", this.search.names[state])).append(element("small", f === NONE ? "" : cost(f)));
    }
    if (size > list.children.length) list.append("…");
    return [element("dt", `${name} (${count(size)})`), list];
  }

  // Says what has become of the place under the pointer.
  tell() {
    const tip = this.part(".tip");
    const place = this.pointer ? this.view.placeAt(this.camera.point(...this.pointer)) : NONE;
    tip.hidden = place === NONE;
    if (tip.hidden) return;
    const { touched, backward, g, f, order, expansions } = this.replay.tallies;
    const times = expansions[place] === 1 ? "expanded once" : `expanded ${count(expansions[place])} times`;
    const facts = [];
    if (data.view.bins) facts.push(`${count(expansions[place])} expanded`);
    else if (!touched[place]) facts.push("not reached");
    else {
      facts.push(`g = ${cost(g[place])}${backward[place] ? " from the goal" : ""}`);
      if (f[place] !== NONE) facts.push(`f = ${cost(f[place])}`);
      facts.push(...(expansions[place] ? [`order ${count(order[place])}`, times] : ["not expanded"]));
    }
    tip.textContent = `${this.view.name(place)}: ${facts.join(", ")}`;
    tip.classList.toggle("low", this.pointer[1] < 0.2);
  }
}
