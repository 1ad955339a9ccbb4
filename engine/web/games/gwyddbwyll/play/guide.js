import { Words } from "../../../text/words.js";
import { fromRoll } from "../house/statements.js";
import { PlayCoach } from "./coach.js";

/** @import { BoardMark } from "../../../board/board.js" */
/** @import { GwyddbwyllGame } from "../../../rules/gwyddbwyll/game.js" */
/** @import { GwyddbwyllMove, GwyddbwyllPiece, GwyddbwyllPosition } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllBlow } from "../../../rules/gwyddbwyll/rules.js" */
/** @import { PlayMatch } from "./match.js" */

/**
 * @typedef {object} PlayGuidance How far the guide of a first game has come.
 * @property {number} step of the set-up
 * @property {Record<string, number>} told for each rule brought in, how many turns had been played
 *
 * @typedef {{rule: string, clause: string, args?: Record<string, unknown>}} PlayTip `rule` names a string of "guide.rule"
 * @typedef {{position: GwyddbwyllPosition, marks: Record<string, BoardMark>, title: string, detail: string, text: string, last: boolean}} PlayLayout
 */

/** The guide of a first game: lays the pieces out, then brings in each rule when it first matters. */
export class PlayGuide {
  /** How a piece moves is said whenever it is lifted, until its kind has moved this often. */
  static PRACTICE = 2;

  /** The step of the set-up that a match is at; null once it is done. @param {PlayMatch} match @returns {PlayLayout | null} */
  static layout({ guide, game: { rules, start }, solo }) {
    if (!guide) return null;
    const kinds = rules.facts.pieces
      .filter((piece) => start.board.includes(piece))
      .sort(
        (one, other) =>
          Number(other.side === "lleu") - Number(one.side === "lleu") ||
          other.strength - one.strength,
      );
    if (guide.step > kinds.length) return null;
    const laid = kinds.slice(0, guide.step + 1);
    const position = {
      ...start,
      board: start.board.map((piece) => (piece && laid.includes(piece) ? piece : null)),
    };
    const piece = kinds[guide.step];
    if (!piece) {
      const [title, detail] = [Words.say("guide.ready"), Words.say(`guide.first.${start.turn}`)];
      return {
        position,
        marks: {},
        title,
        detail,
        text: Words.say(`guide.sides.${solo ?? "both"}`),
        last: true,
      };
    }
    const squares = rules
      .pieces(start)
      .filter((it) => it.piece === piece)
      .map((it) => it.square)
      .sort();
    const name = Words.say(`gwyddbwyll.piece.${piece.letter}`);
    const place = {
      step: guide.step + 1,
      steps: kinds.length,
      count: squares.length,
      squares: Words.listing(squares),
    };
    return {
      position,
      marks: Object.fromEntries(squares.map((square) => [square, "subject"])),
      title: squares.length > 1 ? `${name} × ${squares.length}` : name,
      detail: Words.say(solo ? "guide.stands" : "guide.put", place),
      text: piece.leader
        ? Words.say(`guide.goal.${piece.side}`)
        : Words.say(`guide.army.${piece.side}`, { strength: piece.strength }),
      last: false,
    };
  }

  /** The rule to bring in while a person is to roll or to move. It counts as told from the next turn on. @param {PlayMatch} match */
  static tip(match) {
    const { guide, game, choosing, roll, realDie, viewing } = match;
    if (!guide || game.result || viewing !== null || !(choosing || (realDie && !roll))) return null;
    const now = game.turns.length;
    const due = [
      ...(choosing && roll ? PlayGuide.#onBoard(game, roll) : []),
      ...PlayGuide.#inGame(match),
    ];
    const tip = due.find(({ rule }) => (guide.told[rule] ?? now) >= now);
    if (tip) guide.told[tip.rule] = now;
    return tip ?? null;
  }

  /** How the piece in hand moves. @param {PlayMatch} match @param {string} square @returns {PlayTip | null} */
  static lifted(match, square) {
    const { rules, position, turns } = match.game;
    const piece = rules.at(position, square);
    if (
      !match.guide ||
      !match.roll ||
      !piece ||
      rules.captures(position, match.roll).some((it) => it.origin === square)
    )
      return null;
    if (
      turns.filter((it) => match.chosen(it) && it.verdict.piece?.kind === piece.kind).length >=
      PlayGuide.PRACTICE
    )
      return null;
    const args = { piece: Words.say(`gwyddbwyll.kind.${piece.kind}`), speed: piece.speed };
    return piece.speed > 1
      ? { rule: "speed", clause: "speed", args }
      : { rule: "step", clause: "steps", args };
  }

  /** What bears on the move in hand, the most pressing first. @param {GwyddbwyllGame} game @param {number} roll @returns {Generator<PlayTip>} */
  static *#onBoard({ rules, position }, roll) {
    const { helpersNeedRoll, walkAndStrike, pieces } = rules.facts;
    const foe = rules.enemy(position.turn);
    /** @param {string} square @param {GwyddbwyllBlow} blow */
    const about = (square, { victim, sum }) => ({
      square,
      sum,
      strength: victim.strength,
      piece: Words.say(`gwyddbwyll.kind.${victim.kind}`),
    });
    /** @param {GwyddbwyllPiece} piece @param {string} origin */
    const by = (piece, origin) => ({ other: Words.say(`gwyddbwyll.kind.${piece.kind}`), origin });
    /** @param {GwyddbwyllBlow} blow */
    const barred = ({ idle: [{ piece, square }] }) => ({
      rule: "barred",
      clause: "helpers",
      args: { ...by(piece, square), roll, least: piece.leastRoll },
    });
    const own = pieces
      .filter((it) => it.side === position.turn && it.count)
      .sort((one, other) => one.leastRoll - other.leastRoll);
    const numbers = own
      .map(
        (it) => `${Words.say(`gwyddbwyll.kind.${it.kind}`)}\u00a0${fromRoll(rules, it.leastRoll)}`,
      )
      .join(", ");
    yield { rule: "lucky", clause: "roll", args: { numbers } };

    for (const move of rules.captures(position, roll)) {
      const { blow, walk, piece } = rules.judge(position, roll, move);
      if (!blow || !piece) continue;
      const args = about(move.target, blow);
      if (walk.length)
        yield { rule: "walk", clause: "approach", args: { ...args, ...by(piece, move.origin) } };
      else yield { rule: "capture", clause: "blow", args };
      if (blow.idle.length) yield barred(blow);
      if (!helpersNeedRoll && blow.attackers.some((it) => it.piece.leastRoll > roll))
        yield { rule: "helpers", clause: "helpers" };
      yield { rule: "optional", clause: "optional" };
    }
    for (const { square, blow, walk } of new PlayCoach(rules).dangers(position, position.turn)) {
      const standing = rules.blow(position, square);
      const walker = standing.captures ? null : rules.at(position, walk[0]);
      if (walker) {
        const args = { ...about(square, blow), ...by(walker, walk[0]) };
        yield { rule: "danger-walk", clause: "approach", args };
      } else yield { rule: "danger", clause: "blow", args: about(square, standing) };
      if (rules.beside[square].some((it) => rules.at(position, it)?.side === position.turn))
        yield { rule: "defence", clause: "defence", args: { square } };
    }
    for (const { square } of rules.pieces(position, foe)) {
      const least = rules.danger(position, square);
      if (least && least <= roll) continue;
      const [blow, counted] = [rules.blow(position, square), rules.blow(position, square, roll)];
      if (counted.idle.length) yield barred(counted);
      else if (blow.captures)
        yield { rule: "striker", clause: "striker", args: { square, roll: least } };
      if (least || !blow.sum || counted.idle.length) continue;
      yield { rule: "weak", clause: "blow", args: about(square, blow) };
      const aslant = rules
        .pieces(position, position.turn)
        .find(
          (it) =>
            rules.distance(it.square, square) === 2 &&
            it.square[0] !== square[0] &&
            it.square[1] !== square[1],
        );
      if (aslant)
        yield { rule: "diagonal", clause: "beside", args: { square, other: aslant.square } };
    }
    /** @param {GwyddbwyllMove} move */
    const traps = (move) => {
      const next = rules.after(position, move);
      return (
        !move.capture &&
        rules.beside[move.target].some(
          (it) => rules.at(next, it)?.side === foe && rules.blow(next, it).captures,
        )
      );
    };
    if (!walkAndStrike && rules.legalMoves(position, roll).some(traps))
      yield { rule: "approach", clause: "approach" };
    if (walkAndStrike && own.some((it) => it.speed > 1 && it.leastRoll <= roll))
      yield { rule: "may-walk", clause: "approach" };
  }

  /** What the game so far has brought up. @param {PlayMatch} match @returns {Generator<PlayTip>} */
  static *#inGame(match) {
    const { game, choosing } = match;
    const { rules, position, turns, quiet } = game;
    if (!turns.length && !choosing) yield { rule: "roll", clause: "roll" };
    const missed = turns.slice(-2).find((it) => it.missed);
    if (missed)
      yield { rule: "missed", clause: "missed-turn", args: { roll: missed.verdict.roll } };
    const kings = rules.pieces(position, "coraniaid").filter((it) => it.piece.leader).length;
    if (game.captured("coraniaid").some((it) => it.leader))
      yield { rule: "horde", clause: "horde", args: { kings } };
    if (choosing && turns.filter((it) => match.chosen(it)).length > PlayGuide.PRACTICE)
      yield { rule: "pass", clause: "pass" };
    if (2 * quiet >= rules.facts.drawTurns)
      yield { rule: "draw", clause: "draw", args: { turns: rules.facts.drawTurns } };
  }
}
