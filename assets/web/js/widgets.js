// Buttons, choices and pictures.

import { ICON_PATHS } from "../art/icons.js";
import { notify } from "./announcer.js";
import { h } from "./dom.js";
import { keepsFailing, send } from "./socket.js";
import { redraw, state } from "./state.js";
import { cardNames, tr } from "./text.js";

/** @type {Record<string, string>} */
const ICONS = {
  ...ICON_PATHS,
  menu: "M4 6.5H20M4 12H20M4 17.5H20",
  download: "M12 4V15M7 10.5L12 15.5L17 10.5M5 20H19",
  chat: "M4 5H20V16.5H11L6.5 20.5V16.5H4ZM8 9H16M8 12.5H13",
};
const BACK = 53;

/** @param {string} name */
export function icon(name) {
  return h(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: ICONS[name] }),
  );
}

/**
 * A button with a `refusal` stays reachable, and says why when it is pressed.
 * @param {string} id
 * @param {string} label
 * @param {() => void} press
 * @param {{look?: string, icon?: string, bare?: boolean, note?: string, refusal?: string,
 *   shortcut?: string, props?: Props, picture?: Child, repeatable?: boolean}} [options] `bare` hides
 *   the label, and `repeatable` lets a quick second tap count
 */
export function button(id, label, press, options = {}) {
  function onclick() {
    if (options.refusal) notify(options.refusal);
    else press();
    redraw();
  }
  const props = {
    id,
    type: "button",
    class: `${options.look ?? ""} ${options.bare ? "bare" : ""}`.trim(),
    title: options.bare ? label : null,
    "aria-disabled": options.refusal ? true : null,
    "aria-keyshortcuts": options.shortcut,
    "data-repeatable": options.repeatable ? "" : null,
    onclick,
    ...options.props,
  };
  return h(
    "button.button",
    props,
    options.picture,
    h("span.label", null, options.icon && icon(options.icon), options.bare ? unseen(label) : label),
    options.note && h("small", null, " ", options.note),
  );
}

/**
 * A name that the style sheet sizes by its longest line.
 * @param {string} name
 * @param {{look?: string, wraps?: boolean}} [options]
 */
export function fittedName(name, { look, wraps } = {}) {
  const letters = Math.max(...(wraps ? name.split(" ") : [name]).map((line) => line.length));
  return h("bdi.fitted", { class: look, vars: { letters } }, name);
}

/** @param {string} text for a screen reader alone */
export function unseen(text) {
  return h("span.unseen", null, text);
}

/**
 * A box that the keyboard can scroll too.
 * @param {string} label
 * @param {Child} content
 */
export function scrollBox(label, content) {
  const props = { tabindex: 0, role: "group", "aria-label": label };
  return h("div.lines", props, h("div", null, content));
}

export function outOfReach() {
  return `${tr("page.unreachable")} ${tr("page.still_trying")}`;
}

export function whyOffline() {
  return state.closed || (keepsFailing() ? outOfReach() : tr("together.reconnecting"));
}

/**
 * Send a message, or say that the host is out of reach.
 * @param {object} message
 */
export function request(message) {
  const sent = state.link === "open" && send(message);
  if (sent) state.notice = "";
  else notify(whyOffline());
  return sent;
}

/**
 * One of several, as radio buttons that look like the window's.
 * @template T
 * @param {string} name
 * @param {string} legend
 * @param {[T, string][]} options
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export function choice(name, legend, options, chosen, choose) {
  const radios = options.map(([value, label]) => {
    const onchange = () => {
      choose(value);
      redraw();
    };
    const props = {
      type: "radio",
      name,
      id: `${name}-${value}`,
      checked: value === chosen,
      onchange,
    };
    return h("label", { key: String(value) }, h("input", props), h("span", null, label));
  });
  return h("fieldset.choice", { key: name }, h("legend", null, legend), h("div", null, radios));
}

/**
 * @param {string} id
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 */
export function toggle(id, label, checked, change) {
  const onchange = () => {
    change(!checked);
    redraw();
  };
  return h(
    "label.toggle",
    { key: id },
    label,
    h("input", { id, type: "checkbox", role: "switch", checked, onchange }),
  );
}

/**
 * @param {string} id
 * @param {string} value
 * @param {(value: string) => void} change
 * @param {Props} [props]
 */
export function input(id, value, change, props) {
  /** @param {{target: HTMLInputElement}} event */
  function oninput({ target }) {
    change(target.value);
    redraw();
  }
  return h("input", { id, type: "text", autocomplete: "off", oninput, ...props, value });
}

/**
 * @param {string} selector
 * @param {() => void} submit
 * @param {Child[]} children
 */
export function form(selector, submit, ...children) {
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    submit();
    redraw();
  }
  return h(selector, { onsubmit, novalidate: "" }, children);
}

/** @param {{avatar?: number | null} | null} who nobody for a free seat */
export function avatar(who) {
  const index = who?.avatar;
  if (typeof index !== "number")
    return h("span.avatar.nobody", null, icon(who ? "computer" : "person"));
  return h("span.avatar", { vars: { column: index % 4, row: Math.floor(index / 4) } });
}

/** @param {Card | null} card null for a back */
export function face(card) {
  const cell = card ?? BACK;
  return h("span.face", { vars: { column: cell % 13, row: Math.floor(cell / 13) } });
}

/**
 * Cards that lie still, and are read out as one.
 * @param {Card[]} cards
 */
export function cardRow(cards) {
  const faces = cards.map((card) => h("span.card", null, face(card)));
  return h("span.cards", { role: "img", "aria-label": cardNames(cards) }, faces);
}
