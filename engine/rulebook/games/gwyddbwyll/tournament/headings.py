"""What is plainly not a name, in both languages. Each pattern must match the whole of a text.

The desk uses the public patterns too, so they keep to what Python and JavaScript read alike.
"""

import re

from rulebook.text.folding import folded

MARK = re.compile(
    r"(?:[№#(] ?)?\d{1,3} ?(?:[.):,;]|[-–—](?!\d)) ?|[№#] ?\d{1,3} |[a-zа-я]\) "
    r"|(?:\d\ufe0f?\u20e3)+ ?|(?:[-–—•*·] )?\[[ xх]?\] |[-–—*·] "
    r"|[•‣⁃▪▫■□●○◦►▶➢➤✓✔✅☐☑\uf000-\uf0ff]\ufe0f? ?"
)
# Row numbers, telephones, dates, rules drawn with dashes, addresses and ticks.
DATA = re.compile(
    r"[\d\s.,:;/()+=_*#№%~'\-–—]*|\d[\d\s.,:/+TZ-]{7,}(?: ?(?:[AP]M|GMT|UTC|MSK)[\d:+-]*)*"
    r"|[^\s@]+@[^\s@]+\.\w+|https?://\S+|yes|no|true|false|да|нет",
    re.IGNORECASE,
)

# The patterns below read a text as `plain` gives it.
_OWNER = r"(?:(?:your|ваш[аеи]|(?:player|participant) ?s?) )?(?:{})(?: участника| игрока| ребенка)?"
GIVEN_NAME = _OWNER.format("names?|(?:first|given) ?name|forename|first|имя|имена")
SURNAME = _OWNER.format("(?:last|family|middle) ?name|surname|last|фамилия|отчество")
_PART = f"(?:{GIVEN_NAME}|{SURNAME})"
NAMES = _OWNER.format(
    f"{_PART}(?: (?:and |и )?{_PART}){{0,2}}|full ?name|полное имя|ф ?и ?о?|как (?:вас|тебя) зовут"
    "|what(?: is| s) your name|players|participants|entrants|attendees|игроки|участни(?:ки|цы)"
)
HEADING = (
    f"{NAMES}|timestamp|e ?mail(?: address)?|phone(?: number)?|nick ?names?"
    "|отметка времени|телефон|адрес электронной почты|никнейм|прозвище|псевдоним"
)
# At the top it heads a column; further down it stands in for somebody's name.
SOMEBODY = (
    "player|participant|entrant|competitor|attendee|guest|member|student|pupil|who"
    "|игрок|участник|член клуба|ученик|кто"
)
TOTAL = (
    r"(?:grand )?(?:total|итого|всего)(?:(?: [^ ]+)? \d+(?: [^ ]+)?| players| участников)?"
    r"|\d+ (?:players|people|names|человека?|игрок(?:а|ов)|участник(?:а|ов))"
)
NO_NAME = f"{HEADING}|{TOTAL}|(?:group|table|группа|стол) [^ ]{{1,2}}|guests|гости"
_QUESTION = "(?:who|what|anyone|anybody|кто|как) .*"
# One of these makes a title of the words around it; "club" does not, for it may follow a name.
TITLE = (
    r"(?:.* )?(?:tournament|championship|gwyddbwyll|players|participants|entrants|entries|names"
    r"|roster|master ?class|sign ups?|registration|(?:player|entry|start|name) list|list of"
    r"|турнир(?:а|ная|ный)?|чемпионата?|гвиддвилл[^ ]*|кубок|фестиваль|мастер класс|список"
    r"|участник(?:и|ов)|игрок(?:и|ов)|регистрация)(?: .*)?"
    r"|.* (?:cup|festival|league|open|games|игры)(?: \d+)?|[^ ]+ club|клуб .*"
    # Summer and Friday alone are names too.
    r"|(?:(?:mid)?(?:summer|winter)|spring|autumn|(?:fri|satur|sun)day|суббота|воскресенье|лето)"
    rf" (?:\d+|morning|evening|night|fair|утро|вечер)|{_QUESTION}"
)


def plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", folded(text.casefold())))


def says(pattern: str, text: str) -> bool:
    return bool(re.fullmatch(pattern, plain(text)))


def is_no_name(text: str) -> bool:
    """A heading, a total or a question: good anywhere in a list."""
    asked = text.endswith("?") and says(_QUESTION, text)
    return asked or text.startswith("# ") or text.endswith(":") or says(NO_NAME, text)


def is_title(text: str) -> bool:
    """Good only above the first name. What follows a bracket or a dash is a note on a player."""
    words = re.split(r"[(\[,]| [-–—] ", text)[0]
    return says(TITLE, words) or bool(re.fullmatch(r"\S+ \S+ .+\?", words))
