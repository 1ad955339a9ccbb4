import { Words } from "../../../text/words.js";
import { PlayMatch } from "./match.js";

/** @import { CodedError } from "../../../coded-error.js" */
/** @import { GwyddbwyllGame, GwyddbwyllResult, GwyddbwyllTurn } from "../../../rules/gwyddbwyll/game.js" */
/** @import { GwyddbwyllSide } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllRecord } from "../../../rules/gwyddbwyll/record.js" */
/** @import { GwyddbwyllVerdict } from "../../../rules/gwyddbwyll/rules.js" */
/** @import { GwyddbwyllExplain } from "../explain.js" */
/** @import { PlayData } from "./screen.jsx" */

/** The game in words: whose turn it is, what happened, how it ended, and what is wrong with a record. */
export class PlayStory {
  /** @param {GwyddbwyllExplain} explain @param {NonNullable<PlayData["skirmishes"]>} skirmishes */
  constructor(explain, skirmishes) {
    this.skirmishes = skirmishes;
    this.explain = explain;
    this.rules = this.book = explain.rules;
  }

  /** "you" and "computer" in the reader's own game against the computer, or else the side. @param {PlayMatch} match @param {GwyddbwyllSide} side */
  who({ mine }, side) {
    return !mine ? side : mine === side ? "you" : "computer";
  }

  /** Who plays Lleu and who the Coraniaid. @param {GwyddbwyllRecord["players"]} players @param {boolean} own */
  names(players, own) {
    const levels = [players.lleu, players.coraniaid].map((name) => PlayMatch.levelOf(name));
    return /** @type {const} */ (["lleu", "coraniaid"]).map((side, n) => {
      if (levels[n]) return Words.say("play.computer", { level: levels[n] });
      return (
        players[side] ??
        Words.say(own && levels[1 - n] ? "play.list.you" : `gwyddbwyll.side.${side}`)
      );
    });
  }

  /** Says so if a side's strongest pieces, on every side of the enemy's leader, could not capture it. @param {GwyddbwyllGame} game */
  hopeless({ rules, position }) {
    const places = Math.max(...Object.values(rules.beside).map((it) => it.length));
    const spent = rules.facts.pieces
      .filter((it) => it.leader)
      .flatMap((leader) => {
        const side = rules.enemy(leader.side);
        const strengths = rules
          .pieces(position, side)
          .map((it) => it.piece.strength)
          .sort((one, other) => other - one);
        const sum = strengths.slice(0, places).reduce((total, it) => total + it, 0);
        return sum > leader.strength
          ? []
          : Words.say(`play.hopeless.${side}`, { sum, need: leader.strength + 1 });
      });
    return spent.length > 1 ? Words.say("play.hopeless.both") : (spent[0] ?? "");
  }

  /** The two lines beside the die. @param {PlayMatch} match @returns {[string, string]} */
  status(match) {
    const { shown: game, roll, viewing } = match;
    const { position, result, turns } = game;
    const who = this.who(match, position.turn);
    if (result)
      return [
        Words.say(`play.won.${result.winner ? this.who(match, result.winner) : "draw"}`),
        this.ending(result),
      ];
    if (viewing !== null) {
      const title = Words.say("play.step", { turn: viewing, turns: match.game.turns.length });
      return viewing
        ? [title, this.turn(turns[viewing - 1])]
        : [Words.say("record.paper.start"), Words.say(`play.turn.${position.turn}`)];
    }
    if (!roll)
      return [
        Words.say(`play.turn.${who}`),
        Words.say(match.level(position.turn) ? "play.throw-for" : "play.throw"),
      ];
    const moves = this.rules.legalMoves(position, roll);
    if (!moves.length) return [Words.say(`play.misses.${who}`), Words.say("play.nobody", { roll })];
    if (!match.choosing)
      return [Words.say(`play.turn.${who}`), Words.say("play.thinking", { roll })];
    const own = this.rules.facts.pieces.filter(
      (piece) => piece.side === position.turn && position.board.includes(piece),
    );
    const allowed = own
      .filter((piece) => piece.leastRoll <= roll)
      .map((piece) => Words.say(`play.with.${piece.kind}`));
    const pieces =
      allowed.length === own.length && own.length > 1
        ? Words.say("play.with.any")
        : Words.listing(allowed, "or");
    return [Words.say(`play.turn.${who}`), Words.say("play.allowed", { roll, pieces })];
  }

  /** What a person may have blinked and missed; before their first move, what to do. @param {PlayMatch} match */
  news(match) {
    const { recent, solo, skirmish } = match;
    if (!recent.some((turn) => match.chosen(turn))) {
      // An idea rests on the book's strengths and rolls.
      const alike = match.game.start.board.every((piece) => {
        const usual = piece && this.book.byLetter[piece.letter];
        return piece?.strength === usual?.strength && piece?.leastRoll === usual?.leastRoll;
      });
      const known = skirmish && alike && Object.hasOwn(this.skirmishes, skirmish);
      const idea = known && this.skirmishes[skirmish].idea;
      return [
        idea
          ? Words.say(`play.skirmish.${solo ?? "both"}`, { idea })
          : Words.say(`play.opening.${solo ?? "both"}`),
      ];
    }
    const news = [...recent].reverse().flatMap(({ verdict: { blow, move } }) => {
      if (!blow) return [];
      const { kind, side, strength } = blow.victim;
      const sum = `${blow.strengths.join(" + ")} > ${strength}`.replaceAll(" ", "\u00a0");
      return Words.say(`play.fell.${this.who(match, side)}`, {
        piece: Words.say(`gwyddbwyll.kind.${kind}`),
        square: move.target,
        sum,
      });
    });
    const rolls = recent
      .filter((turn) => turn.missed && turn.before.turn === solo)
      .map((turn) => turn.verdict.roll);
    return rolls.length
      ? [
          ...news,
          Words.say("play.you-missed", { count: rolls.length, rolls: Words.listing(rolls) }),
        ]
      : news;
  }

  /** @param {GwyddbwyllTurn} turn */
  turn({ before, verdict, missed }) {
    if (missed) return Words.say("play.nobody", { roll: verdict.roll });
    return verdict.piece ? this.explain.text(verdict) : Words.say(`play.passes.${before.turn}`);
  }

  /** For the list of moves. @param {GwyddbwyllTurn} turn */
  brief({ verdict: { move }, missed }) {
    return move.origin
      ? this.rules.notation.printMove(move)
      : Words.say(missed ? "play.missed" : "record.sheet.pass");
  }

  /** @param {GwyddbwyllResult} result */
  ending({ ending, winner }) {
    if (ending === "capture") return Words.say(`play.won-by.${winner}`);
    return Words.say(`record.ending.${ending}${winner ? `.${winner}` : ""}`, {
      turns: this.rules.facts.drawTurns,
    });
  }

  /** The twin of `fault` in games/gwyddbwyll/replay.py. @param {CodedError} error */
  fault({ key, details, place: rule, cause: verdict }) {
    const why = verdict ? ` ${this.explain.text(/** @type {GwyddbwyllVerdict} */ (verdict))}` : "";
    const cause = (rule ? `${rule}: ` : "") + Words.say(key, details) + why;
    const place = details.turn ? (details.line ? "turn" : "link-turn") : details.line && "line";
    return place ? Words.say(`record.at-${place}`, { ...details, cause }) : cause;
  }
}
