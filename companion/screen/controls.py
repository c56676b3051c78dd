"""The GM's tab for the device: the features' settings, and the page's own for voices, texts and phones."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

from companion import paths
from companion.engine.command import Command
from companion.engine.view import Audience
from companion.readings import imports
from companion.screen import blocks
from companion.screen.address import Address, qr_picture
from companion.screen.desk import Desk
from companion.screen.offers import Json, Offers, Values
from companion.session.game import OpenGame
from companion.session.inputs import Given
from companion.session.panels import Blank, Choices, SettingChoice
from companion.session.snapshot import Private, Snapshot
from companion.settings import Voices

LONGEST_PASTE = 30_000


@dataclass(frozen=True)
class Surroundings:
    """What takes the disk or the network to find out, and so is not looked up at every move."""

    voices: Choices  # the usual one first
    invitation: Json

    @classmethod
    def look(cls, address: Address, table_key: str, voices: Sequence[str]) -> "Surroundings":
        link = address.link(table_key)
        invitation = {
            "kind": "invitation",
            "link": link,
            "picture": qr_picture(link) if address.reachable else "",
        }
        return cls([(name, _voice_label(name)) for name in voices], invitation)


def _voice_label(name: str) -> str:
    """Piper names a voice by its language, its speaker and its quality."""
    parts = name.split("-")
    return f"{parts[1].capitalize()}, {parts[2]}" if len(parts) == 3 else name


def setup_tab(
    snapshot: Snapshot,
    private: Private,
    desk: Desk,
    offers: Offers,
    surroundings: Surroundings,
    watching: Sequence[Audience],
) -> list[Json]:
    groups: dict[str, list[Json]] = {"Sound": [], "Listening": [], **desk.panels("setup")}
    if snapshot.settings.speaking.engine == "piper":
        kinds = [f"speaking.voices.{each.name}" for each in fields(Voices)]
        groups["Sound"] += desk.control(SettingChoice("Voice", surroundings.voices, kinds))
    groups["Listening"].append({"kind": "level"})
    groups["Texts"] = blocks.fold("Paste in a poem", [_paste(private.game, offers)])
    groups["Phones"] = _phones(surroundings.invitation, watching)
    return [
        *(blocks.text(fault, "fault") for fault in private.faults.values()),
        *(block for title, inner in groups.items() for block in blocks.group(title, inner)),
    ]


def _paste(game: OpenGame, offers: Offers) -> Json:
    def keep(values: Values) -> Json:
        reading = imports.add_text(str(values["title"]), str(values["text"]), str(values["slot"]) or None)
        offers.send(Given(Command("reload_texts")), lasting=True)
        return {"told": f"“{reading.title}” is saved."}

    shipped = game.pack.folder.parent == paths.shipped("content")
    poems = [each for each in game.texts.readings.values() if each.kind == "poem" and shipped]
    slots = [
        (each.id, f"In place of “{each.title}”" + " (missing)" * each.missing)
        for each in sorted(poems, key=lambda each: not each.missing)
        if each.id in game.texts.of_the_pack
    ]
    blanks = [
        Blank("slot", "Keep it", [("", "As a new reading"), *slots]),
        Blank("title", "Title"),
        Blank("text", "The poem", longest=LONGEST_PASTE, lines=8),
    ]
    return blocks.form(offers.action("Paste in a poem", keep, blanks), "Save the poem")


def _phones(invitation: Json, watching: Sequence[Audience]) -> list[Json]:
    advice = "Players scan this for the table view."
    if not invitation["picture"]:
        advice = "Only this machine can open the page. Run “companion phone” to see why."
    counts = [watching.count(audience) for audience in (Audience.TABLE, Audience.GM)]
    return [
        blocks.text(advice),
        invitation,
        blocks.text(f"Pages open now: {counts[0]} with the table view, {counts[1]} with the game master’s."),
        {"kind": "sign_out"},
    ]
