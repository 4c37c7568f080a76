// What has become of each place of the view, as in NodeTally.java.
class Tallies {
  constructor(places) {
    this.touched = new Uint8Array(places);
    this.backward = new Uint8Array(places);
    this.order = new Int32Array(places);
    this.expansions = new Float64Array(places);
    [this.g, this.firstF, this.f] = [0, 0, 0].map(() => new Float64Array(places).fill(NONE));
  }

  report(place, backward, g, f) {
    this.touched[place] = 1;
    if (backward !== this.backward[place]) {
      if (this.expansions[place] > 0) return;
      this.backward[place] = backward;
      this.firstF[place] = this.f[place] = NONE;
    }
    if (g !== NONE) this.g[place] = g;
    if (this.firstF[place] === NONE) this.firstF[place] = f;
    if (f !== NONE) this.f[place] = f;
  }

  // Reads how a search ended whose last steps were not kept.
  static read(bytes, places) {
    const tallies = new Tallies(places);
    for (let reader = new Reader(bytes), place = 0, order = 0, g = NONE, f = NONE; reader.more; ) {
      tallies.touched[(place += reader.next())] = 1;
      tallies.backward[place] = reader.next();
      tallies.expansions[place] = reader.next();
      tallies.order[place] = order += reader.next();
      tallies.g[place] = g += reader.next();
      tallies.f[place] = f += reader.next();
      tallies.firstF[place] = f + reader.next();
    }
    return tallies;
  }
}

// The state of one search after some of its steps. It holds only what the solver reported, and knows nothing of the page.
class Replay {
  constructor(search, places) {
    this.search = search;
    this.places = places;
    this.whole = search.whole && Tallies.read(search.whole, places);
    this.rewind();
  }

  rewind() {
    this.done = this.expanded = this.distinct = this.iteration = 0;
    this.limit = this.bound = this.alternative = this.meeting = NONE;
    this.sofar = new Tallies(this.places);
    // For each direction: the last expansion; and for each state, the step that last expanded it.
    this.expanding = [NONE, NONE];
    this.expandedAt = [0, 0].map(() => new Int32Array(this.search.names.length).fill(NONE));
  }

  // Moves to the state after this many steps. One step past the last is the outcome of the whole search.
  seek(done) {
    if (done < Math.min(this.done, this.search.length)) this.rewind();
    for (let at = this.done; at < Math.min(done, this.search.length); at++) this.apply(at);
    this.done = done;
  }

  get over() {
    return this.done > this.search.length;
  }

  get tallies() {
    return (this.over && this.whole) || this.sofar;
  }

  apply(at) {
    const { kind, backward, state, place, g, f } = this.search.steps;
    switch (kind[at]) {
      case ITERATE:
        this.iteration++;
        this.limit = f[at];
        this.bound = this.alternative = this.expanding[0] = this.expanding[1] = NONE;
        return;
      case BOUND:
        this.bound = f[at];
        this.alternative = g[at];
        return;
      case MEET:
        this.meeting = place[at];
        return;
      case PUT_OFF:
        return;
      case BACK_UP:
        this.bound = this.alternative = NONE;
        this.expanding[backward[at]] = this.above(this.expandedAt[backward[at]][state[at]]);
        break;
      case EXPAND:
        this.expanded++;
        this.expanding[backward[at]] = this.expandedAt[backward[at]][state[at]] = at;
    }
    if (place[at] === NONE) return;
    this.sofar.report(place[at], backward[at], g[at], f[at]);
    if (kind[at] === EXPAND && this.sofar.expansions[place[at]]++ === 0) this.sofar.order[place[at]] = ++this.distinct;
  }

  // Returns the last expansion of an expansion's parent.
  above(at) {
    const { parent, backward } = this.search.steps;
    return at === NONE || parent[at] === NONE ? NONE : this.expandedAt[backward[at]][parent[at]];
  }

  // Returns, for each direction, the expansions from the current one back along its parents.
  branches() {
    return this.expanding.map((last) => {
      const branch = new Set();
      for (let at = last; at !== NONE && !branch.has(at); at = this.above(at)) branch.add(at);
      return [...branch];
    });
  }

  // Returns the solver's lists. If they have changed since it was last asked, `expansion` says when that was.
  lists() {
    const { kind, state, f, expansions } = this.search.steps;
    const { step, lists } = this.search.lists.before(this.done);
    const [now, later] = ["now", "later"].map((name) => lists.find((list) => list.name === name));
    for (let at = step + 1; at < this.done; at++) {
      if (kind[at] <= REACH) return { lists: this.search.lists.before(this.done).lists, expansion: countBelow(expansions, step + 1) };
      // A solver cannot be asked in the middle of a scan, so the moves that it reports there are made here.
      if (kind[at] === PUT_OFF && now && later) {
        now.entries = now.entries.filter((entry) => entry.state !== state[at]);
        now.size--;
        if (later.entries.length === later.size++) later.entries.push({ state: state[at], f: f[at] });
      }
    }
    return { lists };
  }
}

// Keeps the searches level by expansions. Round n holds each one's nth expansion and the steps up to its next.
class Timeline {
  constructor(searches) {
    this.searches = searches;
    const rounds = 1 + Math.max(...searches.map((search) => search.steps.expansions.length));
    this.starts = new Float64Array(rounds + 1);
    for (let round = 0; round < rounds; round++) {
      let ticks = 0;
      for (const search of searches) ticks = Math.max(ticks, this.stepsBefore(search, round + 1) - this.stepsBefore(search, round));
      this.starts[round + 1] = this.starts[round] + ticks;
    }
    // A search whose steps are cut shows its outcome only at the very end, when all the others show theirs.
    this.last = this.starts[rounds] + (searches.some((search) => search.whole) ? 1 : 0);
  }

  stepsBefore(search, round) {
    return round === 0 ? 0 : (search.steps.expansions[round - 1] ?? search.length + (search.whole ? 0 : 1));
  }

  // Returns how many steps a search has done at a tick.
  done(search, tick) {
    if (tick === this.last) return search.length + 1;
    const round = Math.max(0, countBelow(this.starts, tick) - 1);
    return Math.min(this.stepsBefore(search, round) + tick - this.starts[round], this.stepsBefore(search, round + 1));
  }

  // Returns the first later tick at which any search begins an iteration, or the last tick.
  nextIteration(tick) {
    const ticks = this.searches.map((search) => {
      const at = search.steps.kind.indexOf(ITERATE, this.done(search, tick));
      const round = countBelow(search.steps.expansions, at);
      return at < 0 ? this.last : this.starts[round] + at + 1 - this.stepsBefore(search, round);
    });
    return Math.min(...ticks);
  }
}
