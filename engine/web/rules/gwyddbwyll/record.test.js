import assert from "node:assert/strict";
import { test } from "node:test";
import { rules } from "../../testing/data.js";
import { GwyddbwyllRecords } from "./record.js";

const TYPED = `Gwyddbwyll 1
Lleu: Аня
First: Coraniaid
1. 3 c1-c2
2. 3 d3-d2
3. 2
4. 3 c3xc2
5. 4 pass
Result: Coraniaid resign
`;
const parse = (text) => GwyddbwyllRecords.parse(rules, text);

test("a record gives its game, and is written as it was read", () => {
  const record = parse(TYPED);
  const { game, players } = record;
  assert.deepEqual(players, { lleu: "Аня" });
  assert.deepEqual(
    game.turns.map((it) => it.missed),
    [false, false, true, false, false],
  );
  assert.deepEqual(
    game.captured("coraniaid").map((it) => it.kind),
    ["rycar"],
  );
  assert.deepEqual(game.result, { ending: "resignation", winner: "lleu" });
  assert.equal(GwyddbwyllRecords.write(record), TYPED);
});

test("a record typed in Russian, or saved by Windows, is the same record", () => {
  const russian =
    "Гвиддвилл 1\nЛлеу: Аня\nПервый ход: к\n3 с1-с2\n3 d3 d2\n2\n3 с3:с2\n4 пас\nИтог: Кораниайд сдаются";
  for (const text of [russian, `\ufeff${TYPED.replaceAll("\n", "\r\n")}`]) {
    assert.equal(GwyddbwyllRecords.write(parse(text)), TYPED);
  }
});

for (const [sound, damaged, key, line, turn] of [
  ["Gwyddbwyll 1", "Gwyddbwyll 2", "record.version", 1],
  ["3 d3-d2", "2 d3-d2", "record.illegal", 5, 2],
  ["3. 2", "3. 3", "record.no-move", 6, 3],
  ["3. 2", "4. 2", "record.number", 6, 3],
  ["4 pass", "7 pass", "notation.roll", 8, 5],
  ["Coraniaid resign", "Lleu wins", "record.not-won", 9],
]) {
  test(`"${damaged}" is refused, with its place`, () => {
    assert.throws(
      () => parse(TYPED.replace(sound, damaged)),
      (error) => {
        assert.deepEqual([error.key, error.details.line, error.details.turn], [key, line, turn]);
        return true;
      },
    );
  });
}

test("the hundredth turn without a capture draws, missed turns included", () => {
  const missed = (turns) => parse(`Gwyddbwyll 1\n${"1\n".repeat(turns)}`).game;
  assert.equal(missed(99).result, null);
  assert.deepEqual(missed(100).result, { ending: "quiet", winner: null });
  assert.throws(() => missed(101), { key: "record.over" });
});

test("a record is played under the rules that it names", () => {
  const played = "Position: k7/8/8/8/2B1r3/8/8/7P l\n1. 4 c4xe4\n";
  const text = `Gwyddbwyll 1\nRules: walk_and_strike=true\n${played}`;
  assert.equal(GwyddbwyllRecords.write(parse(text)), text);
  assert.throws(() => parse(`Gwyddbwyll 1\n${played}`), { key: "record.illegal" });
});
