"""The device itself: its buttons and settings, whether it is ready, muting, sleep and power."""

from collections.abc import Iterator

from companion.engine.command import Command
from companion.engine.lines import line
from companion.engine.questions import Answer, Asking, Question, Refusal, confirmation
from companion.engine.response import Say
from companion.errors import CompanionError
from companion.features.device.readiness import troubles
from companion.features.saves.feature import SavesFeature
from companion.session.context import Context
from companion.session.feature import Change, Feature, Ignored, Mode, handles
from companion.session.inputs import Adjust, Announce, Pressed, Waited
from companion.session.jobs import InvitePhone, PowerOff
from companion.session.panels import Button, Buttons, Panel, SettingChoice

_LISTENING_MODES = (("open", "Always"), ("wake", "After the wake word"), ("button", "With the Talk button"))


class DeviceFeature(Feature):
    takes = (Pressed, Adjust, Announce, Waited)

    def __init__(self, context: Context, saves: SavesFeature) -> None:
        self._context, self._voice, self._saves = context, context.voice, saves
        self._muted = self._asleep = self._switching_off = False

    @property
    def mode(self) -> Mode:
        mode = Mode.MUTED if self._muted else Mode.NONE
        return mode | Mode.ASLEEP if self._asleep else mode

    async def take(self, request: Pressed | Adjust | Announce | Waited) -> Command | None:
        match request:
            case Pressed(button="next"):
                return self._next_command()
            case Pressed() if self._muted or self._asleep:
                return Command("unmute" if self._muted else "wake")
            case Pressed():
                raise Ignored
            case Adjust():
                self._adjust(request)
            case Announce():
                self._voice.tell([request.told], remember=False)
            case Waited(understood=False):
                raise Refusal("bad_wait")
        return None

    def _adjust(self, request: Adjust) -> None:
        try:
            for name, value in request.settings.items():
                self._context.adjust(name, value)
        except ValueError:
            raise Refusal("not_now") from None

    def _next_command(self) -> Command:
        """The Next button does the one thing that most plainly comes next."""
        context, game, playback = self._context, self._context.game, self._voice.playback
        if self._asleep:
            return Command("wake")
        if self._voice.question:
            return self._voice.question.answers[0].said
        if context.stopped:
            return Command("resume")
        if context.meditating:
            return Command("bring_back")
        if playback.reading:
            return Command("go_on" if playback.paused else "skip")
        if not game.is_game or game.over:
            return Command("offer_game", {"game": self._saves.likeliest_game()})
        if game.is_session:
            return Command("next_turn")
        if command := game.pack.game.default_move(game.play.state) or next(iter(game.legal()), None):
            return command
        raise Refusal("not_now")

    def could(self, command: Command) -> bool:
        return {"wake": self._asleep, "unmute": self._muted}.get(command.intent, True)

    def follow(self, change: Change) -> None:
        if change is Change.STOPPED:
            self._asleep = False

    def accepted(self, command: Command) -> None:
        if command.intent != "reload_texts":
            self._asleep = command.intent == "sleep"

    def awaited(self, dialogue: bool) -> Iterator[str]:
        if dialogue or not self._context.game.is_game:
            yield "ready"

    def panels(self) -> Iterator[Panel]:
        volumes = [(step, f"{step} of 10") for step in range(1, 11)]
        yield Panel("setup", "Sound", [SettingChoice("Volume", volumes, ["speaking.volume"])])
        intent = "unmute" if self._muted else "mute"
        switch = Buttons([Button(Command(intent), f"{intent} the microphone", lasting=True)])
        yield Panel(
            "setup", "Listening", [SettingChoice("Listens", _LISTENING_MODES, ["listening.mode"]), switch]
        )

    @handles("ready")
    async def ready(self, command: Command) -> None:
        """Report what is not ready, then rehearse one command."""
        found = await troubles(self._context)
        rehearsal = Question(
            line("rehearse", wake_word=self._context.settings.listening.wake_word),
            (Answer(Command("time_left"), Command("rehearsed", {"heard": 1})),),
            lapses=True,
            unanswered=Command("rehearsed"),
        )
        self._voice.tell([*map(Say, found or [line("all_in_place")]), rehearsal])

    @handles("rehearsed")
    def rehearsed(self, command: Command) -> None:
        self._voice.say("rehearsal_heard" if command.number("heard") else "rehearsal_unheard")

    @handles("connect_phone", while_stopped=True)
    async def connect_phone(self, command: Command) -> None:
        address, code = await InvitePhone()
        self._voice.tell([Say(line("invitation", address=address, code=", ".join(code)), private=True)])

    @handles("mute", while_stopped=True)
    def mute(self, command: Command) -> None:
        if self._muted:
            raise Refusal("already_muted")
        self._muted = True
        self._voice.say("muted")

    @handles("unmute", while_stopped=True)
    def unmute(self, command: Command) -> None:
        if not self._muted:
            raise Refusal("not_muted")
        self._muted = False
        self._voice.acknowledge("unmuted")

    @handles("sleep", while_stopped=True)
    def sleep(self, command: Command) -> None:
        self._voice.steer("quiet")
        self._voice.say("sleeping", wake_word=self._context.settings.listening.wake_word)

    @handles("wake", while_stopped=True)
    def wake(self, command: Command) -> None:
        self._voice.say("awake")

    @handles("shut_down", while_stopped=True)
    def shut_down(self, command: Command) -> None:
        if not self._context.equipment.appliance:
            raise Refusal("not_an_appliance")
        if not command.confirmed:
            asked = line("ask_shut_down", wake_word=self._context.settings.listening.wake_word)
            raise Asking(confirmation(asked, command))
        self._switching_off = True
        self._voice.steer("clear")
        self._voice.say("shutting_down")

    def settle(self) -> None:
        if self._switching_off and not self._voice.playback.speaking:
            self._switching_off = False
            self._context.in_background(self._switch_off())

    async def _switch_off(self) -> None:
        self._context.announce(Change.CLOSING)
        await self._context.saving.keep()
        try:
            await PowerOff()
        except CompanionError as error:
            self._context.notice(str(error))
            self._voice.say("cannot_shut_down")
