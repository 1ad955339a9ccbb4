import { GwyddbwyllSearch } from "../../../../engine/web/games/gwyddbwyll/computer/search.js";
import { GwyddbwyllWeights } from "../../../../engine/web/games/gwyddbwyll/computer/weights.js";
import { GwyddbwyllNotation } from "../../../../engine/web/rules/gwyddbwyll/notation.js";
import { GwyddbwyllRules } from "../../../../engine/web/rules/gwyddbwyll/rules.js";

/** For each position, two turns deep: the search's value, and that of a plain expectimax. */
export function values(facts, lines) {
  const rules = new GwyddbwyllRules(facts);
  const [search, fresh] = [0, 1].map(() => new GwyddbwyllSearch(rules, GwyddbwyllWeights));
  Object.assign(search, { exchanges: 0, width: 99 });

  /** Over the pure rules, judging each last position afresh. */
  function plain(position, depth, quiet) {
    if (!depth) {
      fresh.field.setUp(position);
      fresh.outlook.survey();
      return fresh.outlook.value() * (1 - (quiet / 100) ** 4);
    }
    const moves = [...rules.legalMoves(position, 6), GwyddbwyllNotation.PASS];
    const options = moves.map((move) => {
      const { winner, piece } = rules.judge(position, 6, move);
      const lull = move.capture ? 0 : quiet + 1;
      const next = () => plain(rules.after(position, move), depth - 1, lull);
      return { least: piece?.leastRoll ?? 1, worth: winner ? 1 : -0.998 * next() };
    });
    const best = (roll) =>
      Math.max(...options.filter((it) => it.least <= roll).map((it) => it.worth));
    return rules.facts.rolls.reduce((sum, roll) => sum + best(roll), 0) / 6;
  }

  return lines.map((line) => {
    const position = rules.notation.parsePosition(line);
    search.setUp(position, 0);
    return [search.value(2, Infinity), plain(position, 2, 0)];
  });
}
