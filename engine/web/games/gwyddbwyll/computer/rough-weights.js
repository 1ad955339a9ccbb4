/** @import { GwyddbwyllFacts, GwyddbwyllPiece, GwyddbwyllSide } from "../../../rules/gwyddbwyll/notation.js" */

/**
 * Tables like those of weights.js, worked out from the pieces' numbers. The learnt ones know the standard game, and
 * mislead under house rules.
 * @param {GwyddbwyllFacts} facts
 * @param {GwyddbwyllSide} [thrifty] a side that prizes its own pieces more: even trades leave too few to win with
 * @returns {Record<string, number[]>}
 */
export function GwyddbwyllRoughWeights({ pieces }, thrifty) {
  // In the weights' unit: both armies together, a leader whose loss ends the game, and the last King but one.
  const [ARMIES, GAME, SPARE_KING] = [20_000, 20_000, 2_400];
  const THRIFT = 1.6;
  // By gap, as outlook.js counts it: what it is worth to stand so near an enemy leader.
  const NEARNESS = [0.7, 1, 0.7, 0.5, 0.35, 0.22, 0.12, 0.06, 0.03, 0.01, 0];

  /** @param {GwyddbwyllPiece} piece */
  const might = ({ strength, speed, leastRoll }) =>
    strength ** 1.3 * (2 + Math.sqrt(speed)) * (10 - leastRoll);
  const scale = ARMIES / pieces.reduce((sum, piece) => sum + piece.count * might(piece), 0);
  /** @param {GwyddbwyllPiece} piece */
  const sign = (piece) => (piece.side === "lleu" ? 1 : -1) * (piece.side === thrifty ? THRIFT : 1);
  /** What losing one costs when so many are left. @param {GwyddbwyllPiece} piece @param {number} left */
  const worth = (piece, left) =>
    scale * might(piece) + (piece.leader && left > 1 ? SPARE_KING / (left - 1) : 0);

  /** @type {Record<string, number[]>} */
  const tables = {};
  for (const piece of pieces) {
    const counts = [0];
    for (let left = 1; left <= piece.count; left++)
      counts.push(counts[left - 1] + sign(piece) * worth(piece, left));
    // Measured from a whole army, so that neither side starts far ahead and stops caring.
    tables[`count ${piece.letter}`] = counts.map((it) => it - counts[piece.count]);
    const roles = piece.kind === "king" ? { k: 3, k2: 2, k1: 1 } : { [piece.letter]: 1 };
    for (const [role, left] of Object.entries(roles)) {
      const last = piece.leader && left === 1;
      const loss = -sign(piece) * (last ? GAME : worth(piece, left));
      const short = [1, 2, 3, 4].map((quarter) => (0.04 * loss * quarter) / 4);
      /** @param {number} share of the loss that is not escaped */
      const trapped = (share) => [4, 3, 2, 1].map((rolls) => loss * (0.04 + (share * rolls) / 6));
      tables[`blow ${role}`] = [...short, ...trapped(0.2), ...short, ...trapped(0.85)];
      for (const hunter of pieces.filter(
        (it) => piece.leader && !it.leader && it.side !== piece.side,
      )) {
        const keenness =
          sign(hunter) * (last ? 300 : 60) * Math.min(1, (2 * hunter.strength) / piece.strength);
        tables[`pair ${[role, hunter.letter].sort().join(" ")}`] = NEARNESS.map(
          (near) => keenness * near,
        );
      }
    }
  }
  return tables;
}
