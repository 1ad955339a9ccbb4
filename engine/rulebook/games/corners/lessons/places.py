"""ask = "where" and "may": one act on a sample map, judged for every cell or for one."""

from dataclasses import replace

from rulebook.catalog import Fields, MakeReplies
from rulebook.catalog.replies import Notes, Outcome, Pick, Reply, ReplyTable, State
from rulebook.games.corners.examples.keys import map_in, piece_in, race_in
from rulebook.games.corners.explain import explain
from rulebook.games.corners.lessons.pictures import map_view, printed_map, say
from rulebook.games.corners.lessons.quiz import Option, Quiz, read_quiz
from rulebook.games.corners.lessons.tries import cited, party_on
from rulebook.games.corners.question import ACTS, FROM_A_CELL, MapQuestion
from rulebook.games.corners.sample_map import read_cell
from rulebook.rules import corners
from rulebook.rules.corners import Cell, Verdict
from rulebook.text.words import Words


def read_where(fields: Fields) -> MakeReplies:
    question = _question(fields)
    map, race = question.map, question.race
    verdicts = {cell: _judge(question, cell) for cell in map.cells}
    right = tuple(sorted(cell for cell, verdict in verdicts.items() if verdict.legal))
    claimed = sorted(fields.each_parsed("answer", read_cell))
    check = fields.compare if right else fields.claim
    check("answer", ", ".join(claimed) or "none", ", ".join(right) or "none")
    zone = corners.in_range(map, question.origin) if question.act == "shoot" else ()
    notes = Notes(
        tuple((cell, "good") for cell in right),
        badges=tuple((cell, text, "good") for cell in right if (text := _badge(verdicts[cell]))),
    )

    def reply_table(words: Words) -> ReplyTable:
        wrong = {
            cell: Reply(Outcome.WRONG, explain(words, verdict), cited(verdict, map))
            for cell, verdict in verdicts.items()
            if not verdict.legal
        }
        board = map_view(words, map, race)
        solved = Reply(
            Outcome.RIGHT,
            board=map_view(words, map, race, zone=zone) if zone else None,
            notes=notes,
        )
        state = State(Pick(right, wrong, solved, at_once=True), board)
        return ReplyTable(
            (state,), printed_map(words, map), board.caption, f"{words.listing(right)}."
        )

    return reply_table


def read_may(fields: Fields) -> MakeReplies:
    question = _question(fields)
    target = fields.parsed("to", read_cell)
    verdict = _judge(question, target)
    # Not the route taken, which would give the answer away.
    notes = (
        Notes(arrows=(((question.origin, target), "hint"),))
        if question.origin
        else Notes(((target, "hint"),))
    )

    def tell(words: Words) -> Quiz:
        why = explain(words, verdict), cited(verdict, question.map)
        options = [Option(say(words, key), *why) for key in ("yes", "no")]
        board = map_view(words, question.map, question.race)
        return Quiz(options, board, notes=notes, printed=printed_map(words, question.map))

    return read_quiz(fields, ["yes", "no"], ["yes" if verdict.legal else "no"], tell)


def _question(fields: Fields) -> MapQuestion:
    map, race, act = map_in(fields), race_in(fields), fields.choice("act", ACTS)
    piece = piece_in(fields, act)
    if act not in FROM_A_CELL - {"build"}:
        return MapQuestion(map, race, act, "", None, piece)
    origin = fields.parsed("from", read_cell)
    map.require(origin)
    party = party_on(map, race, origin) if act in ("move", "board") else None
    return MapQuestion(map, race, act, origin, party, piece)


def _judge(question: MapQuestion, cell: Cell) -> Verdict:
    """A building goes where its builder stands."""
    return (replace(question, origin=cell) if question.act == "build" else question).judge(cell)


def _badge(verdict: Verdict) -> str:
    """The yield, or the number of steps that the rule counts."""
    return "" if verdict.count is None else f"{'+' * bool(verdict.resource)}{verdict.count}"
