import { Words } from "../../../text/words.js";
import { fromRoll } from "../house/statements.js";

/** @import { Citation } from "../../../widgets/widgets.js" */
/** @import { BoardArrow } from "../../../board/layer.js" */
/** @import { GwyddbwyllGame } from "../../../rules/gwyddbwyll/game.js" */
/** @import { GwyddbwyllMove, GwyddbwyllPiece, GwyddbwyllPosition, GwyddbwyllSide } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllBlow, GwyddbwyllRules } from "../../../rules/gwyddbwyll/rules.js" */
/** @import { PlayMatch } from "./match.js" */

/**
 * @typedef {object} PlayAdvice
 * @property {string} text
 * @property {string} [topic] the id of the stage that teaches it, one of view("coach-lessons")
 * @property {"danger" | "chance" | "advice" | "guide"} [tone]
 * @property {Citation} [link] shown in place of the lesson's
 * @property {string} [offerDraw] the label of a button, shown in place of any link
 * @property {BoardArrow[]} [arrows]
 *
 * @typedef {{square: string, blow: GwyddbwyllBlow, walk: string[], least: number, percent: number}} PlayDanger `walk` is the path of an attacker that has yet to come up
 */

/** What the coach sees on the board. Every sentence states a fact that the rules have just given. */
export class PlayCoach {
  /** @param {GwyddbwyllRules} rules */
  constructor(rules) {
    this.rules = rules;
  }

  /**
   * A side's pieces that the enemy's next roll may take, the dearest first.
   * @param {GwyddbwyllPosition} position
   * @param {GwyddbwyllSide} side
   * @returns {PlayDanger[]}
   */
  dangers(position, side) {
    const { rules } = this;
    const { rolls } = rules.facts;
    const theirs = { ...position, turn: rules.enemy(side) };
    const all = rules.pieces(position, side).flatMap(({ square }) => {
      const least = rules.danger(position, square);
      const strike = least && this.#plainest(theirs, least, square);
      if (!strike) return [];
      const percent = Math.round((100 * rolls.filter((it) => it >= least).length) / rolls.length);
      return { square, least, percent, ...strike };
    });
    return all.sort((one, other) => other.blow.victim.strength - one.blow.victim.strength);
  }

  /** A capture on a square, with no walking up if none is needed. @param {GwyddbwyllPosition} position @param {number} roll @param {string} square */
  #plainest(position, roll, square) {
    const { rules } = this;
    const [verdict] = rules
      .captures(position, roll)
      .filter((it) => it.target === square)
      .map((it) => rules.judge(position, roll, it))
      .sort((one, other) => one.walk.length - other.walk.length);
    return verdict?.blow && { blow: verdict.blow, walk: verdict.walk };
  }

  /**
   * @param {"danger" | "warning" | "left" | "risk" | "trap" | "escape" | "chance" | "capture" | "win"} key
   * @param {PlayDanger} danger
   * @param {GwyddbwyllSide | null} [mine] the side that is called "you"
   */
  tell(key, { square, blow, walk, least, percent }, mine = null) {
    const sum = this.#sum(blow);
    const whose = Words.say(
      `coach.whose.${blow.victim.side === mine ? "you" : blow.victim.side}`,
      sum,
    );
    const told = Words.say(`coach.${key}`, {
      ...sum,
      whose,
      square,
      percent,
      rolls: fromRoll(this.rules, least),
    });
    const walker = blow.attackers.find((it) => it.square === walk.at(-1))?.piece;
    // These two don't give the sum, so there is nothing to explain.
    if (!walker || key === "risk" || key === "escape") return told;
    const piece = Words.say(`gwyddbwyll.kind.${walker.kind}`);
    return `${told} ${Words.say("coach.walks", { piece, origin: walk[0] })}`;
  }

  /** The worst danger in which a move leaves the Pendragon or a King. @param {GwyddbwyllGame} game @param {number} roll @param {GwyddbwyllMove} move */
  risk(game, roll, move) {
    const next = game.play(roll, move);
    const leaders = next.result
      ? []
      : this.dangers(next.position, game.position.turn).filter((it) => it.blow.victim.leader);
    return leaders.sort((one, other) => other.percent - one.percent).at(0);
  }

  /** Said before a move with a `risk`, when another is clearly better. @param {PlayMatch} match @param {GwyddbwyllMove} move @param {GwyddbwyllMove} better @returns {PlayAdvice} */
  warning({ game, roll, mine }, move, better) {
    const [danger, lesser] = [move, better].map((it) => this.risk(game, Number(roll), it));
    if (!danger) throw new RangeError("the move risks no leader");
    const safer = (lesser?.percent ?? 0) < danger.percent;
    const text = `${this.tell("warning", danger, mine)} ${Words.say(safer ? "coach.avoidable" : "coach.stronger")}`;
    const arrows = danger.blow.attackers.map((it) => ({
      path: [...(it.square === danger.walk.at(-1) ? danger.walk : [it.square]), danger.square],
      kind: /** @type {const} */ ("threat"),
    }));
    return { text, topic: "escapes", tone: "danger", arrows };
  }

  /** The worst danger to the person, and the best capture that the roll gives. @param {PlayMatch} match */
  remarks({ game: { position }, solo, mine, choosing, roll }) {
    const side = solo ?? position.turn;
    const [danger] = this.dangers(position, side);
    const prey =
      choosing &&
      this.dangers(position, this.rules.enemy(side)).find(({ least }) => least <= Number(roll));
    /** @type {PlayAdvice[]} */
    const remarks = [];
    if (danger) remarks.push({ text: this.tell("danger", danger, mine), tone: "danger" });
    if (prey) {
      const now = { ...prey, ...this.#plainest(position, Number(roll), prey.square) };
      remarks.push({ text: this.tell("chance", now), tone: "chance" });
    }
    return remarks;
  }

  /** A move, what it achieves and what it risks. @param {GwyddbwyllGame} game @param {number} roll @param {GwyddbwyllMove} move @returns {PlayAdvice} */
  hint(game, roll, move) {
    const { text, topic } = this.reason(game.position, roll, move);
    const next = game.play(roll, move);
    const [risk] = next.result ? [] : this.dangers(next.position, game.position.turn);
    const lead = Words.say(move.origin ? "coach.hint" : "coach.hint-pass", {
      move: this.rules.notation.printMove(move),
    });
    return {
      text: [lead, text, ...(risk ? [this.tell("risk", risk)] : [])].join(" "),
      topic,
      tone: "advice",
    };
  }

  /** What a move achieves. @param {GwyddbwyllPosition} position @param {number} roll @param {GwyddbwyllMove} move @returns {PlayAdvice} */
  reason(position, roll, move) {
    const { rules } = this;
    const { piece, winner, blow: struck, walk } = rules.judge(position, roll, move);
    if (!piece) return { text: Words.say("coach.pass"), topic: "die" };
    const next = rules.after(position, move);
    const [ours, theirs] = [this.dangers(position, piece.side), this.dangers(position, next.turn)];
    const prey = theirs.find((it) => it.square === move.target);
    const victim = prey && struck && { ...prey, blow: struck, walk };
    if (victim && winner) return { text: this.tell("win", victim), topic: `win-${winner}` };
    if (victim)
      return {
        text: this.tell("capture", victim),
        topic: victim.blow.attackers.length > 1 ? "together" : "captures",
      };

    const fled = ours.find((it) => it.square === move.origin);
    if (fled && rules.danger(next, move.target) === null)
      return { text: this.tell("escape", fled), topic: "escapes" };
    const trapped = this.dangers(next, next.turn).find(
      (it) => it.percent > (theirs.find((old) => old.square === it.square)?.percent ?? 0),
    );
    if (trapped) return { text: this.tell("trap", trapped), topic: "traps" };
    for (const square of rules.beside[move.target]) {
      if (rules.at(next, square)?.side !== next.turn) continue;
      const blow = rules.blow(next, square);
      if (blow.captures || blow.sum <= rules.blow(position, square).sum) continue;
      return {
        text: Words.say("coach.build", {
          ...this.#sum(blow),
          square,
          sum: blow.sum,
          need: blow.victim.strength + 1,
        }),
        topic: "traps",
      };
    }
    return this.#quietReason(position, move, piece);
  }

  /** @param {GwyddbwyllPosition} position @param {GwyddbwyllMove} move @param {GwyddbwyllPiece} piece @returns {PlayAdvice} */
  #quietReason(position, move, piece) {
    const { rules } = this;
    const next = rules.after(position, move);
    /** @type {(key: string, topic: string, other?: {square: string, piece: GwyddbwyllPiece}) => PlayAdvice} */
    const say = (key, topic, other = { square: move.target, piece }) => ({
      text: Words.say(`coach.${key}`, {
        piece: Words.say(`gwyddbwyll.kind.${other.piece.kind}`),
        square: other.square,
      }),
      topic,
    });
    /** @param {string} from @param {{square: string}[]} pieces */
    const away = (from, pieces) =>
      Math.min(...pieces.map(({ square }) => rules.distance(from, square)));
    const [friends, enemies] = [
      rules.pieces(position, piece.side),
      rules.pieces(position, next.turn),
    ];

    const freed = friends.find(
      (it) =>
        it.piece.strength > piece.strength &&
        !rules.reach(position, it.square).size &&
        rules.reach(next, it.square).size,
    );
    if (freed) return say("free", "paths", freed);
    const guarded = friends.find(
      (it) => it.piece.leader && it.square !== move.origin && away(move.target, [it]) === 1,
    );
    if (guarded && away(move.origin, [guarded]) > 1 && away(move.target, enemies) <= 2)
      return say("guard", "escapes", guarded);
    const prey = enemies.filter((it) => it.piece.leader);
    if (away(move.target, prey) < away(move.origin, prey)) {
      return say(
        "hunt",
        `win-${piece.side}`,
        prey.find((it) => away(move.target, [it]) === away(move.target, prey)),
      );
    }
    if (away(move.target, enemies) > away(move.origin, enemies)) return say("retreat", "escapes");
    const others = friends.filter((it) => it.square !== move.origin);
    if (away(move.target, others) < away(move.origin, others)) return say("gather", "together");
    return say(rules.danger(next, move.target) ? "bait" : "wait", "escapes");
  }

  /** @param {GwyddbwyllBlow} blow */
  #sum({ victim, strengths }) {
    return {
      piece: Words.say(`gwyddbwyll.kind.${victim.kind}`),
      blow: strengths.join("\u00a0+\u00a0"),
      strength: victim.strength,
    };
  }
}
