// The menu: settings, and at a table its rules, its keys and the ways to leave it.

import { confirm, openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { personalLinkButton } from "./club/personal-link.js";
import { withStudy } from "./lookups.js";
import { changeLanguage } from "./session.js";
import { remember, settings } from "./settings.js";
import { liveTable, state } from "./state.js";
import { isAway } from "./table/moves.js";
import { seen } from "./table/seen.js";
import { openKeys, openLog, openRules } from "./table/reference.js";
import { nameList, tr } from "./text.js";
import { button, choice, request, toggle } from "./widgets.js";

export function languageChoice() {
  return choice(
    "language",
    tr("settings.language"),
    [
      ["tr", "Türkçe"],
      ["en", "English"],
    ],
    settings.language,
    changeLanguage,
  );
}

export function menuButton() {
  const open = () => openDialog({ name: "menu", title: () => tr("page.menu"), body });
  return button("menu", tr("page.menu"), open, {
    icon: "menu",
    bare: true,
    look: "quiet",
    shortcut: "M",
  });
}

function body() {
  const table = liveTable();
  return [
    table && (state.exercise ? exerciseEntries(table, state.exercise) : tableEntries(table)),
    languageChoice(),
    h(
      "div",
      null,
      toggle("sound", tr("page.sound"), settings.sound, (sound) => remember({ sound })),
      toggle("screen-on", tr("page.screen_on"), settings.screenOn, (screenOn) =>
        remember({ screenOn }),
      ),
      toggle("warnings", tr("settings.warnings"), settings.warnings, (warnings) =>
        remember({ warnings }),
      ),
      toggle("remarks", tr("settings.remarks"), settings.remarks, (remarks) =>
        remember({ remarks }),
      ),
      toggle("calm", tr("settings.reduced_motion"), settings.reducedMotion, (reducedMotion) =>
        remember({ reducedMotion }),
      ),
      toggle("four-colour", tr("settings.four_colour"), settings.fourColour, (fourColour) =>
        remember({ fourColour }),
      ),
    ),
    personalLinkButton(),
    table?.page.seal &&
      h(
        "details.fine-print",
        null,
        h("summary", null, tr("page.seal")),
        h("p.muted", null, `${tr("pause.seal")} ${table.page.seal}`),
      ),
  ];
}

/**
 * @param {Table} table
 * @param {Exercise} exercise
 */
function exerciseEntries(table, { leaving, leave }) {
  return h(
    "div.entries",
    null,
    referenceButtons(table),
    button("to-lobby", leaving, leave, { icon: "back" }),
  );
}

/** @param {Table} table */
function referenceButtons(table) {
  const byTouchAlone = matchMedia("(any-hover: none)").matches;
  return [
    button("rules", tr("menu.rules"), () => openRules(table), { icon: "rules" }),
    !byTouchAlone && button("keys", tr("menu.keys"), () => openKeys(table), { icon: "keyboard" }),
  ];
}

/** Whoever is still in a match is asked first. */
export function askToLeave() {
  const leave = () => request({ type: "leave" });
  if (!state.table?.page?.playing) return void leave();
  const [title, yes] = [tr("pause.forfeit_title"), tr("pause.forfeit")];
  confirm({ title, body: seen.guide.forfeit_warning, yes }, leave);
}

/** @param {Table} table */
function tableEntries(table) {
  const { presence } = state;
  const stepAway = () => {
    const seconds = table.page.away_seconds;
    const caution = {
      title: tr("pause.away"),
      body: tr("pause.away_tip", { seconds }),
      yes: tr("pause.away"),
    };
    confirm(caution, () => request({ type: "away" }), { look: "primary" });
  };
  const { playing } = table.page;
  return [
    h("p.muted", null, seen.guide.terms),
    !!presence?.watcher_count &&
      h("p.muted", null, tr("page.watchers", { names: nameList(presence.watchers) })),
    h(
      "div.entries",
      null,
      button("log", tr("page.log"), openLog, { icon: "clock" }),
      button("deals", tr("page.deals"), () => withStudy((it) => it.openDeal(null)), {
        icon: "eye",
      }),
      referenceButtons(table),
      table.page.results &&
        table.seat !== null &&
        button(
          "download",
          tr("page.download"),
          () => withStudy((it) => it.download(table.page.match)),
          { icon: "download" },
        ),
      playing && !isAway(table) && button("away", tr("pause.away"), stepAway, { icon: "pause" }),
      playing
        ? button("forfeit", tr("pause.forfeit"), askToLeave, { look: "danger" })
        : button("to-lobby", tr("page.to_lobby"), askToLeave, { icon: "back" }),
    ),
  ];
}
