import { CornersRules } from "../../../rules/corners/rules.js";
import { Words } from "../../../text/words.js";
import { Widgets } from "../../../widgets/widgets.js";
import { CornersReadings } from "../readings.js";
import { CornersBattlePanel } from "./battle.jsx";
import { CornersFoodPanel } from "./food.jsx";
import { CornersLedger } from "./ledger.js";
import { CornersRoundPanel } from "./round.jsx";

Widgets.mount("corners-companion", (root, data) => {
  const ledger = new CornersLedger(new CornersRules(data.facts), show);
  const readings = new CornersReadings(Widgets.part(root, "readings"), show);
  const kinds = { round: CornersRoundPanel, food: CornersFoodPanel, battle: CornersBattlePanel };
  const tabs = Object.entries(kinds).map(([name, Panel]) => ({
    name,
    button: Widgets.part(root, `${name}-tab`),
    panel: new Panel(Widgets.part(root, `${name}-panel`), ledger, data.links, readings),
  }));
  const undo = Widgets.part(root, "undo");
  const faulty = () => tabs.some(({ panel }) => !panel.element.hidden && panel.faulty);

  function show() {
    for (const { name, button, panel } of tabs) {
      const open = name === ledger.table.tab;
      button.setAttribute("aria-selected", String(open));
      button.tabIndex = open ? 0 : -1;
      panel.element.hidden = !open;
      if (open) panel.show();
      else panel.reset();
    }
    undo.setAttribute("aria-disabled", String(!ledger.canUndo && !faulty()));
    showTrouble();
  }

  function showTrouble() {
    const trouble = Widgets.part(root, "trouble");
    ledger.store.tell(trouble);
    if (ledger.recovered) trouble.prepend(`${Words.say("corners_companion.recovered")} `);
  }

  tabs.forEach(({ name, button }, index) => {
    button.addEventListener("click", () => ledger.look({ tab: name }));
    button.addEventListener("keydown", (event) => {
      const step = { ArrowRight: 1, ArrowLeft: tabs.length - 1 }[event.key];
      if (!step) return;
      const next = tabs[(index + step) % tabs.length];
      ledger.look({ tab: next.name });
      next.button.focus();
    });
  });

  // A bad entry is the last thing that the player did, so it is the first to be undone.
  undo.addEventListener("click", () => {
    const onlyTheEntry = faulty();
    for (const { panel } of tabs) panel.reset();
    if (onlyTheEntry) show();
    else ledger.undo();
  });

  show();
});
