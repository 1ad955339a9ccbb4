import { GwyddbwyllNotation } from "../../../rules/gwyddbwyll/notation.js";
import { Widgets } from "../../../widgets/widgets.js";
import { GwyddbwyllPublic } from "../public.js";
import { PlayDialogs } from "./dialogs.js";
import { PlayMatch } from "./match.js";
import { PlayRunner } from "./runner.js";
import { PlaySharing } from "./sharing.js";

/** Ties the play page's buttons, keys and address to the runner. */
Widgets.mount("play", (root, data) => {
  const runner = new PlayRunner(root, data);
  const [dialogs, sharing] = [new PlayDialogs(runner), new PlaySharing(runner)];
  const { rules, screen } = runner;
  GwyddbwyllPublic.offerRules(rules);
  GwyddbwyllPublic.offerComputer(runner.computer);

  const shown = () => runner.match?.shown.turns.length ?? 0;

  /** By a button's data-do. @type {Record<string, () => unknown>} */
  const actions = {
    start: () => runner.seat(PlayMatch.begin(runner.ownRules, runner.choices)),
    again: () => runner.match && runner.seat(runner.match.rematch(runner.choices)),
    games: () => dialogs.open("games"),
    guide: () => dialogs.open("guide"),
    "guide-table": () => runner.seat(PlayMatch.guided(runner.ownRules, "table")),
    "guide-screen": () => runner.seat(PlayMatch.guided(runner.ownRules, "screen")),
    "lay-back": () => runner.layOut(-1),
    "lay-next": () => runner.layOut(1),
    "lay-skip": () => runner.layOut(rules.facts.pieces.length + 1),
    pass: () => runner.attempt(GwyddbwyllNotation.PASS),
    hint: () => runner.hint(),
    undo: () => runner.undo(),
    reopen: () => runner.undo(),
    insist: () => runner.insist(),
    rethink: () => runner.resume(),
    resign: () => runner.finish((game, match) => game.resign(match.solo ?? game.position.turn)),
    draw: () => runner.offerDraw(),
    first: () => runner.view(0),
    back: () => runner.view(shown() - 1),
    forward: () => runner.view(shown() + 1),
    last: () => runner.view(Infinity),
    review: () => runner.view(runner.match?.game.result ? 0 : Infinity),
    "play-on": () => runner.playOn(),
    menu: () => dialogs.open("menu"),
    choose: () => dialogs.open("new-game"),
    "new-game": () => dialogs.open("new-game"),
    load: () => dialogs.open("load"),
    share: () => {
      if (runner.match) sharing.offer(runner.match);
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
    if (enter) runner.enter(Number(enter));
    if (view) runner.view(Number(view));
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
      runner.enter(Number(key));
    if (mode !== "view" && mode !== "over") return;
    if (key === "ArrowLeft") actions.back();
    if (key === "ArrowRight") actions.forward();
  });

  addEventListener("hashchange", () => sharing.follow());
  // The game went on in another tab: this one follows it, and plays on when the reader comes back.
  let waiting = false;
  runner.storage.store.watch(() => {
    waiting = runner.catchUp() || waiting;
    if (dialogs.opened) dialogs.list.show();
  });
  const wake = () => {
    if (waiting && !dialogs.opened && runner.stopped) runner.resume();
    waiting = false;
  };
  for (const name of ["focus", "pageshow", "pointerdown", "keydown"])
    addEventListener(name, wake, true);

  runner.resume();
  sharing.follow();
});
