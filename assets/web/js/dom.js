// Describing elements, and bringing the document into line. Text only ever becomes text nodes.

const SVG_TAGS = new Set(["svg", "path", "polyline"]);
/** @type {WeakMap<Node, View>} */
const drawn = new WeakMap();

/**
 * `key` tells siblings apart, `vars` sets CSS variables, and `on…` sets a handler.
 * @param {string} selector a tag with its classes, such as `p.note.small`
 * @param {Props | null} [props]
 * @param {Child[]} children
 * @returns {View}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props?.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || null }, children: flatten(children) };
}

/**
 * @param {Child} child
 * @returns {(View | string)[]}
 */
function flatten(child) {
  return Array.isArray(child) ? child.flatMap(flatten) : child ? [child] : [];
}

/** @param {Record<string, unknown>} flags */
export function classes(flags) {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** @param {View | string | undefined} view */
function identity(view) {
  return typeof view === "object"
    ? `${view.tag} ${view.props.key ?? view.props.id ?? view.props.class}`
    : "";
}

/**
 * Elements are kept where they can be, so that focus, typing and a screen reader's place survive.
 * @param {Element} parent
 * @param {Child} content
 */
export function patch(parent, content) {
  const spare = [...parent.childNodes].filter((node) => drawn.has(node) || node instanceof Text);
  const nodes = flatten(content).map((view) => {
    const wanted = identity(view);
    const index = spare.findIndex((node) => identity(drawn.get(node)) === wanted);
    return update(index < 0 ? null : spare.splice(index, 1)[0], view);
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node)
      parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/**
 * @param {Node | null} node
 * @param {View | string} view
 */
function update(node, view) {
  if (typeof view === "string") {
    if (node && node.nodeValue !== view) node.nodeValue = view;
    return node ?? document.createTextNode(view);
  }
  const element = /** @type {HTMLElement} */ (node ?? create(view.tag));
  const before = drawn.get(element)?.props ?? {};
  patch(element, view.children);
  for (const name of Object.keys({ ...before, ...view.props })) {
    setProp(element, name, view.props[name], before[name]);
  }
  drawn.set(element, view);
  return element;
}

/** @param {string} tag */
function create(tag) {
  return SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 * @param {unknown} before
 */
function setProp(element, name, value, before) {
  if (name === "vars") {
    for (const [variable, to] of Object.entries(value ?? {}))
      element.style.setProperty(`--${variable}`, to);
  } else if (name.startsWith("on") || name === "value" || name === "checked") {
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value ?? null);
  } else if (name !== "key" && value !== before) {
    if (value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}
