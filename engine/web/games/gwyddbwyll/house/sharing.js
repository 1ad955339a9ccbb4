import { TomlError, parse } from "smol-toml";
import { CodedError } from "../../../coded-error.js";
import { GwyddbwyllVariant } from "../../../rules/gwyddbwyll/variant.js";
import { LinkState } from "../../../widgets/link-state.js";
import { rulesField, rulesOfLink } from "./link.js";

/** @import { GwyddbwyllRules } from "../../../rules/gwyddbwyll/rules.js" */
/** @import { HouseTable } from "./choice.js" */

const FORMAT = 1;

/** @param {string} text */
function readToml(text) {
  try {
    return parse(text);
  } catch (error) {
    throw error instanceof TomlError
      ? new CodedError("house.error.toml", { line: error.line })
      : error;
  }
}

/** A table's rules as a link, and as the file that `--rules` takes. docs/manual/storage.md has the link, and house-rules.md the file. */
export const HouseSharing = {
  /** As the file's reader leaves a name. @param {string} typed @param {number} longest */
  name: (typed, longest) =>
    [...typed.replace(/[\p{C}\s]+/gu, " ").trim()].slice(0, longest).join("").trim(),

  /** It has a last field of its own, so that a link cut short is noticed. @param {string} name @param {GwyddbwyllRules} rules */
  hash(name, rules) {
    return LinkState.hash({
      name: LinkState.escaped(name) || null,
      rules: rulesField(rules),
      end: 1,
    });
  },

  /** @param {GwyddbwyllRules} any @param {URLSearchParams} fields @param {number} longest @returns {HouseTable} */
  read(any, fields, longest) {
    if (fields.get("end") !== "1") throw new CodedError("link.cut");
    return {
      name: HouseSharing.name(fields.get("name") ?? "", longest),
      changes: rulesOfLink(any, fields).facts.changes,
    };
  },

  /**
   * The twin of `HouseRules.read`. Throws a CodedError whose `place` is the wrong key.
   * @param {GwyddbwyllRules} any @param {string} text @param {number} longest
   * @returns {{table: HouseTable, corners: boolean}} `corners` if the file has a table for that game too
   */
  readFile(any, text, longest) {
    const { format, name = "", gwyddbwyll = {}, corners, ...unknown } = readToml(text);
    /** @param {string} key @param {string} code @param {Record<string, string | number>} [details] */
    const refusal = (key, code, details) =>
      new CodedError(`house.error.${code}`, details).at(key.slice(0, 40));
    if (format !== FORMAT)
      throw refusal("format", Number(format) > FORMAT ? "newer" : "format", { format: FORMAT });
    if (typeof name !== "string") throw refusal("name", "text");
    if ([...HouseSharing.name(name, Infinity)].length > longest)
      throw refusal("name", "name", { limit: longest });
    const [stray] = Object.keys(unknown);
    if (stray !== undefined)
      throw refusal(stray, "key", { known: "format, name, [gwyddbwyll], [corners]" });
    const { changes } = GwyddbwyllVariant.of(any, gwyddbwyll).facts;
    return {
      table: { name: HouseSharing.name(name, longest), changes },
      corners: Boolean(corners),
    };
  },
};
