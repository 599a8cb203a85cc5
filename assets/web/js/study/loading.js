// What a sheet shows while the club answers, and when it cannot.

import { h } from "../dom.js";
import { redrawSoon } from "../state.js";
import { tr } from "../text.js";
import { button } from "../widgets.js";

/** Follows a sheet's latest piece of work. */
export function loader() {
  /** @type {(() => Promise<unknown>) | null} */
  let latest = null;
  const self = {
    busy: false,
    trouble: "",
    /** @param {() => Promise<unknown>} work */
    async run(work) {
      Object.assign(self, { busy: true, trouble: "" });
      latest = work;
      const trouble = await work().then(
        () => "",
        (/** @type {Error} */ error) => error.message,
      );
      if (latest === work) Object.assign(self, { busy: false, trouble });
      redrawSoon();
    },
    /** The refusal, with a way to try again. */
    failure() {
      const again = () => latest && void self.run(latest);
      return (
        self.trouble && [
          h("p.error", { role: "alert" }, self.trouble),
          button("try-again", tr("page.try_again"), again),
        ]
      );
    },
    /** In place of what has not come. */
    placeholder() {
      return self.failure() || h("p.muted.loading", { role: "status" }, tr("page.loading"));
    },
  };
  return self;
}

/**
 * A list that the club gives a part at a time.
 * @template T
 * @param {(offset: number) => Promise<[T[], boolean]>} fetch a part, and whether more follow
 */
export function pagedList(fetch) {
  const load = loader();
  /** @type {T[]} */
  const items = [];
  let more = true;
  const next = () =>
    void load.run(async () => {
      const [part, follows] = await fetch(items.length);
      items.push(...part);
      more = follows;
    });
  next();
  const foot = () =>
    load.failure() ||
    (more &&
      (items.length
        ? button("more", tr("page.more"), () => load.busy || next(), { look: "quiet" })
        : load.placeholder()));
  return { items, foot, isEmpty: () => !more && !items.length };
}
