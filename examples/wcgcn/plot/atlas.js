"use strict";

// The main picture, where there are too many vertices for an SVG. atlas.cpp writes its data.
function makeAtlas(canvas, { unit, discs, communities, ids, names, numbers, notes }, onPick) {
  const [SEED, CENTRE, WRONG] = [1, 2, 4];

  class Vertex {
    constructor(v) {
      [this.x, this.y, this.rank, this.percent, this.marks] = numbers.slice(5 * v, 5 * v + 5);
      this.index = v;
      this.id = ids[v];
      this.name = names[v] || ids[v];
      this.community = communities[this.rank]?.[0] ?? "";
    }

    get details() {
      return notes[this.index] ?? [
        this.name,
        this.name !== this.id && `id: ${this.id}`,
        this.rank < 0 ? "unreached: no evidence for any community" : `community: ${this.community}`,
        this.marks & SEED ? "labelled" : this.rank >= 0 && `confidence: ${(this.percent / 100).toFixed(2)}`,
        this.marks & CENTRE && "centre of its community",
      ].filter(Boolean).join("\n");
    }
  }

  const items = ids.map((_, v) => new Vertex(v));
  const byLook = new Map(); // Changing the brush costs more than a dot does.
  for (const item of items) {
    const look = `${communities[item.rank]?.[1] ?? "#999999"} ${Math.round(item.percent / 10)}`;
    (byLook.get(look) ?? byLook.set(look, []).get(look)).push(item);
  }
  const marked = items.filter((item) => item.marks !== 0);
  const [left, top, right, bottom] = discs.reduce(([a, b, c, d], [x, y, r]) =>
    [Math.min(a, x - r), Math.min(b, y - r), Math.max(c, x + r), Math.max(d, y + r)], [0, 0, 0, 0]);

  const pen = canvas.getContext("2d");
  const view = { x: 0, y: 0, scale: 1 };
  let chosen = null;
  const fitting = () => 0.94 * Math.min(canvas.clientWidth / (right - left), canvas.clientHeight / (bottom - top));
  const screenX = (x) => canvas.clientWidth / 2 + (x - view.x) * view.scale;
  const screenY = (y) => canvas.clientHeight / 2 + (y - view.y) * view.scale;

  function drawDots(strength, test) {
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    const size = Math.max(1, 0.86 * unit * view.scale);
    const [x0, y0] = [screenX(0), screenY(0)];
    for (const [look, alike] of byLook) {
      const [colour, tenths] = look.split(" ");
      pen.fillStyle = colour;
      pen.globalAlpha = strength * (0.2 + 0.8 * (tenths / 10) ** 2);
      for (const item of alike) {
        const [x, y] = [x0 + item.x * view.scale, y0 + item.y * view.scale];
        if (x < -size || y < -size || x > width + size || y > height + size || !test(item)) continue;
        if (size < 6) pen.fillRect(x - size / 2, y - size / 2, size, size);
        else pen.beginPath(), pen.arc(x, y, size / 2, 0, 7), pen.fill();
      }
    }
    pen.globalAlpha = 1;
  }

  function ring(item, least, colour, width) {
    pen.beginPath();
    pen.arc(screenX(item.x), screenY(item.y), Math.max(least, 0.5 * unit * view.scale + least / 3), 0, 7);
    [pen.strokeStyle, pen.lineWidth] = [colour, width];
    pen.stroke();
  }

  function write(words, x, y, font) {
    Object.assign(pen, { font, textAlign: "center", textBaseline: "middle", lineJoin: "round",
                         strokeStyle: "white", lineWidth: 3, fillStyle: "#111" });
    pen.strokeText(words, x, y);
    pen.fillText(words, x, y);
  }

  function draw() {
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    drawDots(chosen ? 0.15 : 1, () => true);
    if (chosen) drawDots(1, (item) => chosen.has(item));
    const isClose = unit * view.scale > 8;
    for (const item of marked) {
      if (item.marks & SEED && (isClose || marked.length < 1500)) ring(item, 2.5, "black", 1.2);
      if (item.marks & WRONG) ring(item, 5, "#e00000", 1.5);
      if (item.marks & CENTRE && isClose) write("★", screenX(item.x), screenY(item.y), "16px sans-serif");
    }
    for (const item of chosen?.size <= 200 ? chosen : []) ring(item, 7, "black", 2);
    for (const [x, y, radius, title] of discs) {
      if (radius * view.scale > 6 + 2 * title.length) write(title, screenX(x), screenY(y), "bold 14px sans-serif");
    }
  }

  let isDue = false;
  function look(x, y, scale) {
    Object.assign(view, { x, y, scale });
    if (!isDue) requestAnimationFrame(() => { isDue = false; draw(); });
    isDue = true;
  }

  function pointed(event) {
    const box = canvas.getBoundingClientRect();
    return { x: view.x + (event.clientX - box.x - box.width / 2) / view.scale,
             y: view.y + (event.clientY - box.y - box.height / 2) / view.scale };
  }

  function itemAt(event) {
    const { x, y } = pointed(event);
    let [nearest, least] = [null, Math.max(0.6 * unit, 4 / view.scale) ** 2];
    for (const item of items) {
      const square = (item.x - x) ** 2 + (item.y - y) ** 2;
      if (square < least) [nearest, least] = [item, square];
    }
    return nearest;
  }

  canvas.addEventListener("wheel", (event) => {
    const scale = Math.max(fitting(), Math.min(40 / unit, view.scale * Math.exp(-event.deltaY / 400)));
    if (scale === view.scale) return; // Leaves the wheel to scroll the page.
    event.preventDefault();
    const at = pointed(event);
    look(at.x - ((at.x - view.x) * view.scale) / scale, at.y - ((at.y - view.y) * view.scale) / scale, scale);
  }, { passive: false });

  let dragged = 0;
  canvas.addEventListener("pointerdown", () => { dragged = 0; });
  canvas.addEventListener("pointermove", (event) => {
    if (event.buttons !== 1) return;
    dragged += Math.hypot(event.movementX, event.movementY);
    look(view.x - event.movementX / view.scale, view.y - event.movementY / view.scale, view.scale);
  });
  canvas.addEventListener("click", (event) => dragged < 4 && onPick(itemAt(event)?.community));

  const showAll = () => look((left + right) / 2, (top + bottom) / 2, fitting());
  canvas.addEventListener("dblclick", showAll);
  addEventListener("resize", showAll);
  showAll();
  draw();

  return {
    items,
    itemAt,
    pick(found) {
      chosen = found && new Set(found.map((index) => items[index]));
      showAll();
    },
    reveal(index) {
      look(items[index].x, items[index].y, 12 / unit);
      const box = canvas.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },
  };
}
