import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.mining.trackers import CAUSE, SYMPTOM, mined
from triagebot.mining.findings import analyze
from triagebot.mining.page.document import render_page

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
MARKUP = '</script><!--<script><img src="x" onerror="document.title=1"><b>bold</b> {{ 7 * 7 }} &amp;'

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on PATH")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def show(browser, catalog, tmp_path):
    """Opens the report offline. An error in the page, or a request for anything else, fails the test."""
    context, problems, file = browser.new_context(offline=True), [], tmp_path / "report.html"

    def show(issues, skipped=()):
        file.write_text("".join(render_page(analyze(issues, catalog, skipped, 0))), encoding="utf-8")
        page = context.new_page()
        page.on("pageerror", problems.append)
        page.on("console", lambda message: message.type == "error" and problems.append(message.text))
        page.on("request", lambda request: request.url == file.as_uri() or problems.append(request.url))
        page.goto(file.as_uri())
        return page

    yield show
    context.close()
    assert not problems


def tracker():
    return [
        *(mined(day=day, gfx="gfx1100", rocm="6.2.4", fix="Upgrade.", evidence="no stack") for day in range(60)),
        *(mined(cause=SYMPTOM, gfx="gfx90a", rocm="7.0", comments=count, title="Page fault") for count in (9, 100, 20)),
        mined("none", title="Typo in the README"),
    ]


def test_the_table_searches_filters_sorts_and_links(show):
    issues = tracker()
    page = show(issues)
    count, rows = page.locator("#count"), page.locator("#table tbody tr")
    page.click("#next")
    expect(count).to_have_text("51 to 64 of 64")
    page.fill("[name=search]", "readme TYPO")
    expect(rows).to_have_count(1)
    expect(rows.locator("a")).to_have_attribute("href", issues[-1].url)
    page.click("[type=reset]")
    page.select_option("[name=gfx]", "gfx90a")
    page.click("[data-sort=comments]")
    expect(rows.locator("td:nth-child(9)")).to_have_text(["9", "20", "100"])
    page.select_option("[name=rocm]", "6.2")
    expect(count).to_have_text("No issue matches.")


def test_counts_and_charts_lead_to_their_issues(show):
    page = show(tracker())
    expect(page.locator(".chart.js-plotly-plot")).to_have_count(4)
    expect(page.locator("#by-count .ytick")).to_have_text([SYMPTOM, CAUSE])
    page.get_by_text("open, with a known fix").click()
    expect(page.locator("#count")).to_have_text("1 to 50 of 60")
    for mark in ("#by-count .point", "#by-gfx .heatmap-label text"):
        page.click("[type=reset]")
        target = page.locator(mark).nth(1) if "point" in mark else page.locator(mark, has_text="3")
        target.click(force=True)
        expect(page.locator("#count")).to_have_text("1 to 3 of 3")


def test_a_spike_is_listed_and_marked_on_the_timeline(show):
    steady = [mined(cause=SYMPTOM, day=day, rocm="6.4") for day in range(0, 300, 2)]
    page = show(steady + [mined(day=day, rocm="7.0") for day in range(200, 220)])
    expect(page.locator("#spikes td")).to_contain_text([CAUSE, "7.0", "2025-07-20", "0 of 90", "20 of 50", "20"])
    expect(page.locator("#over-time .annotation-text")).to_have_text("7.0")


def test_titles_and_logs_stay_text(show):
    words = dict.fromkeys(("title", "evidence", "gfx", "rocm", "resolved", "unexplained_lines"), MARKUP)
    page = show([mined(**words), mined(**words), mined(gfx="gfx1100")], skipped=[MARKUP])
    expect(page.locator("#table summary").first).to_have_text(MARKUP)
    for section in ("duplicates", "clusters", "skipped"):
        expect(page.locator(f"#{section} code")).to_have_text(MARKUP)
    expect(page.locator("main img, main b")).to_have_count(0)


def test_a_tracker_without_failures_has_a_page_too(show):
    page = show([mined("none")])
    expect(page.get_by_text("No issue has a known cause.")).to_be_visible()
    expect(page.locator("#count")).to_have_text("1 to 1 of 1")


def test_a_hundred_thousand_issues_are_searchable_with_one_page_of_rows(show):
    page = show([mined("none", day=number % 900, title=f"Issue x{number}y") for number in range(100_000)])
    expect(page.locator("#count")).to_have_text("1 to 50 of 100,000")
    assert page.locator("*").count() < 3000
    page.fill("[name=search]", "x99999y")
    expect(page.locator("#table summary")).to_have_text(["Issue x99999y"])
