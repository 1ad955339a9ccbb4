import { CodedError } from "../../../coded-error.js";
import { GwyddbwyllRecords } from "../../../rules/gwyddbwyll/record.js";
import { LinkState } from "../../../widgets/link-state.js";

/** @import { GwyddbwyllRecord } from "../../../rules/gwyddbwyll/record.js" */
/** @import { GwyddbwyllRules } from "../../../rules/gwyddbwyll/rules.js" */

/** A record as the part of an address after "#". It counts its turns, so that a link cut short is noticed. */
export const PlayLink = {
  /** @param {GwyddbwyllRecord} record */
  write(record) {
    const fields = new URLSearchParams({
      v: GwyddbwyllRecords.VERSION,
      turns: String(record.game.turns.length),
    });
    for (const [name, value] of Object.entries(GwyddbwyllRecords.headings(record))) {
      if (value) fields.set(name.toLowerCase(), value);
    }
    fields.set("moves", GwyddbwyllRecords.writeTurns(record.game).join(".").replace(/[ -]/g, ""));
    return String(fields);
  },

  /** Whether a text is a link, as opposed to a record or the address of a heading. @param {string} text */
  holdsGame: (text) =>
    Boolean(LinkState.pasted(text)) &&
    !/^\s*(gwyddbwyll|гвиддвилл) ?[0-9]/im.test(text.slice(0, 2000)),

  /** Throws a CodedError as a record does, but with no line. @param {GwyddbwyllRules} rules @param {string} address */
  parse(rules, address) {
    const fields = new URLSearchParams(LinkState.tail(address));
    /** @param {string} name */
    const field = (name) => (fields.get(name.toLowerCase()) ?? "").replace(/[\r\n]/g, " ");
    const turns = field("moves") ? field("moves").split(".") : [];
    const promised = /^[0-9]+$/.test(field("turns")) ? Number(field("turns")) : NaN;
    if (field("v") && field("v") !== GwyddbwyllRecords.VERSION) {
      throw new CodedError("record.version", { text: field("v").slice(0, 20) });
    }
    // The moves come last.
    if (!fields.has("moves")) throw new CodedError("link.cut");
    if (!field("v") || Number.isNaN(promised)) throw new CodedError("record.link");
    const names = ["Lleu", "Coraniaid", "Rules", "First", "Position", "Result"];
    const headings = Object.fromEntries(names.map((name) => [name, field(name)]));
    /** @param {number} turn */
    const cut = (turn) => new CodedError("record.cut", { turn, turns: promised });
    const short = turns.length < promised;
    let record;
    try {
      record = GwyddbwyllRecords.parse(
        rules,
        GwyddbwyllRecords.compose({ ...headings, ...(short && { Result: "" }) }, turns),
      );
    } catch (error) {
      if (!(error instanceof CodedError)) throw error;
      delete error.details.line;
      // A last turn that is whole but against the rules was not cut.
      const broken = short || !["record.illegal", "record.over"].includes(error.key);
      throw broken && error.details.turn === turns.length ? cut(turns.length) : error;
    }
    if (short) throw cut(turns.length + 1);
    if (turns.length > promised) throw new CodedError("record.link");
    return record;
  },
};
