"""The book in Firefox, which firefox.js drives."""

import json
import subprocess
from pathlib import Path

import numpy as np
import pytest

from scripts.browsers import advice, find
from tests.browser.driver import coefficients, state_in
from tests.browser.site import DECKS, PAGES, figure_count
from tests.conftest import NODE

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def attempt():
    """Does a task, and reports. Starting Firefox costs more than most tasks, so they share it."""
    path = find("firefox")
    assert path, advice("firefox")
    command = [NODE, Path(__file__).with_name("firefox.js"), path]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as driver:

        def ask(*task):
            print(json.dumps(task), file=driver.stdin, flush=True)
            report = json.loads(driver.stdout.readline())
            assert "failure" not in report, report
            return report

        yield ask
        driver.communicate()


@pytest.fixture
def firefox(attempt):
    """What Firefox saw. The test fails if a page logs an error or asks another host for anything."""

    def see(*task):
        report = attempt(*task)
        assert report["problems"] == []
        return report["seen"]

    return see


def test_every_page_and_deck_opens_and_its_figures_start(firefox, served):
    seen = firefox("open", [served + path for path in PAGES + DECKS])
    expected = {path: [figure_count(path)] * 2 for path in PAGES + DECKS}
    assert dict(zip(expected, seen, strict=True)) == expected


def test_a_point_follows_the_mouse_and_the_line_follows_the_point(firefox, served):
    seen = firefox("drag", f"{served}book/using.html", 40, -50)
    assert seen["moved"] == pytest.approx([40, -50], abs=1.5)
    points = np.array(state_in(seen["link"])["seeds"])[:, :2]
    assert (points[0] > [1.3, 4.3]).all()
    assert points[1:].tolist() == [[3, 2], [4, 6], [5, 8], [7, 5]]
    assert coefficients(seen["equation"]) == pytest.approx(np.polyfit(*points.T, 1), abs=2e-3)


def test_a_coding_exercise_runs_and_is_marked(firefox, served):
    start, model = firefox("check", f"{served}book/orthogonal/least-circles.html", "#circles-code")
    assert "Not yet. Input" in start
    assert "Right." in model


def test_errors_are_reported_and_a_request_to_another_host_is_refused(attempt, served):
    """The other host is our own server, under a name that browsers know to mean this machine."""
    elsewhere = served.replace("127.0.0.1", "elsewhere.localhost")
    report = attempt("misbehave", f"{served}search.html", [served, elsewhere])
    assert report["seen"] == [True, False]
    for problem in ("console: logged", "thrown", f"outside request: {elsewhere}"):
        assert problem in "\n".join(report["problems"])
