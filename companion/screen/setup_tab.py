"""The GM's tab for the device: the features' settings, and the page's own for voices, texts and phones."""

from dataclasses import fields

from companion.engine.view import Audience
from companion.screen import blocks, look_up, texts
from companion.screen.gm_page import GmPage
from companion.screen.offers import Json
from companion.screen.surroundings import Surroundings
from companion.session.panels import SettingChoice
from companion.settings import Voices


def setup_tab(gm_page: GmPage) -> list[Json]:
    groups: dict[str, list[Json]] = {"Sound": [], "Listening": [], **gm_page.panels("setup")}
    if gm_page.snapshot.settings.speaking.engine == "piper":
        kinds = [f"speaking.voices.{each.name}" for each in fields(Voices)]
        groups["Sound"] += gm_page.control(SettingChoice("Voice", gm_page.surroundings.voices, kinds))
    groups["Listening"].append({"kind": "level"})
    groups["Rulebooks"] = [*groups.pop("Rulebooks", ()), look_up.upload(gm_page)]
    groups["Texts"] = texts.own_texts(gm_page)
    groups["Phones"] = _phones(gm_page.surroundings)
    return [
        *(blocks.text(fault, "fault") for fault in gm_page.private.faults.values()),
        *(block for title, inner in groups.items() for block in blocks.group(title, inner)),
    ]


def _phones(surroundings: Surroundings) -> list[Json]:
    advice = "Players scan this for the table view."
    if not surroundings.qr_picture:
        advice = "Only this machine can open the page. Run “companion phone” to see why."
    counts = [surroundings.watching.count(audience) for audience in (Audience.TABLE, Audience.GM)]
    return [
        blocks.text(advice),
        {"kind": "invitation", "link": surroundings.link, "picture": surroundings.qr_picture},
        blocks.text(f"Pages open now: {counts[0]} with the table view, {counts[1]} with the game master’s."),
        {"kind": "sign_out"},
    ]
