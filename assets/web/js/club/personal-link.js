// The member's own link, to keep or to open on another device.

import { notify } from "../announcer.js";
import { openDialog } from "../dialogs.js";
import { byId, h } from "../dom.js";
import { state } from "../state.js";
import { tr } from "../text.js";
import { button } from "../widgets.js";
import { personalLink } from "./membership.js";

export function personalLinkButton() {
  const open = () => openDialog({ name: "personal", title: () => tr("member.link"), body });
  return button("personal", tr("member.link"), open, { icon: "person" });
}

function body() {
  return [
    h("p", null, tr("member.link_about", { name: state.you?.name ?? "" })),
    h("p.link.personal-link", { id: "personal-link", translate: "no" }, personalLink()),
    button("copy", tr("together.copy"), copy, { look: "primary" }),
  ];
}

/** A page on plain http:// has no navigator.clipboard. */
function copy() {
  getSelection()?.selectAllChildren(byId("personal-link"));
  if (document.execCommand("copy")) notify(tr("results.copied"));
}
