// What a figure shows, worked out under any rules and put in words. A figure differs at a table
// exactly when these words do, so nothing here may depend on the rules that the page's strings quote.

import { HouseCaptures } from "../../../rules/gwyddbwyll/captures.js";
import { GwyddbwyllNotation } from "../../../rules/gwyddbwyll/notation.js";
import { Words } from "../../../text/words.js";
import { fromRoll, kinds, named, numbers, sayNote } from "./statements.js";

/** @import { GwyddbwyllPiece, GwyddbwyllPosition } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllBlow, GwyddbwyllRules } from "../../../rules/gwyddbwyll/rules.js" */

/** @typedef {{kind: string} & Record<string, any>} HouseClaim `Figure.shows` in catalog/example.py. */

/** Even with pieces that the table's armies lack. @param {GwyddbwyllRules} rules @param {string} line @returns {GwyddbwyllPosition} */
function read(rules, line) {
  const pieces = rules.facts.pieces.map((it) => ({ ...it, count: Infinity }));
  const { board, turn } = new GwyddbwyllNotation({ ...rules.facts, pieces }).parsePosition(line);
  return { board: board.map((it) => it && rules.byLetter[it.letter]), turn };
}

/** @param {{sum: number, victim: GwyddbwyllPiece}} blow */
const contest = ({ sum, victim }) => ({
  sum,
  strength: victim.strength,
  victim: sayNote(`whom.${victim.kind}`),
});

/** @param {GwyddbwyllBlow} blow */
const outcome = (blow) => sayNote(blow.captures ? "falls" : "stands", contest(blow));

/** Such as "King + 2 Rycars". @param {GwyddbwyllPiece[]} attackers */
function group(attackers) {
  const names = kinds(attackers).map((piece) => {
    const n = attackers.filter((it) => it === piece).length;
    return n > 1 ? Words.say(`house.count.${piece.kind}`, { n }) : named(piece).piece;
  });
  return names.join(" + ").replaceAll(" ", "\u00a0");
}

/** @param {GwyddbwyllPiece[]} pieces */
const total = (pieces) => pieces.reduce((sum, it) => sum + it.strength, 0);

/** The groups with no attacker to spare, by victim. @param {GwyddbwyllRules} rules */
function justEnough(rules) {
  const all = [...HouseCaptures.under(rules).values()].filter((it) => it.minimal);
  all.sort((one, other) => one.attackers.length - other.attackers.length);
  return (/** @type {GwyddbwyllPiece} */ victim) => all.filter((it) => it.victim === victim);
}

/** The lowest roll on which the side to move can close a trap: the twin of `trapping_move` in odds.py. @param {GwyddbwyllRules} rules @param {GwyddbwyllPosition} position @param {string} square */
const trappingRoll = (rules, position, square) =>
  rules.facts.rolls.find((roll) =>
    rules
      .legalMoves(position, roll)
      .some((move) => move.target !== square && rules.danger(rules.after(position, move), square)),
  );

/** @param {GwyddbwyllPiece} piece */
const fullName = (piece) => Words.say(`gwyddbwyll.piece.${piece.letter}`);

/** Each gives statements that stand by themselves. @type {Record<string, (rules: GwyddbwyllRules, claim: HouseClaim) => string[]>} */
const KINDS = {
  capture(rules, { position, victim, amongOthers }) {
    const blow = rules.blow(read(rules, position), victim);
    // Boards side by side show no rolls, and the note must say which of them it means.
    if (amongOthers) {
      const pieces = blow.attackers.map((it) => it.piece);
      const order = (/** @type {GwyddbwyllPiece} */ it) => rules.facts.pieces.indexOf(it);
      pieces.sort((one, other) => order(other) - order(one));
      return [sayNote("board", { ...contest(blow), group: group(pieces), falls: blow.captures })];
    }
    if (!blow.leastRoll) return [outcome(blow)];
    const who = kinds(blow.attackers.map((it) => it.piece).reverse()).map((piece) =>
      sayNote("on-roll", {
        ...named(piece),
        rolls: fromRoll(rules, Math.max(piece.leastRoll, Number(blow.leastRoll))),
      }),
    );
    // By name, as other strengths may put the same attackers in another order.
    return [`${outcome(blow)} ${sayNote("who", { who: Words.listing(who.sort(), "or") })}`];
  },

  counter(rules, { position, victim }) {
    const before = read(rules, position);
    const piece = rules.blow(before, victim).victim;
    const theirs = { ...before, turn: piece.side };
    const prey = rules
      .captures(theirs, Math.max(...rules.facts.rolls))
      .filter((it) => it.origin === victim);
    const squares = Words.listing(
      prey.map((it) => it.target),
      "or",
    );
    const rolls = fromRoll(rules, piece.leastRoll);
    return [sayNote(prey.length ? "counter" : "helpless", { ...named(piece), squares, rolls })];
  },

  move(rules, { position, roll, move }) {
    const before = read(rules, position);
    const { reason, piece, blow, walk, move: made } = rules.judge(before, roll, move);
    if (!piece) return [];
    const mayWalk = rules.facts.walkAndStrike && piece.speed > 1;
    const args = { ...named(piece), roll, speed: piece.speed, walks: mayWalk };
    if (blow && reason === "capture")
      return [sayNote(walk.length ? "move.walk" : "move.capture", { ...args, ...contest(blow) })];
    if (blow && reason === "too-weak")
      return [sayNote("move.too-weak", { ...args, ...contest(blow), idle: blow.idle.length })];
    if (reason === "move" || reason === "not-beside") return [sayNote(`move.${reason}`, args)];
    if (reason === "too-far" || reason === "blocked") return [sayNote("move.too-far", args)];
    if (reason !== "roll") return [sayNote("move.refused")];
    const refusal = sayNote("move.roll", { ...args, rolls: fromRoll(rules, piece.leastRoll) });
    const whole = blow && rules.blow(before, made.target);
    if (!whole?.sum) return [refusal];
    return [`${refusal} ${sayNote("move.total", { ...contest(whole), enough: whole.captures })}`];
  },

  reach(rules, { position, piece: square }) {
    const board = read(rules, position);
    const piece = /** @type {GwyddbwyllPiece} */ (rules.at(board, square));
    const n = rules.reach(board, square).size;
    return [`${numbers(rules, piece).speed} ${sayNote("reach", { n })}`];
  },

  siege(rules, { victim: letter, square, only }) {
    const [victim, room] = [rules.byLetter[letter], rules.beside[square].length];
    /** @param {GwyddbwyllPiece} piece */
    const admitted = (piece) => !only || only.includes(piece.letter);
    const groups = justEnough(rules)(victim)
      .filter(({ attackers }) => attackers.length <= room && attackers.every(admitted))
      .map(({ attackers, roll }) =>
        sayNote("group", {
          ...contest({ sum: total(attackers), victim }),
          group: group(attackers),
          rolls: fromRoll(rules, roll),
        }),
      );
    const strongest = rules.facts.pieces
      .filter((it) => it.side !== victim.side && admitted(it))
      .flatMap((it) => Array(Math.min(it.count, room)).fill(it))
      .sort((one, other) => other.strength - one.strength);
    const args = { ...contest({ sum: total(strongest.slice(0, room)), victim }), square };
    return [sayNote(groups.length ? "siege" : "never", { ...args, groups: groups.join("; ") })];
  },

  choice: (rules, { position, roll, options }) =>
    options.map((/** @type {Record<string, string>} */ { move, watch, peril }) => {
      const before = read(rules, position);
      const verdict = rules.judge(before, roll, move);
      const written = rules.notation.printMove(verdict.move) || sayNote("choice.pass");
      if (!verdict.legal) return sayNote("choice.refused", { move: written });
      const moved = rules.after(before, verdict.move);
      const { victim } = rules.blow(moved, watch);
      const after = { ...moved, turn: rules.enemy(victim.side) };
      const falls = rules.danger(after, watch);
      const least = falls ?? (peril === "trapped" && trappingRoll(rules, after, watch));
      return sayNote(`choice.${falls ? "falls" : least ? "trapped" : "safe"}`, {
        ...contest({ sum: 0, victim }),
        move: written,
        square: watch,
        rolls: least && fromRoll(rules, least),
      });
    }),

  totals: (rules, { piece: kind }) =>
    kinds(rules.facts.pieces)
      .filter((it) => !kind || it.kind === kind)
      .map((victim) =>
        sayNote("total", { ...named(victim), n: victim.strength, sum: victim.strength + 1 }),
      ),

  groups(rules) {
    const against = justEnough(rules);
    return rules.facts.pieces.map((victim) => {
      const groups = against(victim).map((it) => group(it.attackers));
      const key = !victim.count ? "absent" : groups.length ? "groups" : "no-groups";
      return sayNote(key, { piece: fullName(victim), groups: groups.join(", ") });
    });
  },

  pieces: (rules) => kinds(rules.facts.pieces).flatMap((it) => Object.values(numbers(rules, it))),

  rolls: (rules) => kinds(rules.facts.pieces).map((it) => numbers(rules, it).roll),

  "set-up": (rules) =>
    rules.facts.pieces.map((piece) => {
      const squares = rules
        .pieces(rules.start)
        .flatMap((it) => (it.piece === piece ? it.square : []));
      return sayNote(piece.count ? "starts" : "absent", {
        piece: fullName(piece),
        squares: Words.listing(squares.sort()),
      });
    }),

  skirmish(rules, { position }) {
    const pieces = rules.pieces(read(rules, position)).map((it) => it.piece);
    if (pieces.some((piece) => pieces.filter((it) => it === piece).length > piece.count))
      return [sayNote("skirmish")];
    return kinds(pieces).flatMap((it) => Object.values(numbers(rules, it)));
  },
};

/**
 * What holds at a table in place of what a figure shows; nothing if the figure is right there too.
 * @param {HouseClaim | HouseClaim[]} shows @param {GwyddbwyllRules} table @param {GwyddbwyllRules} book
 */
export function corrections(shows, table, book) {
  const sentences = [shows].flat().flatMap((claim) => {
    const [ours, shown] = [table, book].map((rules) => KINDS[claim.kind]?.(rules, claim) ?? []);
    return ours.filter((it) => !shown.includes(it));
  });
  return [...new Set(sentences)];
}
