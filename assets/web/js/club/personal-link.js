// The member's own link, to keep or to open on another device.

import { announce } from "../announcer.js";
import { openDialog } from "../dialogs.js";
import { byId, h } from "../dom.js";
import { state } from "../state.js";
import { tr } from "../text.js";
import { button } from "../widgets.js";
import { personalLink } from "./membership.js";

let copied = false;

export function personalLinkButton() {
  const open = () => {
    copied = false;
    openDialog({ name: "personal", title: () => tr("member.link"), body });
  };
  return button("personal", tr("member.link"), open, { icon: "person" });
}

function body() {
  return [
    h("p", null, tr("member.link_about", { name: state.you?.name ?? "" })),
    h("p.link.personal-link", { id: "personal-link", translate: "no" }, personalLink()),
    button("copy", tr(copied ? "results.copied" : "together.copy"), copy, { look: "primary" }),
  ];
}

/** A page on plain http:// has no navigator.clipboard. */
function copy() {
  getSelection()?.selectAllChildren(byId("personal-link"));
  copied = document.execCommand("copy");
  if (copied) announce(tr("results.copied"));
}
