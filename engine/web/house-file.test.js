import assert from "node:assert/strict";
import { test } from "node:test";
import { HouseFile } from "./house-file.js";

test("one file holds the tables of both games", () => {
  const games = { gwyddbwyll: { draw_turns: 60, "king.speed": 2 }, corners: { Q20: "a" } };
  assert.equal(
    HouseFile.text("North", games),
    'format = 1\nname = "North"\n\n[gwyddbwyll]\ndraw_turns = 60\n\n[gwyddbwyll.king]\nspeed = 2\n\n[corners]\nQ20 = "a"\n',
  );
});
