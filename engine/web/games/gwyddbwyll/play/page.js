import { GwyddbwyllNotation } from "../../../rules/gwyddbwyll/notation.js";
import { Widgets } from "../../../widgets/widgets.js";
import { GwyddbwyllPublic } from "../public.js";
import { PlayDialogs } from "./dialogs.js";
import { PlayMatch } from "./match.js";
import { PlayRunner } from "./runner.js";
import { PlaySharing } from "./sharing.js";

/** @import { PlayData } from "./screen.js" */

/** Ties the play page's buttons, keys and address to the table. */
Widgets.mount("play", (root, /** @type {PlayData} */ data) => {
  const table = new PlayRunner(root, data);
  const [dialogs, sharing] = [new PlayDialogs(table), new PlaySharing(table)];
  const { rules, screen } = table;
  GwyddbwyllPublic.offerRules(rules);
  GwyddbwyllPublic.offerComputer(table.computer);

  const shown = () => table.match?.shown.turns.length ?? 0;

  /** By a button's data-do. @type {Record<string, () => unknown>} */
  const actions = {
    start: () => table.seat(PlayMatch.begin(table.ownRules, table.choices)),
    again: () => table.match && table.seat(table.match.rematch(table.choices)),
    games: () => dialogs.open("games"),
    guide: () => dialogs.open("guide"),
    "guide-table": () => table.seat(PlayMatch.guided(table.ownRules, "table")),
    "guide-screen": () => table.seat(PlayMatch.guided(table.ownRules, "screen")),
    "lay-back": () => table.layOut(-1),
    "lay-next": () => table.layOut(1),
    "lay-skip": () => table.layOut(rules.facts.pieces.length + 1),
    pass: () => table.attempt(GwyddbwyllNotation.PASS),
    hint: () => table.hint(),
    undo: () => table.undo(),
    reopen: () => table.undo(),
    insist: () => table.insist(),
    rethink: () => table.resume(),
    resign: () => table.finish((game, match) => game.resign(match.solo ?? game.position.turn)),
    draw: () => table.offerDraw(),
    first: () => table.view(0),
    back: () => table.view(shown() - 1),
    forward: () => table.view(shown() + 1),
    last: () => table.view(Infinity),
    review: () => table.view(table.match?.game.result ? 0 : Infinity),
    "play-on": () => table.playOn(),
    menu: () => dialogs.open("menu"),
    choose: () => dialogs.open("new-game"),
    "new-game": () => dialogs.open("new-game"),
    load: () => dialogs.open("load"),
    share: () => {
      if (table.match) sharing.offer(table.match);
      dialogs.open("share");
    },
    download: () => sharing.download(),
    copy: () => sharing.copyLink(),
    "load-typed": () => sharing.loadTyped(),
    "pick-file": () => screen.part("file").click(),
    dismiss: () => screen.notify(""),
  };

  root.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (!button || button.getAttribute("aria-disabled") === "true") return;
    const { do: action, enter, view, closes, game, remove } = button.dataset;
    if (closes !== undefined) dialogs.close();
    if (action) actions[action]();
    if (enter) table.enter(Number(enter));
    if (view) table.view(Number(view));
    if (view) screen.reveal();
    if (game) takeUp(game);
    if (remove) dialogs.list.remove(remove);
  });

  /** @param {string} id */
  function takeUp(id) {
    if (sharing.takeUp(id)) return dialogs.close();
    dialogs.open("load");
    return sharing.loadTyped();
  }

  document.addEventListener("keydown", ({ key, target, altKey, ctrlKey, metaKey, repeat }) => {
    if (altKey || ctrlKey || metaKey || target instanceof HTMLInputElement) return;
    const { mode } = root.dataset;
    if (mode === "throw" && !repeat && rules.facts.rolls.includes(Number(key)))
      table.enter(Number(key));
    if (mode !== "view" && mode !== "over") return;
    if (key === "ArrowLeft") actions.back();
    if (key === "ArrowRight") actions.forward();
  });

  addEventListener("hashchange", () => sharing.follow());
  // The game went on in another tab: this one follows it, and plays on when the reader comes back.
  let waiting = false;
  table.storage.store.watch(() => {
    waiting = table.catchUp() || waiting;
    if (dialogs.opened) dialogs.list.show();
  });
  const wake = () => {
    if (waiting && !dialogs.opened && table.stopped) table.resume();
    waiting = false;
  };
  for (const name of ["focus", "pageshow", "pointerdown", "keydown"])
    addEventListener(name, wake, true);

  table.resume();
  sharing.follow();
});
