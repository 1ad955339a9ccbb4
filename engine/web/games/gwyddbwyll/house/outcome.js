import { HouseCaptures } from "../../../rules/gwyddbwyll/captures.js";
import { GwyddbwyllVariant } from "../../../rules/gwyddbwyll/variant.js";
import { Words } from "../../../text/words.js";
import { Widgets } from "../../../widgets/widgets.js";
import { HouseSign } from "./sign.js";

/** @import { HouseGroup } from "../../../rules/gwyddbwyll/captures.js" */
/** @import { GwyddbwyllPiece } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllRules } from "../../../rules/gwyddbwyll/rules.js" */

/** What a table's rules change: on the House rules page, and on its printed sheet. */
export class HouseOutcome {
  /** @param {(name: string) => HTMLElement} part @param {GwyddbwyllRules} any @param {string[]} source the original's examples, as "k BRR" */
  constructor(part, any, source) {
    this.part = part;
    this.source = source;
    this.usual = HouseCaptures.under(GwyddbwyllVariant.of(any, {}));
  }

  /** @param {string} name @param {GwyddbwyllRules} rules */
  show(name, rules) {
    const { make } = Widgets;
    const ours = HouseCaptures.under(rules);
    const lines = HouseSign.differences(rules.facts.changes, {}, "standard").map(
      ({ text }) => text,
    );
    const gained = [...ours.keys()].filter((it) => !this.usual.has(it)).length;
    const lost = [...this.usual.keys()].filter((it) => !ours.has(it)).length;
    const holding = this.source.filter((it) => ours.has(it)).length;
    this.part("club").textContent = name;
    this.part("differences").replaceChildren(
      ...(lines.length ? lines : [Words.say("house.page.none")]).map((text) =>
        make("li", {}, text),
      ),
    );
    this.part("tally").textContent = Words.say("house.page.tally", {
      n: lines.length,
      gained,
      lost,
    });
    this.part("tally-bar").hidden = !lines.length;
    this.part("source").textContent = Words.say("house.page.source", {
      n: holding,
      all: this.source.length,
    });
    const rows = rules.facts.pieces
      .filter((victim) => victim.count)
      .map((victim) => this.#row(victim, ours));
    this.part("captures").replaceChildren(...rows);
  }

  /** @param {GwyddbwyllPiece} victim @param {Map<string, HouseGroup>} ours */
  #row(victim, ours) {
    const { make } = Widgets;
    /** @param {Map<string, HouseGroup>} groups */
    const enough = (groups) =>
      [...groups]
        .filter(([, it]) => it.minimal && it.victim.letter === victim.letter)
        .sort(([one], [other]) => one.length - other.length);
    /** @param {HouseGroup} group */
    const written = ({ attackers }) =>
      attackers.map(({ kind }) => Words.say(`gwyddbwyll.letter.${kind}`)).join("+");
    const kept = enough(ours).map(([letters, group]) => {
      const before = this.usual.get(letters);
      const roll = make(
        before && before.roll !== group.roll ? "mark" : "small",
        {},
        String(group.roll),
      );
      return make(before ? "span" : "ins", { "data-group": letters }, written(group), " ", roll);
    });
    const gone = enough(this.usual).flatMap(([letters, group]) =>
      ours.has(letters) ? [] : make("del", { "data-group": letters }, written(group)),
    );
    const groups = [
      ...(kept.length ? kept : [make("i", {}, Words.say("house.page.nobody"))]),
      ...gone,
    ].flatMap((it) => [it, " "]);
    return make(
      "tr",
      {},
      make("th", { scope: "row" }, Words.say(`gwyddbwyll.piece.${victim.letter}`)),
      make("td", {}, ...groups),
    );
  }
}
