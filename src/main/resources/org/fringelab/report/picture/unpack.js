// Reads what PackedSearch.java wrote. The kinds of step are those of TraceStep.StepKind.
const [ITERATE, EXPAND, REACH, BACK_UP, PUT_OFF, BOUND, MEET] = [0, 1, 2, 3, 4, 5, 6];
const NONE = -1;

async function inflate(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

// Reads zigzag varints.
class Reader {
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  get more() {
    return this.at < this.bytes.length;
  }

  next() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (byte < 128) return value % 2 ? -(value + 1) / 2 : value / 2;
    }
  }
}

// Turns a packed cost into the space's units.
function units(cost) {
  const exact = 2 ** 50;
  const value = cost < exact ? cost : exact + (cost - exact) * 2 ** 12;
  return value >= 2 ** 61 ? Infinity : value;
}

async function unpack(packed) {
  const names = JSON.parse(new TextDecoder().decode(await inflate(packed.names)));
  return {
    ...packed,
    names,
    steps: readSteps(new Reader(await inflate(packed.steps)), packed.length, names.length),
    lists: new Lists(await inflate(packed.lists), packed.listNames),
    whole: packed.whole === undefined ? null : await inflate(packed.whole),
  };
}

// Returns the steps in columns, with the index of each expansion.
function readSteps(reader, length, stateCount) {
  const [kind, backward] = [new Uint8Array(length), new Uint8Array(length)];
  const [state, parent, place] = [new Int32Array(length), new Int32Array(length), new Int32Array(length)];
  const [g, f] = [new Float64Array(length), new Float64Array(length)];
  const lastStep = new Int32Array(stateCount).fill(NONE);
  const expansions = [];
  let states = 0;
  for (let at = 0; at < length; at++) {
    const head = reader.next();
    kind[at] = head >> 1;
    backward[at] = head & 1;
    const age = reader.next();
    state[at] = kind[at] === ITERATE || kind[at] === BOUND ? NONE : states - age;
    const expands = kind[at] === EXPAND;
    const base = expands ? lastStep[state[at]] : expansions.length ? expansions[expansions.length - 1] : NONE;
    const first = base === NONE;
    parent[at] = reader.next() + (first ? 0 : expands ? parent[base] : state[base]);
    place[at] = reader.next() + (first ? 0 : place[base]);
    g[at] = reader.next() + (first ? 0 : g[base]);
    f[at] = reader.next() + (first ? 0 : f[base]);
    if (expands || kind[at] === REACH) lastStep[state[at]] = at;
    if (expands) expansions.push(at);
    states = Math.max(states, state[at] + 1, parent[at] + 1);
  }
  return { kind, backward, state, parent, place, g, f, expansions };
}

// Returns how many of some ascending numbers are below the value.
function countBelow(numbers, value) {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

// The solver's lists, at the steps where it was asked for them.
class Lists {
  constructor(bytes, names) {
    Object.assign(this, { bytes, names, steps: [], offsets: [] });
    for (let reader = new Reader(bytes), step = 0; reader.more; ) {
      this.steps.push((step += reader.next()));
      this.offsets.push(reader.at);
      this.read(reader);
    }
  }

  read(reader) {
    const [name, size] = [this.names[reader.next()], reader.next()];
    const entries = [];
    for (let left = reader.next(); left > 0; left--) entries.push({ state: reader.next(), f: reader.next() });
    return { name, size, entries };
  }

  // Returns the last lists that were read within so many steps, and the step that they follow.
  before(done) {
    const end = countBelow(this.steps, done);
    const step = this.steps[end - 1];
    const offsets = this.offsets.slice(countBelow(this.steps, step), end);
    return { step, lists: offsets.map((at) => this.read(new Reader(this.bytes, at))) };
  }
}
