// The one modal dialog, and what is stacked in it.

import { byId, h, patch } from "./dom.js";
import { liveTable, redraw, state } from "./state.js";
import { turnClock } from "./table/seats.js";
import { tr } from "./text.js";
import { button } from "./widgets.js";

const element = /** @type {HTMLDialogElement} */ (byId("dialog"));
/** @type {Dialog | undefined} */
let shown;

/** @param {Dialog} dialog */
export function openDialog(dialog) {
  state.notice = "";
  state.dialogs.push(dialog);
}

export function closeDialog() {
  state.notice = "";
  state.dialogs.pop();
}

/**
 * @param {Caution} caution
 * @param {() => void} proceed
 * @param {{passing?: boolean, look?: string}} [options]
 */
export function confirm({ title, body, yes }, proceed, { passing, look = "danger" } = {}) {
  const agree = () => {
    state.dialogs = [];
    proceed();
  };
  const described = { "aria-describedby": "question" };
  openDialog({
    name: "confirm",
    passing,
    title: () => title,
    body: () => [
      h("p", { id: "question" }, body),
      h(
        "div.row",
        null,
        button("cancel", tr("ui.cancel"), closeDialog, { props: { ...described, autofocus: "" } }),
        button("agree", yes, agree, { look, props: described }),
      ),
    ],
  });
}

export function drawDialog() {
  const dialog = state.dialogs.at(-1);
  if (!dialog) {
    if (element.open) element.close();
    patch(byId("dialog-content"), null);
    byId("dialog-announcer").replaceChildren(); // Or the next dialog would end with stale news.
  } else {
    const table = liveTable();
    element.className = dialog.name;
    patch(byId("dialog-content"), [
      h(
        "div.dialog-head",
        null,
        h("h2", { id: "dialog-title" }, dialog.title()),
        table && table.seat === table.turn && turnClock(),
        button("close", tr("ui.close"), closeDialog, { icon: "close", bare: true, look: "quiet" }),
      ),
      h("div.dialog-body", { key: dialog.name }, dialog.body()),
      state.notice && h("p.notice", null, state.notice),
    ]);
    if (!element.open) element.showModal();
    else if (dialog !== shown)
      (element.querySelector("button[autofocus]") ?? byId("close")).closest("button")?.focus();
  }
  shown = dialog;
}

element.addEventListener("cancel", (event) => {
  event.preventDefault();
  closeDialog();
  redraw();
});
// A browser may close it all the same, though another sheet lies beneath.
element.addEventListener("close", () => state.dialogs.length && redraw());
element.addEventListener("click", ({ target }) => {
  if (target !== element) return; // Only the backdrop is the dialog itself.
  closeDialog();
  redraw();
});
