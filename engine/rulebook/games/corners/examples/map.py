"""What may be done on a sample map. Each question is a panel, with its claims checked."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from rulebook.catalog import Example, Fields, Panel
from rulebook.errors import InputError
from rulebook.games.corners.art.map import Marks, map_scene
from rulebook.games.corners.examples.keys import (
    Shown,
    cell_in,
    example,
    map_in,
    piece_in,
    place_on,
    race_in,
)
from rulebook.games.corners.explain import describe, explain
from rulebook.games.corners.question import ACTS, AT_A_BORDER, FROM_A_CELL, JOURNEYS, MapQuestion
from rulebook.games.corners.sample_map import read_party, read_place
from rulebook.rules import corners
from rulebook.rules.corners import Map, Place, Reason, Verdict
from rulebook.rules.corners.pieces import AT_SEA
from rulebook.text.words import Translated, Words

# In these, some of the units may stay behind.
_PARTIES = ("move", "board", "land")
# A figure of two cases is summed up by what the engine found in the first and in the second.
_CONTRASTS = {
    "site": (Reason.BUILD, Reason.EXTRACTOR_THERE),
    "displace": (Reason.DISPLACE, Reason.RETREAT),
    "escort": (Reason.HAUL, Reason.NO_ESCORT),
    "start": (Reason.START, Reason.NOT_BY_CAPITAL),
    "gate": (Reason.OWN_GATE, Reason.GATE),
    "truce": (Reason.TRUCE, Reason.MEET),
}


@dataclass(frozen=True)
class JudgedQuestion:
    question: MapQuestion
    label: Translated
    # Every legal target, if the file claims them all.
    reach: Mapping[Place, Verdict] | None
    # The targets that the caption explains.
    tries: Mapping[Place, Verdict]
    after: Map | None


def read_questions(fields: Fields) -> Example:
    shared = map_in(fields) if fields.has("map") else None
    answers = [_answer(_question(it, shared), it) for it in fields.tables("ask")]
    if not answers:
        fields.fail(InputError("mistake.corners.no-questions"), "ask")

    # The engine cannot check an author's sentence, so it is a remark and never heads the figure.
    remark = fields.translated("verdict", optional=True)

    def show(words: Words) -> Shown:
        cases = len(answers) > 1
        panels = [panel for it in answers for panel in _panels(words, it, cases)]
        if not cases:
            caption = _caption(words, answers[0])
        elif contrast := _contrast(answers):
            caption = [words.say(f"corners.contrast.{contrast}")]
        else:
            # The first case then speaks for the figure.
            caption, panels[0] = [panels[0].text], replace(panels[0], text="")
        caption.append(words.pick(remark))
        rests_on = [rule for it in answers for rule in _rests_on(it)]
        return Shown(panels, caption, rests_on, steps=len(panels) > 1)

    return example(fields, show, "map")


def _contrast(answers: list[JudgedQuestion]) -> str:
    found = [{v.reason for v in {**(it.reach or {}), **it.tries}.values()} for it in answers]
    for name, (first, second) in _CONTRASTS.items():
        if len(found) == 2 and first in found[0] and second in found[1]:
            return name
    return ""


def _question(fields: Fields, shared: Map | None) -> MapQuestion:
    map = map_in(fields) if fields.has("map") or shared is None else shared
    act = fields.choice("act", ACTS)
    origin = cell_in(fields, "from", map) if act in FROM_A_CELL else ""
    piece = piece_in(fields, act)
    party = fields.parsed("party", read_party) if act in _PARTIES and fields.has("party") else None
    return MapQuestion(map, race_in(fields), act, origin, party, piece)


def _answer(question: MapQuestion, fields: Fields) -> JudgedQuestion:
    reach = None
    if fields.has("reach"):
        reach = {it: v for it in question.places if (v := question.judge(it)).legal}
        claimed = sorted(fields.each_parsed("reach", read_place))
        fields.compare("reach", ", ".join(claimed) or "none", ", ".join(sorted(reach)) or "none")
    tries, claims = {}, fields.table("tries", optional=True)
    for typed in claims:
        target = place_on(question.map, typed, claims, typed, border=question.act in AT_A_BORDER)
        tries[target] = question.judge(target)
        claimed_reason = claims.choice(typed, list(Reason))
        # With no reach to show, the try is the example's whole point.
        check = claims.claim if reach is None else claims.compare
        check(typed, claimed_reason, tries[target].reason)
    if reach is None and not tries:
        fields.fail(InputError("mistake.corners.no-claim"))
    after = next((it.after for it in tries.values() if it.after), None)
    if not fields.flag("after", False):
        after = None
    elif after is None:
        fields.fail(InputError("mistake.corners.no-after"), "after")
    return JudgedQuestion(question, fields.translated("label", optional=True), reach, tries, after)


def _panels(words: Words, answer: JudgedQuestion, told: bool) -> Iterator[Panel]:
    map = answer.question.map
    text = " ".join(_caption(words, answer))
    label = words.pick(answer.label) or (words.say("corners.before") if answer.after else "")
    yield Panel(
        map_scene(map, f"{describe(words, map)} {text}", _marks(answer)),
        label,
        text if told else "",
    )
    if answer.after:
        scene = map_scene(answer.after, describe(words, answer.after), _guarded(answer.after))
        yield Panel(scene, words.say("corners.after"))


def _caption(words: Words, answer: JudgedQuestion) -> list[str]:
    lines = [explain(words, verdict) for verdict in answer.tries.values()]
    if answer.reach is not None:
        act = answer.question.act
        goes = act in JOURNEYS and act != "summon"
        subject = act if act in ("retreat", "land", "shoot") else "go" if goes else "put"
        key = f"corners.{'reach' if answer.reach else 'nowhere'}.{subject}"
        lines.insert(0, words.say(key, places=words.listing(sorted(answer.reach), "or")))
    return list(dict.fromkeys(lines))


def _rests_on(answer: JudgedQuestion) -> Iterator[str]:
    for verdict in (*answer.tries.values(), *(answer.reach or {}).values()):
        yield from verdict.rules
        # A verdict's reason is the same whatever is built or extracted, but these defaults are not.
        if verdict.reason is Reason.EXTRACT:
            yield "Q11"
        if verdict.reason is Reason.BUILD and answer.question.piece in AT_SEA:
            yield "Q35"


def _guarded(map: Map) -> Marks:
    return Marks(zone=[cell for cell in map.cells if corners.towers_over(map, cell)])


def _marks(answer: JudgedQuestion) -> Marks:
    question = answer.question
    legal = {to: it for to, it in {**(answer.reach or {}), **answer.tries}.items() if it.legal}
    refused = {to: it for to, it in answer.tries.items() if not it.legal}
    if question.act == "shoot":
        zone = corners.in_range(question.map, question.origin)
        return Marks(no=list(refused), targets=list(legal), zone=zone)
    yields = {to: f"+{it.count}" for to, it in legal.items() if it.resource}
    routes = [it.path for it in answer.tries.values() if it.legal and len(it.path) > 1]
    tried = [_tried(question, to, it) for to, it in refused.items()]
    return Marks(
        yes=[to for to in legal if to not in yields and (answer.reach or not routes)],
        no=list(refused),
        zone=_guarded(question.map).zone,
        moves=[] if question.act == "retreat" else routes,
        retreats=routes if question.act == "retreat" else [],
        refused=[path for path in tried if len(path) > 1],
        labels=yields,
    )


def _tried(question: MapQuestion, target: Place, verdict: Verdict) -> corners.Path:
    """An arrow only for a single step: a longer one would suggest a route that was not tried."""
    if question.act not in JOURNEYS:
        return ()
    near = corners.distance(question.origin, target) == 1 or verdict.reason is Reason.DIAGONAL
    return (question.origin, target) if near else ()
