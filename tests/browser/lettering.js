// What the words of a plot cover, from the browser's own measurements of them.
(plot) => {
  const numbers = (text) => (text?.match(/-?[\d.]+/g) ?? []).map(Number);
  const texts = [...plot.querySelectorAll("text.lsq-label")].map((text) => {
    const { x, y, width, height } = text.getBBox();
    const [dx = 0, dy = 0, degrees = 0] = numbers(text.getAttribute("transform"));
    const [cos, sin] = [Math.cos, Math.sin].map((f) => f((degrees * Math.PI) / 180));
    const at = (u, v) => [dx + u * cos - v * sin, dy + u * sin + v * cos];
    const [middle, ink] = [y + height / 2, 5.5];
    const centre = at(x + width / 2, middle);
    const outline = [];
    for (let k = 0; k <= 16; k++)
      for (const v of [-ink, 0, ink]) outline.push(at(x + (k * width) / 16, middle + v));
    const gap = (point) => {
      const [u, v] = [point[0] - centre[0], point[1] - centre[1]];
      const along = Math.max(0, Math.abs(u * cos + v * sin) - width / 2);
      return Math.hypot(along, Math.max(0, Math.abs(v * cos - u * sin) - ink));
    };
    return { words: text.textContent, mark: text.dataset.mark ?? "", centre, width, outline, gap };
  });
  const dots = [...plot.querySelectorAll(".lsq-dots:not([data-mark=shadow])")].flatMap((path) =>
    [...path.getAttribute("d").matchAll(/M(\S+) (\S+?)a(\S+)/g)].map(([, x, y, r]) => [
      +x + +r,
      +y,
      +r,
    ]),
  );
  for (const { cx, cy } of plot.querySelectorAll("[data-handle] > .lsq-reach[cx]"))
    dots.push([cx.baseVal.value, cy.baseVal.value, 6]);
  for (const handle of plot.querySelectorAll("[data-handle=turn][transform]"))
    dots.push([...numbers(handle.getAttribute("transform")), 16]);
  const { width, height } = plot.viewBox.baseVal;
  const covers = (a, b) => b.gap(a.centre) < a.width + 8 && a.outline.some((p) => b.gap(p) === 0);
  const outside = ([x, y]) => x < -2 || y < -2 || x > width + 2 || y > height + 2;
  const faults = texts.flatMap((text, i) => [
    ...dots.filter((dot) => text.gap(dot) < dot[2] - 0.5).map(() => `${text.words} covers a point`),
    ...texts
      .slice(0, i)
      .filter((other) => covers(text, other))
      .map(({ words }) => `${text.words} covers ${words}`),
    ...(text.outline.some(outside) ? [`${text.words} is cut off`] : []),
  ]);
  const named = texts.filter(({ mark }) => !mark.startsWith("tick"));
  return { faults, places: Object.fromEntries(named.map(({ words, centre }) => [words, centre])) };
};
