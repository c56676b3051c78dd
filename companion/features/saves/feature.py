"""Starting, resuming and deleting games, and what is said when one is put on the table."""

from collections.abc import Iterator
from dataclasses import replace

from companion.engine.command import Command
from companion.engine.lines import Either, Line, line
from companion.engine.questions import Asking, Refusal, confirmation, yes_or_no
from companion.engine.response import Response, Say, Turn
from companion.engine.tabletop import Tabletop
from companion.features.saves import panel
from companion.packs.pack import ANY_GAME
from companion.session.context import Context
from companion.session.feature import Change, Feature, Ignored, Mode, handles
from companion.session.game import BETWEEN_GAMES
from companion.session.inputs import Begin, ShowSaves
from companion.session.jobs import (
    Catalogue,
    DeleteSave,
    LoadTexts,
    MarkPlayed,
    NewerSave,
    Opened,
    OpenPack,
    OpenSave,
    ReadCatalogue,
    RenderAhead,
    Summarise,
    Summary,
)
from companion.session.panels import Panel
from companion.session.snapshot import Snapshot
from companion.session.voice import Told

_SAVES_LISTED = 5


class SavesFeature(Feature):
    takes = (Begin, ShowSaves)

    def __init__(self, context: Context) -> None:
        self._context = context
        self._catalogue = Catalogue()
        self._summaries: dict[int, Summary] = {}  # by number, for the page
        self._shown = self._summarising = False

    async def take(self, request: Begin | ShowSaves) -> None:
        if isinstance(request, ShowSaves):
            self._shown = True
            raise Ignored
        if request.between_games:
            self._context.open(request.between_games)
        if request.welcome:
            await self._welcome(request.opened, chime=request.chime)
        else:
            self._context.open(request.opened.game)
            self._context.in_background(self._read_catalogue())
            raise Ignored  # it has no lines of its own

    async def _read_catalogue(self) -> None:
        self._catalogue = await ReadCatalogue()

    def settle(self) -> None:
        """One save at a time, so that a move never waits for more than one."""
        if self._shown and not self._summarising:
            numbers = {file.number for file in self._catalogue.saves} - {self._context.game.number}
            self._summaries = {number: each for number, each in self._summaries.items() if number in numbers}
            if unknown := numbers - set(self._summaries):
                self._summarising = True
                self._context.in_background(self._summarise(max(unknown)))

    async def _summarise(self, number: int) -> None:
        files = [file for file in self._catalogue.saves if file.number == number]
        (self._summaries[number],) = await Summarise(files)
        self._summarising = False

    def panels(self) -> Iterator[Panel]:
        return panel.panels(self._catalogue, self._summaries, self._context.game, self._context.stopped)

    def add_to(self, snapshot: Snapshot) -> Snapshot:
        return snapshot.with_private(catalogue=self._catalogue)

    def likeliest_game(self) -> str:
        """The pack last played, or else the first."""
        last, titles = self._catalogue.last_played, self._catalogue.titles
        return last.pack if last and last.pack in titles else next(iter(titles))

    # Putting a game on the table

    async def _put_on_table(self, opened: Opened) -> None:
        context = self._context
        context.open(opened.game)
        if opened.game.is_game:
            context.do(MarkPlayed(opened.game))
        context.do(RenderAhead(opened.game))
        self._catalogue = await ReadCatalogue()

    async def _welcome(self, opened: Opened, *, chime: bool = False) -> None:
        """Say how the game starts, or where it stands."""
        context, game = self._context, opened.game
        await self._put_on_table(opened)
        told = self._unreadable_texts()
        for notice, key in ((opened.lost, "save_lost"), (opened.restored, "save_restored")):
            if notice:
                context.notice(notice)
                told.append(Say(line(key)))
        if not game.is_game:
            told += context.whereabouts()[1:] if context.stopped else [await self._offer()]
        elif game.play.revision == 1 and not context.stopped:
            told += self._greeting()
        else:
            told += [Say(line("resuming", title=game.title)), *context.whereabouts()]
            if game.status.over and not context.stopped:
                told.append(Say(line("offer_new_game")))
        if Mode.HELD in context.mode and not context.stopped:
            told.append(Say(line("timer_awaits")))
        if chime:
            context.voice.cue("chime")
        context.voice.tell(told)

    def _unreadable_texts(self) -> list[Told]:
        problems = self._context.game.texts.problems
        for problem in problems:
            self._context.notice(str(problem))
        return [Say(line("text_unreadable"))] if problems else []

    def _greeting(self) -> list[Told]:
        context, game, response = self._context, self._context.game, Response()
        game.pack.game.greet(game.play.state, response)
        teachable = game.pack.replies.teaches and context.settings.replies == "normal"
        if teachable and not context.remembered.get("teaching_offered"):
            teach = Command("set_manner", {"manner": "teaching"})
            response.ask(yes_or_no(line("offer_teaching"), teach, Command("decline_teaching")))
        return [*response.effects]

    async def _offer(self) -> Told:
        if file := self._catalogue.last_played:
            (last,) = await Summarise([file])
            if not last.over and (last.moves or last.problem):
                resume = Command("resume_save", {"number": last.number})
                return yes_or_no(line("offer_resume", title=last.title), resume, Command("offer_games"))
        return Say(self._games_on_offer())

    def _games_on_offer(self) -> Line:
        titles = self._catalogue.titles.values()
        return line("offer_games", games=Either([line("play_title", title=title) for title in titles]))

    async def _load(self, job: OpenPack | OpenSave) -> Opened:
        await self._context.saving.keep()  # the save on the table may be the very one that is opened
        try:
            opened = await job
        except NewerSave as error:
            self._context.notice(str(error))
            raise Refusal("save_is_newer") from error
        return replace(opened, game=replace(opened.game, texts=await LoadTexts(opened.game.pack)))

    async def _switch(self, command: Command, job: OpenPack | OpenSave) -> None:
        game = self._context.game
        if game.is_game and not (game.over or game.untouched or command.confirmed):
            raise Asking(yes_or_no(line("ask_leave_game", title=game.title), command.confirm()))
        await self._welcome(await self._load(job))

    def _players(self) -> Tabletop | None:
        """They come along to a new game."""
        tabletop = self._context.game.play.tabletop
        return tabletop.only_players() if tabletop.players else None

    # Commands

    @handles("offer_games")
    def offer_games(self, command: Command) -> None:
        self._context.voice.tell([Say(self._games_on_offer())])

    @handles("offer_game")
    def offer_game(self, command: Command) -> None:
        """For the Next button, which has no way to name a game. Saying no offers the next one."""
        titles, wanted = self._catalogue.titles, command.text("game")
        games = list(titles)
        following = command.with_slots(game=games[(games.index(wanted) + 1) % len(games)])
        asked = line("offer_game", title=titles[wanted])
        self._context.voice.tell([yes_or_no(asked, Command("play", command.slots), following)])

    @handles("play")
    async def play(self, command: Command) -> None:
        """Resumes that game's unfinished save, or starts one. The game on the table stays saved."""
        game, wanted = self._context.game, command.text("game")
        if game.is_game and not game.over and wanted == game.pack.id:
            raise Refusal("already_playing", title=game.title)
        await self._switch(command, OpenPack(wanted, tabletop=self._players()))

    @handles("new_game")
    async def new_game(self, command: Command) -> None:
        game, seed = self._context.game, command.slots.get("seed")
        if "game" not in command.slots and not game.is_game:
            raise Refusal("which_game", offer=self._games_on_offer())
        name = command.text("game") or (ANY_GAME if game.is_session else game.pack.folder)
        await self._switch(
            command, OpenPack(name, True, seed if isinstance(seed, int) else None, self._players())
        )

    @handles("start_session", "new_campaign")
    async def start_session(self, command: Command) -> None:
        """A campaign is one save, and each session goes on from the last."""
        context, game, new = self._context, self._context.game, command.intent == "new_campaign"
        if game.is_session and not new:
            if game.ended:
                await context.set_ended(False)
                context.announce(Change.WENT_BACK)
            context.voice.tell([Say(line("session_begun")), *context.whereabouts()])
        elif game.is_game:
            await self._switch(command, OpenPack(ANY_GAME, new, tabletop=self._players()))
        else:
            await self._move_into_session(command, new=new)

    async def _move_into_session(self, command: Command, *, new: bool) -> None:
        """What was set up before anyone thought of starting a session becomes the new campaign's."""
        tabletop = replace(self._context.game.play.tabletop, rolls={}, thrown={})
        opened = await self._load(
            OpenPack(ANY_GAME, new, tabletop=tabletop if tabletop != Tabletop() else None)
        )

        def clear(turn: Turn) -> None:
            turn.tabletop = Tabletop(thrown=turn.tabletop.thrown)

        if tabletop != Tabletop() and opened.game.play.tabletop == tabletop:
            await self._context.use_tool(command, clear)
        await self._welcome(opened)

    @handles("resume_save")
    async def resume_save(self, command: Command) -> None:
        number, game = await self._number(command), self._context.game
        if number == game.number:
            raise Refusal("already_playing", title=game.title)
        await self._switch(command, OpenSave(number))

    @handles("list_saves")
    async def list_saves(self, command: Command) -> None:
        self._catalogue = await ReadCatalogue()
        lines = [
            line(
                "save_finished" if each.over else "save_listed",
                number=each.number,
                title=each.title,
                count=each.moves,
            )
            for each in await Summarise(self._catalogue.saves[-_SAVES_LISTED:])
        ]
        self._context.voice.tell([Say(each) for each in lines or [line("no_saves")]])

    @handles("delete_save")
    async def delete_save(self, command: Command) -> None:
        context, number = self._context, await self._number(command)
        if number == context.game.number and not context.game.over:
            raise Refusal("save_in_use")
        if not command.confirmed:
            wake_word = context.settings.listening.wake_word
            raise Asking(confirmation(line("ask_delete", number=number, wake_word=wake_word), command))
        if number == context.game.number:
            await self._put_on_table(await self._load(OpenSave(BETWEEN_GAMES)))
        await DeleteSave(number)
        self._catalogue = await ReadCatalogue()
        context.voice.say("save_deleted", number=number)

    async def _number(self, command: Command) -> int:
        self._catalogue, number = await ReadCatalogue(), command.number("number")
        if all(file.number != number for file in self._catalogue.saves):
            raise Refusal("no_such_save", number=number)
        return number

    @handles("reload_texts", while_stopped=True, keeps_question=True)
    async def reload_texts(self, command: Command) -> None:
        """After an import. Play goes on meanwhile."""
        context, pack = self._context, self._context.game.pack
        context.step_aside()
        texts = await LoadTexts(pack)
        if context.game.pack is pack:
            context.use_texts(texts)
            context.do(RenderAhead(context.game))
            if (told := self._unreadable_texts()) and not context.stopped:
                context.voice.tell(told)
