"use strict";

// The main picture, where it is an SVG. It and the atlas offer page.js the same three things.
function makeDrawing(picture) {
  const view = picture.viewBox.baseVal;
  const whole = { width: view.width, height: view.height };

  function look(x, y, share) {
    view.width = whole.width * share;
    view.height = whole.height * share;
    view.x = Math.max(0, Math.min(x, whole.width - view.width));
    view.y = Math.max(0, Math.min(y, whole.height - view.height));
  }

  picture.addEventListener("wheel", (event) => {
    const before = view.width / whole.width;
    const share = Math.max(0.03, Math.min(1, before * Math.exp(event.deltaY / 500)));
    if (share === before) return; // Leaves the wheel to scroll the page.
    event.preventDefault();
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(picture.getScreenCTM().inverse());
    look(at.x - ((at.x - view.x) * share) / before, at.y - ((at.y - view.y) * share) / before, share);
  }, { passive: false });

  picture.addEventListener("pointermove", (event) => {
    if (event.buttons !== 1) return;
    const scale = picture.getScreenCTM().a;
    look(view.x - event.movementX / scale, view.y - event.movementY / scale, view.width / whole.width);
  });

  picture.addEventListener("dblclick", () => look(0, 0, 1));

  const marks = [...picture.querySelectorAll("[data-name]:not(path)")];
  return {
    items: marks.map((mark) => mark.dataset),
    pick() {}, // The style sheet does it.
    reveal(index) {
      const box = marks[index].getBoundingClientRect();
      return { x: box.right, y: box.bottom };
    },
  };
}
