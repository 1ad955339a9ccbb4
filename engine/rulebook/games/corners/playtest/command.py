"""The command `corners playtest`."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from rulebook.catalog import Catalog
from rulebook.content import Content
from rulebook.errors import InputError
from rulebook.game import Commands, Game
from rulebook.games.corners.facts import rules_of
from rulebook.games.corners.house import differences
from rulebook.games.corners.numerals import whole_number
from rulebook.games.corners.playtest.games import Playtest
from rulebook.games.corners.scenario.file import ScenarioFile, scenario_in_use
from rulebook.games.corners.scenario.record import record_text
from rulebook.games.corners.scenario.wording import exposure, own_texts, scenario_name
from rulebook.rules.corners import RACES
from rulebook.saved_text import read_toml
from rulebook.terminal.options import add_content, add_json, add_lang, content_of, words_of
from rulebook.terminal.output import check_output, print_json, report, tell, write_file
from rulebook.text.words import Words

MOST_GAMES, HIGHEST_SEED = 10_000, 999_999_999
PROGRESS_LINES = 20


def add_playtest(questions: Commands) -> None:
    parser = questions.add_parser("playtest", help="let computer players try a scenario")
    parser.add_argument(
        "scenario", nargs="?", type=Path, metavar="SCENARIO", help="a file; default: our starter"
    )
    parser.add_argument("--games", dest="count", default="50", metavar="N", help="default: 50")
    parser.add_argument("--seed", default="1", metavar="S", help="default: 1")
    parser.add_argument(
        "--record", type=Path, metavar="FILE.toml", help="save the best game as an example of play"
    )
    add_content(parser)
    add_lang(parser)
    add_json(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    games = _whole("--games", args.count, 1, MOST_GAMES)
    seed = _whole("--seed", args.seed, 0, HIGHEST_SEED)
    words, scenario = words_of(args), _scenario(content_of(args), args.scenario)
    if args.record:
        _check_record(args.record, scenario)
    playtest = Playtest(scenario.rules, seed, rules_of(words))
    while playtest.games < games:
        playtest.play_one()
        if playtest.games % max(1, games // PROGRESS_LINES) == 0:
            report(words.say("corners_game.playtest.progress", n=playtest.games, games=games))
    if args.json:
        about = {"scenario": words.pick(scenario.title), "readings": playtest.rules.changes}
        print_json({**playtest.answer(), **about, "ignored": own_texts(words, scenario)})
    else:
        tell("\n".join(_lines(words, playtest, scenario)))
    if args.record:
        if not playtest.best:
            raise InputError("corners_game.playtest.nothing_to_record")
        write_file(args.record, record_text(playtest.best, scenario, args.record).encode())
        report(words.say("print.written", file=args.record))


def _whole(option: str, typed: str, least: int, most: int) -> int:
    number = whole_number(typed, least, most)
    if number is None:
        key = "corners_game.playtest.number"
        raise InputError(key, option=option, text=typed[:30], least=least, most=most)
    return number


def _kind(path: Path) -> str:
    return str(read_toml(path).get("kind")).strip().lower()


def _scenario(content: Content[Game], named: Path | None) -> ScenarioFile:
    """Only scenarios are read: a record that no longer fits must not stop a new one being made."""
    if named and _kind(named) != "scenario":
        raise InputError("corners_game.playtest.not_a_scenario", file=str(named))
    everything = content.files("diagrams", "**/*.toml").values()
    files = [named] if named else [it for it in everything if _kind(it) == "scenario"]
    return scenario_in_use(Catalog.load(content, files))


def _check_record(file: Path, scenario: ScenarioFile) -> None:
    check_output(file, [scenario.path])
    if file.suffix != ".toml" or (file.exists() and _kind(file) != "record"):
        raise InputError("corners_game.playtest.not_a_record", file=str(file))


def _lines(words: Words, playtest: Playtest, scenario: ScenarioFile) -> Iterator[str]:
    def say(key: str, **details: object) -> str:
        return words.say(f"corners_game.playtest.{key}", **details)

    won, last = len(playtest.lengths), scenario.rules.answers.last_round
    yield scenario_name(words, scenario)
    yield from (it.text for it in differences(words))
    if ignored := own_texts(words, scenario):
        cards = (words.say("corners_scenario.ignored-card", card=it) for it in ignored)
        yield words.say("corners_scenario.ignored", cards=", ".join(cards))
    yield say("games", n=playtest.games, seed=playtest.seed)
    yield say("finished", n=won, unfinished=playtest.games - won, last=last)
    if rounds := playtest.rounds:
        for race in RACES:
            name, wins = words.say(f"corners_rules.race.{race}"), playtest.wins[race]
            yield f"  {name:<8} {wins:>5} {wins / won:>5.0%}"
        yield say("length", **rounds)
    yield say("battles", n=round(playtest.battles / playtest.games))
    for key, counts in (("built", playtest.buildings), ("bought", playtest.technologies)):
        unused = [words.say(f"corners.piece.{it}").lower() for it, n in counts.items() if not n]
        yield say(f"never_{key}", things=", ".join(unused)) if unused else say(f"all_{key}")
    for number, stopped, step in playtest.stuck:
        yield say("stuck", game=number, n=stopped, step=step)
    yield exposure(words, scenario.rules)
