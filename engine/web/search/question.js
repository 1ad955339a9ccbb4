// Reads a query as a question about a capture. Every word must find its place in one of the
// sentences below, and exactly one piece must fit as the victim; or else there is no reading.

/** @import { Sign } from "./vocabulary.js" */

/**
 * @typedef {object} NamedPiece
 * @property {string} kind
 * @property {string} form
 * @property {number} count 0 for a plural with no number
 * @property {string[]} marks whose it is: "lleu", "coraniaid", "mine", "theirs" or "own"
 *
 * @typedef {object} Part A sign of the sentence, a group of pieces or the roll.
 * @property {string} sign
 * @property {NamedPiece[]} [pieces]
 * @property {boolean} [listed] a comma joins them, which might as well end a clause
 * @property {number} [number]
 *
 * @typedef {object} Reading
 * @property {NamedPiece} victim
 * @property {NamedPiece[]} attackers none if it asks what can capture the victim
 * @property {NamedPiece[]} defenders
 * @property {boolean} defended it may be so with no defender named
 * @property {NamedPiece[]} absent those named after "without"
 * @property {number | null} roll
 * @property {string} place
 * @property {boolean} spoken a verb says who attacks
 * @property {boolean} first the victim is named before the attackers
 * @property {boolean} anyhow it asks for some way to capture, which may take pieces that are not named
 */

const PLACES = ["middle", "edge", "corner"];
const MARKS = ["lleu", "coraniaid", "mine", "theirs", "own"];
// "Both", «втроём»: these count the attackers from any place in the sentence.
const TOTAL = /^total-(\d)$/;
// These may stand anywhere too, and take no part in the sentence.
const ASIDES = ["article", "only", "alone"];
const VERBS = ["capture", "captured", "survive", "enough", "falls"];

// V is the victim and A a group of attackers. Russian adds a case: the subject's (s), the
// object's (o) or the instrument's (i). English, plurals and counted pieces have none.
const [VICTIM, OBJECT, SUBJECT] = ["Vo? ", "Vo ", "Vs? "];
const ACTORS = "(?:(?:with|along|by|help) )?(?:A[si]? (?:(?:with|along|help) )?)*A[si]? ";
const ANYONE = "(?:A[soi]? (?:(?:with|along|help) )?)*A[soi]? ";
const AGAINST = "(?:against|on) ";
const AT = "(?:on|in) ";
const SKIPPED = "(?:filler|clause|comma|stop|die|how) ";
/** @param {string[]} sentences */
const anyOf = (sentences) => new RegExp(`^(?:${sentences.join("|")})$`);

const SPOKEN = anyOf([
  `${ACTORS}capture ${VICTIM}(?:help ${ANYONE}|(?:Ai )+)?`,
  `capture ${VICTIM}(?:with|by|help) ${ANYONE}`,
  `help ${ANYONE}capture ${VICTIM}`,
  `As? help Ao capture ${VICTIM}`,
  `${OBJECT}capture (?!along)${ACTORS}`,
  `${OBJECT}(?!along)${ACTORS}capture `,
  `capture ${OBJECT}(?!along)${ACTORS}`,
  `${ACTORS}${OBJECT}capture `,
  `capture ${ACTORS}${OBJECT}`,
  `${SUBJECT}(?:captured (?:by|with|help)|falls) ${ANYONE}`,
  `(?:Vs captured|captured Vs) (?:A[i]? )+`,
  `A captured V `,
  // Not "a Baron attacked my Rycar", nor "can a King surrounded by Rycars capture".
  `(?:${SUBJECT}surrounded by|Vs surrounded) ${ANYONE}(?:captured )?`,
  `(?:${SUBJECT}survive |survive Vs )(?:against |from )*(?!As)${ANYONE}`,
  `(?:${ANYONE}enough |enough ${ANYONE})(?:capture |${AGAINST})?${VICTIM}`,
  `(?:capture |${AGAINST})${VICTIM}(?:${ANYONE}enough |enough ${ANYONE})`,
]);
const CONTEST = anyOf([`${ACTORS}${AGAINST}${VICTIM}`, `${SUBJECT}against (?!As)${ANYONE}`]);
const BARE_LIST = anyOf([`(?:As? )+${SUBJECT}`, `${SUBJECT}(?:As? )+`, `(?:As? )+${OBJECT}`]);
const NO_ATTACKERS = anyOf([`capture ${VICTIM}`, `${OBJECT}capture `, `${SUBJECT}captured `]);

/** Groups of pieces, and the roll. Null if a number or a mark belongs to neither. @param {Sign[]} all @returns {Part[] | null} */
function gather(all) {
  const signs = all
    .filter(({ sign }) => !ASIDES.includes(sign) && !TOTAL.test(sign))
    .flatMap((it) =>
      it.sign === "not-capture" ? ["cannot", "capture"].map((sign) => ({ ...it, sign })) : it,
    );
  /** @type {Part[]} */
  const parts = [];
  let at = 0;
  /** @param {string[]} wanted @param {number} [ahead] */
  const next = (wanted, ahead = 0) => wanted.includes(signs[at + ahead]?.sign);

  function roll() {
    const start = at;
    while (next(["on", "with", "along", "roll", "rolled"])) at++;
    const lead = signs.slice(start, at).map(({ sign }) => sign);
    const { number = NaN, sign, typed } = signs[at] ?? {};
    const named = sign?.startsWith("face");
    const face = named ? Number(sign.at(-1)) : number;
    const after = signs[at + 1];
    // «С четвёркой рыцарей» counts them too.
    const counts = next(["piece", ...MARKS], 1) && !(named && after.kind && after.form !== "many");
    // "On a 3 a Baron takes…", but "with 3 Rycars".
    const single =
      lead.at(-1) === "on" && face > 1 && ["one", "subject"].includes(after?.form ?? "");
    const rolled = lead.some((it) => it.startsWith("roll")) || next(["rolled"], 1);
    // "In one roll" and "with two dice" name no face.
    const throws = number <= 2 && !rolled && next(["roll"], 1);
    // "With a 2" and "on 2" are rolls, but "with two" and «на двоих» may be pieces.
    const plain = named ? lead.length : lead.at(-1) === "on" && /^\d/.test(typed);
    if (throws || Number.isNaN(face) || !(rolled || (plain && (single || !counts)))) {
      at = start;
      return null;
    }
    at++;
    while (next(["roll", "rolled"]) && !next(["number"], 1)) at++;
    return { sign: "die", number: face };
  }

  /** @returns {NamedPiece | null} */
  function piece() {
    const start = at;
    const marks = [];
    while (next(MARKS)) marks.push(signs[at++].sign);
    const number = next(["number"]) ? signs[at++].number : undefined;
    while (next(MARKS)) marks.push(signs[at++].sign);
    const { kind, form = "" } = signs[at++] ?? {};
    // In "3 Baron takes Rycar" the number is as likely a roll as a count.
    const unclear = number && number > 1 && ["one", "subject"].includes(form);
    if (!kind || number === 0 || unclear) {
      at = start;
      return null;
    }
    if (next(["lleu", "coraniaid"]) && !next(["piece", "number"], 1)) marks.push(signs[at++].sign);
    const count = number ?? (form === "many" ? 0 : 1);
    return { kind, marks, count, form: count > 1 && form !== "attacker" ? "many" : form };
  }

  function group() {
    const pieces = [];
    let [end, listed, comma] = [at, false, false];
    for (let it = piece(); it; it = piece()) {
      pieces.push(it);
      [end, listed] = [at, listed || comma];
      comma = next(["comma"]) && !next(["and"], 1);
      while (next(["and", "comma"])) at++;
      if (at === end) break;
    }
    at = end;
    return pieces.length ? { sign: "group", pieces, listed } : null;
  }

  while (at < signs.length) parts.push(roll() ?? group() ?? { sign: signs[at++].sign });
  return parts.some(({ sign }) => sign === "unknown") ? null : parts;
}

/** A group's case, as a letter. @param {NamedPiece[]} pieces */
function caseOf(pieces) {
  const forms = pieces.map(({ form }) => form);
  return forms.includes("subject")
    ? "s"
    : forms.includes("attacker")
      ? "i"
      : forms.includes("victim")
        ? "o"
        : "";
}

/** The reading in which this group is the victim, if there is one. @param {Part[]} parts @param {Part} target @returns {Reading | null} */
function readAround(parts, target) {
  const [victim, ...more] = target.pieces ?? [];
  if (more.length || victim.count !== 1) return null;
  const dice = parts.filter(({ sign }) => sign === "die");
  // A group's number among the parts stays with it until its role is known.
  let text = parts
    .map((it, index) => {
      if (!it.pieces) return `${it.sign} `;
      return it === target ? `V${caseOf(it.pieces)} ` : `A${caseOf(it.pieces)}${index} `;
    })
    .join("");
  /** Takes the first match out of the sentence, and gives what it captured. @param {string} pattern */
  const take = (pattern) => {
    const found = new RegExp(pattern).exec(text);
    if (found) text = text.replace(new RegExp(pattern), found.groups?.kept ?? "");
    return found?.groups;
  };
  const [GAP, GROUP] = [`(?:${SKIPPED})*`, "A[soi]?(?<group>\\d+) "];
  const verb = `(?:${VERBS.join("|")}) `;
  /** @param {Record<string, string> | undefined} found */
  const groupOf = (found) => parts[Number(found?.group)];

  // "Can't a Baron capture…" asks the same; "if I can't roll a 4" does not.
  text = text.replace(
    new RegExp(`cannot (?=(?:[AV]\\S* |with |along |filler |clause )*${verb})`),
    "filler ",
  );
  if (take("(?<kept>)how-many ")) text = text.replaceAll("need ", "filler ");
  const who = take("^(?:filler |clause )*(?<kept>)who ");

  const absent = groupOf(take(`without ${GROUP}`));
  const near = `(?<kept>V[so]? (?:${AT})?(?:(?:${PLACES.join("|")}) )?)${GAP}`;
  // In "can a Baron defend a King…" the Baron is no victim.
  if (
    new RegExp(`^${GAP}V defend A|^${GAP}Vs defend Ao`).test(text) &&
    !new RegExp(verb).test(text)
  )
    return null;
  if (new RegExp(`enough ${GAP}defend `).test(text)) return null;
  const defenders = groupOf(
    take(`${near}defend (?:by )?${GROUP}`) ??
      take(`${near}(?:with |along )?${GROUP}${GAP}defend (?=${GAP}$)`),
  );
  const defended = Boolean(defenders ?? take("defend (?<kept>V[so]? )"));

  const PLACE = `(?<place>${PLACES.join("|")}) `;
  const { place = "middle" } =
    take(`(?<kept>V[so]? )${GAP}(?:${AT})?${PLACE}`) ??
    take(`(?:${AT})?${PLACE}(?<kept>V[so]? )`) ??
    take(`^${GAP}${AT}${PLACE}`) ??
    take(`${AT}${PLACE}(?=${GAP}$)`) ??
    {};
  take("(?<kept>capture )beside (?=V)");

  const attackers = [...text.matchAll(/A[soi]?(\d+)/g)].flatMap(
    (it) => parts[Number(it[1])].pieces ?? [],
  );
  text = text.replace(/\d/g, "");
  // Words between two groups make them two clauses, whatever the words are.
  if (/A\S* (?:(?:filler|clause|stop|die|how) )+A/.test(text)) return null;
  // "My Baron is captured, is it a King" is not "my Baron captured a King".
  if (new RegExp(`captured (?:${SKIPPED})+V `).test(text)) return null;
  // In "is my King safe if I have two Barons" the second clause gives its pieces no role.
  if (new RegExp(`(?:[AV]\\S* |${verb}).*clause ${GAP}[AV]`).test(text)) return null;
  const sentence = text.replace(new RegExp(SKIPPED, "g"), "");
  const spoken = (attackers.length && !who ? SPOKEN : NO_ATTACKERS).test(sentence);
  const bare = BARE_LIST.test(sentence) && !defended && !/filler|clause|how/.test(text);
  const terse = CONTEST.test(sentence) || bare;
  const doubtful =
    dice.length > 1 ||
    // "What can't take a King" asks for the other list.
    (who && parts.some(({ sign }) => sign === "cannot")) ||
    defenders?.listed ||
    (defenders && !attackers.length) ||
    absent?.pieces?.some((it, index) => index || attackers.some(({ kind }) => kind === it.kind));
  if (doubtful || !(spoken || (terse && !who))) return null;
  return {
    victim,
    attackers,
    defenders: defenders?.pieces ?? [],
    defended,
    absent: absent?.pieces ?? [],
    roll: dice[0]?.number ?? null,
    place,
    spoken,
    first: sentence.indexOf("V") < sentence.indexOf("A"),
    anyhow: parts.some(({ sign }) => sign === "how"),
  };
}

/** The reading with just so many attackers, if it can have them. @param {Reading} reading @param {number} total @returns {Reading | null} */
function withTotal(reading, total) {
  const [first, ...others] = reading.attackers;
  if (first && !first.count && !others.length)
    return { ...reading, attackers: [{ ...first, count: total }] };
  const named = reading.attackers.reduce((sum, { count }) => sum + (count || Infinity), 0);
  return named === total ? reading : null;
}

/** One for each piece that the grammar allows as the victim. @param {Sign[]} signs @returns {Reading[]} */
export function readings(signs) {
  const parts = gather(signs) ?? [];
  const totals = signs.flatMap(({ sign }) => TOTAL.exec(sign)?.[1] ?? []).map(Number);
  return totals.reduce(
    (found, total) => found.flatMap((it) => withTotal(it, total) ?? []),
    parts.flatMap((part) => (part.pieces && readAround(parts, part)) || []),
  );
}

/**
 * The pieces of a query that was not understood, with the likeliest victim first.
 * @param {Sign[]} all @returns {{pieces: NamedPiece[], spoken: boolean}}
 */
export function namedPieces(all) {
  const signs = all.filter(({ sign }) => !ASIDES.includes(sign) && !MARKS.includes(sign));
  const verb = signs.findIndex(({ sign }) => [...VERBS, "not-capture", "against"].includes(sign));
  const passive = ["captured", "survive", "falls"].includes(signs[verb]?.sign);
  const named = signs.flatMap(({ kind, form = "" }, at) => {
    const count = signs[at - 1]?.number || (form === "many" ? 2 : 1);
    return kind ? [{ kind, form, count, marks: [], at }] : [];
  });
  const single = named.filter(({ count }) => count === 1);
  const objects = signs[verb]?.sign.endsWith("capture") ? named : single;
  const victim =
    (passive ? single[0] : verb >= 0 && objects.find(({ at }) => at > verb)) || single.at(-1);
  const pieces = victim ? [victim, ...named.filter((it) => it !== victim)] : named;
  return { pieces, spoken: verb >= 0 };
}
