"""What a battle does to the map (9.3, 9.4)."""

from dataclasses import replace

from rulebook.rules.corners.battle import Battle, BattleSide
from rulebook.rules.corners.cells import Cell
from rulebook.rules.corners.map import Map
from rulebook.rules.corners.pieces import ORDERS, Party
from rulebook.rules.corners.races import Race
from rulebook.rules.corners.retreat import retreats
from rulebook.rules.corners.shore import back_aboard


def after_battle(
    map: Map, battle: Battle, attacker: Race, defender: Race, origin: Cell, field: Cell
) -> Map:
    """Both armies stand on the field, the attacker having set out from the origin.

    A beaten attacker goes back there, or back aboard (Q28). A beaten defender stays on the field,
    less the losses, until their owner picks a retreat; with nowhere to go, they all die.
    Siege engines stay on the field, whoever loses (Q28). After a tie that nobody wins, the
    attacker goes back too, unless new cards are to be played (Q26).
    """
    if battle.winner is None and battle.rules.tie_replays:
        return map
    if battle.winner is not BattleSide.ATTACKER:
        return sent_back(map, attacker, origin, field, battle.losses[0])
    trapped = not retreats(map, defender, field)
    fallen = map.units(defender, field) if trapped else Party(warriors=battle.losses[1])
    return map.changed((*fallen.pieces(defender, field), *map.find(ORDERS, defender, field)))


def sent_back(map: Map, attacker: Race, origin: Cell, field: Cell, losses: int = 0) -> Map:
    army = map.units(attacker, field)
    survivors = replace(army, warriors=army.warriors - losses)
    emptied = map.changed(army.pieces(attacker, field))
    if map.is_sea(origin):
        return back_aboard(emptied, attacker, origin, survivors)
    return emptied.changed(add=survivors.pieces(attacker, origin))
