import { Files } from "./widgets/files.js";
import { Saved } from "./widgets/saved.js";

/** @typedef {Record<string, string | number | boolean>} HouseValues A game's settings, such as "king.speed" or "Q20". */

/** The file that `--rules` takes. It has a table for each game, whichever game's page saves it. */
export const HouseFile = {
  /** @param {string} name @param {Record<string, HouseValues>} games */
  text(name, games) {
    /** @type {Record<string, string[]>} */
    const tables = {};
    for (const [game, values] of Object.entries(games)) {
      for (const [key, value] of Object.entries(values)) {
        const [setting, part] = key.split(".").reverse();
        (tables[part ? `${game}.${part}` : game] ??= []).push(
          `${setting} = ${JSON.stringify(value)}`,
        );
      }
    }
    return [
      "format = 1",
      ...(name ? [`name = ${JSON.stringify(name)}`] : []),
      ...Object.entries(tables).flatMap(([table, lines]) => ["", `[${table}]`, ...lines]),
      "",
    ].join("\n");
  },

  /** @param {string} name @param {Record<string, HouseValues>} games */
  save(name, games) {
    const file = new Blob([HouseFile.text(name, games)], { type: "application/toml" });
    Files.download("house-rules.toml", file);
  },

  /** The rules switched on in this browser, for another game's page. @returns {{name: string, changes: HouseValues} | null} */
  gwyddbwyll() {
    const { table, on } = Object(Saved.read("gwyddbwyll-house-rules"));
    return on && table?.changes ? table : null;
  },

  /** The readings ticked in this browser, likewise. @returns {HouseValues} */
  corners: () => ({ ...Object(Saved.read("corners-readings")).chosen }),
};
