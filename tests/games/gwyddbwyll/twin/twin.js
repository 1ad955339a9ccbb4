// The twin's answers, in the shape in which the tests beside this file work out Python's.
import { CodedError } from "../../../../engine/web/coded-error.js";
import { GwyddbwyllField } from "../../../../engine/web/games/gwyddbwyll/computer/field.js";
import { PlayLink } from "../../../../engine/web/games/gwyddbwyll/play/link.js";
import { HouseCaptures } from "../../../../engine/web/rules/gwyddbwyll/captures.js";
import { GwyddbwyllRecords } from "../../../../engine/web/rules/gwyddbwyll/record.js";
import { GwyddbwyllRules } from "../../../../engine/web/rules/gwyddbwyll/rules.js";
import { GwyddbwyllVariant } from "../../../../engine/web/rules/gwyddbwyll/variant.js";

/** A refusal is an answer too: its key and details. */
export function answer(facts, question, cases) {
  const rules = new GwyddbwyllRules(facts);
  return cases.map((given) => {
    try {
      return QUESTIONS[question](rules, ...[given].flat());
    } catch (error) {
      if (!(error instanceof CodedError)) throw error;
      return [error.key, error.details];
    }
  });
}

const QUESTIONS = {
  judge(rules, line, tries) {
    const { notation } = rules;
    const position = notation.parsePosition(line);
    const { origin, target } = notation.parseMove(tries[0]);
    const blow = rules.at(position, target) && rules.blow(position, target);
    return {
      moves: writtenMoves(rules, position),
      verdicts: rules.facts.rolls.flatMap((roll) =>
        tries.map((move) => {
          const it = rules.judge(position, roll, move);
          return [
            it.reason,
            it.legal,
            notation.writeMove(it.move),
            it.piece?.letter ?? null,
            it.sum,
            it.winner,
            it.legal && notation.writePosition(rules.play(position, roll, move)),
          ];
        }),
      ),
      paths: [...rules.reach(position, origin).values()],
      blow: blow && [blow.attackers.map((it) => it.square), blow.leastRoll],
    };
  },

  judgeUnder(standard, table, line, tries) {
    const rules = GwyddbwyllVariant.of(standard, table);
    const position = rules.notation.parsePosition(line);
    return {
      moves: writtenMoves(rules, position),
      verdicts: rules.facts.rolls.flatMap((roll) =>
        tries.map((move) => {
          const it = rules.judge(position, roll, move);
          return [it.reason, it.sum, it.winner, it.walk, it.blow?.idle.length ?? null];
        }),
      ),
      dangers: rules.pieces(position).map(({ square }) => rules.danger(position, square)),
      fast: fastMoves(rules, line),
    };
  },

  factsUnder(standard, table, record) {
    const rules = GwyddbwyllVariant.of(standard, table);
    const groups = [...HouseCaptures.under(rules)];
    return [
      rules.facts,
      GwyddbwyllVariant.quoted(rules),
      Object.fromEntries(groups.map(([name, it]) => [name, [it.roll, it.minimal]])),
      GwyddbwyllRecords.write(GwyddbwyllRecords.parse(rules, record)),
    ];
  },

  fastMoves,

  notation({ notation }, what, typed) {
    if (what === "square") return notation.parseSquare(typed);
    if (what === "move") return notation.writeMove(notation.parseMove(typed));
    const position = notation.parsePosition(typed);
    return notation.writePosition(position) + notation.writeGrid(position);
  },

  record: (rules, text) => summary(GwyddbwyllRecords.parse(rules, text)),
  link: (rules, text) => summary(PlayLink.parse(rules, text)),
  linkTo: (rules, text) => `#${PlayLink.write(GwyddbwyllRecords.parse(rules, text))}`,
};

/** For each roll. */
function writtenMoves(rules, position) {
  const written = (move) => rules.notation.writeMove(move);
  return rules.facts.rolls.map((roll) => rules.legalMoves(position, roll).map(written).join(" "));
}

/** The moves on the computer's own board, each with its least roll. */
function fastMoves(rules, line) {
  const [field, moves] = [new GwyddbwyllField(rules), new Int16Array(2000)];
  field.setUp(rules.notation.parsePosition(line));
  const listed = [...moves.subarray(0, field.listWalks(moves, field.listCaptures(moves, 0)))];
  const { squares } = rules.facts;
  return listed.map((it) => squares[it >> 6] + squares[it & 63] + field.rollFor(it)).sort();
}

function summary(record) {
  const { game } = record;
  const lost = ["lleu", "coraniaid"].map((side) => game.captured(side).map((it) => it.letter));
  return [
    GwyddbwyllRecords.write(record),
    game.rules.notation.writePosition(game.position),
    game.quiet,
    game.result && [game.result.ending, game.result.winner],
    lost,
  ];
}
