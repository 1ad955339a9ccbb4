/**
 * @typedef {[roll: number, spare: boolean, question: string, headline: string, reason: string, address: string]} SearchAnswerRow
 *
 * @typedef {object} SearchAnswers A game's verdicts and words: see book/answers.py.
 * @property {Record<string, SearchAnswerRow>} table
 * @property {Record<string, [id: string, form: string]>} pieces
 * @property {Record<string, number | string>} signs
 * @property {Record<string, {room: number, crowded: string, link: string}>} places
 * @property {Record<string, string>} texts
 * @property {string} address
 * @property {string} roll_link
 *
 * @typedef {object} NamedPiece
 * @property {string} id
 * @property {string} form
 * @property {number} count 0 where the query gives none
 * @property {string[]} signs those between the piece before and this one
 */

/** Reads a query as "can these capture that?", and looks the engine's verdict up. */
export class SearchQuestion {
  /** @type {NamedPiece[]} */
  named = [];
  /** Every sign of the query; "other" is a word that such a question doesn't have. @type {string[]} */
  signs = [];
  roll = 0;

  /**
   * @param {SearchAnswers} answers
   * @param {string} query in lower case
   * @param {(word: string, known: string[]) => string | null} mend the word meant; null for one to pass over
   */
  constructor(answers, query, mend) {
    this.answers = answers;
    const { pieces, signs } = answers;
    const known = [...Object.keys(pieces), ...Object.keys(signs)];
    let [count, since] = [0, 0];
    for (const typed of query.match(/\d+|\p{L}+|[+&]/gu) ?? []) {
      const digits = /\d/.test(typed);
      const word = digits || known.includes(typed) ? typed : mend(typed, known);
      if (word === null) continue;
      const sign = digits ? Number(word) : Object.hasOwn(signs, word) ? signs[word] : "other";
      if (Object.hasOwn(pieces, word)) {
        this.named.push({
          id: pieces[word][0],
          form: pieces[word][1],
          count,
          signs: this.signs.slice(since),
        });
        [count, since] = [0, this.signs.length];
      } else if (typeof sign === "string") this.signs.push(sign);
      else if (digits && !this.roll && this.signs.slice(since).at(-1) === "roll") this.roll = sign;
      else count = sign;
    }
  }

  /** Null where the query is no such question. */
  get answer() {
    const { table, places, texts, address: judge, roll_link: rollLink } = this.answers;
    const spoken = this.signs.includes("capture") || this.signs.includes("against");
    if (
      this.named.length < 2 ||
      this.signs.includes("unless") ||
      (!spoken && this.signs.includes("other"))
    )
      return null;
    const [victim] = this.named
      .filter((it) => this.#likelihood(it) > -Infinity)
      .sort((one, other) => this.#likelihood(other) - this.#likelihood(one));
    if (!victim) return null;
    const place = places[this.signs.find((sign) => sign in places) ?? ""];
    const attackers = this.#attackers(victim, place.room);
    /** @param {string} reason */
    const refusal = (reason) => ({
      yes: false,
      question: "",
      headline: texts.no,
      reason,
      address: judge,
    });
    if (!this.#opposed(victim)) return spoken ? refusal(texts.sides) : null;
    if (attackers.length > place.room) return refusal(place.crowded);
    const row = table[SearchQuestion.dispute(victim.id, attackers)];
    if (!row) return refusal(texts.army);
    const [least, , question, headline, reason, link] = row;
    // Straight after the link's version: see `LinkState.hash`.
    const address = link.replace("&", `${place.link}${this.roll ? rollLink + this.roll : ""}&`);
    if (!this.roll || this.roll >= least)
      return { yes: least > 0, question, headline, reason, address };
    return {
      yes: false,
      question,
      headline: texts.roll,
      reason: `${reason} ${texts["roll-reason"].replace("{least}", String(least))}`,
      address,
    };
  }

  /** @param {string} victim @param {string[]} attackers */
  static dispute(victim, attackers) {
    return [victim, ...[...attackers].sort()].join(" ");
  }

  /** How well a piece fits as the victim: by the grammar first, and then by sense. @param {NamedPiece} piece */
  #likelihood(piece) {
    const place = this.named.indexOf(piece);
    const next = this.named[place + 1];
    const joined = (/** @type {NamedPiece | undefined} */ it) =>
      it !== this.named[0] &&
      it?.signs.includes("and") &&
      it.signs.every((sign) => ["and", "filler"].includes(sign));
    const passive = next && (next.signs.includes("by") || next.form === "attacker");
    const acts = next?.signs.includes("capture") && !passive && piece.form !== "victim";
    if (piece.count > 1 || piece.form === "attacker" || acts || joined(piece) || joined(next))
      return -Infinity;
    const verbSoFar = this.named.slice(0, place + 2).some((it) => it.signs.includes("capture"));
    const object =
      piece.signs.some((sign) => ["capture", "against"].includes(sign)) &&
      !piece.signs.includes("by");
    const row =
      this.answers.table[
        SearchQuestion.dispute(piece.id, this.#attackers(piece, this.answers.places[""].room))
      ];
    /** @type {[unknown, number][]} */
    const clues = [
      [passive && verbSoFar, 12],
      [object, 10],
      [piece.form === "victim", 6],
      [piece.form === "subject", -6],
      [piece.form === "many", -5],
      [place > 0 && next, -4],
      [this.#opposed(piece), 4],
      // Nobody disputes a capture with an attacker to spare.
      [row && !row[1], 2],
      [!next, 1],
    ];
    return clues.reduce((sum, [found, weight]) => sum + (found ? weight : 0), 0);
  }

  /** Whether some army has all the other pieces, and the other army the victim. @param {NamedPiece} victim */
  #opposed(victim) {
    const others = new Set(this.named.filter((it) => it !== victim).map(({ id }) => id));
    return SearchQuestion.dispute(victim.id, [...others]) in this.answers.table;
  }

  /** A plural with no number stands for the fewest that suffice, or else for all that fit. @param {NamedPiece} victim @param {number} room */
  #attackers(victim, room) {
    const others = this.named.filter((it) => it !== victim);
    const vague = others.find(({ form, count }) => form === "many" && !count);
    const attackers = others.flatMap(({ id, form, count }) =>
      Array(Math.min(count, room + 1) || (form === "many" ? 2 : 1)).fill(id),
    );
    const row = (/** @type {string[]} */ group) =>
      this.answers.table[SearchQuestion.dispute(victim.id, group)];
    while (
      vague &&
      attackers.length < room &&
      !row(attackers)?.[0] &&
      row([...attackers, vague.id])
    )
      attackers.push(vague.id);
    return attackers;
  }
}
