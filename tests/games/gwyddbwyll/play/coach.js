// What the coach makes of the positions that test_coach.py gives it.
import { GwyddbwyllComputer } from "../../../../engine/web/games/gwyddbwyll/computer/computer.js";
import { PlayCoach } from "../../../../engine/web/games/gwyddbwyll/play/coach.js";
import { PlayLookahead } from "../../../../engine/web/games/gwyddbwyll/play/lookahead.js";
import { PlayMatch } from "../../../../engine/web/games/gwyddbwyll/play/match.js";
import { GwyddbwyllGame } from "../../../../engine/web/rules/gwyddbwyll/game.js";
import { GwyddbwyllNotation } from "../../../../engine/web/rules/gwyddbwyll/notation.js";
import { GwyddbwyllRules } from "../../../../engine/web/rules/gwyddbwyll/rules.js";
import { Words } from "../../../../engine/web/text/words.js";

function seated(facts) {
  const rules = new GwyddbwyllRules(facts);
  const gameAt = (line) => new GwyddbwyllGame(rules, rules.notation.parsePosition(line));
  return { rules, gameAt, coach: new PlayCoach(rules) };
}

/** Each endangered piece's chance, by its square. */
export function dangers(facts, cases) {
  const { gameAt, coach } = seated(facts);
  return cases.map(([line, side]) =>
    Object.fromEntries(
      coach.dangers(gameAt(line).position, side).map((it) => [it.square, it.percent]),
    ),
  );
}

/** Whether the hint risks a leader, and the move that the coach would then put forward instead. */
export async function objections(facts, cases) {
  const { rules, gameAt, coach } = seated(facts);
  const [computer, found] = [new GwyddbwyllComputer(rules), []];
  for (const [line, roll] of cases) {
    const game = gameAt(line);
    const hint = await new PlayLookahead(computer).hint(game, roll);
    // Another lookahead, as after a reload.
    const better = await new PlayLookahead(computer).better(game, roll, hint);
    found.push([Boolean(coach.risk(game, roll, hint)), better]);
  }
  return found;
}

/** The lesson that it names for every move on a six. */
export function topics(facts, strings, lang, lines) {
  const { rules, gameAt, coach } = seated(facts);
  Words.load(strings, lang);
  return lines
    .map(gameAt)
    .flatMap((game) =>
      [...rules.legalMoves(game.position, 6), GwyddbwyllNotation.PASS].map(
        (move) => coach.hint(game, 6, move).topic,
      ),
    );
}

/** On a six: all that it remarks on, and each position's longest hint. */
export function notes(facts, strings, lang, lines) {
  const { rules, gameAt, coach } = seated(facts);
  Words.load(strings, lang);
  return lines.map(gameAt).flatMap((game) => {
    const match = Object.assign(new PlayMatch({ game, players: {} }), { roll: 6 });
    const hints = rules.legalMoves(game.position, 6).map((move) => coach.hint(game, 6, move));
    hints.sort((one, other) => other.text.length - one.text.length);
    return [...coach.remarks(match), ...hints.slice(0, 1)];
  });
}
