// Lists what is wrong with the page's layout as it is now: text that is cut off or spills out of
// its button, and things that lie over one another. An open dialog is judged alone.
() => {
  const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const faults = new Set();
  const name = (e) => `${e.classList[e.classList.length - 1] ?? e.localName} “${(e.ariaLabel ?? e.textContent).slice(0, 30)}”`;
  const lineage = (e) => (e && e !== document.body ? [e, ...lineage(e.parentElement)] : []);
  const seen = (e) =>
    e.checkVisibility({ opacityProperty: !e.matches("input"), visibilityProperty: true }) &&
    lineage(e).every((each) => getComputedStyle(each).clipPath === "none");
  const all = (selector) => [...root.querySelectorAll(selector)].filter(seen);
  const spillsAcross = (a, b) => a.left < b.left - 1 || a.right > b.right + 1;
  const spillsDown = (a, b) => a.top < b.top - 2 || a.bottom > b.bottom + 2;
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });

  const checkWhole = (element, box) => {
    let scrolls = false;
    for (const holder of lineage(element)) {
      const style = getComputedStyle(holder);
      if (style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none") return;
      scrolls ||= style.overflowY === "auto";
      const room = holder.getBoundingClientRect();
      const holds = style.overflowX !== "visible" || holder.matches("button, .floating, .notice");
      if (holds && (spillsAcross(box, room) || (!scrolls && spillsDown(box, room)))) {
        faults.add(`cut off: ${name(element)}`);
      }
    }
    if (spillsAcross(box, { left: 0, right: document.documentElement.clientWidth })) {
      faults.add(`off the screen: ${name(element)}`);
    }
  };
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const range = new Range();
    range.selectNode(texts.currentNode);
    const holder = texts.currentNode.parentElement;
    if (seen(holder) && !holder.closest(".effects")) checkWhole(holder, range.getBoundingClientRect());
  }
  const controls = all("button, a, select, summary, input, [role=slider]");
  controls.forEach((control) => checkWhole(control, control.getBoundingClientRect()));
  for (const field of all("input[type=text]:not([readonly])")) {
    if (field.scrollWidth > field.clientWidth + 1 && field.value.length < 12) {
      faults.add(`cut off: ${name(field)}`);
    }
  }

  const inSight = (e) =>
    lineage(e)
      .filter((each) => each === e || getComputedStyle(each).overflowY !== "visible")
      .map((each) => each.getBoundingClientRect())
      .reduce(common);
  const checkApart = (elements) => {
    const boxes = elements.map(inSight);
    elements.forEach((one, i) =>
      elements.slice(0, i).forEach((other, j) => {
        const shared = common(boxes[i], boxes[j]);
        const nested = one.contains(other) || other.contains(one);
        if (!nested && shared.right - shared.left > 2 && shared.bottom - shared.top > 2) {
          faults.add(`overlap: ${name(one)} and ${name(other)}`);
        }
      }),
    );
  };
  // A slider's own field shares some of its finger-sized height, by design.
  checkApart(controls.filter((control) => !control.closest(".slider-heading, .floating, .draft-buttons")));
  checkApart(all(".floating, .notice, .callout"));
  return [...faults];
}
