"""What the companion can do. Each feature has a folder here, and one in content/common for its words."""

from companion.features.books.feature import BooksFeature
from companion.features.cues.feature import CuesFeature
from companion.features.device.feature import DeviceFeature
from companion.features.game.feature import GameFeature
from companion.features.hearing.feature import HearingFeature
from companion.features.questions.feature import QuestionsFeature
from companion.features.readings.feature import ReadingsFeature
from companion.features.safety.feature import SafetyFeature
from companion.features.saves.feature import SavesFeature
from companion.features.sittings.feature import SittingsFeature
from companion.features.sound.feature import SoundFeature
from companion.features.text.feature import TextFeature
from companion.features.tools import ToolsFeature
from companion.session.context import Context
from companion.session.feature import Feature
from companion.tools import exported
from companion.tools.timers.feature import TimersFeature


def all_features(context: Context) -> list[Feature]:
    """Safety is the first to hear of a change. The game is last, and gets the intents that nobody claims."""
    game, timers, text, saves = (
        GameFeature(context),
        TimersFeature(context),
        TextFeature(context),
        SavesFeature(context),
    )
    readings, books = ReadingsFeature(context, timers), BooksFeature(context)
    return [
        SafetyFeature(context, game),
        SoundFeature(context),
        SittingsFeature(context, readings),
        readings,
        timers,
        CuesFeature(context, timers),
        *(feature(context, timers) for feature in exported("feature", "feature")),
        ToolsFeature(context, books.with_statistics),
        books,
        QuestionsFeature(context),
        saves,
        DeviceFeature(context, saves),
        text,
        HearingFeature(context, text),
        game,
    ]
