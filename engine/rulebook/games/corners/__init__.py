"""Corners: its art, examples, lessons, pages, handouts and commands."""

from rulebook.game import FrontCard, Game
from rulebook.games.corners import companion, house, legend
from rulebook.games.corners.aid import player_aid
from rulebook.games.corners.commands import add_corners
from rulebook.games.corners.examples import calendar, goods
from rulebook.games.corners.examples.battle import read_battle
from rulebook.games.corners.examples.food import read_food
from rulebook.games.corners.examples.keys import revised
from rulebook.games.corners.examples.map import read_questions
from rulebook.games.corners.examples.procedure import read_procedure
from rulebook.games.corners.facts import RULES, quoted_facts
from rulebook.games.corners.handouts import LAYOUTS
from rulebook.games.corners.legend import course_pages
from rulebook.games.corners.lessons.stage import read_lesson
from rulebook.games.corners.piece_cards import piece_cards
from rulebook.games.corners.points import open_points
from rulebook.games.corners.scenario.file import read_scenario
from rulebook.games.corners.scenario.page import scenario_page
from rulebook.games.corners.scenario.record import read_record
from rulebook.games.corners.scenario.story import story

GAME = Game(
    id="corners",
    readers={
        "battle": revised(read_battle),
        "cargo": goods.read_loads,
        "components": goods.read_components,
        "food": revised(read_food),
        "hold": revised(calendar.read_hold),
        "lesson": read_lesson,
        "map": revised(read_questions),
        "phases": revised(calendar.read_phases),
        "procedure": revised(read_procedure),
        "record": read_record,
        "rounds": calendar.read_rounds,
        "scenario": read_scenario,
        "shop": goods.read_purchases,
        "trade": goods.read_trade,
    },
    views={
        "aid": player_aid,
        "companion": companion.companion,
        "facts": quoted_facts,
        "first-rounds": companion.first_rounds,
        "legend": legend.legend,
        "points": open_points,
        "readings": house.readings_sign,
        "scenario": scenario_page,
        "stages": course_pages,
        "story": story,
    },
    handouts=LAYOUTS,
    rules=RULES,
    differences=house.differences,
    review=house.review,
    warnings=house.reworded_rulings,
    page_top="corners/sign.html",
    commands=(add_corners,),
    piece_cards=piece_cards,
    front=FrontCard(
        example="corners-four-races",
        uses={
            "learn": "corners/course/index.html",
            "look-up": "corners/index.html#rules",
            "print": "print.html#corners",
        },
        more=("index", "example-of-play", "companion", "open-points"),
        sample=True,
    ),
)
