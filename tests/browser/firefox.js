// Does each task that it reads in a new tab, and prints what it saw and what went wrong. See test_firefox.py.
// Playwright's own Firefox is a patched build, and it cannot drive Debian's.

import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import puppeteer from "puppeteer-core";

const [executablePath] = process.argv.slice(2);
const LOOPBACK = "127.0.0.1";
const PATIENCE = 180_000;
/**
 * Puppeteer reports Firefox's notes on MathML as errors. They come from laying out
 * a formula of which only a part has arrived.
 */
const HARMLESS = /^Invalid markup: .*<m\w+\/>/;

const text = (page, selector) => page.$eval(selector, (e) => e.textContent);
const count = (page, selector) => page.$$eval(selector, (found) => found.length);

const TASKS = {
  /** How many figures each page has, and how many of them started. */
  async open(page, urls) {
    const figures = [];
    for (const url of urls) {
      await page.goto(url);
      if (url.endsWith("-slides.html")) await page.waitForSelector(".reveal.ready");
      figures.push([await count(page, ".lsq-figure"), await count(page, "[data-tool=reset]")]);
    }
    return figures;
  },

  /** Where the first point was, where it ended, and the figure's link and equation afterwards. */
  async drag(page, url, dx, dy) {
    await page.goto(url);
    await page.evaluate(() => document.fonts.ready.then(() => 0));
    await page.select("[data-control=preset] select", "nievergelt");
    const point = await page.waitForSelector("[data-handle=point]");
    await point.scrollIntoView();
    const before = await point.boundingBox();
    const [x, y] = [before.x + before.width / 2, before.y + before.height / 2].map(Math.round);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + dx, y + dy, { steps: 5 });
    await page.mouse.up();
    const after = await point.boundingBox();
    const equation = await text(page, "[data-readout=ols]");
    await page.click("[data-tool=link]");
    await page.waitForFunction(() => location.hash);
    const link = await page.evaluate(() => location.href);
    return { moved: [after.x - before.x, after.y - before.y], equation, link };
  },

  /** The verdicts on an exercise's starting code and on its model answer. */
  async check(page, url, exercise) {
    await page.goto(url);
    const verdict = async () => {
      await page.click(`${exercise} [data-action=check]`);
      await page.waitForSelector(`${exercise} .lsq-run[data-open]:not([data-busy])`);
      return text(page, `${exercise} .lsq-run-output`);
    };
    const first = await verdict();
    await page.click(`${exercise} .cm-content`);
    await page.keyboard.down("Control");
    await page.keyboard.press("a");
    await page.keyboard.up("Control");
    const model = await text(page, `${exercise} .solution pre`);
    await page.evaluate((code) => document.execCommand("insertText", false, code), model);
    await page.waitForFunction(() => Object.values(localStorage).some((v) => v.includes("def ")));
    return [first, await verdict()];
  },

  /** Goes wrong in each way that must be reported. Says which of the addresses could be reached. */
  async misbehave(page, url, others) {
    await page.goto(url);
    await page.addScriptTag({ content: "console.error('logged'); throw new Error('thrown')" });
    const reach = (other) => fetch(other, { mode: "no-cors" }).then(Boolean, () => false);
    return Promise.all(others.map((other) => page.evaluate(reach, other)));
  },
};

/** Firefox sends whatever is not for loopback to this proxy, which hangs up. */
const proxy = createServer((socket) => socket.destroy());
await once(proxy.listen(0, LOOPBACK), "listening");
const extraPrefsFirefox = {
  "network.proxy.type": 1,
  "network.proxy.http": LOOPBACK,
  "network.proxy.http_port": proxy.address().port,
  "network.proxy.ssl": LOOPBACK,
  "network.proxy.ssl_port": proxy.address().port,
  "network.proxy.no_proxies_on": LOOPBACK,
  "network.proxy.allow_hijacking_localhost": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  // Spare processes, pages kept for Back, and frames drawn in software are all work for nothing.
  "dom.ipc.processPrelaunch.enabled": false,
  "browser.sessionhistory.max_total_viewers": 0,
  "layout.frame_rate": 10,
};

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  extraPrefsFirefox,
  defaultViewport: { width: 1280, height: 800 },
  timeout: PATIENCE,
});

async function attempt(task, ...given) {
  const [page, problems] = [await browser.newPage(), []];
  let visiting;
  const note = (problem) => problems.push(`${visiting}: ${problem}`);
  page.setDefaultTimeout(PATIENCE);
  page.on("pageerror", ({ message }) => HARMLESS.test(message) || note(`exception: ${message}`));
  page.on("console", (message) => message.type() === "error" && note(`console: ${message.text()}`));
  page.on("response", (reply) => reply.status() >= 400 && note(`missing: ${reply.url()}`));
  page.on("request", (sent) => {
    if (sent.isNavigationRequest()) visiting = sent.url();
    const { hostname } = new URL(sent.url());
    if (hostname && hostname !== LOOPBACK) note(`outside request: ${sent.url()}`);
  });
  const outcome = await TASKS[task](page, ...given).then(
    (seen) => ({ seen }),
    (error) => ({ failure: error.stack }),
  );
  await page.close();
  return { ...outcome, problems };
}

try {
  for await (const line of createInterface({ input: process.stdin }))
    console.log(JSON.stringify(await attempt(...JSON.parse(line))));
} finally {
  await browser.close();
  proxy.close();
}
