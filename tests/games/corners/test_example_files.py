"""Corners example files: what they claim is checked, and what they get wrong is named."""

import copy
import json
import tomllib

import pytest

from rulebook.catalog import Example, Fields, Source
from rulebook.content import HOME
from rulebook.errors import InputError
from rulebook.games.corners import GAME
from rulebook.games.corners.question import ACTS

EXAMPLES = HOME / "diagrams/corners/examples"


def text_of(name):
    return (EXAMPLES / f"corners-{name}.toml").read_text("utf-8")


@pytest.fixture
def edited(tmp_path):
    def write(name, old, new):
        assert old in text_of(name)
        path = tmp_path / "diagrams/corners/mine.toml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text_of(name).replace(old, new, 1), "utf-8")
        return path

    return write


@pytest.mark.parametrize(
    ("name", "old", "new", "told"),
    [
        ("wall", '"a3", ', "", "ask[1].reach: false claim"),
        ("wall", 'b1 = "wall"', 'b1 = "march"', "tries.b1: false claim"),
        ("attack-wins", "[6, 4]", "[6, 6]", "strength: false claim"),
        ("attack-wins", "[0, 1]", "[0, 2]", "losses: false claim"),
        ("attack-wins", 'retreat = "c1"', 'retreat = "a1"', "retreat: false claim"),
        ("tie", 'winner = "defender"', 'winner = "attacker"', "winner: false claim"),
        ("deficit", "-3", "-2", "balance: false claim"),
        ("deficit", "[1, 1]", "[2, 1]", "disband: false claim"),
        ("cargo", '"mixed-cargo"', '"load"', "1 wood: false claim"),
        ("shop", ", [3, 0]", "", "fullest: false claim"),
        ("trade", "arrives = 8", "arrives = 7", "arrives: false claim"),
        ("trade", "4 wood", "7 wood", "goods: false claim"),
        ("hold", "wins_after = 9", "wins_after = 8", "wins_after: false claim"),
        ("turn-order", "from = 1", "from = 2", "answers: false claim"),
        ("round", "round = 6", "round = 5", "phases: false claim"),
        ("box", "quarry = 14", "quarry = 16", "counts.quarry: false claim"),
        ("wall", "reach =", "raech =", "unknown key; did you mean 'reach'?"),
        ("box", "map = 1", "map = 1\ndice = 2", "counts.dice: unknown key"),
        ("attack-wins", "[6, 4]", "[4, 6]", "false claim"),
        ("retreat", 'from = "c3"', 'from = "c3"\nparty = "warrior"', "party: unknown key"),
        ("wall", "elves =", "elfs =", "map: A map has no key “elfs”"),
        ("wall", 'from = "a1"', 'from = "z9"', "ask[1].from: z9 is off the map"),
        ("wall", 'b1 = "wall"', 'b9 = "wall"', "tries.b9: b9 is off the map"),
        ("wall", 'from = "a1"', 'from = "a1/b1"', "from: expected a cell"),
        ("tie", 'race = "humans"', 'race = "dwarves"', "cannot attack itself"),
        ("hold", "taken = 8", "taken = -8", "The round must be"),
        ("hold-again", "lost = 9", "lost = 7", "holds[1].lost: the castle cannot be lost before"),
        ("hold-again", ", lost = 9", "", "holds[2].taken: the castle must be lost before"),
    ],
)
def test_a_fault_is_named(rulebook, edited, name, old, new, told):
    done = rulebook("check", edited(name, old, new))
    assert done.code == 2
    assert "mine.toml" in done.err
    assert told in done.err


@pytest.mark.slow
def test_each_fault_is_told_and_stops_the_build(rulebook, edited, tmp_path):
    false_claim = edited("attack-wins", "[6, 4]", "[4, 6]")
    false_claim.rename(false_claim.with_name("other.toml"))
    edited("attack-wins", "from =", "foo = 1\nfrom =")
    done = rulebook("build", "--content", tmp_path, "-o", tmp_path / "site", "--lang", "en")
    assert done.code == 2
    for told in ("other.toml", "false claim", "mine.toml", "foo: unknown key"):
        assert told in done.err
    assert not (tmp_path / "site/index.html").exists()


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("warrior-move", "can go to a1, a2, a3, b1, b3, c1, c2, c3 or d2."),
        ("warrior-move", "Our ruling: Q17"),
        ("catapult", "can hit c2 or d1."),
        ("deficit", "You are 3 food short. Choose which units to disband."),
        ("bread", "you would pay 2 bread and keep everyone"),
        ("tie", "Our rulings: Q26, Q27, Q28"),
        ("tie", "It is 5 against 5, and a tie goes to the defender."),
        ("tie", "Attacker: 3 (warriors) + 2 (battle card) = 5."),
        ("tie", "The winner’s card shows 1 skull, so 1 warrior dies."),
        ("gate", "A gate lets its owner through and stops everybody else."),
        ("harvest", "Q11"),
        ("shipyard", "Q35"),
        ("hold-again", "The game is won at the end of round 11."),
        ("disasters", "Shuffle the whole deck before round 10."),
    ],
)
def test_captions(catalog, books, name, said):
    caption = catalog.get(Example, f"corners-{name}").figure(books["en"].words).sentences
    assert said in " ".join(caption).replace("\u00a0", " ")


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", " \t\n").encode(),
        lambda text: text.replace('"a1"', '"A1"').replace('"sail"', '"Sail"').encode(),
        # A Russian keyboard's а for the Latin a.
        lambda text: text.replace('"a1"', '"\u04301"').encode(),
        lambda text: text.replace("~ ", "~").replace("\n~", "\n    ~").encode(),
    ],
    ids=["notepad", "utf-16", "trailing-space", "capitals", "cyrillic", "indented"],
)
def test_a_file_as_people_save_it_draws_the_same(rulebook, tmp_path, save):
    path = tmp_path / "corners/Мой пример.toml"
    path.parent.mkdir()
    path.write_bytes(save(text_of("sail")))
    clean = EXAMPLES / "corners-sail.toml"
    for source, out in ((path, "saved.svg"), (clean, "clean.svg")):
        assert rulebook("diagram", source, "-o", tmp_path / out, "--lang", "ru").code == 0
    assert (tmp_path / "saved.svg").read_bytes() == (tmp_path / "clean.svg").read_bytes()


def spoiled(values):
    """The table with each of its values in turn left out, or replaced by something odd."""
    for key, value in list(values.items() if isinstance(values, dict) else enumerate(values)):
        odd = [-1, 0, 10**9, "", "z9", "a1/a2", "b1", [], {}, True]
        inner = spoiled(value) if isinstance(value, dict | list) else ()
        for other in (*odd, *inner):
            changed = copy.copy(values)
            changed[key] = other
            yield changed
        changed = copy.copy(values)
        del changed[key]
        yield changed


@pytest.mark.parametrize(
    "name",
    [
        "attack-wins",
        "lost-mill",
        "bread",
        "cargo",
        "shop",
        "trade",
        "hold-again",
        "disasters",
        "round",
        "ram",
        "catapult",
        "tower-site",
        "boarding",
        "lighthouse",
        "warship",
        "retreat",
        "planning",
        "first-places",
        "how-battle",
        "how-food",
        "how-round",
    ],
)
def test_any_value_gives_a_figure_or_a_clear_error(books, name):
    words, values = books["en"].words, tomllib.loads(text_of(name))
    read = GAME.readers[values["kind"]]
    refused = 0
    for changed in spoiled(values):
        try:
            found = read(Fields(changed, Source(EXAMPLES / "x.toml", "corners", words, ("en",))))
        except InputError:
            refused += 1
        else:
            [example] = found if isinstance(found, list) else [found]
            assert example.figure(words).panels
    assert refused > 10


def test_a_verdict_is_the_engines_and_never_the_authors(books):
    """With no gate, the sentence about gates goes, and what the author says is only a remark."""
    text = text_of("gate").replace('"gate"', '"wall"').replace('"own-gate"', '"wall"')
    values = tomllib.loads(text) | {"verdict": "Everyone gets through."}
    words = books["en"].words
    [example] = GAME.readers["map"](
        Fields(values, Source(EXAMPLES / "x.toml", "corners", words, ("en",)))
    )
    verdict, remark = example.figure(words).caption
    assert verdict.startswith("A wall stands between a1 and b1.")
    assert remark == "Everyone gets through."
    assert not [
        it.name for it in EXAMPLES.iterdir() if "verdict" in tomllib.loads(it.read_text("utf-8"))
    ]


def test_the_manual_names_every_kind_and_act():
    manual = (HOME / "docs/manual/corners-examples.md").read_text("utf-8")
    files = [tomllib.loads(path.read_text("utf-8")) for path in EXAMPLES.iterdir()]
    names = {it["kind"] for it in files} | {ask["act"] for it in files for ask in it.get("ask", ())}
    assert names >= ACTS.keys()
    assert not [name for name in names if f"`{name}`" not in manual]


def test_a_copy_outside_the_games_folder_is_known_by_its_kind(rulebook, tmp_path):
    copied = tmp_path / "my wall.toml"
    copied.write_text(text_of("wall"), "utf-8")
    done = rulebook("check", copied, "--json")
    assert (done.code, json.loads(done.out)["examples"]) == (0, 1)
