from itertools import permutations
from math import factorial

from playwright.sync_api import expect

from tests.browser.using import button, downloaded, go, press, says, shared_link


def listed(page):
    return page.locator("#arrangements :is(span, mark)")


def test_orders_repeats_and_the_link(visit):
    page = visit("#permutations")
    page.get_by_label("Letters to arrange").clear()
    page.get_by_label("Letters to arrange").press_sequentially("aab")
    says(page, "solved", "3 arrangements")
    expect(listed(page)).to_have_text(["aab", "aba", "baa"])
    page.get_by_label("Count equal letters as different").check()
    page.get_by_label("swap order").check()
    swapped = ["aab", "aba", "aab", "aba", "baa", "baa"]
    expect(listed(page)).to_have_text(swapped)
    page.get_by_label("Letters to arrange").fill("take 4 of aabcd")
    says(page, "solved", "120 arrangements")
    press(page, "Next")
    expect(page.locator("#page-label")).to_have_text("25 to 48")
    second_page = listed(page).all_inner_texts()
    expect(listed(visit(shared_link(page)))).to_have_text(second_page)


def test_pages_jumps_and_the_download(visit):
    page = visit("#permutations")
    page.get_by_label("Letters to arrange").fill("abcde")
    everything = ["".join(each) for each in permutations("abcde")]
    press(page, "Next")
    expect(listed(page)).to_have_text(everything[24:48])
    assert downloaded(page, "Download the list").read_text().split() == everything
    expect(page.get_by_label("Count equal letters")).to_be_hidden()

    page.get_by_label("Letters to arrange").fill("mississippi")
    says(page, "solved", "13,737")
    page.get_by_label("Position", exact=True).fill("20,000")
    press(page, "Jump")
    expect(page.locator("#arrangements mark")).to_have_text("psimissiisp")
    page.get_by_label("Position", exact=True).fill("40000")
    press(page, "Jump")
    expect(page.locator("#position-problem")).to_contain_text("34,650")


def test_a_thousand_letters_and_one_more(visit):
    page = visit("#permutations")
    page.get_by_label("Letters to arrange").fill("abcde" * 200)
    expect(page.get_by_label("Exact count")).to_have_value(
        str(factorial(1000) // factorial(200) ** 5)
    )
    press(page, "Random")
    assert sorted(page.locator("#arrangements mark").inner_text()) == sorted("abcde" * 200)
    expect(button(page, "Download the list")).to_be_hidden()
    page.get_by_label("Letters to arrange").press_sequentially("a")
    says(page, "error", "1,000 letters")


def test_nothing_of_an_earlier_word_is_left_behind(visit):
    page = visit("#permutations")
    field = page.get_by_label("Letters to arrange")
    press(page, "Share")
    field.fill("a")
    expect(button(page, "Random")).to_be_hidden()
    field.fill("ab")
    expect(page.locator("#share")).to_be_hidden()
    page.get_by_label("Position", exact=True).fill("2")
    field.clear()
    page.locator("[data-submit=jump] button").first.click(force=True)
    says(page, "error")
    expect(listed(page)).to_have_count(0)

    field.press_sequentially("mine")
    go(page, "Alphametic")
    press(page, "Open")
    page.keyboard.press("ControlOrMeta+z")
    press(page, "Cancel")
    says(page, "solved", "9567")
    go(page, "Permutations")
    expect(field).to_have_value("mine")
    expect(page.locator("#notice")).to_be_empty()


def test_a_list_is_arranged_and_offers_its_other_reading(visit):
    page = visit("#permutations")
    page.get_by_label("Letters to arrange").fill("[10,2]")
    expect(listed(page)).to_have_text(["2, 10", "10, 2"])
    expect(listed(visit(shared_link(page)))).to_have_text(["2, 10", "10, 2"])
    press(page, "Every character as a letter")
    says(page, "solved", "720 arrangements")
