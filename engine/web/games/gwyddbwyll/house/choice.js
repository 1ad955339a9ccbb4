import { Saved } from "../../../widgets/saved.js";

/** @import { GwyddbwyllValues } from "../../../rules/gwyddbwyll/variant.js" */

/**
 * @typedef {{name: string, changes: GwyddbwyllValues}} HouseTable A table's rules: its name, and what it changes of the standard ones.
 * @typedef {{table: HouseTable | null, on: boolean}} HouseKept Rules that are switched off are kept, so that one tap loses nothing.
 */

/** The house rules that the reader has chosen in this browser. @type {Saved<HouseKept>} */
export const HouseChoice = new Saved("gwyddbwyll-house-rules", {
  version: 1,
  empty: () => /** @type {HouseKept} */ ({ table: null, on: false }),
  valid: ({ table, on }) =>
    typeof on === "boolean" &&
    (table === null ||
      (typeof table.name === "string" &&
        Object.values(table.changes).every((it) => typeof it !== "object"))),
});
