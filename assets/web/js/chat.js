// Chat, at a table or in the lobby.

import { announce } from "./announcer.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { settings } from "./settings.js";
import { redrawSoon, state } from "./state.js";
import { tr } from "./text.js";
import { button, form, input, request, scrollBox } from "./widgets.js";

const KEPT_LINES = 100;
const LONGEST_LINE = 200;
const BUBBLE_TIME = 5000;
const REPLY_AFTER = 2500;

/** @type {Said[]} */
let lines = [];
/** @type {Said[]} */
let bubbles = [];
let unread = 0;
let draft = "";
let lastSent = "";

/** @param {Said[]} earlier */
export function resetChat(earlier) {
  [lines, bubbles, unread] = [earlier, [], 0];
}

/**
 * What was said while the connection was down is heard now.
 * @param {Said[]} latest of which the first few may have been heard already
 */
export function catchUp(latest) {
  // A quick phrase comes in the language of the moment.
  const gist = (/** @type {Said[]} */ some) => some.map((it) => [it.name, it.phrase ?? it.text]);
  let known = Math.min(lines.length, latest.length);
  while (known && `${gist(lines.slice(-known))}` !== `${gist(latest.slice(0, known))}`) known -= 1;
  lines = latest.slice(0, known);
  latest.slice(known).forEach(hear);
}

/** @param {Said} said */
export function hear(said) {
  lines = [...lines.slice(1 - KEPT_LINES), said];
  announce(`${said.name}: ${said.text}`);
  if (state.dialogs.at(-1)?.name === "chat") return;
  if (said.name !== state.you?.name) unread += 1;
  showBubble(said);
}

/**
 * Table talk passes, and is no part of the chat.
 * @param {Said[]} exchange a line, and any reply to it
 */
export function overhear([said, ...replies]) {
  if (!said || !settings.remarks) return;
  announce(`${said.name}: ${said.text}`);
  showBubble({ ...said, isTalk: true });
  redrawSoon();
  const { table } = state.table ?? {};
  setTimeout(() => state.table?.table === table && overhear(replies), REPLY_AFTER);
}

/** @param {Said} said */
function showBubble(said) {
  bubbles = [said];
  setTimeout(() => {
    bubbles = bubbles.filter((each) => each !== said);
    redrawSoon();
  }, BUBBLE_TIME);
}

/** A refused line goes back into the box. */
export function restoreDraft() {
  draft ||= lastSent;
}

/** @param {Said} said */
function line(said) {
  return [h("b", null, h("bdi", null, said.name)), " ", h("bdi", null, said.text)];
}

/** What was just said, for someone whose chat is closed. */
export function chatBubbles() {
  return h(
    "div.bubbles",
    { "aria-hidden": true },
    bubbles.map((said) => h(said.isTalk ? "p.talk" : "p", null, line(said))),
  );
}

export function chatButton() {
  const open = () => {
    unread = 0;
    openDialog({ name: "chat", title: () => tr("together.chat"), body });
  };
  const label = unread ? tr("page.chat.unread", { count: unread }) : tr("together.chat");
  const picture =
    unread > 0 && h("span.unread", { "aria-hidden": true }, String(Math.min(unread, 99)));
  return button("chat", label, open, {
    icon: "chat",
    bare: true,
    look: "quiet",
    shortcut: "C",
    picture,
  });
}

function say() {
  if (draft.trim() && request({ type: "say", text: draft })) [lastSent, draft] = [draft, ""];
}

function body() {
  const phrases = state.phrases.map(({ phrase, text }) => {
    const press = () => {
      lastSent = "";
      if (request({ type: "say", phrase }) && state.table?.page) closeDialog();
    };
    return button(`phrase-${phrase}`, text, press, { look: "quiet" });
  });
  const said = lines.length
    ? lines.map((each) => h("p", null, line(each)))
    : h("p.muted", null, tr("page.chat.empty"));
  const box = {
    "aria-label": tr("together.type_here"),
    placeholder: tr("together.type_here"),
    maxlength: LONGEST_LINE,
    enterkeyhint: "send",
  };
  return [
    scrollBox(tr("together.chat"), said),
    h("div.phrases", null, phrases),
    form(
      "form.row",
      say,
      input("say", draft, (text) => (draft = text), box),
      h("button.button.primary", { id: "send" }, tr("together.send")),
    ),
  ];
}
