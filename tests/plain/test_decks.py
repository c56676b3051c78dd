import pytest

from companion.engine.command import Command
from companion.engine.view import Audience
from companion.errors import FileError
from companion.packs import pack as packs
from companion.packs.card_files import MOST_CARDS, read_cards
from tests.rig import Refused, Rig
from tests.seated import Seated

ARRANGED = """
decks:
  story:
    reshuffle: no
    sections:
      - {cards: [A1, A2, A1, A3], in_order: yes}
      - {cards: [B1, B2, B3, B4], take: 2}
      - {cards: [C1, C2, C3]}
    ending: {card: End, among_the_last: 3}
"""


def test_sections_keep_their_places_and_the_ending_lies_near_the_bottom(written):
    pack, games = packs.load(written(ARRANGED)), set()
    for seed in range(40):
        game, cards = Rig(pack, seed), []
        while "End." not in cards:
            cards.append(game.do(Command("draw")))
        assert cards[:4] == ["A1.", "A2.", "A1.", "A3."] and len(set(cards)) == len(cards) - 1
        games.add("".join(card[0] for card in cards))
    assert games == {"AAAABBCE", "AAAABBCCE", "AAAABBCCCE"}
    with pytest.raises(Refused, match="No cards are left"):
        game.say("draw a card")


def test_a_struck_card_is_gone_from_the_deck_the_views_and_the_story(written):
    game = Rig(
        packs.load(written("decks: {story: {cards: [Spiders, Rain, Snow], in_order: yes, reshuffle: yes}}"))
    )
    assert game.say("draw a card", "strike out the card") == "That card is gone. Rain."
    assert "Spiders" not in " ".join(game.say("draw a card") for _ in range(6))
    story = game.game.chronicle(game.state, game.play.events(Audience.GM), Audience.GM)
    assert "Spiders" not in repr((story, game.game.view(game.state, Audience.TABLE)))


def test_striking_out_the_only_card_leaves_an_empty_deck(written):
    game = Rig(packs.load(written("decks: {story: {cards: [Spiders], reshuffle: yes}}")))
    assert game.say("draw a card", "strike out the card") == "That card is gone. No cards are left in story."
    with pytest.raises(Refused, match="No cards are left"):
        game.say("draw a card")


def test_cards_go_round_the_table_and_the_ending_leads_on(kind):
    table = Seated(kind("prompt-deck"))
    table.type("the players are Ann and Ben and Cara", "next step")
    assert table.type("draw a card").said.startswith("Ann. What is your name")
    assert table.type("pass it on").said.startswith("Ben, it comes to you. What is your name")
    assert table.type("draw a card").said.startswith("Cara. Which room")
    assert table.type("pass the card to Ben").said.startswith("Ben, it comes")
    table.type("strike out the card")
    assert "Ben" in table.type("whose turn is it").said
    draws = 0
    while table.state["step"] != "The last night":
        assert not table.type("draw a card").refused
        draws += 1
    assert 10 <= draws <= 13


CARDS = ["Who lied, and why?", "Café or tea?"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Who lied, and why?\r\n\r\nCafé or tea?\r\n".encode("utf-16")),
        ("a.txt", "1. Who lied,\n   and why?\n2) Café or tea?".encode("cp1252")),
        ("a.md", "# Cards\n\n- Who lied, and why?\n---\n* Café or tea?\n".encode()),
        ("a.csv", "Who lied, and why?\nCafé or tea?\n".encode()),
        ("a.csv", '"Who lied, and why?",,\n,,\nCafé or tea?,,\n'.encode()),
        ("a.csv", "\ufeffQuestion\nWho lied, and why?\nCafé or tea?\n".encode()),
        (
            "a.csv",
            "sep=;\nMy deck;;\n;;\nNo.;Prompt;Notes\n1;Who lied, and why?;x\n2;Café or tea?;\n".encode(),
        ),
        ("a.csv", 'id,card,copies\n1,"Who lied,\nand why?",1.0\n2,Unused,0\n3,Café or tea?,\n'.encode()),
        ("a.csv", "```csv\ncard\nWho lied, and why?\nCafé or tea?\n```\n".encode()),
        ("a.tsv", "Card\tText\nA\tWho lied, and why?\nB\tCafé or tea?\n".encode()),
    ],
)
def test_a_card_file_as_people_save_it(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    cards, mistakes = read_cards(tmp_path / name)
    assert ([card.text for card in cards], mistakes) == (CARDS, [])


def test_a_card_is_not_taken_for_a_heading(tmp_path):
    (tmp_path / "a.csv").write_text("Question 1\nQuestion 2\nAny questions, prompts?\n")
    assert len(read_cards(tmp_path / "a.csv")[0]) == 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("1,Who lied?\n2,Who left?\n", "line 1: has several columns and no headings"),
        ("card,copies\nWho lied, and why?,2\n", "line 2: has more cells than the headings"),
        ("card,copies\nWho lied?,two\n", "line 2: 'two' must be a whole number"),
        ('card\n"Who lied?\nWho left?\n', "line 2: cannot be read as CSV"),
        ("card\n\n", "holds no cards"),
        ("card\n" + "Who?\n" * (MOST_CARDS + 1), "limit of 2,000 cards"),
    ],
    ids=lambda each: each[:20],
)
def test_a_card_file_that_is_unclear_is_refused(written, content, cause):
    with pytest.raises(FileError, match=cause):
        packs.load(written("decks: {story: {cards: a.csv}}", a_csv=content))


@pytest.mark.parametrize(
    "files", [{"a_txt": "# One\nA\nA\n# Two\nB\n"}, {"a_csv": "section,card,copies\nOne,A,2\nTwo,B,1\n"}]
)
def test_a_file_can_hold_sections(written, files):
    pack = packs.load(written(f"decks: {{story: {{cards: {next(iter(files)).replace('_', '.')}}}}}", **files))
    assert [part.cards for part in pack.game.content.decks["story"].sections] == [("A", "A"), ("B",)]


@pytest.mark.parametrize("name", ["../outside.txt", "readings/letter.txt"])
def test_cards_come_only_from_the_packs_own_card_files(written, tmp_path, name):
    folder = written(f"decks: {{story: {{cards: {name}}}}}")
    (folder / "readings").mkdir()
    (folder / name).write_text("---\nprivate: yes\n---\nA secret.\n")
    with pytest.raises(FileError, match="pack's folder"):
        packs.load(folder)
