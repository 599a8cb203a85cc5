// Every text on screen that is cut off, spills out of its box, or lies under something else.
// A card's corner counts as a text. A chat line may end in an ellipsis, a sheet may hide
// the felt, and a passing remark the heading.
() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const style = (element) => getComputedStyle(element);
  const line = (element) => (element ? [element, ...line(element.parentElement)] : []);
  const inSight = (element) =>
    !element.closest(".unseen, .recent, details:not([open]) > :not(summary)") &&
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const isPainted = (element) =>
    style(element).backgroundColor !== "rgba(0, 0, 0, 0)" || element.matches(".avatar, .chips, .tea");
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const meet = (a, b) => ((it) => it.right - it.left > 1 && it.bottom - it.top > 1)(common(a, b));
  const within = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const name = (element) =>
    line(element)
      .filter((each) => each.className && !each.matches("main, body"))
      .slice(0, 3)
      .map((each) => each.getAttribute("class").trim().replaceAll(" ", "."))
      .join(" < ");

  const root = all("dialog[open]")[0] ?? document.body;
  const [texts, range] = [[], new Range()];
  for (const nodes = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); nodes.nextNode(); ) {
    const { data, parentElement: element } = nodes.currentNode;
    if (!data.trim() || !inSight(element)) continue;
    range.selectNode(nodes.currentNode);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // The letters fill about this much of their line.
      const box = { left, right, top: top + height * 0.22, bottom: bottom - height * 0.18 };
      if (right - left > 1) texts.push({ element, box, what: `"${data}"` });
    }
  }
  const faces = ".hand .face, .held.shown .face, .meld .face";
  for (const element of [...root.querySelectorAll(faces)].filter(inSight)) {
    const { left, top, width } = element.getBoundingClientRect();
    const box = { left, top, right: left + width * 0.28, bottom: top + width * 0.6 };
    texts.push({ element, box, what: "a card" });
  }

  const found = new Set();
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets = [sheet];
  const shown = texts.filter((text) => {
    const { element, what } = text;
    const report = (fault) => found.add(`${what} in ${name(element)} ${fault}`);
    let [boxed, scrolls] = [false, false];
    for (const holder of line(element).filter((each) => !each.matches("body, html, #app"))) {
      const { overflowY, position, display } = style(holder);
      const shortened = holder.matches(".bubbles p:not(.talk), .tag i");
      const box = holder.getBoundingClientRect();
      if (overflowY === "auto" || shortened) {
        const sideways = text.box.right > box.right + 1 && !shortened;
        if (sideways) report("runs off sideways");
        const inside = { ...box.toJSON(), bottom: box.bottom - holder.clientTop };
        text.box = common(text.box, inside);
        if (!meet(text.box, inside)) return false;
        scrolls ||= overflowY === "auto";
      } else if (display !== "inline" && !within(text.box, box)) {
        if (overflowY === "hidden") report(`is cut off by ${name(holder)}`);
        else if (isPainted(holder) && !boxed && !scrolls) report(`spills out of ${name(holder)}`);
      }
      boxed ||= isPainted(holder) || position === "absolute";
      if (position === "fixed") break;
    }
    const { left, right, top, bottom } = text.box;
    const foot = element.closest(".room") ? Infinity : innerHeight;
    if (!within(text.box, { left: 0, top: 0, right: innerWidth, bottom: foot }))
      report("is off the screen");
    for (const x of [left + 1.5, (left + right) / 2, right - 1.5]) {
      for (const y of [top + 1.5, bottom - 1.5]) {
        const stack = document.elementsFromPoint(x, y);
        const cover = stack
          .slice(0, stack.findIndex((each) => each.contains(element)) + 1)
          .find((each) => !each.contains(element) && isPainted(each) && inSight(each));
        if (!cover || cover.closest(".cards")?.contains(element)) continue;
        const meant = cover.closest(".interlude, .footer, thead");
        if (cover.closest(".bubbles") && element.closest(".heading")) return false;
        if (meant && !meant.contains(element) && !element.closest(".prompt")) return false;
        report(`is under ${name(cover)}`);
      }
    }
    return true;
  });
  document.adoptedStyleSheets = [];
  shown.forEach((one, index) => {
    for (const other of shown.slice(index + 1)) {
      const cards = one.what === "a card" && other.what === "a card";
      if (!cards && one.element !== other.element && meet(one.box, other.box))
        found.add(`${one.what} in ${name(one.element)} overlaps ${name(other.element)}`);
    }
  });
  return [...found];
};
