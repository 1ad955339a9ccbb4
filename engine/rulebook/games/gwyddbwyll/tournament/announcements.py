"""A schedule in the reader's language, for the screen and for paper."""

from collections.abc import Iterator

from rulebook.games.gwyddbwyll.tournament.names import NameList
from rulebook.games.gwyddbwyll.tournament.plan import Request, Timetable
from rulebook.games.gwyddbwyll.tournament.schedule import Place, Schedule
from rulebook.text.words import Words


def group_letter(group: int, words: Words) -> str:
    letters = words.say("tournament.letters")
    laps, at = divmod(group, len(letters))
    return letters[at] * (laps + 1)


def group_title(schedule: Schedule, group: int, words: Words) -> str:
    if len(schedule.groups) == 1:
        return words.say("tournament.one-group")
    return words.say("tournament.group", letter=group_letter(group, words))


def place_label(place: Place, words: Words) -> str:
    """ "B2" for the runner-up of the second group."""
    return f"{group_letter(place.group, words)}{place.rank}"


def duration(minutes: int, words: Words) -> str:
    hours, minutes = divmod(minutes, 60)
    key = "hours-minutes" if hours and minutes else "hours" if hours else "minutes"
    return words.say(f"tournament.{key}", hours=hours, minutes=minutes)


MOST_SKIPPED = 20


def as_json(schedule: Schedule) -> dict[str, object]:
    """The group stage."""
    return {
        "groups": schedule.groups,
        "rounds": [
            {"games": [[game.lleu, game.coraniaid] for game in each.games], "byes": each.byes}
            for each in schedule.rounds
        ],
    }


def fitted_json(plan: Timetable) -> dict[str, object]:
    """As `as_json`, but each round is what is played at one time: a swapped pair takes two."""
    schedule, each = plan.schedule, plan.schedule.games_a_pairing
    return {
        "groups": schedule.groups,
        "rounds": [
            {"games": [[g.lleu, g.coraniaid] for g in it.games[leg::each]], "byes": it.byes}
            for it in schedule.rounds
            for leg in range(each)
        ],
        "going_on": schedule.going_on,
        "knock_out_rounds": schedule.knock_out_rounds * each,
        "sets": schedule.sets,
        "game_minutes": plan.game_minutes,
        "minutes": plan.minutes,
    }


def who_was_read(entry: NameList, file: str, words: Words) -> Iterator[str]:
    yield words.say("tournament.report.read", n=len(entry.names), file=file)
    for number, name in enumerate(entry.names, 1):
        yield f"{number:4}. {name}"
    for row in entry.skipped[:MOST_SKIPPED]:
        yield words.say("tournament.report.skipped", line=row.line, text=str(row)[:120])
    if more := entry.skipped[MOST_SKIPPED:]:
        yield words.say("tournament.report.more-skipped", n=len(more))


def doubts(entry: NameList, words: Words) -> Iterator[str]:
    for kind, line, name in entry.doubts:
        yield words.say(f"tournament.doubt.{kind}", line=line, name=name)


def pairings(schedule: Schedule, words: Words) -> Iterator[str]:
    if len(schedule.groups) > 1:
        for number, group in enumerate(schedule.groups):
            yield f"{group_title(schedule, number, words)}: {', '.join(group)}"
        yield ""
    yield words.say("tournament.report.sides")
    for number, each in enumerate(schedule.rounds, 1):
        yield words.say("tournament.report.round", n=number)
        for game in each.games:
            seats = {"lleu": game.lleu, "coraniaid": game.coraniaid}
            yield "  " + words.say("tournament.report.game", table=game.table, **seats)
        if each.byes:
            yield "  " + words.say("tournament.report.byes", names=", ".join(each.byes))
    if bracket := schedule.bracket:
        note = words.say("tournament.knock-out.note", letter=group_letter(0, words))
        yield f"{words.say('tournament.knock-out.title')} ({note})"
        for pair in zip(bracket[::2], bracket[1::2], strict=True):
            places = [place_label(place, words) for place in pair if place]
            alone = words.say("tournament.report.through", place=places[0])
            yield "  " + (" – ".join(places) if len(places) > 1 else alone)


def needs(plan: Timetable, words: Words) -> str:
    time, sets = duration(plan.minutes, words), plan.schedule.sets
    return words.say("tournament.report.needs", sets=sets, time=time, minutes=plan.game_minutes)


def shortened(plan: Timetable, usual: Timetable, words: Words) -> Iterator[str]:
    """What was given up to fit the time."""
    if plan.game_minutes < usual.game_minutes:
        yield words.say("tournament.cut.minutes", n=plan.game_minutes, usual=usual.game_minutes)
    if plan.opponents < usual.opponents:
        yield words.say("tournament.cut.groups", n=plan.opponents, usual=usual.opponents)
    if plan.schedule.going_on == 1 and usual.schedule.going_on != 1:
        yield words.say("tournament.cut.runners-up")


def what_is_needed(request: Request, sets: int, minutes: int, words: Words) -> str:
    """For a tournament that does not fit."""
    asked, least = duration(minutes, words), duration(request.shortest(sets), words)
    enough = request.fewest_sets(minutes)
    told = [
        words.say("tournament.no-fit.time", n=len(request.names), time=asked, least=least),
        words.say(f"tournament.no-fit.{'sets' if enough else 'no-sets'}", sets=enough),
    ]
    if request.group_size or request.swap_sides or request.game_minutes:
        told.append(words.say("tournament.no-fit.options"))
    return " ".join(told)
