// Search's own answer to a question about a capture, by the rules at the reader's table.

import { HouseCaptures } from "../rules/gwyddbwyll/captures.js";
import { Words } from "../text/words.js";
import { Dispute, JUDGE, SEATS, army, pieceOf, say } from "./dispute.js";
import { namedPieces, readings } from "./question.js";

/** @import { GwyddbwyllPiece } from "../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllRules } from "../rules/gwyddbwyll/rules.js" */
/** @import { NamedPiece, Reading } from "./question.js" */
/** @import { Sign } from "./vocabulary.js" */

/**
 * @typedef {object} Answer
 * @property {"yes" | "no" | "groups" | "offer"} outcome only the first two are verdicts
 * @property {string} headline
 * @property {string[]} lines
 * @property {string} address
 * @property {boolean} [aside] the query may well be about something else
 */

const CAPTURES = "gwyddbwyll/captures.html";
const MOST_COUNTED = 20;

/** @param {string} text */
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** Such as "a Baron and two Rycars". @param {{kind: string}[]} pieces */
function groupName(pieces) {
  const names = [...new Set(pieces.map(({ kind }) => kind))].map((kind) => {
    const n = pieces.filter((it) => it.kind === kind).length;
    const spelt = n <= (kind === "pendragon" ? 1 : SEATS);
    return spelt ? Words.say(`gwyddbwyll_figures.count.${kind}.${n}`) : say(`many.${kind}`, { n });
  });
  return Words.listing(names);
}

/** The victim and the circumstances, as a headline names them. @param {Pick<Reading, "victim" | "roll" | "place">} reading */
const circumstances = ({ victim, roll, place }) => ({
  victim: say(`whom.${victim.kind}`) + (place === "middle" ? "" : ` ${say(`where.${place}`)}`),
  roll,
});

/** @param {Reading} reading @param {{kind: string}[]} attackers @param {boolean} yes @param {string[]} reasons @param {string} address @returns {Answer} */
function verdict(reading, attackers, yes, reasons, address) {
  const args = {
    ...circumstances(reading),
    group: groupName(attackers),
    many: attackers.length > 1,
  };
  const headline = capitalised(say(yes ? "headline.can" : "headline.cannot", args));
  return { outcome: yes ? "yes" : "no", headline, lines: [reasons.join(" ")], address };
}

/** What can capture the victim, with no attacker to spare. @param {GwyddbwyllRules} rules @param {Reading} reading @returns {Answer | null} */
function groups(rules, reading) {
  const victims = rules.facts.pieces.filter(
    (it) => it.count && it === pieceOf(rules, it.side, reading.victim),
  );
  if (!victims.length) return null;
  const able = [...HouseCaptures.under(rules).values()].filter(({ victim, attackers }) => {
    if (!victims.includes(victim)) return false;
    if (attackers.some(({ kind }) => reading.absent.some((it) => it.kind === kind))) return false;
    /** @param {GwyddbwyllPiece[]} group */
    const takes = (group) => new Dispute(rules, reading, victim, group).captures;
    if (!new Dispute(rules, reading, victim, attackers).stands || !takes(attackers)) return false;
    return attackers.every((_, spared) => !takes(attackers.filter((_, at) => at !== spared)));
  });
  able.sort((one, other) => one.attackers.length - other.attackers.length);
  const [absent] = reading.absent;
  const args = { ...circumstances(reading), absent: absent ? say(`without.${absent.kind}`) : "" };
  return {
    outcome: "groups",
    headline: capitalised(say(able.length ? "headline.groups" : "headline.nobody", args)),
    lines: [...new Set(able.map(({ attackers }) => capitalised(groupName(attackers))))],
    address: `${CAPTURES}#${reading.victim.kind}`,
  };
}

/**
 * Whether "my" and "the enemy's" leave the attackers and the roll on one side, and the victim on the other.
 * @param {Reading} reading @param {(sign: string) => boolean} says
 */
function ownersAgree({ victim, attackers, first }, says) {
  /** @param {NamedPiece[]} pieces @param {string[]} marks */
  const has = (pieces, ...marks) =>
    pieces.some((it) => it.marks.some((mark) => marks.includes(mark)));
  const [mine, theirs] = [has(attackers, "mine", "own"), has(attackers, "theirs")];
  return !(
    has([victim], "own") ||
    // «Король окружён своими рыцарями»: they are the King's.
    (first && has(attackers, "own")) ||
    // "I rolled a 2, is my Rycar safe": the enemy has yet to roll.
    (says("rolled") && (theirs || has([victim], "mine") || says("survive"))) ||
    (mine && theirs) ||
    (mine && has([victim], "mine")) ||
    (theirs && has([victim], "theirs"))
  );
}

/** Null unless the query has exactly one meaning. @param {GwyddbwyllRules} rules @param {Sign[]} signs @returns {Answer | null} */
function understood(rules, signs) {
  if (signs.some(({ number = 0 }) => number > MOST_COUNTED)) return null;
  const all = readings(signs).filter(
    (it) => it.roll === null || rules.facts.rolls.includes(it.roll),
  );
  const opposed = all.filter((it) => Dispute.of(rules, it).length);
  let found = opposed.length ? opposed : all;
  // "Baron vs Rycar" is read as the figures' titles are: the first attacks the second.
  const duel = found.every(({ spoken, attackers }) => !spoken && attackers.length === 1);
  if (found.length > 1 && duel) found = found.filter(({ first }) => !first);
  const [reading] = found;
  const says = (/** @type {string} */ wanted) => signs.some(({ sign }) => sign === wanted);
  if (found.length !== 1 || !ownersAgree(reading, says)) return null;
  // In «рыцарей можно рубить барону» the Baron is the one who captures.
  if (reading.victim.form === "indirect") return null;
  // «Королю хватит Рыцаря»: as a helper, an attacker or a victim.
  if (says("enough") && reading.attackers.some(({ form }) => form === "indirect")) return null;
  const [only, alone] = [says("only"), says("alone")];
  // A defender may stand on a square that one of the groups needs.
  if (!reading.attackers.length)
    return only || alone || reading.defended ? null : groups(rules, reading);
  const [dispute] = Dispute.of(rules, reading);
  if (!dispute) {
    const friends = rules.facts.pieces
      .flatMap(({ side }) =>
        army(rules, side, [reading.victim]) ? [army(rules, side, reading.attackers)] : [],
      )
      .find(Boolean);
    const plain = reading.spoken && friends && !reading.defenders.length;
    return plain ? verdict(reading, friends, false, [say("text.sides")], JUDGE) : null;
  }
  const { attackers, seats, stands, reasons, address } = dispute;
  const defenders =
    reading.defenders.reduce((sum, { count }) => sum + (count || 2), 0) || Number(reading.defended);
  // A defender beside the victim would take an attacker's square.
  if (stands && attackers.length + defenders > seats.length) return null;
  const yes = stands && dispute.captures;
  // A yes to "can only a King take it" would say that nothing else can.
  if (yes && only) return null;
  // «Рыцари в одиночку» may mean each by itself, and not the group that was tried.
  if (yes && alone && reading.attackers.some(({ count }) => !count)) return null;
  // Two plurals with no number may stand for other groups than the one that was tried.
  if (!yes && reading.attackers.filter(({ count }) => !count).length > 1) return null;
  // "A Rycar cannot capture a King" is true only of a Rycar by itself.
  if (reading.anyhow && dispute.needsHelp) return null;
  // The helpers that it takes may be ruled out, or their squares held by defenders.
  const free = !reading.absent.length && !reading.defended;
  if (free && attackers.length === 1 && dispute.needsHelp) reasons.push(say("reason.helpers"));
  if (reading.defended) reasons.push(say("reason.defence"));
  return verdict(reading, attackers, yes, reasons, address);
}

/** The judge, with those of the named pieces that it can show. @param {GwyddbwyllRules} rules @param {Sign[]} signs @returns {Answer | null} */
function offer(rules, signs) {
  const {
    pieces: [named, ...others],
    spoken,
  } = namedPieces(signs);
  if (!others.length) return null;
  const disputes = rules.facts.pieces
    .filter((victim) => victim.count && victim.kind === named.kind)
    .map((victim) => {
      const dispute = new Dispute(rules, { roll: null, place: "middle" }, victim, []);
      for (const it of others) {
        const piece = pieceOf(rules, rules.enemy(victim.side), it);
        for (let left = Math.min(it.count, SEATS); piece && left; left--) {
          dispute.attackers.push(piece);
          if (!dispute.stands) dispute.attackers.pop();
        }
      }
      return dispute;
    })
    .sort((one, other) => other.attackers.length - one.attackers.length);
  const [{ attackers = [], address = JUDGE } = {}] = disputes;
  const [word] = signs
    .flatMap(({ sign, typed }) => (["unknown", "unless"].includes(sign) ? typed.slice(0, 30) : []))
    .sort((one, other) => other.length - one.length);
  const pieces =
    attackers.length &&
    say("offer.pieces", { group: groupName(attackers), victim: say(`whom.${named.kind}`) });
  return {
    outcome: "offer",
    headline: say("offer.headline"),
    lines: [
      [say("offer.why", { word: word?.replaceAll("_", " ") }), pieces].filter(Boolean).join(" "),
    ],
    address,
    aside: !spoken,
  };
}

/** Null if the query does not name a capture's pieces. @param {GwyddbwyllRules} rules @param {Sign[]} signs */
export function answer(rules, signs) {
  const found = understood(rules, signs);
  // A headline names no colours, so it must hold without them.
  const colourless = signs.filter(({ sign }) => !["lleu", "coraniaid"].includes(sign));
  const coloured = colourless.length < signs.length;
  const partial =
    coloured && found?.outcome === "no" && understood(rules, colourless)?.outcome === "yes";
  return found && !partial ? found : offer(rules, signs);
}
