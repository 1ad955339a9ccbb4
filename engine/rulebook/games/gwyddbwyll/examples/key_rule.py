"""The plate for the capture rule: a capture beside a tie, chosen from what the rules allow."""

from dataclasses import replace
from functools import partial

from rulebook.catalog import Example, Fields, Figure, Panel
from rulebook.games.gwyddbwyll.art.board import Window
from rulebook.games.gwyddbwyll.art.foot import with_foot
from rulebook.games.gwyddbwyll.art.panels import (
    blow_marks,
    capture_shown,
    sum_line,
    total_and_verdict,
)
from rulebook.games.gwyddbwyll.art.position import position_scene
from rulebook.games.gwyddbwyll.examples import keys
from rulebook.games.gwyddbwyll.examples.atlas import surround
from rulebook.games.gwyddbwyll.lab_link import lab_link
from rulebook.rules.gwyddbwyll import Group, Rules, Side, blow, groups
from rulebook.text.words import Words

_SQUARE = "d4"
_WINDOW = replace(Window.around([_SQUARE]), bare=True)
# Enough to show that strengths add up, and few enough to take in at a glance.
_ATTACKERS = 3


def read_key_rule(fields: Fields) -> Example:
    return keys.example(fields, partial(_figure, keys.rules_for(fields)))


def cases(rules: Rules) -> list[Group]:
    """A capture and the nearest failure, against one victim if the armies allow it."""
    every = groups(rules)
    failing = [it for it in every if not it.captures]
    pairs = [
        [won, lost] for won in every if won.minimal for lost in failing if lost.victim is won.victim
    ]
    apart = [*(it for it in every if it.minimal)][:1] + sorted(failing, key=_shortfall)[:1]
    return min(pairs, key=_fault, default=apart)


def _shortfall(group: Group) -> int:
    return group.victim.kind.strength - group.sum


def _fault(pair: list[Group]) -> tuple[int, ...]:
    """At best a true tie, which one more piece turns into a capture by unlike attackers."""
    won, lost = pair
    return (
        _shortfall(lost),
        lost.attackers != won.attackers[:-1],
        abs(len(won.attackers) - _ATTACKERS),
        len(set(won.attackers)) == 1,
        won.victim.side is Side.LLEU,
        won.sum,
    )


def _figure(rules: Rules, words: Words) -> Figure:
    def say(key: str) -> str:
        return words.say(f"gwyddbwyll_figures.key-rule.{key}")

    def panel(group: Group) -> Panel:
        position = surround(group, _SQUARE, rules)
        struck = blow(position, _SQUARE)
        scene = position_scene(position, words, blow_marks(struck, _SQUARE), _WINDOW)
        scene = with_foot(
            scene, _WINDOW, [sum_line(struck, words)], total_and_verdict(struck, words)
        )
        label = say("wins" if group.captures else "short" if _shortfall(group) else "tie")
        return Panel(scene, label, shows=capture_shown(position, _SQUARE))

    shown = cases(rules)
    return Figure(
        say("title"),
        tuple(map(panel, shown)),
        (say("rule"), say("roll")),
        lab_link(surround(shown[0], _SQUARE, rules), shown[0].least_roll(rules)),
    )
