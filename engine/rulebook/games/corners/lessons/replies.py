"""An exercise on the map: each try's reply, in the reader's language."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulebook.catalog.replies import Frame, Moves, Notes, Outcome, Picture, Reply, ReplyTable, State
from rulebook.games.corners.art.map import Marks
from rulebook.games.corners.explain import explain, route
from rulebook.games.corners.lessons.exercise import Exercise, Move, Try
from rulebook.games.corners.lessons.goals import Finding
from rulebook.games.corners.lessons.pictures import map_view, printed_map, say
from rulebook.games.corners.lessons.tries import (
    Event,
    battle_rules,
    battle_story,
    cited,
    judge_try,
    origins,
)
from rulebook.rules.corners import Cell, Map, Race, Reason, Verdict
from rulebook.text.words import Words

# A sentence, and the rules behind it.
Told = tuple[str, tuple[str, ...]]
# Moves that need no explaining.
_PLAIN = frozenset({Reason.WALK, Reason.MARCH, Reason.HAUL, Reason.SAIL})


@dataclass(frozen=True)
class Replies:
    words: Words
    exercise: Exercise
    # The author's move on each map of their solution, which "show me" plays.
    solution: Mapping[Map, Move]

    def reply_table(self) -> ReplyTable:
        start, star = self.exercise.setting.map, self.exercise.goal.star
        return ReplyTable(
            tuple(self._state(map) for map in self.exercise.maps),
            printed_map(self.words, start, Marks(labels={star: "★"} if star else {})),
            self._board(start).caption,
            "; ".join(route(move) for move in self.solution.values()) + ".",
        )

    def _board(self, map: Map, mover: Race | None = None) -> Picture:
        race, hands = self.exercise.setting.race, self.exercise.setting.hands
        theirs = ", ".join(str(hand.card) for owner, hand in hands.items() if owner is not race)
        cards = say(self.words, "cards", own=hands[race].card, enemy=theirs) if hands else ""
        return map_view(self.words, map, race, cards, (), mover)

    def _state(self, map: Map) -> State:
        tries = self.exercise.tries(map)
        starts = {origin for origin, _ in tries}
        replies = {}
        for origin, target in sorted(tries, key=lambda move: move != self.solution.get(map)):
            tried = tries[origin, target]
            # Tapping another of one's armies out of reach is a change of mind, not a try.
            relifted = target in starts and map.is_sea(origin) == map.is_sea(target)
            if tried.verdict.legal or not relifted:
                replies[f"{origin}-{target}"] = self._reply(map, (origin, target), tried)
        star = self.exercise.goal.star
        notes = Notes(((star, "goal"),) if star else ())
        return State(Moves(replies), self._board(map), notes=notes)

    def _reply(self, map: Map, move: Move, tried: Try) -> Reply:
        verdict, finding = tried.verdict, tried.finding
        if finding is None or verdict.after is None:
            text, rules = self._explained(verdict, map)
            return Reply(Outcome.REFUSED, text, rules)
        frames = tuple(self._frame(event) for event in (*tried.events, *finding.events))
        if tried.onward and self.exercise.solvable(tried.onward):
            text, rules = self._explained(verdict, map)
            text = f"{text} {say(self.words, 'go-on', n=tried.onward.round)}"
            board = self._board(verdict.after if frames else tried.onward)
            state = self.exercise.maps.index(tried.onward)
            return Reply(Outcome.ON, text, rules, board, frames, state=state)
        story = self._story(map, move[1], tried, finding)
        return Reply(
            Outcome.RIGHT if finding.met else Outcome.WRONG,
            " ".join(text for text, _ in story),
            tuple(dict.fromkeys(rule for _, rules in story for rule in rules)),
            self._board(verdict.after),
            frames,
            _notes(move, verdict, finding),
        )

    def _frame(self, event: Event) -> Frame:
        ends = (event.path[0], event.path[-1]) if event.path else ()
        return Frame(ends, self._board(event.after, event.mover))

    def _explained(self, verdict: Verdict, map: Map) -> Told:
        return explain(self.words, verdict), cited(verdict, map)

    def _story(self, map: Map, target: Cell, tried: Try, finding: Finding) -> list[Told]:
        """What happened, and how the goal fares."""
        words, verdict = self.words, tried.verdict
        story: list[Told] = []
        if tried.battle:
            # When the enemy strikes back, two battles in full would not fit on a phone.
            losses = not finding.events
            story.append(
                (battle_story(words, tried.battle, losses), battle_rules(tried.battle, losses))
            )
        elif not finding.tell and verdict.reason not in _PLAIN:
            story.append(self._explained(verdict, map))
        if tried.onward:
            story += self._too_late(tried.onward, target, plain=not story)
        elif finding.tell:
            story.append((finding.tell(words), finding.clauses))
        elif finding.met and not story:
            story.append((say(words, "arrived", route=route(verdict.path)), ()))
        elif not finding.met and not tried.battle:
            goal = self.exercise.goal
            story = story or [(say(words, "legal"), ())]
            story.append((say(words, f"missed.{goal.missed}", place=goal.star), ()))
        return story

    def _too_late(self, onward: Map, place: Cell, plain: bool) -> list[Told]:
        race, star = self.exercise.setting.race, self.exercise.goal.star
        left = self.exercise.rounds_left(onward)
        if plain and left == 1 and star and origins(onward, race) == [place] != [star]:
            last = judge_try(onward, race, place, star)
            if not last.legal:
                return [(say(self.words, "last", place=place), ()), self._explained(last, onward)]
        lead: list[Told] = [(say(self.words, "legal"), ())] if plain else []
        return [*lead, (say(self.words, "late", n=left), ())]


def _notes(move: Move, verdict: Verdict, finding: Finding) -> Notes:
    """What the map alone does not show: the flight of a shot, and a yield."""
    shot = ((move, "strike"),) if verdict.reason is Reason.SHOT else ()
    badge = (move[1], finding.badge, "good" if finding.met else "plain")
    return Notes(arrows=shot, badges=(badge,) if finding.badge else ())
