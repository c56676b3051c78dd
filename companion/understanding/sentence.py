"""What the tagger makes of a sentence, as plain values."""

from dataclasses import dataclass

from companion.understanding.tuning import TUNING

# What a clause is, if it is no tool's action. A plain one may be a game's move, or story.
FILLER, PLAIN, TENTATIVE, DENIED, MUSING, QUESTION = MOODS = (
    "filler",
    "plain",
    "tentative",  # "can I resist?" may be a request or a question
    "denied",
    "musing",  # of another time, or of what might be
    "question",
)
# Roles that fill no slot. An aside is a name or a number that is only colour, as in "Ann hits the orc".
NONE, ASIDE, RETRACTED, SECRET, UNSUPPORTED = "none", "aside", "retracted", "secret", "unsupported"
UNUSED = frozenset({NONE, ASIDE, RETRACTED, SECRET})
WHO = ("who", "players", "monsters", "party", "current", "someone")
# What a clause may take from the one before. An aside becomes its subject: "Ann heals Bob and spends a slot".
BORROWED = (WHO, ("amount", "more"), ("thing", "hit_points", "temporary"), ("rounds",), (ASIDE,))
PRONOUNS = frozenset({"he", "she", "it", "they", "you", "him", "her", "them"})
TEXT = "text"  # the speaker's own words


@dataclass(frozen=True)
class Known:
    """The names on the table: of players and monsters, and of counters and conditions."""

    people: tuple[str, ...] = ()
    things: tuple[str, ...] = ()


@dataclass(frozen=True)
class Span:
    role: str
    start: int  # in the text
    end: int
    borrowed: bool = False  # from another clause, as "Ann" is by the last of "Ann takes five and falls prone"


@dataclass(frozen=True)
class Clause:
    action: str  # the heading of a tool's patterns, or a mood
    start: int
    end: int
    spans: tuple[Span, ...] = ()
    confidence: float = 1  # in its action, and in the role and the links of each of its values
    mood: str = PLAIN  # the likeliest, were it no tool's
    left_over: bool = False  # it holds a name or a number that has no role

    @property
    def is_tool(self) -> bool:
        return self.action not in MOODS


@dataclass(frozen=True)
class Sentence:
    text: str = ""
    clauses: tuple[Clause, ...] = ()
    secrecy: float = 0  # the chance that it is meant to be secret
    unsaid: tuple[Span, ...] = ()  # what was corrected, and the wishes for secrecy

    @property
    def may_be_secret(self) -> bool:
        return self.secrecy > TUNING.secret

    @property
    def opens_with_a_value(self) -> bool:
        return any(each.is_tool and any(span.start == 0 for span in each.spans) for each in self.clauses[:1])

    def words(self, part: Span | Clause) -> str:
        return self.text[part.start : part.end]
