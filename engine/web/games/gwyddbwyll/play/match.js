import { GwyddbwyllGame } from "../../../rules/gwyddbwyll/game.js";

/** @import { GwyddbwyllTurn } from "../../../rules/gwyddbwyll/game.js" */
/** @import { GwyddbwyllMove, GwyddbwyllPosition, GwyddbwyllSide } from "../../../rules/gwyddbwyll/notation.js" */
/** @import { GwyddbwyllRecord } from "../../../rules/gwyddbwyll/record.js" */
/** @import { GwyddbwyllRules } from "../../../rules/gwyddbwyll/rules.js" */
/** @import { PlayGuidance } from "./guide.js" */
/** @import { PlayChoices } from "./storage.js" */

/** The game on the table: who plays it, the roll in hand and the turn being looked at. */
export class PlayMatch {
  /** A record names the computer and its level in place of a player. */
  static COMPUTER = /^(?:computer|компьютер) ([123])$/i;

  /** @type {number | null} thrown, and not yet used */
  roll = null;
  /** @type {number | null} how many turns the board shows while the game stands still */
  viewing = null;
  /** Whether it is played on this device, and not just somebody's game opened for a look. */
  own = false;
  realDie = false;
  /** Its name in storage. */
  id = "";
  /** @type {string | null} the id of the skirmish that it began as */
  skirmish = null;
  /** @type {PlayGuidance | null} set in a guided first game */
  guide = null;

  /** @param {GwyddbwyllRecord} record */
  constructor({ game, players }) {
    this.game = game;
    this.players = players;
  }

  /**
   * Draws lots for whatever the choices leave open.
   * @param {GwyddbwyllRules} rules
   * @param {PlayChoices} choices
   * @param {GwyddbwyllPosition} [start] in place of the set-up, with its own side to move
   */
  static begin(rules, { level, side, first, realDie }, start) {
    /** @param {GwyddbwyllSide | "lots"} choice @returns {GwyddbwyllSide} */
    const settle = (choice) =>
      choice !== "lots" ? choice : Math.random() < 0.5 ? "lleu" : "coraniaid";
    const players = level ? { [rules.enemy(settle(side))]: `Computer ${level}` } : {};
    const match = new PlayMatch({
      game: new GwyddbwyllGame(rules, start ?? { ...rules.start, turn: settle(first) }),
      players,
    });
    return Object.assign(match, { own: true, realDie });
  }

  /** A first game: two people at a real board with its die, or one against the gentlest computer. @param {GwyddbwyllRules} rules @param {string} where "table" or "screen" */
  static guided(rules, where) {
    const realDie = where === "table";
    const match = PlayMatch.begin(rules, {
      level: realDie ? 0 : 1,
      side: "lots",
      first: "lots",
      coach: true,
      realDie,
    });
    return Object.assign(match, { guide: { step: 0, told: {} } });
  }

  /** The computer's level, or 0 for a person. @param {string} [name] a player's */
  static levelOf(name = "") {
    return Number(PlayMatch.COMPUTER.exec(name)?.[1] ?? 0);
  }

  /** The computer's level, or 0 for a person. @param {GwyddbwyllSide} side */
  level(side) {
    return PlayMatch.levelOf(this.players[side]);
  }

  /** The side of the one person who faces the computer. @returns {GwyddbwyllSide | null} */
  get solo() {
    if (Boolean(this.level("lleu")) === Boolean(this.level("coraniaid"))) return null;
    return this.level("lleu") ? "coraniaid" : "lleu";
  }

  /** The side that the page calls "you": in a game of two people, or in somebody else's, there is none. */
  get mine() {
    return this.own ? this.solo : null;
  }

  /** The game as far as the board shows it. */
  get shown() {
    return this.viewing === null || this.viewing === this.game.turns.length
      ? this.game
      : this.game.rewound(this.viewing);
  }

  /** Whether a person has a roll and a move to choose. */
  get choosing() {
    const { game, roll } = this;
    if (this.viewing !== null || game.result || !roll || this.level(game.position.turn))
      return false;
    return game.rules.legalMoves(game.position, roll).length > 0;
  }

  /** Whether a person chose this turn's move. @param {GwyddbwyllTurn} turn */
  chosen(turn) {
    return !turn.missed && !this.level(turn.before.turn);
  }

  /** The last move that a person chose, and the turns since. */
  get recent() {
    const { turns } = this.game;
    let from = turns.length;
    while (from && !this.chosen(turns[from - 1])) from--;
    return turns.slice(Math.max(0, from - 1));
  }

  /** A skirmish that was opened, and in which nobody has chosen a move. */
  get untouched() {
    const { skirmish, game } = this;
    return Boolean(skirmish) && !game.result && !game.turns.some((turn) => this.chosen(turn));
  }

  /** The same players, die and guide, from the start under other rules. @param {GwyddbwyllRules} rules @param {PlayChoices} choices */
  restarted(rules, choices) {
    const { players, realDie, guide, skirmish, game } = this;
    const board = game.start.board.map((piece) => piece && rules.byLetter[piece.letter]);
    const fits = rules.facts.pieces.every(
      (piece) => board.filter((it) => it === piece).length <= piece.count,
    );
    const start = skirmish && fits ? { ...game.start, board } : undefined;
    return Object.assign(PlayMatch.begin(rules, { ...choices, realDie }, start), {
      players,
      guide: guide && { step: 0, told: {} },
      skirmish: start ? skirmish : null,
    });
  }

  /** A new match from the turn shown, with the roll that fell there. */
  branch() {
    const match = new PlayMatch({ game: this.shown, players: this.players });
    match.roll = this.game.turns[match.game.turns.length]?.verdict.roll ?? null;
    return Object.assign(match, { own: true, realDie: this.realDie, skirmish: this.skirmish });
  }

  /** The same players change sides, as in a fair match. @param {PlayChoices} choices */
  rematch(choices) {
    const { game, players, realDie, skirmish } = this;
    const match = PlayMatch.begin(
      game.rules,
      { ...choices, realDie },
      skirmish ? game.start : undefined,
    );
    return Object.assign(match, {
      players: { lleu: players.coraniaid, coraniaid: players.lleu },
      skirmish,
    });
  }

  /** @param {GwyddbwyllMove} move */
  play(move) {
    this.game = this.game.play(this.roll ?? 0, move);
    this.roll = null;
    this.own = true;
  }

  /**
   * The game and roll before the last thing that a person did. A move comes back with its roll,
   * so undoing never earns a second throw. Entering a real die's roll counts as such a thing.
   * @returns {{game: GwyddbwyllGame, roll: number | null} | null}
   */
  undone() {
    const { game, roll, realDie: typedRolls } = this;
    const played = game.rewound(game.turns.length);
    if (game.result && !played.result) return { game: played, roll };
    if (typedRolls && roll) return { game, roll: null };
    for (let index = game.turns.length - 1; index >= 0; index--) {
      const turn = game.turns[index];
      if (this.chosen(turn) || typedRolls)
        return { game: game.rewound(index), roll: this.chosen(turn) ? turn.verdict.roll : null };
    }
    return null;
  }
}
