"""Keeps the screens in step with the speaker: the words now sounding, and what is still to be told."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from companion.session.inputs import Marked, Played, Said


@dataclass(frozen=True, eq=False)
class _KeptBack:
    shows: Sequence[str]


class Captions:
    def __init__(self) -> None:
        self.words = ""  # last spoken
        self.phrase = ""  # of the command that they answer
        self._replies: deque[tuple[str, str]] = deque()  # queued, each with its command's phrase
        self._kept_back: set[_KeptBack] = set()

    @property
    def untold(self) -> frozenset[str]:
        return frozenset(shown for each in self._kept_back for shown in each.shows)

    def keep_back(self, shows: Sequence[str]) -> object:
        """Until the narrator reaches the mark that this returns."""
        self._kept_back.add(mark := _KeptBack(shows))
        return mark

    def show_everything(self) -> None:
        """The words that would have told it are dropped."""
        self._kept_back.clear()

    def clear(self) -> None:
        self.words, self.phrase = "", ""

    def answer(self, phrase: str, replies: Sequence[str], speaking: bool) -> None:
        """A command that gets no words must not seem to have been answered by the last ones."""
        self._replies.extend((reply, phrase) for reply in replies)
        if not (replies or speaking):
            self.words, self.phrase = "", phrase

    def follow(self, played: Played) -> None:
        for news in played.news:
            if isinstance(news, Said):
                self.words, self.phrase = news.text, self._phrase_answered_by(news.text)
            elif isinstance(news, Marked):
                self._kept_back = {each for each in self._kept_back if each is not news.token}
        if not played.playback.speaking:
            self._replies.clear()

    def _phrase_answered_by(self, words: str) -> str:
        """Replies are spoken in order, so those ahead of this one were dropped. A reading answers nothing."""
        while any(reply == words for reply, _ in self._replies):
            reply, phrase = self._replies.popleft()
            if reply == words:
                return phrase
        return ""
