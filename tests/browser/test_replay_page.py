"""Plays a replay's page in Chromium, from a file and with the network switched off."""

import os
import shutil

import pytest

from cwide.colour import css
from cwide.debug.replay.recording import ReplayRequest
from cwide.debug.reports.colours import SCHEMES
from cwide.debug.session import Session
from cwide.debug.snapshot import Snapshot
from tests.debug.battles import DWARF, MACHINES, SITTER, match_of, random_session
from tests.debug.replay.pages import HOSTILE, MARKUP, written

webdriver = pytest.importorskip("selenium.webdriver", reason="it needs cwide's extra [browser]")

from selenium.webdriver.support.wait import WebDriverWait  # noqa: E402

FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --window-size=1366,768"
)
RULER = 42
Keys = webdriver.Keys


@pytest.fixture(scope="module")
def browser():
    options, driver = webdriver.ChromeOptions(), shutil.which("chromedriver")
    if not (driver and shutil.which("chromium")):
        pytest.skip("it needs chromium and chromedriver on the PATH")
    options.binary_location = shutil.which("chromium")
    for flag in FLAGS.split():
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium does not start as root otherwise
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as chromium:
        chromium.set_network_conditions(offline=True, latency=0, throughput=0)
        yield chromium


@pytest.fixture
def watch(browser, tmp_path):
    """`watch(request)` is a `Viewer` of its page. Any error in the console fails the test."""

    def start(request):
        browser.get(written(request, tmp_path / "round.html").as_uri())
        viewer = Viewer(browser)
        viewer.until(lambda: not viewer.find("#unsupported").is_displayed())
        return viewer

    yield start
    assert [entry for entry in browser.get_log("browser") if entry["level"] == "SEVERE"] == []


class Viewer:
    def __init__(self, browser):
        self.browser = browser

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def texts(self, selector):
        return [found.text for found in self.browser.find_elements("css selector", selector)]

    def until(self, condition):
        WebDriverWait(self.browser, 60, 0.05).until(lambda _: condition())

    def press(self, *keys):
        webdriver.ActionChains(self.browser).send_keys(*keys).perform()

    @property
    def step(self):
        return int(self.find("#step").text.split()[1].replace(",", ""))

    def point_at(self, address):
        """Point at a cell of a core of 8000, and return its colour."""
        canvas = self.find("#map")
        width, height = canvas.size["width"], canvas.size["height"]
        cell_width = (width - RULER) / 100
        x = RULER + (address % 100 + 0.5) * cell_width
        y = (address // 100 + 0.5) * min(height / 80, 1.25 * cell_width)
        read = "return [...arguments[0].getContext('2d').getImageData(...arguments[1]).data]"
        pixel = self.browser.execute_script(read, canvas, [int(x), int(y), 1, 1])
        offset = round(x - width / 2), round(y - height / 2)
        webdriver.ActionChains(self.browser).move_to_element_with_offset(canvas, *offset).perform()
        return css(pixel[:3])


def test_the_page_plays_to_the_result_and_the_score(watch):
    viewer = watch(ReplayRequest(match_of(DWARF, SITTER)))
    viewer.until(lambda: viewer.step > 0)
    viewer.find("#play").click()
    assert viewer.find("#play").text == "Play"
    assert (viewer.find("#ending").text, viewer.texts(".before b")) == ("", ["0 points"] * 2)
    viewer.find("#speed").send_keys("Fast")
    viewer.find("#play").click()
    viewer.until(viewer.find("#ending").is_displayed)
    assert viewer.find("#ending").text == "Dwarf wins against Sitter"
    assert viewer.texts(".after b") == ["3 points", "0 points"]
    assert viewer.texts(".figures") == ["1 process, 104 cells", "dead, 0 cells"]


def test_the_scrubber_and_the_keys_show_the_debuggers_core_in_both_directions(watch):
    session = Session(match_of(DWARF, SITTER))
    viewer = watch(ReplayRequest.of(session))
    viewer.press(Keys.END)
    last = viewer.step
    viewer.find("#scrubber").click()
    middle = viewer.step
    assert 0.45 < middle / last < 0.55
    viewer.press(Keys.LEFT, Keys.LEFT, Keys.RIGHT)
    assert viewer.step == middle - 1
    session.go_to(viewer.step)
    snapshot = Snapshot.of(session)
    for address in (3, 103, 303):
        assert viewer.point_at(address) == css(SCHEMES["owner"].paint(snapshot).colour(address))
        assert viewer.find("#cell").text.startswith(f"{address}  {snapshot.text(address)}")
    viewer.point_at(103)
    assert viewer.find("#cell").text.endswith("from line 5 of Dwarf")
    assert viewer.find(".pointed").text.startswith("bomb")
    viewer.press(Keys.HOME, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT)
    assert viewer.texts(".running") == ["        mov.i   bomb, @bomb"]
    assert viewer.find(".running").get_attribute("data-runs") == "1"


def test_names_and_sources_stay_text(watch):
    viewer = watch(ReplayRequest(match_of(HOSTILE, SITTER), steps=4))
    assert viewer.browser.title == f"{MARKUP} against Sitter"
    assert viewer.texts("h2") == [MARKUP, "Sitter"]
    assert viewer.find(".source li").text == f";name {MARKUP}"
    viewer.point_at(0)
    assert viewer.find("#cell").text.endswith(f"from line 4 of {MARKUP}")
    assert viewer.texts("img") == []


def test_a_heat_maps_legend_is_that_of_the_frame_in_view(watch):
    viewer = watch(ReplayRequest(match_of(DWARF, SITTER), steps=100, scheme="executed"))
    viewer.press(Keys.END)
    assert viewer.texts("#legend li")[-2] == "50"
    viewer.press(Keys.LEFT * 20)
    assert viewer.texts("#legend li")[-2] == "40"


@pytest.mark.parametrize("machine", MACHINES)
def test_every_machine_plays(watch, machine):
    session = random_session(machine, 1)
    viewer = watch(ReplayRequest.of(session, steps=20))
    viewer.press(Keys.END)
    assert viewer.step == session.go_to(20).step
    assert len(viewer.texts(".source")) == len(session.match.programs)
