// What the page shows, measured as boxes.

/** Every piece of text that can be seen, with its box and its size in pixels. */
export const textBoxes = (page) =>
  page.evaluate(() => {
    const cut = (box, other) => ({
      left: Math.max(box.left, other.left),
      right: Math.min(box.right, other.right),
      top: Math.max(box.top, other.top),
      bottom: Math.min(box.bottom, other.bottom),
    });
    const pieces = [];
    const add = (element, text, boxes) => {
      if (!text.trim() || !element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return;
      const size = Number.parseFloat(getComputedStyle(element).fontSize) * zoomOf(element);
      for (const whole of boxes) {
        // A line's box is taller than its letters.
        const [dx, dy] = whole.height > 1.9 * size && !element.matches(".base") ? [0.17 * size, 0] : [0, 0.17 * size];
        let box = { left: whole.left + dx, right: whole.right - dx, top: whole.top + dy, bottom: whole.bottom - dy };
        for (let outer = element; outer !== document.body; outer = outer.parentElement) {
          if (outer instanceof HTMLElement && getComputedStyle(outer).overflowX !== "visible")
            box = cut(box, outer.getBoundingClientRect());
        }
        if (box.right - box.left > 1.5 && box.bottom - box.top > 1.5) pieces.push({ text, size, ...box });
      }
    };
    function zoomOf(element) {
      const matrix = element.getScreenCTM?.();
      return matrix ? Math.hypot(matrix.a, matrix.b) : 1;
    }
    for (const element of document.querySelectorAll("svg text, .katex .base, select, input[type=text]"))
      add(element, element.value ?? element.textContent, [element.getBoundingClientRect()]);
    const nodes = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
    while (nodes.nextNode()) {
      const { parentElement, textContent } = nodes.currentNode;
      if (parentElement.closest("svg, .katex, select")) continue;
      const range = document.createRange();
      range.selectNode(nodes.currentNode);
      add(parentElement, textContent, range.getClientRects());
    }
    return pieces;
  });

export function overlaps(boxes) {
  const share = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return boxes.flatMap((a, i) => boxes.slice(i + 1).flatMap((b) => (share(a, b) ? `“${a.text}” on “${b.text}”` : [])));
}

/** The visible controls that are under 44 px either way. A checkbox counts with its label, and a phrase in a sentence does not count. */
export const smallTargets = (page) =>
  page.locator(":is(button, select, summary, input):visible:not(article p *)").evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { width, height } = (
        control.type === "checkbox" ? control.closest("label") : control
      ).getBoundingClientRect();
      return Math.min(width, height) < 43.5 ? `${control.ariaLabel ?? control.textContent}: ${width}×${height}` : [];
    }),
  );
