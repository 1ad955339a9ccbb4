"""What we say to the reader: message keys with arguments, in one language."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

from rulebook.content import FIRST_LANGUAGE, Content, GameFiles
from rulebook.edition import Imprint
from rulebook.errors import InputError
from rulebook.house_rules import HouseRules, VariableRules
from rulebook.saved_text import read_toml
from rulebook.text.plain_text import MarkedText, PlainText
from rulebook.text.term_marks import unmarked

# An author's text, by language.
Translated = Mapping[str, str]

# The file whose strings take the place of others in an official edition.
OFFICIAL = "official"

PLACEHOLDER = re.compile(r"\{(\w+)((?:\|[^|{}]*)*)\}")
# {flag?if so|if not}; either text may be empty, and may hold placeholders and terms' marks.
_BRANCH = r"((?:\[\[[^\[\]{}]*\]\]|[^|{}]|\{[^{}]*\})*)"
CHOICE = re.compile(rf"\{{(\w+)\?{_BRANCH}\|{_BRANCH}\}}")


@dataclass(frozen=True, eq=False)
class Words:
    lang: str
    strings: Mapping[str, str]
    # The rules that the book follows, and what any string may quote of them.
    house: HouseRules = HouseRules()  # noqa: RUF009 (it is frozen)
    facts: Mapping[str, object] = field(default_factory=dict)
    # Texts come plain, but for the site's pages: see `with_marks`.
    marked_strings: Mapping[str, str] = field(default_factory=dict)
    keeps_marks: bool = False
    imprint: Imprint = Imprint()  # noqa: RUF009 (it is frozen)

    @classmethod
    def load(cls, lang: str, content: Content[GameFiles] | None = None) -> "Words":
        """From docs/<lang>/strings/; a file's name is the first part of its keys."""
        content = content or Content()
        if lang not in content.languages:
            known = ", ".join(content.languages)
            error = InputError("mistake.language", lang=repr(lang), known=known)
            raise error.worded(cls.load(FIRST_LANGUAGE))
        # A translation in progress falls back to the first language.
        files = [
            (path, path.stat().st_mtime_ns)
            for folder in dict.fromkeys((FIRST_LANGUAGE, lang))
            for root in content.roots
            for path in _string_files(root / "docs" / folder / "strings", content.house.official)
        ]
        chosen = tuple(game.id for game in content.games) if content.left_out else ()
        imprint = content.imprint(lang)
        return _words(lang, tuple(files), content.house, content.variable_rules, imprint, chosen)

    def under_rules(self, variable: VariableRules[Any], rules: object) -> "Words":
        """For something that carries rules of its own, such as a record."""
        if rules == self.house.of(variable):
            return self
        others = tuple(it for it in self.house.changed if it[0] is not variable)
        own = () if rules == variable.standard else ((variable, rules),)
        house = HouseRules("", (*others, *own), official=self.house.official)
        return replace(self, house=house, facts={**self.facts, **variable.facts(rules)})

    @cached_property
    def with_marks(self) -> "Words":
        """Whose texts keep each `[[id|shown]]`, for a page to make a term of."""
        return replace(self, strings={**self.strings, **self.marked_strings}, keeps_marks=True)

    def say(self, key: str, /, **args: object) -> str:
        if key not in self.strings:
            raise self._fault("missing", name=repr(key))
        text = self.strings[key]
        try:
            return fill(text, {**self.facts, **args}, self.lang) if "{" in text else text
        except KeyError as missing:
            raise self._fault("needs", name=repr(key), argument=str(missing)) from None

    def _fault(self, key: str, **details: str) -> InputError:
        error = InputError(f"mistake.string.{key}", **details).at(f"docs/{self.lang}/strings")
        return error.worded(Words.load(FIRST_LANGUAGE))

    def quote(self, text: str) -> str:
        """An author's text with the facts put in; any other braces stay as they are."""
        return type(text)(fill(text, self.facts, self.lang, strict=False))

    def number(self, number: str) -> str:
        """A clause's number as readers see it: Russian drops the Latin letter of "Q17"."""
        lettered = re.fullmatch(r"([A-Z])(\d+)", number)
        return self.say("site.lettered", letter=lettered[1], n=lettered[2]) if lettered else number

    def pick(self, text: Translated) -> str:
        picked = text.get(self.lang) or text.get(FIRST_LANGUAGE) or next(iter(text.values()), "")
        return MarkedText(picked) if self.keeps_marks else PlainText(unmarked(picked))

    def listing(self, items: Iterable[object], joint: str = "and") -> str:
        """`a, b and c`; the joint is "and" or "or"."""
        *rest, last = [str(item) for item in items] or [""]
        return self.say(f"site.{joint}", first=", ".join(rest), last=last) if rest else last

    def under(self, prefixes: Iterable[str]) -> dict[str, str]:
        """The strings at or below these keys, as they are written."""
        return {key: text for prefix in prefixes for key, text in _under(self, prefix)}

    def for_scripts(self, prefixes: Iterable[str]) -> dict[str, object]:
        """The strings at or below these keys, and as `fact.<name>` the facts that they quote."""
        strings = self.under(prefixes)
        names = re.findall(r"\{(\w+)", " ".join(strings.values()))
        return {**strings, **{f"fact.{it}": self.facts[it] for it in names if it in self.facts}}

    def explain(self, error: InputError) -> str:
        return error.explain(self)


# Keyed by the time of the last edit too, for `mkdocs serve`.
@lru_cache(maxsize=8)
def _words(
    lang: str,
    files: tuple[tuple[Path, int], ...],
    house: HouseRules,
    variables: tuple[VariableRules[Any], ...],
    imprint: Imprint,
    chosen_games: tuple[str, ...],
) -> Words:
    strings = dict(chain.from_iterable(_strings(*file) for file in files))
    facts = {name: fact for it in variables for name, fact in it.facts(house.of(it)).items()}
    strings |= _site_strings(strings, imprint, chosen_games)
    facts["official"] = house.official
    facts |= {"edition_title": PlainText(imprint.title), "edition_host": PlainText(imprint.host)}
    marked = {key: text for key, text in strings.items() if "[[" in text}
    plain = {key: unmarked(text) for key, text in marked.items()}
    return Words(lang, strings | plain, house, facts, marked, imprint=imprint)


def _site_strings(
    strings: Mapping[str, str], imprint: Imprint, games: tuple[str, ...]
) -> dict[str, str]:
    """How an edition names itself. The host's words come as facts, so are never read as syntax."""
    name = " · ".join(strings.get(f"{it}.name", it) for it in games)
    name = "{edition_title}" if imprint.title else name
    names = dict.fromkeys(("site.name", "site.short-name"), name) if name else {}
    about = [unmarked(strings.get(f"front.{it}.lead", "")) for it in games]
    hosted = [strings["edition.hosted"]] if imprint.host else []
    description = " ".join([*(about or [strings["site.description"]]), *hosted])
    return {**names, "site.description": description.strip()}


def _string_files(folder: Path, official: bool) -> list[Path]:
    """A later file's string takes the place of an earlier one's."""
    files = sorted(folder.glob("[!.]*.toml"), key=lambda it: (it.stem == OFFICIAL, it))
    return [it for it in files if official or it.stem != OFFICIAL]


@lru_cache(maxsize=256)
def _strings(path: Path, edited: int) -> tuple[tuple[str, str], ...]:
    found = flatten(path.stem, read_toml(path))
    return tuple((key.removeprefix(f"{OFFICIAL}."), text) for key, text in found)


@lru_cache(maxsize=256)
def _under(words: Words, prefix: str) -> tuple[tuple[str, str], ...]:
    near = [it for it in words.strings.items() if it[0].startswith(prefix)]
    return tuple(it for it in near if f"{it[0]}.".startswith(f"{prefix}."))


def flatten(prefix: str, table: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from flatten(f"{prefix}.{name}", value)
        else:
            yield f"{prefix}.{name}", str(value)


def fill(
    text: str, args: Mapping[str, object], lang: str = FIRST_LANGUAGE, *, strict: bool = True
) -> str:
    """Put in `{name}`, and choose in `{n|one|many}`, `{n|один|два|пять}` and `{flag?yes|no}`."""

    def choose(match: re.Match[str]) -> str:
        if not strict and match[1] not in args:
            return match[0]
        return match[2] if args[match[1]] else match[3]

    def one(match: re.Match[str]) -> str:
        if not strict and match[1] not in args:
            return match[0]
        value = args[match[1]]
        return _plural(abs(int(str(value))), match[2], lang) if match[2] else str(value)

    return PLACEHOLDER.sub(one, CHOICE.sub(choose, text) if "?" in text else text)


@lru_cache(maxsize=4096)
def _plural(count: int, listed: str, lang: str) -> str:
    """A string with more or fewer forms than its language has is read as English or Russian."""
    forms = listed.split("|")[1:]
    category, categories = _plural_rule(lang)
    if len(categories) != len(forms):
        category, categories = _plural_rule("en" if len(forms) < 3 else "ru")
    # French, for one, has a further form for millions.
    place = categories.index(category(count)) if category(count) in categories else len(forms)
    return forms[min(place, len(forms) - 1)]


@cache
def _plural_rule(lang: str) -> tuple[Callable[[int], str], list[str]]:
    """CLDR's rule, and its categories in the order in which counting from 1 meets them."""
    # Imported here, as most commands count nothing.
    from babel import Locale, UnknownLocaleError

    try:
        category = Locale.parse(lang.replace("-", "_")).plural_form
    except (ValueError, UnknownLocaleError):
        return _plural_rule(FIRST_LANGUAGE)
    return category, list(dict.fromkeys(map(category, [*range(1, 101), 0])))
