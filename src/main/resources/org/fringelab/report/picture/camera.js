// The part of the view that all the panels show: a zoom, and a top left corner in the view's own lengths.
class Camera {
  constructor([width, height], mostZoom, moved) {
    Object.assign(this, { width, height, mostZoom, moved, zoom: 1, x: 0, y: 0 });
  }

  get box() {
    return [this.x, this.y, this.width / this.zoom, this.height / this.zoom];
  }

  set(zoom, x, y) {
    const within = (value, least, most) => Math.max(least, Math.min(most, value || 0));
    this.zoom = within(zoom, 1, this.mostZoom);
    this.x = within(x, 0, this.width * (1 - 1 / this.zoom));
    this.y = within(y, 0, this.height * (1 - 1 / this.zoom));
    this.moved();
  }

  // Returns the point of the view that lies at these shares of a panel's width and height.
  point(across, down) {
    return [this.x + (across * this.width) / this.zoom, this.y + (down * this.height) / this.zoom];
  }

  pan(across, down) {
    this.set(this.zoom, ...this.point(across, down));
  }

  // Zooms, and keeps one point of the panel still.
  magnify(factor, across = 0.5, down = 0.5) {
    const [x, y] = this.point(across, down);
    const zoom = Math.max(1, Math.min(this.mostZoom, this.zoom * factor));
    this.set(zoom, x - (across * this.width) / zoom, y - (down * this.height) / zoom);
  }

  // Lets the wheel and the pointer move it from an element, and tells `hover` where the pointer is.
  follow(element, hover) {
    const shares = ({ clientX, clientY }) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return [(clientX - left) / width, (clientY - top) / height];
    };
    let held = null;
    element.addEventListener("wheel", (event) => {
      // Once there is nothing to zoom out of, the wheel scrolls the page.
      if (event.deltaY >= 0 && this.zoom === 1) return;
      event.preventDefault();
      this.magnify(2 ** (-event.deltaY / (event.deltaMode ? 9 : 300)), ...shares(event));
    }, { passive: false });
    element.onpointerdown = (event) => {
      held = shares(event);
      element.setPointerCapture(event.pointerId);
      hover(held);
    };
    element.onpointermove = (event) => {
      const at = shares(event);
      if (held) this.pan(held[0] - at[0], held[1] - at[1]);
      held &&= at;
      hover(at);
    };
    element.onpointerup = element.onpointercancel = () => (held = null);
    element.onpointerleave = () => hover(null);
  }
}
