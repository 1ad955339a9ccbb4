"""The rules of Corners. Comments cite the source's rules (4.1c) and our rulings (Q17)."""

from rulebook.rules.corners.aftermath import after_battle
from rulebook.rules.corners.barriers import towers_over, wall_between
from rulebook.rules.corners.battle import Army, Battle, BattleSide
from rulebook.rules.corners.building import judge_build
from rulebook.rules.corners.cargo import CAPACITY, judge_load
from rulebook.rules.corners.catapult import in_range, judge_shot, targets
from rulebook.rules.corners.cells import (
    Border,
    Cell,
    Path,
    Place,
    border,
    cell_at,
    cells_of,
    column_and_row,
    distance,
    is_border,
)
from rulebook.rules.corners.facts import BOX, COMPONENTS, FACTS, START, left_after_set_up
from rulebook.rules.corners.food import Cut, Food, fed_by, food_count, spare
from rulebook.rules.corners.goods import Cargo, Goods, Resource
from rulebook.rules.corners.harvest import (
    YIELDS,
    judge_extract,
    judge_gather,
    judge_harvest,
    yields,
)
from rulebook.rules.corners.limits import LIMITS
from rulebook.rules.corners.map import Map, Terrain
from rulebook.rules.corners.movement import judge_move, moves
from rulebook.rules.corners.orders import judge_order, share_orders, tokens_left
from rulebook.rules.corners.pieces import (
    BORDER_PIECES,
    BUILDINGS,
    ENGINES,
    EXTRACTORS,
    ORDERS,
    SHIPS,
    UNIQUE,
    UNITS,
    Kind,
    Party,
    Piece,
)
from rulebook.rules.corners.possible import check_map
from rulebook.rules.corners.races import RACES, Race
from rulebook.rules.corners.readings import CLOSE_CALLS, STANDARD, Rules
from rulebook.rules.corners.retreat import judge_retreat, retreats
from rulebook.rules.corners.rounds import (
    GameStage,
    Phase,
    deck_runs_out,
    next_reshuffle,
    phases,
    stage,
    trade_ship,
    turn_order,
)
from rulebook.rules.corners.sailing import judge_sail, judge_sink, judge_summon, sailings
from rulebook.rules.corners.set_up import judge_first_mill, judge_first_peasants
from rulebook.rules.corners.shop import SHOP, Cards, fullest_purchases, purchases
from rulebook.rules.corners.shore import judge_boarding, judge_landing, landings
from rulebook.rules.corners.trade import judge_trade, next_visit
from rulebook.rules.corners.verdict import Reason, Verdict, allowed
from rulebook.rules.corners.victory import Hold, captors, winning_hold

# Their released names.
Side, Stage = BattleSide, GameStage

__all__ = [
    "BORDER_PIECES",
    "BOX",
    "BUILDINGS",
    "CAPACITY",
    "CLOSE_CALLS",
    "COMPONENTS",
    "ENGINES",
    "EXTRACTORS",
    "FACTS",
    "LIMITS",
    "ORDERS",
    "RACES",
    "SHIPS",
    "SHOP",
    "STANDARD",
    "START",
    "UNIQUE",
    "UNITS",
    "YIELDS",
    "Army",
    "Battle",
    "BattleSide",
    "Border",
    "Cards",
    "Cargo",
    "Cell",
    "Cut",
    "Food",
    "GameStage",
    "Goods",
    "Hold",
    "Kind",
    "Map",
    "Party",
    "Path",
    "Phase",
    "Piece",
    "Place",
    "Race",
    "Reason",
    "Resource",
    "Rules",
    "Side",
    "Stage",
    "Terrain",
    "Verdict",
    "after_battle",
    "allowed",
    "border",
    "captors",
    "cell_at",
    "cells_of",
    "check_map",
    "column_and_row",
    "deck_runs_out",
    "distance",
    "fed_by",
    "food_count",
    "fullest_purchases",
    "in_range",
    "is_border",
    "judge_boarding",
    "judge_build",
    "judge_extract",
    "judge_first_mill",
    "judge_first_peasants",
    "judge_gather",
    "judge_harvest",
    "judge_landing",
    "judge_load",
    "judge_move",
    "judge_order",
    "judge_retreat",
    "judge_sail",
    "judge_shot",
    "judge_sink",
    "judge_summon",
    "judge_trade",
    "landings",
    "left_after_set_up",
    "moves",
    "next_reshuffle",
    "next_visit",
    "phases",
    "purchases",
    "retreats",
    "sailings",
    "share_orders",
    "spare",
    "stage",
    "targets",
    "tokens_left",
    "towers_over",
    "trade_ship",
    "turn_order",
    "wall_between",
    "winning_hold",
    "yields",
]
