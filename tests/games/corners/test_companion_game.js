import { CornersTables } from "../../../engine/web/games/corners/companion/table.js";
import { CornersRules } from "../../../engine/web/rules/corners/rules.js";

/** Enters a game in the companion step by step, and gives its answer to each step. */
export function follow(facts, steps) {
  const tables = new CornersTables(new CornersRules(facts));
  const table = tables.newGame();
  const enter = {
    round: (round) => tables.goTo(table, round),
    add(race, name, number) {
      table.races[race][name] += number;
    },
    cards(race, mills, idle, technologies) {
      table.races[race].mills = mills;
      if (idle) table.idle[race] = idle;
      for (const card of technologies) table.technologies[card] = race;
    },
    battle(...armies) {
      const { strength, losses } = tables.rules.battle(...armies);
      return [strength, losses];
    },
    count(race) {
      const { produced, eaten, balance } = tables.food(table, race);
      const { stored } = tables.baking(table, race);
      if (balance >= 0) tables.settle(table, race, [0, 0, stored]);
      return [produced, eaten, stored, table.races[race].bread];
    },
    disband(race, [peasants, warriors]) {
      const ways = tables.food(table, race).disband;
      tables.settle(table, race, [-peasants, -warriors, 0]);
      return ways.some((it) => it[0] === peasants && it[1] === warriors);
    },
  };
  return steps.map(([name, ...given]) => enter[name](...given) ?? null);
}
