/** @import { PlayGuidance } from "./guide.js" */
/** @import { PlayMatch } from "./match.js" */

/** @typedef {{realDie: boolean, roll: number | null, guide: PlayGuidance | null}} PlayExtra */

const REAL_DIE = /^[ \t]*# *(real die|настоящий кубик)[ \t,;]*$/im;
const ROLL = /^[ \t]*# *roll for turn (\d+): *([1-6])[ \t,;]*$/im;
const GUIDE = /^[ \t]*# *guide: *(\d[\w. -]*)[ \t,;]*$/im;

/** The step of the set-up, then the rules that have been told. @param {PlayMatch} match */
function writeGuide({ guide, game }) {
  if (!guide || game.result) return null;
  const told = Object.keys(guide.told).filter((rule) => guide.told[rule] < game.turns.length);
  return [guide.step, ...told].join(".");
}

/** @param {string | null | undefined} text @returns {PlayGuidance | null} */
function readGuide(text) {
  const [step, ...told] = text?.trim().split(".") ?? [];
  if (!/^\d{1,2}$/.test(step)) return null;
  return { step: Number(step), told: Object.fromEntries(told.map((rule) => [rule, -1])) };
}

/**
 * What a saved game holds besides its record: the kind of die, the roll in hand and the guide. In a
 * text they are notes and not headings, so that every other reader of records passes over them.
 */
export const PlayExtras = {
  /** @param {PlayMatch} match */
  notes(match) {
    const { realDie, roll, game } = match;
    const guide = writeGuide(match);
    return [
      realDie && "# Real die\n",
      roll && !game.result && `# Roll for turn ${game.turns.length + 1}: ${roll}\n`,
      guide && `# Guide: ${guide}\n`,
    ]
      .filter(Boolean)
      .join("");
  },

  /** A roll is dropped if turns have been typed in since. @param {string} text @param {number} turns @returns {PlayExtra} */
  ofNotes(text, turns) {
    const [, turn, roll] = ROLL.exec(text) ?? [];
    return {
      realDie: REAL_DIE.test(text),
      roll: Number(turn) === turns + 1 ? Number(roll) : null,
      guide: readGuide(GUIDE.exec(text)?.[1]),
    };
  },

  /** For a link; each ends in "&". @param {PlayMatch} match */
  fields(match) {
    const { realDie, roll, game } = match;
    const fields = {
      die: realDie && "real",
      roll: !game.result && roll,
      guided: writeGuide(match),
    };
    return Object.entries(fields)
      .map(([name, value]) => (value ? `${name}=${value}&` : ""))
      .join("");
  },

  /** @param {URLSearchParams} fields @returns {PlayExtra} */
  ofFields: (fields) => ({
    realDie: fields.get("die") === "real",
    roll: /^[1-6]$/.test(fields.get("roll") ?? "") ? Number(fields.get("roll")) : null,
    guide: readGuide(fields.get("guided")),
  }),
};
