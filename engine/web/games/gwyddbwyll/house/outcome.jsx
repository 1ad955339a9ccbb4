import { HouseCaptures } from "../../../rules/gwyddbwyll/captures.js";
import { GwyddbwyllVariant } from "../../../rules/gwyddbwyll/variant.js";
import { Words } from "../../../text/words.js";
import { fill } from "../../../widgets/panel.jsx";
import { HouseSign } from "./sign.jsx";

/** @import { HouseGroup } from "../../../rules/gwyddbwyll/captures.js" */
/** @import { GwyddbwyllPiece } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllRules } from "../../../rules/gwyddbwyll/rules.js" */

/** What a table's rules change: on the House rules page, and on its printed sheet. */
export class HouseOutcome {
  /** @param {(name: string) => HTMLElement} part @param {GwyddbwyllRules} any @param {string[]} source the original's examples, as "k BRR" */
  constructor(part, any, source) {
    this.part = part;
    this.source = source;
    this.usual = HouseCaptures.under(GwyddbwyllVariant.of(any, HouseSign.usual));
  }

  /** @param {string} name @param {GwyddbwyllRules} rules */
  show(name, rules) {
    const ours = HouseCaptures.under(rules);
    const lines = HouseSign.differences(rules.facts.changes, HouseSign.usual, "standard").map(
      ({ text }) => text,
    );
    const gained = [...ours.keys()].filter((it) => !this.usual.has(it)).length;
    const lost = [...this.usual.keys()].filter((it) => !ours.has(it)).length;
    const holding = this.source.filter((it) => ours.has(it)).length;
    this.part("club").textContent = name;
    fill(
      this.part("differences"),
      (lines.length ? lines : [Words.say("house.page.none")]).map((text) => <li>{text}</li>),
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
    fill(this.part("captures"), rows);
  }

  /** @param {GwyddbwyllPiece} victim @param {Map<string, HouseGroup>} ours */
  #row(victim, ours) {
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
      const Roll = before && before.roll !== group.roll ? "mark" : "small";
      const Group = before ? "span" : "ins";
      return (
        <Group data-group={letters}>
          {written(group)} <Roll>{group.roll}</Roll>
        </Group>
      );
    });
    const gone = enough(this.usual).flatMap(([letters, group]) =>
      ours.has(letters) ? [] : <del data-group={letters}>{written(group)}</del>,
    );
    const groups = [
      ...(kept.length ? kept : [<i>{Words.say("house.page.nobody")}</i>]),
      ...gone,
    ].flatMap((it) => [it, " "]);
    return (
      <tr>
        <th scope="row">{Words.say(`gwyddbwyll.piece.${victim.letter}`)}</th>
        <td>{groups}</td>
      </tr>
    );
  }
}
