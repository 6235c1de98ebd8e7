/** The events of the quarrel in three lanes, with the story and the source of one. */

import {
  distance,
  type Figure,
  indexOfLeast,
  linspace,
  type Plot,
  type Point,
  type Tick,
} from "../_web/kit";
import type { Event, State } from "./traits";

const LANES = {
  Legendre: { y: 2, tone: "series1" },
  Gauss: { y: 1, tone: "series2" },
  Others: { y: 0, tone: "series3" },
} as const;

/** The quarrel is drawn to scale. The years before and after it are cut short. */
function across(year: number): number {
  if (year < 1790) return 1787;
  return year > 1835 ? 1840 + (year - 1981) / 5 : year;
}
const SPANS = [
  [1784.5, 1789.5],
  [1791.5, 1835],
  [1837, 1846],
];
const TICKS: Tick[] = [1750, 1800, 1810, 1820, 1830, 1981].map((y) => [across(y), String(y)]);

/** Where each name in the lane of the others stands, in pixels from its dot. */
const NAMES: Partial<Record<number, Point>> = {
  1750: [10, 18],
  1801: [-2, 18],
  1808: [-10, -18],
  1810: [14, 18],
  1816: [8, -18],
  1832: [-10, 18],
  1981: [-2, -18],
  1998: [-3, 18],
};

const place = ({ year, lane }: Event): Point => [across(year), LANES[lane].y];

function drawLanes(plot: Plot, events: Event[]): void {
  plot.frame({ x: [1784, 1846], y: [-0.6, 2.55], xTicks: TICKS, yTicks: [] });
  for (const [lane, { y, tone }] of Object.entries(LANES)) {
    const own = events.filter((event) => event.lane === lane);
    const claims = own.filter((event) => event.claimed).map(place);
    const track = SPANS.map((years) => years.map((x): Point => [x, y]));
    plot.segments(track, { tone, opacity: 0.35, width: 2 });
    plot.text([1785, y], lane, { tone, anchor: "start", offset: [0, -22] });
    plot.dots(own.filter((event) => !event.claimed).map(place), { tone, size: 5.5 });
    plot.dots(claims, { tone: "paper", size: 5 });
    plot.dots(claims, { tone, size: 5, fill: 0, width: 2 });
  }
  for (const event of events) {
    const offset = NAMES[event.year];
    const name = event.title.split(/\W/)[0];
    if (offset) plot.text(place(event), name, { tone: "series3", plain: true, offset });
  }
}

/** An arrow that arches back to the year in Gauss's life that an event speaks of. */
function drawLookBack(plot: Plot, [x, y]: Point, year: number): void {
  // It leaves and arrives upright, so that there is no doubt which dot it points to.
  const lift = (t: number) => (y === LANES.Gauss.y ? 2 * t * (1 - t) : 0.5 + 4 * (t - 0.5) ** 3);
  const path = linspace(0, 1, 41).map((t): Point => [
    x + t * t * (3 - 2 * t) * (year - x),
    y + lift(t),
  ]);
  const pixel = (p: Point) => plot.axes.toPixel(p);
  const clear = path.filter((p) =>
    [path[0], path[40]].every((end) => distance(pixel(p), pixel(end)) > 9),
  );
  plot.segments([clear], { tone: "own", width: 2, name: "look-back" });
  plot.arrow(clear[clear.length - 5], clear[clear.length - 1], { tone: "own" });
}

/** Buttons that go through the events in the order of their years. */
function storyButtons(figure: Figure<State>): void {
  const { events } = figure.state;
  const order = [...events.keys()].sort((i, j) => events[i].year - events[j].year);
  const step = (by: number) => () =>
    figure.set({ event: order.at((order.indexOf(figure.state.event) + by) % order.length) });
  const buttons = figure.panel.row();
  buttons.button("Start", () => figure.set({ event: order[0] }));
  buttons.button("Earlier", step(-1));
  buttons.button("Later", step(1));
}

export default function setup(figure: Figure<State>) {
  const { events } = figure.state;
  const pick = (at: Point) => {
    const gaps = events.map((e) => distance(plot.axes.toPixel(place(e)), plot.axes.toPixel(at)));
    figure.set({ event: indexOfLeast(gaps) });
  };
  figure.hint("Choose a dot, or step through the story.");
  const plot: Plot = figure.stage.plot({ label: "A timeline", aspect: 1.4, onClick: pick });
  storyButtons(figure);
  const card = figure.panel.row();
  card.element.className = "lsq-event";
  const [title, story, credit] = ["title", "story", "credit"].map((key) => card.note(key));

  return ({ event }: State): string => {
    const shown = events[event];
    drawLanes(plot, events);
    if (shown.about) drawLookBack(plot, place(shown), shown.about);
    plot.dots([place(shown)], { tone: "own", size: 10, fill: 0, width: 2.5 });
    title.set(`${shown.year}: ${shown.title}`);
    story.set(shown.story);
    credit.set(`Source: ${shown.source}`);
    return `${shown.year}: ${shown.title}. ${shown.story} Source: ${shown.source}`;
  };
}
