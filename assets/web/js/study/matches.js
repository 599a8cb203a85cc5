// The member's finished matches.

import { notify } from "../announcer.js";
import { openDialog } from "../dialogs.js";
import { classes, h } from "../dom.js";
import { lookUp } from "../lookups.js";
import { tr } from "../text.js";
import { avatar, button, fittedName } from "../widgets.js";
import { openDeal } from "./deals.js";
import { pagedList } from "./loading.js";
import { openReview } from "./review.js";

const SAVING_TIME = 60_000; // Safari asks first, and reads the file after the answer.

export function openMatches() {
  const list = pagedList(async (offset) => {
    const { matches, more } = await lookUp("matches", { offset });
    return [matches, more];
  });
  const body = () => [
    list.isEmpty()
      ? h("p.muted.loading", null, tr("matches.history.none"))
      : h("ul.tables", null, list.items.map(matchCard)),
    list.foot(),
  ];
  openDialog({ name: "matches", title: () => tr("menu.history"), body });
}

/** @param {Answers["matches"]["matches"][number]} past */
function matchCard({ match, title, detail, players }) {
  const props = { "aria-describedby": `match-${match}` };
  const faces = players.map((player) =>
    h(
      "li",
      { class: classes({ won: player.won }) },
      avatar(player),
      fittedName(player.name, { wraps: true }),
      h("b", null, player.score),
    ),
  );
  return h(
    "li",
    null,
    h("div", { id: `match-${match}` }, h("h3", null, title), h("p.muted.fine-print", null, detail)),
    h("ul.faces", null, faces),
    h(
      "div.row",
      null,
      button(`review-${match}`, tr("replay.review"), () => openReview(match), { props }),
      button(`deals-${match}`, tr("page.deals"), () => openDeal(match, 1), { props }),
      button(`download-${match}`, tr("page.download"), () => download(match), {
        icon: "download",
        bare: true,
        props,
      }),
    ),
  );
}

/** @param {number} match */
export function download(match) {
  lookUp("record", { match }).then(
    ({ name, text }) => {
      const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), SAVING_TIME);
    },
    (/** @type {Error} */ error) => notify(error.message),
  );
}
