"""The player aid with our rulings: a round on the front, war and the sea on the back."""

from rulebook.book.book import Book
from rulebook.games.corners.aid import AidEntry, player_aid
from rulebook.games.corners.facts import rules_of
from rulebook.games.corners.handouts.material import GAME, races
from rulebook.paper.document import Data
from rulebook.paper.pictures import picture
from rulebook.text.line_breaks import unbroken


def data(book: Book) -> Data:
    aid = book.contexts[GAME].once(player_aid)
    early = aid.early_phases[rules_of(book.words).reading("Q15")]
    return {
        "say": aid.say,
        "races": races(book),
        "phases": [
            {"name": it.name, "icon": picture(it.icon), "text": it.text, "early": it.phase in early}
            for it in aid.phases
        ],
        "round-rulings": " ".join(unbroken(it.short) for it in aid.round_points),
        "rounds": aid.rounds,
        "banners": {race: picture(it) for race, it in aid.banners.items()},
        "shuffle": picture(aid.shuffle),
        "food": picture(aid.food),
        "battle": picture(aid.battle),
        "entries": {name: [_entry(it) for it in entries] for name, entries in aid.entries.items()},
    }


def _entry(entry: AidEntry) -> Data:
    return {
        "icon": picture(entry.icon),
        "title": entry.title,
        "text": entry.text,
        "rule": entry.sections,
        "ruling": unbroken(entry.point.short) if entry.point else "",
    }
