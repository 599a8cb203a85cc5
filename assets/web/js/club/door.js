// The screens outside the club: giving a name, waiting to be let in, and being shown out.

import { h } from "../dom.js";
import { languageChoice } from "../menu.js";
import { enter, linkKey } from "../session.js";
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
  const knock = () => enter({ ...typed, key: typed.key.trim() || linkKey() });
  const nextFace = () => (typed.avatar = (typed.avatar + 1) % AVATARS);
  return outside(
    form(
      "form.stack",
      knock,
      h("label", { for: "name" }, tr("page.your_name")),
      h(
        "div.row",
        null,
        button("avatar", tr("page.next_avatar"), nextFace, {
          bare: true,
          look: "portrait",
          picture: avatar(typed),
        }),
        input("name", typed.name, (name) => (typed.name = name), {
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
      h(
        "button.button.primary.large",
        { id: "enter" },
        tr(state.link === "connecting" ? "page.connecting" : "page.enter"),
      ),
    ),
    languageChoice(),
  );
}

export function hallway() {
  return outside(
    h("p", { role: "status" }, state.link === "lost" ? outOfReach() : tr("page.connecting")),
  );
}

export function farewell() {
  return outside(
    h("p", null, state.farewell),
    button("here", tr("page.play_here"), () => enter(null), { look: "primary large" }),
  );
}
