"""Checks a pack's roles, and that they can be dealt to each number of players that it names."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from companion.files.forgiving import Place
from companion.games.plain.content import Content, Role
from companion.games.plain.roles import THE_REST
from companion.games.plain.spans import ENDLESS, Span, span_of
from companion.games.plain.words import GAP
from companion.packs.findings import Findings
from companion.packs.spoken import Spoken

MOST_OF_A_ROLE = 100


def spans_in(findings: Findings, written: Iterable[str], place: Place) -> dict[str, Span]:
    """Those that can be read, lowest first. No two may share a number."""
    spans = {}
    for text in written:
        try:
            spans[text] = span_of(text)
        except ValueError as error:
            findings.mistake(str(error), (*place, text))
    ordered = sorted(spans, key=spans.__getitem__)
    for lower, higher in pairwise(ordered):
        if spans[higher].first <= spans[lower].last:
            findings.mistake(f"'{higher}' overlaps '{lower}'", (*place, higher))
    return {text: spans[text] for text in ordered}


def link_roles(findings: Findings, spoken: Spoken, content: Content) -> Content:
    spans = spans_in(findings, content.players, ("players",))
    players = {text: _cast(findings, content, text, spans.get(text)) for text in content.players}
    roles = {name: _role(findings, spoken, content, name) for name in content.roles}
    if roles and not players and findings.document.is_whole("players"):
        findings.mistake("roles need 'players', which says how many of each are dealt", ("roles",))
    for name in roles if players and not findings.mistakes else ():
        if not any(name in cast for cast in players.values()):
            findings.warn(f"'{name}' is never dealt; add it under 'players'", ("roles", name))
        if roles[name].call and not any(step.call_roles for step in content.steps):
            findings.warn("this is never spoken; give a step 'call_roles: yes'", ("roles", name, "call"))
    if roles and not findings.mistakes and not any(step.deal_roles for step in content.steps):
        findings.warn("no step deals the roles; give one 'deal_roles: yes'", ("roles",))
    return replace(content, roles=roles, players=players)


def _role(findings: Findings, spoken: Spoken, content: Content, name: str) -> Role:
    role, place = content.roles[name], ("roles", name)
    if gap := GAP.search(role.call):
        findings.mistake(f"a call is the same for every deal, so it cannot hold '{gap[0]}'", (*place, "call"))
    spoken.note_pauses(role.call, lambda cause: findings.warn(cause, (*place, "call")))
    return replace(role, knows=findings.link_all("role", role.knows, content.roles, (*place, "knows")))


def _cast(findings: Findings, content: Content, numbers: str, span: Span | None) -> dict[str, str]:
    place, before = ("players", numbers), len(findings.mistakes)
    cast: dict[str, str] = {}
    for name, written in content.players[numbers].items():
        role, copies = findings.link("role", name, content.roles, (*place, name)), written.strip().lower()
        if re.fullmatch(r"(?:the |all )?(?:rest|others)|every(?:one|body) else", copies):
            if THE_REST in cast.values():
                findings.mistake("only one role can be 'the rest'", (*place, name))
            cast[role] = THE_REST
        elif re.fullmatch(r"[0-9]{1,3}", copies) and int(copies) <= MOST_OF_A_ROLE:
            cast[role] = copies
        elif findings.document.is_whole(*place, name):
            cause = f"'{name}' needs a number up to {MOST_OF_A_ROLE}, or 'the rest', as in '{name}: 1'"
            findings.mistake(cause, (*place, name))
    if span and len(findings.mistakes) == before and findings.document.is_whole(*place):
        count = sum(int(each) for each in cast.values() if each != THE_REST)
        if count < span.last and THE_REST not in cast.values():
            players = "so many" if span.last == ENDLESS else span.last
            findings.mistake(
                f"{count} roles are too few for {players} players; make one role 'the rest'", place
            )
    return cast
