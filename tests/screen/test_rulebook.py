"""A rulebook is uploaded and asked on the game master's page, with the real models."""

from playwright.sync_api import expect

from tests.books.conftest import RULES
from tests.screen.phones import Inspector, button, in_reach, tap


def test_a_book_is_uploaded_and_its_answer_goes_to_the_game_master_alone(serve, gm_phone, watch):
    served, axe = serve(None), Inspector()
    gm, table = gm_phone(served), watch(served)
    assert served.request("/upload-book?name=a.txt", b"Some words.", table.token)[0] == 403
    tap(gm, "Set up")
    for name, content, answer in (
        ("cut.pdf", b"%PDF-1.7", "cut.pdf: "),
        ("lantern-watch.md", RULES.encode(), "” is ready for look-ups."),
    ):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        gm.get_by_label("Add a rulebook").set_input_files(file)
        expect(gm.locator(".upload [role=status]")).to_contain_text(answer, timeout=180_000)

    tap(gm, "Play")
    gm.get_by_label("Look up in the rulebook").fill("what happens if I fall off a wall")
    tap(gm, "Look up")
    expect(gm.locator(".quote").first).to_contain_text("lose one point of health", timeout=180_000)
    expect(gm.locator(".quote figcaption").first).to_contain_text("Climbing")
    assert in_reach(gm.locator(".quote").first)
    axe.look(gm, "a look-up")
    tap(gm, "Put the answer away")
    expect(button(gm, "Put the answer away")).to_have_count(0)
    assert "wall" not in served.said + "".join(table.received) and axe.found == []
