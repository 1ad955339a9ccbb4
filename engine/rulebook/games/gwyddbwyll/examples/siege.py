"""Every group that can take a given piece on a given square: a claim about all positions."""

from rulebook.catalog import Example, Fields, Figure, Panel
from rulebook.catalog.revision import revisable
from rulebook.errors import InputError
from rulebook.games.gwyddbwyll.art.board import Window
from rulebook.games.gwyddbwyll.art.panels import blow_panel
from rulebook.games.gwyddbwyll.art.position import abreast
from rulebook.games.gwyddbwyll.examples import keys
from rulebook.games.gwyddbwyll.examples.atlas import surround
from rulebook.games.gwyddbwyll.explain import capitalised, group_name, piece_name, whom
from rulebook.games.gwyddbwyll.lab_link import lab_link
from rulebook.rules.gwyddbwyll import BESIDE, Group, Piece, Position, groups, parse_square
from rulebook.text.words import Words


@revisable
def read_siege(fields: Fields) -> Example:
    victim, square = _read_victim(fields), fields.parsed("square", parse_square)
    rules = keys.rules_for(fields)
    fields.show(Position.of({square: victim}, victim.side.enemy, rules).grid())
    only = keys.read_pieces(fields, "attackers", fields.text("attackers", ""))
    if any(piece.side is victim.side for piece in only):
        fields.fail(InputError("mistake.gwyddbwyll.same-side"), "attackers")
    fitting = [
        group
        for group in groups(rules)
        if group.victim is victim
        and len(group.attackers) <= len(BESIDE[square])
        and (not only or set(group.attackers) <= set(only))
    ]
    enough = sorted((group for group in fitting if group.minimal), key=lambda group: group.sum)
    claimed = [
        _letters(keys.read_pieces(fields, "falls_to", it)) for it in fields.texts("falls_to")
    ]
    keys.compare_set(fields, "falls_to", claimed, [_letters(list(it.attackers)) for it in enough])
    failing = [group for group in fitting if not group.captures]
    best = max(failing, key=lambda group: (group.sum, len(group.attackers)), default=None)
    # Other groups may stand in for those claimed, so long as there is a siege to show.
    pointless = best is None or bool(enough) != bool(claimed)
    if not fitting or (fields.source.false_claims and pointless):
        fields.fail(
            InputError("mistake.false-claim", claimed=len(claimed), found=len(enough)), "falls_to"
        )
    shown = [*enough, best] if best else enough
    window = Window.around([square, *BESIDE[square]])

    def panel(group: Group, words: Words) -> Panel:
        label = capitalised(group_name(group.attackers, words))
        if not group.captures:
            label = words.say("gwyddbwyll_figures.siege.too-weak", group=label)
        position = surround(group, square, rules)
        return blow_panel(position, square, window, words, label if len(shown) > 1 else "")

    def figure(words: Words) -> Figure:
        def say(key: str, **args: object) -> str:
            name = piece_name(victim, words)
            return words.say(
                f"gwyddbwyll_figures.siege.{key}",
                victim=name,
                whom=whom(victim, words),
                square=square,
                **args,
            )

        first, strength = shown[0], victim.kind.strength
        names = [group_name(it.attackers, words) for it in enough or shown]
        if enough:
            # A group has an "and" of its own, so each "or" is spelt out.
            verdict = say("only", groups=say("or").join(names))
        else:
            key = "never" if len(first.attackers) > 1 else "never-alone"
            verdict = say(key, group=names[0], sum=first.sum, strength=strength, needs=strength + 1)
        return Figure(
            say("title"),
            tuple(panel(group, words) for group in shown),
            (capitalised(verdict),),
            lab_link(surround(first, square, rules)),
            steps=len(shown) > 1,
            allowed=None if enough else False,
            cue=None if enough else abreast(first.attackers, words, names[0]),
            shows={
                "kind": "siege",
                "victim": victim.letter,
                "square": square,
                "only": "".join(it.letter for it in only),
            },
        )

    return keys.example(fields, figure, "siege", f"siege-{victim.kind.name}")


def _read_victim(fields: Fields) -> Piece:
    pieces = keys.read_pieces(fields, "victim", fields.text("victim"))
    if len(pieces) != 1:
        fields.fail(InputError("mistake.gwyddbwyll.letter"), "victim")
    return pieces[0]


def _letters(pieces: list[Piece]) -> str:
    return " ".join(piece.letter for piece in pieces)
