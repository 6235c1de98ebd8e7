"""Points to drag, and the three lines that fit them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any, Literal, get_args

import numpy as np
import traitlets as t
from numpy.typing import ArrayLike

from lsq.widgets._base.figure import Figure
from lsq.widgets._base.traits import control, given, list_of, plain, point, tuple_of
from lsq.widgets._topics.records import shape_of
from lsq.widgets.fit.cloud import resize, shaken
from lsq.widgets.fit.presets import MOST_POINTS, PRESETS, Preset, preset

Method = Literal["ols", "conjugate", "orthogonal"]
Control = Literal["own_line", "residuals", "measure", "noise", "count", "rotation", "edit"]
METHODS, CONTROLS = get_args(Method), get_args(Control)
_OWN = "own"
_LEADING = ("residuals", "measure", "own_line", "rotation", "noise")


class FitFigure(Figure):
    """Points to drag, with the y-on-x, x-on-y and orthogonal lines.

    Each axis is scaled to your data, unless squares, circles or right angles are drawn, which need
    equal scales. Where one coordinate spreads over three times as far as the other, noise and
    rotation treat the view as a square, so that the points stay in it.

    Parameters
    ----------
    data : str, Preset or array_like of shape (n, 2)
        The name of one of the `PRESETS`, or from 2 to 300 points of your own. The columns of
        a data frame name the axes.
    menu : sequence of str
        Further presets to offer in a menu.
    **traits
        The starting value of any attribute below, and `name`, `caption`, `show` and `tuck`.

    Attributes
    ----------
    points : ndarray, shape (n, 2)
        The points as shown, after any dragging. Observe it, or assign new points to it.
    noise : float
        From 0 to 2: the standard deviation of simulated noise, in tenths of the view.
    count : int
        The number of points. Any beyond those of the data are simulated.
    rotation : float
        From -180 to 180: degrees anticlockwise about the middle of the view.
    preset : str
        The data on show: the starting one, or one of `menu`.
    methods : list of {"ols", "conjugate", "orthogonal"}
        The lines that the figure offers. They are fixed once it is made.
    lines : list of {"ols", "conjugate", "orthogonal"}
        Those of them that are now drawn.
    residuals : {"none", "segments", "squares", "circles"}
        How the residuals are drawn.
    measure : {"ols", "conjugate", "orthogonal"}
        Whether they are measured vertically, horizontally or at right angles.
    own_line : bool
        Whether the reader's line is shown. It runs through `own_points`.
    controls : list of str
        Which of the `CONTROLS` the reader gets. They are fixed once the figure is made. Of
        more than two, only one and the menu are in view, unless `show` names others.

    Examples
    --------
    >>> import ipywidgets
    >>> figure = FitFigure("nievergelt")
    >>> slider = ipywidgets.FloatSlider(min=-180, max=180)
    >>> _ = ipywidgets.link((slider, "value"), (figure, "rotation"))
    >>> slider.value = 90
    >>> figure.points[0].round(6).tolist()
    [5.0, 2.0]
    """

    kind = "fit"

    presets = given(dict[str, shape_of(Preset)])  # type: ignore[misc]
    controls = given(list[Control])
    methods = given(list[Method])
    preset = control(t.Unicode())
    seeds: Any = control(
        list_of(
            tuple_of(t.Float(), t.Float(), t.Int(min=0, max=10**6)),
            None,
            maxlen=MOST_POINTS,
            allow_none=True,
        )
    )
    count = control(t.Int(min=0, max=MOST_POINTS))
    noise = control(t.Float(0, min=0, max=2))
    rotation = control(t.Float(0, min=-180, max=180))
    lines = control(list_of(t.Enum(METHODS), list(METHODS), maxlen=3))
    residuals = control(t.Enum(("none", "segments", "squares", "circles"), "segments"))
    measure = control(t.Enum(METHODS, "ols"))
    own_line = control(t.Bool(False))
    own_points: Any = control(list_of(point(), None, minlen=2, maxlen=2, allow_none=True))
    points = t.Any()

    _settling = True

    def __init__(
        self, data: str | Preset | ArrayLike = "simulated", menu: Sequence[str] = (), **traits: Any
    ) -> None:
        data = traits.pop("points", data)
        first = data if isinstance(data, str) else _OWN
        presets = {key: _look_up(key) for key in ([first] if first != _OWN else []) + list(menu)}
        if not isinstance(data, str):
            presets = {_OWN: data if isinstance(data, Preset) else preset(data), **presets}
        sent = {key: asdict(value) for key, value in presets.items()}
        first = traits.pop("preset", first)
        start: dict[str, Any] = {"controls": CONTROLS, "methods": METHODS, **_fresh(sent, first)}
        offered = traits.get("controls", CONTROLS)
        if len(offered) > 2:
            leading = next(key for key in _LEADING if key in offered)
            start["show"] = [leading, "preset"] if len(sent) > 1 else [leading]
        super().__init__(presets=sent, **{**start, **traits})
        self._settling = False
        self._follow()

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Take a change from the browser, where a new preset arrives with all that it resets."""
        with self._as_one_change():
            super().set_state(sync_data)

    @contextmanager
    def _as_one_change(self) -> Iterator[None]:
        """Work out the points only once several traits have all changed."""
        self._settling = True
        try:
            yield
        finally:
            self._settling = False
        self._follow()

    def _restart(self, presets: dict[str, Any], key: str) -> None:
        with self._as_one_change(), self.hold_sync():
            # Assigned points become a preset. The view reads its preset afresh for each drawing.
            self.set_trait("presets", plain(presets, "points"))
            for name, value in _fresh(presets, key).items():
                setattr(self, name, value)

    @t.validate("preset")
    def _known(self, proposal: Any) -> Any:
        return _fresh(self.presets, proposal.value)["preset"]

    @t.observe("preset")
    def _chosen(self, change: Any) -> None:
        if not self._settling:
            self._restart(self.presets, change.new)

    @t.validate("points")
    def _assigned(self, proposal: Any) -> Any:
        self._restart({**self.presets, _OWN: asdict(preset(proposal.value))}, _OWN)
        return self.points

    @t.observe("seeds", "count", "noise", "rotation")
    def _follow(self, _change: Any = None) -> None:
        if self._settling:
            return
        chosen = self.presets[self.preset]
        (left, right), (bottom, top) = chosen["x"], chosen["y"]
        pivot = complex(left + right, bottom + top) / 2
        noise = self.noise * max(right - left, (top - bottom) / chosen["stretch"]) / 10
        seeds = resize(chosen["seeds"] if self.seeds is None else self.seeds, self.count, pivot)
        shake = noise, self.rotation, pivot, chosen["stretch"]
        points = np.reshape([shaken(seed, *shake) for seed in seeds], (-1, 2))
        points.flags.writeable = False  # An edit in place would never reach the figure.
        if not np.array_equal(points, self.points):
            old, self._trait_values["points"] = self.points, points
            self._notify_trait("points", old, points)


def _look_up(key: str) -> Preset:
    if key not in PRESETS:
        raise ValueError(f"There is no preset {key!r}; choose from {list(PRESETS)}.")
    return PRESETS[key]()


def _fresh(presets: dict[str, Any], key: str) -> dict[str, Any]:
    """Return the state in which a preset starts."""
    if key not in presets:
        raise t.TraitError(f"This figure has no preset {key!r}; its menu has {list(presets)}.")
    count, noise = len(presets[key]["seeds"]), presets[key]["noise"]
    reset = {"seeds": None, "rotation": 0, "own_points": None}
    return {"preset": key, "count": count, "noise": noise, **reset}
