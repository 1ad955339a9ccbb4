"""Gwyddbwyll: its art, examples, lessons, puzzles, pages, handouts and commands."""

from rulebook.game import FrontCard, Game
from rulebook.games.gwyddbwyll import commands, look_up, reference, skirmishes, slides, widgets
from rulebook.games.gwyddbwyll.examples import (
    atlas,
    capture,
    charts,
    choice,
    key_rule,
    move,
    reach,
    siege,
)
from rulebook.games.gwyddbwyll.facts import RULES
from rulebook.games.gwyddbwyll.handouts import LAYOUTS
from rulebook.games.gwyddbwyll.house.differences import differences
from rulebook.games.gwyddbwyll.house.review import review
from rulebook.games.gwyddbwyll.house.view import house
from rulebook.games.gwyddbwyll.lessons.stage import read_lesson
from rulebook.games.gwyddbwyll.puzzles.pages import puzzle_sets
from rulebook.games.gwyddbwyll.puzzles.puzzle import read_puzzle
from rulebook.games.gwyddbwyll.strategy import strategy_figures
from rulebook.games.gwyddbwyll.tournament.desk import desk_page
from rulebook.games.gwyddbwyll.tournament_command import add_tournament

GAME = Game(
    id="gwyddbwyll",
    readers={
        "atlas": atlas.read_atlas,
        "capture": capture.read_capture,
        "choice": choice.read_choice,
        "key-rule": key_rule.read_key_rule,
        "lesson": read_lesson,
        "move": move.read_move,
        "pieces": charts.read_piece_chart,
        "puzzle": read_puzzle,
        "reach": reach.read_reach,
        "rolls": charts.read_roll_chart,
        "set-up": reach.read_set_up,
        "siege": siege.read_siege,
        "skirmish": skirmishes.read_skirmish,
    },
    views={
        "atlas": reference.victims,
        "board": widgets.live_board,
        "coach-lessons": widgets.coach_lessons,
        "desk": desk_page,
        "empty-board": widgets.empty_board,
        "house": house,
        "judge": widgets.judge_board,
        "key-rule-boards": reference.key_rule_boards,
        "legend": reference.legend,
        "letters": reference.letters,
        "master-class": slides.master_class,
        "numbers": reference.numbers,
        "pickers": widgets.pickers,
        "puzzles": puzzle_sets,
        "skirmishes": skirmishes.listed,
        "skirmishes-to-play": skirmishes.for_play,
        "strategy": strategy_figures,
        "too-weak": reference.too_weak,
        "totals": reference.totals,
        "verdicts": widgets.verdicts,
    },
    handouts=LAYOUTS,
    rules=RULES,
    differences=differences,
    review=review,
    page_top="gwyddbwyll/house-sign.html",
    commands=(commands.add_judge, commands.add_moves, commands.add_replay, add_tournament),
    answers=look_up.search_answers,
    piece_cards=look_up.piece_cards,
    draw_position=commands.draw_position,
    front=FrontCard(
        example="set-up",
        uses={
            "learn": "gwyddbwyll/course/index.html",
            "look-up": "gwyddbwyll/judge.html",
            "print": "print.html#gwyddbwyll",
        },
        more=("index", "rules", "captures", "puzzles/index", "play", "tournament"),
    ),
)
