import { Words } from "../../../text/words.js";

/** @import { GwyddbwyllPiece } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllRules } from "../../../rules/gwyddbwyll/rules.js" */

/**
 * @typedef {object} HouseStatement One thing that house rules may change, as a whole sentence.
 * @property {string} text
 * @property {string[]} clauses the ids of the rules and rulings that state it
 * @property {string[]} terms the ids of the glossary's terms that do
 * @property {unknown} [value] what the sentence stands for, if it does not spell that out
 */

/** @param {string} key @param {Record<string, unknown>} [args] */
export const sayNote = (key, args) => Words.say(`house.note.${key}`, args);

/** A piece's name, in each case that the notes' strings need. @param {GwyddbwyllPiece} piece */
export const named = ({ kind }) => ({
  piece: Words.say(`gwyddbwyll.kind.${kind}`),
  of_piece: sayNote(`of.${kind}`),
});

/** "4+", or a bare "6". @param {GwyddbwyllRules} rules @param {number} least */
export const fromRoll = (rules, least) =>
  rules.facts.rolls.includes(least + 1) ? `${least}+` : String(least);

/** One piece of each kind. @param {GwyddbwyllPiece[]} pieces */
export const kinds = (pieces) => [...new Map(pieces.map((it) => [it.kind, it])).values()];

/** A kind's numbers. @param {GwyddbwyllRules} rules @param {GwyddbwyllPiece} piece */
export const numbers = (rules, piece) => ({
  strength: sayNote("strength", { ...named(piece), n: piece.strength }),
  speed: sayNote("speed", { ...named(piece), n: piece.speed }),
  roll: sayNote("roll", { ...named(piece), rolls: fromRoll(rules, piece.leastRoll) }),
});

/** @param {GwyddbwyllRules} rules @returns {Generator<HouseStatement>} */
function* statements(rules) {
  const { pieces, helpersNeedRoll, walkAndStrike, drawTurns, start } = rules.facts;
  yield {
    text: sayNote("helpers", { on: helpersNeedRoll }),
    clauses: ["blow", "striker", "helpers"],
    terms: ["attacker", "blow", "helper"],
  };
  yield {
    text: sayNote("approach", { on: walkAndStrike }),
    clauses: ["beside", "approach"],
    terms: [],
  };
  yield { text: sayNote("draw", { n: drawTurns }), clauses: ["draw"], terms: ["draw"] };
  for (const piece of kinds(pieces)) {
    const { strength, speed, roll } = numbers(rules, piece);
    const terms = [piece.kind];
    yield { text: strength, clauses: ["values"], terms };
    yield { text: speed, clauses: ["values"], terms };
    yield { text: roll, clauses: piece.kind === "rycar" ? ["roll", "squire"] : ["roll"], terms };
  }
  for (const side of ["lleu", "coraniaid"]) {
    const army = pieces.filter((it) => it.side === side && it.count).reverse();
    const counted = army.map(({ kind, count }) => Words.say(`house.count.${kind}`, { n: count }));
    const text = Words.say(`house.army.${side}`, { pieces: Words.listing(counted) });
    yield { text, clauses: ["armies"], terms: side === "lleu" ? [] : ["horde"] };
  }
  yield {
    text: sayNote("goal", { n: rules.byLetter.k.count }),
    clauses: ["goal"],
    terms: ["lleu"],
  };
  yield { text: sayNote("set-up"), value: start, clauses: ["set-up"], terms: ["clas"] };
}

/** What holds at a table and not in the book. @param {GwyddbwyllRules} table @param {GwyddbwyllRules} book */
export function changedStatements(table, book) {
  const usual = [...statements(book)];
  return [...statements(table)].filter(
    ({ text, value }) => !usual.some((it) => it.text === text && it.value === value),
  );
}

/** The sentences on some clauses or terms. @param {HouseStatement[]} changed @param {"clauses" | "terms"} list @param {string[]} ids */
export const about = (changed, list, ids) =>
  changed.filter((it) => it[list].some((id) => ids.includes(id))).map((it) => it.text);
