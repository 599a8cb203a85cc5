// The screens outside the club: giving a name, waiting to be let in, and being shown out.

import { classes, h } from "../dom.js";
import { languageChoice } from "../menu.js";
import { chooseMember, comeBack, knock, linkKey, withdrawClaim } from "../session.js";
import { state } from "../state.js";
import { tr } from "../text.js";
import { avatar, button, form, input, outOfReach } from "../widgets.js";

const AVATARS = 16;
const typed = { name: "", key: "", avatar: Math.floor(Math.random() * AVATARS) };

export function logo() {
  return h(
    "h1.logo",
    { tabindex: -1 },
    h("img", { src: "art/logo.webp", alt: "Kıraathane", width: 720, height: 212 }),
  );
}

/** @param {Child[]} content */
function outside(...content) {
  return h("main.room.outside", null, h("div.column", null, logo(), h("div.panel", null, content)));
}

export function door() {
  /** @param {boolean} claim */
  const enter = (claim) => knock({ ...typed, key: linkKey() || typed.key.trim(), claim });
  /** @param {string} name */
  const typeName = (name) => {
    typed.name = name;
    state.nameTaken = false;
  };
  const nextFace = () => (typed.avatar = (typed.avatar + 1) % AVATARS);
  return outside(
    form(
      "form.stack",
      () => enter(false),
      h("label", { for: "name" }, tr("page.your_name")),
      h(
        "div.row",
        null,
        button("avatar", tr("page.next_avatar"), nextFace, {
          bare: true,
          repeatable: true,
          look: "portrait",
          picture: avatar(typed),
        }),
        input("name", typed.name, typeName, {
          autocomplete: "nickname",
          autocapitalize: "words",
          enterkeyhint: "go",
          "aria-describedby": "door-error",
        }),
      ),
      !linkKey() && [
        h("label", { for: "key" }, tr("page.key")),
        input("key", typed.key, (key) => (typed.key = key), {
          autocapitalize: "characters",
          spellcheck: false,
        }),
      ],
      h("p.error", { id: "door-error" }, state.doorError),
      // Above the other button, which so stays under a finger that taps twice.
      state.nameTaken &&
        button("claim", tr("member.claim"), () => enter(true), {
          look: "primary",
          note: tr("member.claim_note"),
        }),
      h(
        "button.button.large",
        { id: "enter", class: classes({ primary: !state.nameTaken }) },
        tr(state.link === "none" ? "page.enter" : "together.connecting"),
      ),
    ),
    languageChoice(),
  );
}

export function connecting() {
  return outside(
    h("p", { role: "status" }, state.link === "lost" ? outOfReach() : tr("together.connecting")),
  );
}

/** @param {{name: string, number: number}} claim */
export function claimWait({ name, number }) {
  return outside(
    h("p", null, tr("member.waiting", { name })),
    h("p.claim-number", { id: "claim-number" }, String(number)),
    state.link === "lost" && h("p.error", { role: "status" }, outOfReach()),
    button("withdraw", tr("ui.cancel"), withdrawClaim),
  );
}

/** @param {{own: string, other: string}} names */
export function whichMember({ own, other }) {
  return outside(
    h("h2", null, tr("member.switch_title")),
    h("p", null, tr("member.switch_body", { name: own, other })),
    button("switch", tr("member.switch", { name: other }), () => chooseMember(true), {
      look: "danger",
    }),
    button("stay", tr("member.stay", { name: own }), () => chooseMember(false), {
      look: "primary large",
    }),
  );
}

export function farewell() {
  return outside(
    h("p", null, state.farewell),
    button("here", tr("page.play_here"), comeBack, { look: "primary large" }),
  );
}
