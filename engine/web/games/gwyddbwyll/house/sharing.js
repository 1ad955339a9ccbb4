import { CodedError } from "../../../coded-error.js";
import { LinkState } from "../../../widgets/link-state.js";
import { rulesField, rulesOfLink } from "./link.js";

/** @import { GwyddbwyllRules } from "../../../rules/gwyddbwyll/rules.js" */
/** @import { HouseTable } from "./choice.js" */

/** A table's rules as a link, and as the file that `--rules` takes. docs/manual/storage.md has the link, and house-rules.md the file. */
export const HouseSharing = {
  FILE: "house-rules.toml",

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

  /** @param {string} name @param {GwyddbwyllRules} rules */
  file(name, rules) {
    /** @type {Record<string, string[]>} */
    const tables = { gwyddbwyll: [] };
    for (const [key, value] of Object.entries(rules.facts.changes)) {
      const [setting, kind] = key.split(".").reverse();
      (tables[kind ? `gwyddbwyll.${kind}` : "gwyddbwyll"] ??= []).push(
        `${setting} = ${JSON.stringify(value)}`,
      );
    }
    const head = ["format = 1", ...(name ? [`name = ${JSON.stringify(name)}`] : [])];
    return [
      ...head,
      ...Object.entries(tables).flatMap(([table, lines]) => ["", `[${table}]`, ...lines]),
      "",
    ].join("\n");
  },
};
