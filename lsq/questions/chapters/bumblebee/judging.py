"""Reading a fit in space, and choosing one."""

import numpy as np

from lsq._core.printing import listed
from lsq._sketch.chart import Chart
from lsq.questions._model.draw import Draw
from lsq.questions._model.generator import generator
from lsq.questions._model.mistakes import number
from lsq.questions._model.question import Choice, Number, require
from lsq.questions._model.text import output
from lsq.questions.chapters._economies import options
from lsq.questions.chapters._solutions import reasoned
from lsq.questions.chapters.bumblebee.calculating import FLIERS


@generator(
    "What a fit leaves out", section="a-plane-for-a-bee", level="quick", skill="interpret output"
)
def left_over(draw: Draw) -> Number:
    values = [draw.integer(11, 25), draw.integer(5, 9), draw.integer(2, 4)]
    first, second, third = (value**2 for value in values)
    shape = draw.one(["line", "plane"])
    sums = {"line": second + third, "plane": third}
    other = "plane" if shape == "line" else "line"
    working = {
        "line": f"runs along the first axis, and leaves the other two: ${second} + {third} = "
        f"{second + third}$",
        "plane": f"holds the first two axes, and leaves only the third: {third}",
    }
    return number(
        prompt=f"The rows of `Q` are simulated sightings of a {draw.one(FLIERS)}, in metres, with "
        "their centroid subtracted. Here are its singular values."
        + output(str(np.array(values, dtype=float)))
        + f"What is the sum of squared perpendicular distances from the best {shape}?",
        facts={"values": values, "shape": shape},
        key=sums[shape],
        places=0,
        mistakes=[
            (sums[other], f"That is the sum for the best {other}."),
            (sum(values[1 if shape == "line" else 2 :]), "Square the singular values first."),
            (first + second + third - sums[shape], f"That is the spread that the {shape} holds."),
        ],
        hint=f"Each squared singular value is the spread along one principal axis. Which axes "
        f"are at right angles to the {shape}?",
        solution=f"The spreads along the principal axes are the squares, {first}, {second} and "
        f"{third}. The best {shape} {working[shape]} m².",
    )


_VIEWS = {
    "blob": "a round cloud, densest in the middle",
    "ring": "a ring with an empty middle",
    "streak": "a long, thin streak through the middle",
    "stray": "a small cluster, with one point far outside it",
}
_FLIGHTS = {
    "blob": ("It flew straight, with a similar wobble in all directions.", "a round, filled cloud"),
    "ring": ("It flew in a spiral round the line.", "a ring"),
    "streak": ("It swerved from side to side, staying near one plane.", "a thin streak"),
    "stray": ("It flew straight, but one sighting is an outlier.", "a cluster and one far point"),
}


def _end_view(draw: Draw, kind: str) -> np.ndarray:
    noise = draw.normal(60).reshape(30, 2).clip(-2, 2)
    turn = draw.uniform(0, 6.28, 2)
    heading = np.array([np.cos(turn), np.sin(turn)])
    phase = np.arange(30) * 2.4
    cloud: np.ndarray = noise * {"blob": 0.9, "stray": 0.25}.get(kind, 0.12)
    if kind == "ring":
        cloud += 2 * np.c_[np.cos(phase), np.sin(phase)]
    if kind == "streak":
        cloud += 2.3 * np.outer(np.sin(phase), heading)
    if kind == "stray":
        cloud[0] = 2.7 * heading
    centred: np.ndarray = (cloud - cloud.mean(axis=0)).round(3)
    return centred


def _counted(cloud: np.ndarray) -> str:
    """Return where the points lie, without naming their shape."""
    rings = np.histogram(np.hypot(*cloud.T).round(6), [0, 0.8, 1.6, 2.4, np.inf])[0]
    sectors = np.histogram(np.degrees(np.arctan2(*cloud.T)).round(6) % 360, 8, (0, 360))[0]
    return (
        "Thirty points. Going out from (0, 0) in rings 0.8 m wide, the counts are "
        f"{listed(map(str, rings))}. Going clockwise from the top in eight equal sectors, they "
        f"are {listed(map(str, sectors))}."
    )


@generator(
    "Look along the line", section="when-the-bee-flies-a-spiral", level="quick", skill="read a plot"
)
def end_on(draw: Draw) -> Choice:
    kind, flier = draw.one(_VIEWS), draw.one(FLIERS)
    cloud = _end_view(draw, kind)
    if kind == "blob":
        spreads = np.linalg.eigvalsh(cloud.T @ cloud)
        require(spreads[1] < 1.8 * spreads[0] and (np.hypot(*cloud.T) < 0.8).sum() > 6)
    chart = Chart((-3, 3), (-3, 3), _counted(cloud), ("sideways (m)", "upwards (m)"), equal=True)
    chart.points(*cloud.tolist(), size=6)
    claims = {k: (text, f"End-on, that would look like {s}.") for k, (text, s) in _FLIGHTS.items()}
    return Choice(
        prompt=f"A line was fitted to 30 simulated sightings of a {flier}. The plot "
        "looks straight along that line, which is therefore the point $(0, 0)$. Which description "
        "of the flight fits best?",
        picture=chart,
        facts={"cloud": cloud},
        options=options(draw, claims, kind, f"End-on, that looks like {_FLIGHTS[kind][1]}."),
        solution=f"Seen end-on, each point shows its residual at full length. These form "
        f"{_VIEWS[kind]}, so the best description is: “{_FLIGHTS[kind][0]}”",
    )


_METHODS = {
    "line": (
        "Fit a line by perpendicular distances.",
        "That finds a straight course from positions alone, and gives no speed and no best "
        "prediction.",
    ),
    "time": ("Regress each coordinate on time.", "That needs the time of each sighting."),
    "plane": (
        "Fit a plane by perpendicular distances.",
        "A straight flight lies in many planes, so it cannot determine one.",
    ),
    "regress": (
        "Regress one coordinate on another.",
        "The predictor has errors, so that slope is too flat to describe the true flight.",
    ),
}
_AIMS = {
    "line": (
        "the direction of its true course",
        "Every coordinate has errors of the same size and the times are lost, so the orthogonal "
        "line is the one that approaches the true course.",
    ),
    "time": (
        "its speed",
        "A speed needs the times. These have no error, so the slopes on time are not attenuated: "
        "they estimate the velocity.",
    ),
    "plane": (
        "the tilt of that slope",
        "The loop spreads in two directions, which determines a plane, and errors of the same size "
        "in every coordinate call for perpendicular distances.",
    ),
    "regress": (
        "the best linear prediction of a sighting's recorded height from its recorded distance "
        "east",
        "The aim is to predict one recorded value from another, and regression makes exactly those "
        "squared errors least.",
    ),
}


@generator(
    "Choose a fit in space",
    section="one-coordinate-at-a-time",
    level="medium",
    skill="choose a method",
)
def choose_fit(draw: Draw) -> Choice:
    kind = draw.one(_METHODS)
    aim, why = _AIMS[kind]
    path = "in a wide loop just above an even slope" if kind == "plane" else "straight and steadily"
    clock = (
        "The exact time of each is known" if kind == "time" else "Their times and order are lost"
    )
    claims = dict(_METHODS)
    if kind == "plane":
        claims["line"] = (claims["line"][0], "One line cannot give the tilt of a surface.")
    return Choice(
        prompt=f"A {draw.one(FLIERS)} flies {path}. You have {100 * draw.integer(2, 9)} sightings, "
        f"with independent errors of the same size in east, north and height. {clock}. You want "
        f"{aim}. What should you do?",
        facts={"aim": aim, "path": path, "clock": clock},
        options=options(draw, claims, kind, why),
        solution=reasoned(
            "Ask whether the aim is to predict a recorded value or to describe the true flight. "
            "Regression suits a prediction, but finds a true slope only if its predictor is "
            "exact. When every coordinate has errors of the same size, perpendicular distances "
            "treat them alike.",
            _METHODS[kind][0],
            why,
        ),
    )


@generator(
    "Is the direction well determined?",
    section="a-plane-for-a-bee",
    level="medium",
    skill="interpret output",
)
def settled(draw: Draw) -> Choice:
    line, plane = draw.one([True, False]), draw.one([True, False])
    spreads = [draw.integer(10, 24)]
    for has_gap in (plane, line):
        last = spreads[0]
        spreads.insert(0, last * draw.integer(15, 30) if has_gap else last + max(1, last // 12))
    first, second, third = spreads
    names = {
        (True, True): "Both the direction and the normal",
        (True, False): "Only the line's direction",
        (False, True): "Only the plane's normal",
        (False, False): "Neither the direction nor the normal",
    }
    words = {
        True: "far above {}, so it is well determined",
        False: "nearly tied with {}, so it is poorly determined",
    }
    about_line = f"For the line's direction, {first} is {words[line].format(second)}."
    about_plane = f"For the plane's normal, {second} is {words[plane].format(third)}."
    claims = {
        text: (text, about_line if k[0] != line else about_plane) for k, text in names.items()
    }
    return Choice(
        prompt=f"A line and a plane are fitted by perpendicular distances to "
        f"{draw.integer(20, 40)} "
        f"simulated sightings of a {draw.one(FLIERS)}. The sums of squares along the principal "
        f"axes are {first}, {second} and {third}. Which of the line's direction and the plane's "
        "normal would come out much the same with a fresh set of sightings?",
        facts={"spreads": spreads},
        options=options(draw, claims, names[line, plane], f"{about_line} {about_plane}"),
        solution="The line follows the first axis, and the plane's normal follows the third. An "
        f"axis is well determined when its spread is far from the second. {about_line} "
        f"{about_plane}",
    )
