/** @import { GwyddbwyllPiece } from "./notation.js" */
/** @import { GwyddbwyllRules } from "./rules.js" */

/**
 * @typedef {object} HouseGroup Attackers that capture a victim.
 * @property {GwyddbwyllPiece} victim
 * @property {GwyddbwyllPiece[]} attackers
 * @property {number} roll the lowest that will do
 * @property {boolean} minimal it has no attacker to spare
 */

const CENTRE = "d4";

/** Every choice of up to `room` of these pieces that the army allows. @param {GwyddbwyllPiece[]} pieces @param {number} room @returns {GwyddbwyllPiece[][]} */
function choices([piece, ...rest], room) {
  if (!piece) return [[]];
  const counts = Array.from({ length: Math.min(room, piece.count) + 1 }, (_, count) => count);
  return counts.flatMap((count) =>
    choices(rest, room - count).map((others) => [...others, ...Array(count).fill(piece)]),
  );
}

/** Who captures whom under some rules: the twin of rules/gwyddbwyll/groups.py. */
export const HouseCaptures = {
  /** By letters, such as "k BRR". @param {GwyddbwyllRules} rules @returns {Map<string, HouseGroup>} */
  under(rules) {
    const seats = rules.beside[CENTRE];
    const empty = { ...rules.start, board: rules.start.board.map(() => null) };
    const pieces = rules.facts.pieces.filter((piece) => piece.count);
    const found = new Map();
    for (const victim of pieces) {
      /** @param {GwyddbwyllPiece[]} attackers */
      const blow = (attackers) => {
        const standing = Object.fromEntries(attackers.map((piece, seat) => [seats[seat], piece]));
        return rules.blow(rules.withPieces(empty, { ...standing, [CENTRE]: victim }), CENTRE);
      };
      for (const attackers of choices(
        pieces.filter((piece) => piece.side !== victim.side),
        seats.length,
      )) {
        const { leastRoll: roll, attackers: strongestFirst } = blow(attackers);
        if (!roll) continue;
        const minimal = !blow(strongestFirst.slice(0, -1).map(({ piece }) => piece)).captures;
        found.set(`${victim.letter} ${attackers.map((piece) => piece.letter).join("")}`, {
          victim,
          attackers,
          roll,
          minimal,
        });
      }
    }
    return found;
  },
};
