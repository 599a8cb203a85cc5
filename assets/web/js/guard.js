// Runs before the modules, in any browser, and so keeps to the oldest JavaScript. It says in words
// why the page cannot start, and loads it again if one of its files was lost on the way.

(function () {
  var MOST_RELOADS = 3;
  var RELOAD_AFTER = 700; // milliseconds
  var root = document.documentElement;

  /** @param {string} id of the words in index.html */
  function stop(id) {
    root.setAttribute("data-stopped", "");
    var words = document.getElementById(id);
    if (words) words.removeAttribute("hidden");
    else document.addEventListener("DOMContentLoaded", stop.bind(null, id));
  }

  // The newest things that the page needs. Safari has had them since 15.4.
  if (!(window.CSS && CSS.supports("selector(:has(a))") && window.HTMLDialogElement && [].at))
    return stop("too-old");

  function loadAgain() {
    if (root.hasAttribute("data-stopped")) return;
    stop("not-loaded");
    var reloads = (history.state && history.state.reloads) || 0;
    if (reloads >= MOST_RELOADS) return;
    history.replaceState(Object.assign({ depth: 0 }, history.state, { reloads: reloads + 1 }), "");
    setTimeout(location.reload.bind(location), RELOAD_AFTER * (reloads + 1));
  }

  /** @param {Event} event */
  function noteLoss(event) {
    var element = event.target;
    if (element instanceof Element && element.matches("script, [rel=stylesheet]")) loadAgain();
  }

  addEventListener("error", noteLoss, true);
  addEventListener("unstarted", loadAgain);
  // Modules of two versions all arrive, but do not fit together, and so main.js never runs.
  addEventListener("load", loadAgain);
  addEventListener("linked", function () {
    removeEventListener("load", loadAgain);
  });
  addEventListener("started", function () {
    removeEventListener("error", noteLoss, true);
    if (history.state) history.replaceState({ depth: history.state.depth }, "");
  });
})();
