from playwright.sync_api import expect

from backtrack import alphametic, permutations, queens, to_link
from tests.browser.using import paste, says, unfold


def test_an_answer_is_checked_on_the_board_until_it_is_folded_away(visit):
    page = visit(to_link(queens.read("8")))
    says(page, "solved")
    text, verdict = page.get_by_label("Your answer"), page.locator("#answer-verdict")
    unfold(page, "Check my answer")
    text.fill("[0,4,7,5,2,6,3,1]")
    expect(verdict).to_contain_text("attack each other")

    paste(page, to_link(permutations.read("abc")))
    says(page, "solved", "6 arrangements")
    expect(text).to_have_value("")
    text.fill("abc abd")
    expect(verdict).to_contain_text("5 are missing")

    paste(page, to_link(alphametic.read("TO + GO = OUT")))
    says(page, "solved", "Exactly one")
    text.fill("T=2 O=1 G=8 U=3")
    board = page.locator("#board svg")
    expect(board).to_have_attribute("aria-label", "TO + GO = OUT, filled in as 21 + 81 = 132")
    page.get_by_text("Check my answer").click()
    expect(board).to_have_attribute("aria-label", "TO + GO = OUT, filled in as 21 + 81 = 102")
