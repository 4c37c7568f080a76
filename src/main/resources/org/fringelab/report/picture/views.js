// The two ways to draw a view. Each has a number of places, centre(place), placeAt(point), name(place), and
// paint(tallies, colour, camera), where colour(place) gives a pixel. Lines and marks lie in an SVG element on top.
function svg(parent, tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

function nodeMark(parent, radius, isSquare, classes) {
  return isSquare
    ? svg(parent, "rect", { x: -radius, y: -radius, width: 2 * radius, height: 2 * radius, class: classes })
    : svg(parent, "circle", { r: radius, class: classes });
}

// A pixel is a colour's bytes as a canvas holds them: red lowest, then green, blue and opacity.
const pixel = (rgb) => (0xff000000 | ((rgb & 255) << 16) | (rgb & 0xff00) | (rgb >> 16)) >>> 0;
const WHITE = pixel(0xffffff);

class RasterView {
  // Where cells share a screen pixel, a wall counts this many times as much as any other, so that none vanishes.
  static WALL_WEIGHT = 4;

  static async readBackground({ background, columns, rows }) {
    const reader = new Reader(await inflate(background));
    return new Uint32Array(columns * rows).map(() => pixel(0xffffff & ~reader.next()));
  }

  constructor(box, view, background) {
    Object.assign(this, view.raster, { view, background, places: background.length, radius: 6, marksKeepTheirSize: true });
    this.canvas = box.appendChild(document.createElement("canvas"));
    this.cells = document.createElement("canvas");
    this.svg = svg(box, "svg", {});
    this.lines = svg(this.svg, "g", {});
    for (const { text, x, y, anchor } of view.texts ?? []) {
      svg(this.svg, "text", { x, y, style: `text-anchor: ${["start", "middle", "end"][2 * anchor]}` }, text);
    }
    const [x, y, width, height] = this.frame;
    if (view.bins) svg(this.svg, "rect", { x, y, width, height, class: "arc" });
    if (this.columns === 2 * view.bins?.g[2]) svg(this.svg, "rect", { x, y, width: width / 2, height, class: "arc" });
  }

  cellOf(place) {
    return [place % this.columns, Math.floor(place / this.columns)];
  }

  centre(place) {
    const [[x, y, width, height], [column, row]] = [this.frame, this.cellOf(place)];
    return [x + (width * (column + 0.5)) / this.columns, y + (height * (row + 0.5)) / this.rows];
  }

  placeAt([across, down]) {
    const [x, y, width, height] = this.frame;
    const [column, row] = [((across - x) * this.columns) / width, ((down - y) * this.rows) / height].map(Math.floor);
    return column < 0 || column >= this.columns || row < 0 || row >= this.rows ? NONE : row * this.columns + column;
  }

  name(place) {
    const [column, row] = this.cellOf(place);
    const { corner, bins } = this.view;
    if (!bins) return `${corner[0] + column},${corner[1] + row}`;
    const range = ([least, step, , grain], bin) =>
      [...new Set([least + step * bin, least + step * (bin + 1) - grain].map(spell))].join(" to ");
    const backward = column >= bins.g[2];
    const g = range(bins.g, backward ? this.columns - 1 - column : column);
    return `g = ${g}${backward ? " from the goal" : ""}, f = ${range(bins.f, this.rows - 1 - row)}`;
  }

  paint(tallies, colour, camera) {
    const { canvas, cells, background } = this;
    const size = canvas.getBoundingClientRect();
    canvas.width = Math.max(1, Math.round(size.width * devicePixelRatio));
    canvas.height = Math.max(1, Math.round(size.height * devicePixelRatio));
    const [left, top, width, height] = camera.box;
    const [across, down] = [canvas.width / width, canvas.height / height];
    const [x, y] = [(this.frame[0] - left) * across, (this.frame[1] - top) * down].map(Math.round);
    const [wide, high] = [this.frame[2] * across, this.frame[3] * down].map((length) => Math.max(1, Math.round(length)));

    const pixels = background.slice();
    for (let place = 0; place < pixels.length; place++) if (tallies.touched[place]) pixels[place] = colour(place) ?? pixels[place];
    cells.width = Math.min(this.columns, wide);
    cells.height = Math.min(this.rows, high);
    const fitted = cells.width * cells.height < pixels.length ? this.shrink(pixels, cells.width, cells.height) : pixels;
    cells.getContext("2d").putImageData(new ImageData(new Uint8ClampedArray(fitted.buffer), cells.width), 0, 0);
    const context = canvas.getContext("2d");
    context.imageSmoothingEnabled = false;
    context.drawImage(cells, x, y, wide, high);
  }

  // Averages the cells into fewer pixels. A browser's own scaling would skip some rows and columns.
  shrink(pixels, width, height) {
    const sums = new Float32Array(4 * width * height);
    for (let row = 0, place = 0; row < this.rows; row++) {
      const line = Math.floor(((row + 0.5) * height) / this.rows) * width;
      for (let column = 0; column < this.columns; column++, place++) {
        const at = 4 * (line + Math.floor(((column + 0.5) * width) / this.columns));
        const colour = pixels[place];
        const weight = colour !== WHITE && colour === this.background[place] ? RasterView.WALL_WEIGHT : 1;
        for (let channel = 0; channel < 3; channel++) sums[at + channel] += weight * ((colour >> (8 * channel)) & 255);
        sums[at + 3] += weight;
      }
    }
    const bytes = new Uint8ClampedArray(sums.length);
    for (let at = 0; at < sums.length; at++) bytes[at] = (at & 3) === 3 ? 255 : sums[at] / sums[at | 3];
    return bytes;
  }
}

class GraphView {
  constructor(box, view) {
    const { nodes, arcs, radius, start, goal } = view;
    Object.assign(this, { nodes, radius, places: nodes.length });
    this.svg = svg(box, "svg", {});
    for (const arc of arcs) svg(this.svg, "polyline", { class: "arc", points: arc.points.join(" ") });
    this.lines = svg(this.svg, "g", {});
    for (const { label: [x, y], cost } of arcs) svg(this.svg, "text", { class: "cost", x, y }, cost);
    this.marks = nodes.map(({ name, at, label: [x, y] }, place) => {
      const shape = nodeMark(this.svg, radius, place === goal, [start, goal].includes(place) ? "node end" : "node");
      shape.setAttribute("transform", `translate(${at})`);
      svg(this.svg, "text", { x, y: y - 5 }, name);
      return { shape, value: svg(this.svg, "text", { class: "value", x, y: y + 5 }) };
    });
  }

  centre(place) {
    return this.nodes[place].at;
  }

  placeAt([x, y]) {
    return this.nodes.findIndex(({ at }) => Math.hypot(at[0] - x, at[1] - y) <= 1.5 * this.radius);
  }

  name(place) {
    return this.nodes[place].name;
  }

  paint(tallies, colour) {
    this.marks.forEach(({ shape, value }, place) => {
      const fill = tallies.touched[place] ? colour(place) : WHITE;
      shape.style.fill = `rgb(${[0, 8, 16].map((shift) => (fill >> shift) & 255)})`;
      const values = new Set([tallies.firstF[place], tallies.f[place]].filter((f) => f !== NONE));
      value.textContent = [...values].map(cost).join("→");
    });
  }
}
