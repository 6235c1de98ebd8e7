/**
 * Bundles the front end three ways:
 *   lsq/widgets/static/    one self-contained module for each figure, for Jupyter
 *   _build/front/static/   the site's runtime, and one small script for each figure
 *   _build/front/prerender.cjs   what typesets and draws a page at build time
 * The site's scripts are classic ones, because module scripts do not load from file://.
 */

import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { build, type BuildFailure, type BuildOptions, type Plugin } from "esbuild";

const FIGURES = "./lsq/widgets";
const SOURCE = `${FIGURES}/_web`;
const THEME = "./book/_theme/src";
const FONTS = "./_build/front/fonts";
const [WIDGETS, SITE] = ["lsq/widgets/static", "_build/front/static"];
const kinds = readdirSync(`${FIGURES}`).filter((kind) => existsSync(`${FIGURES}/${kind}/index.ts`));

/** A WebAssembly module that is imported as if it were JavaScript goes into the bundle. */
const wasm: Plugin = {
  name: "wasm",
  setup(hooks) {
    hooks.onLoad({ filter: /\.wasm$/ }, ({ path }) => {
      const glue = JSON.stringify(`./${basename(path, ".wasm")}.js`);
      const bytes = `atob("${readFileSync(path, "base64")}")`;
      const code = `new WebAssembly.Module(Uint8Array.from(${bytes}, (c) => c.charCodeAt(0)))`;
      const instance = `new WebAssembly.Instance(${code}, { ${glue}: new Proxy({}, {
        get: (_, name) => (...args) => require(${glue})[name](...args) }) })`;
      return { contents: `module.exports = ${instance}.exports` };
    });
  },
};

function compile(options: BuildOptions) {
  return build({
    // The menu needs `popover`, and the encoding detector compiles WebAssembly on the page's thread.
    target: ["chrome115", "firefox125", "safari17"],
    bundle: true,
    minify: true,
    logLevel: "silent",
    // A script that imports a table or a stylesheet gets its text.
    loader: { ".csv": "text", ".css": "text" },
    // Temml's ready-made build adds 10 kB of macros for chemistry and physics.
    alias: { temml: "temml/temml.js" },
    ...options,
    plugins: [wasm, ...(options.plugins ?? [])],
  });
}

function bundle(outfile: string, contents: string, options: BuildOptions = {}) {
  const isSheet = outfile.endsWith(".css");
  const stdin = { contents, resolveDir: ".", loader: isSheet ? "css" : "ts" } as const;
  return compile({ stdin, outfile, ...(isSheet && { loader: {}, alias: {} }), ...options });
}

/** On the site a figure takes the kit from the runtime, so a page loads it only once. */
const sharedKit: Plugin = {
  name: "shared-kit",
  setup(hooks) {
    hooks.onResolve({ filter: /\/kit$/ }, () => ({ path: "kit", namespace: "shared" }));
    hooks.onLoad({ filter: /./, namespace: "shared" }, () => ({
      contents: "module.exports = lsq.kit",
    }));
  },
};

const split = new Map<string, Promise<unknown>>();

/**
 * On the site, what is imported on demand becomes a script of its own, named after its owner and
 * its file. It shares the kit, and has its own copy of anything else that it imports.
 */
const onDemand = (owner: string): Plugin => ({
  name: "on-demand",
  setup(hooks) {
    hooks.onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const [name, file] = [`${owner}-${basename(path)}`, JSON.stringify(join(resolveDir, path))];
      const contents = `lsq.fetched["${name}"] = require(${file});`;
      const plugins = [sharedKit, onDemand(owner)];
      if (!split.has(name))
        split.set(name, bundle(`${SITE}/figures/${name}.js`, contents, { plugins }));
      await split.get(name);
      return { path: name, namespace: "later" };
    });
    // A module that exports `then` is awaited like a promise.
    hooks.onLoad({ filter: /./, namespace: "later" }, ({ path }) => ({
      contents: `export const then = (...steps) => lsq.fetchModule("${path}").then(...steps);`,
    }));
  },
});

function paletteCss(): string {
  type Palette = Record<string, { light: string; dark: string; dash: number[] }>;
  const tones = Object.entries(
    JSON.parse(readFileSync("lsq/plots/palette.json", "utf8")) as Palette,
  );
  const colours = (theme: "light" | "dark") =>
    tones.map(([name, tone]) => `--lsq-${name}: ${tone[theme]};`).join("");
  const classes = tones.map(
    ([name, { dash }]) =>
      `.lsq-tone-${name} { --tone: var(--lsq-${name}); --dash: ${dash.join(" ") || "none"} }`,
  );
  return `
    :root { ${colours("light")} --lsq-sans: "Book Sans", system-ui, sans-serif }
    @media print { :root { --lsq-paper: #fff } }
    @media screen {
      :root[data-theme="dark"], [data-jp-theme-light="false"] { ${colours("dark")} }
    }
    @media screen and (prefers-color-scheme: dark) {
      :root[data-theme="auto"] { ${colours("dark")} }
    }
    ${classes.join("")}`;
}

function imports(...folders: string[]): string {
  const sheets = folders.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(".css"))
      .map((name) => `@import "${folder}/${name}";`),
  );
  return sheets.join("");
}

function figureScript(kind: string) {
  const contents = `import setup from "${FIGURES}/${kind}"; lsq.register("${kind}", setup);`;
  return bundle(`${SITE}/figures/${kind}.js`, contents, { plugins: [sharedKit, onDemand(kind)] });
}

/** Every widget holds the kit, which one build for them all parses only once. */
function widgets() {
  const entries: Plugin = {
    name: "entries",
    setup(hooks) {
      hooks.onResolve({ filter: /^widget:/ }, ({ path }) => ({
        path: path.split(":")[1],
        namespace: "widget",
      }));
      hooks.onLoad({ filter: /./, namespace: "widget" }, ({ path: kind }) => ({
        contents: `import setup from "${FIGURES}/${kind}";
          import { widget } from "${SOURCE}/hosts/notebook";
          export default widget("${kind}", setup);`,
        resolveDir: ".",
      }));
    },
  };
  const entryPoints = kinds.map((kind) => ({ in: `widget:${kind}`, out: kind }));
  return compile({ entryPoints, outdir: WIDGETS, format: "esm", plugins: [entries] });
}

function prerenderer() {
  const contents = `require("${THEME}/prerender").run();`;
  const options = { platform: "node", target: "node24", packages: "external" } as const;
  return bundle("_build/front/prerender.cjs", contents, { ...options, minify: false, alias: {} });
}

for (const folder of [WIDGETS, SITE]) rmSync(folder, { recursive: true, force: true });
const figureCss = imports(`${SOURCE}/styles`, ...kinds.map((kind) => `${FIGURES}/${kind}`));
const mathCss = `@import "temml/dist/Temml-STIX2.css";`;
await Promise.all([
  ...kinds.map(figureScript),
  widgets(),
  bundle(`${WIDGETS}/figure.css`, figureCss + paletteCss()),
  // A printable exam holds its own typesetter and fonts, so that it needs no network.
  bundle(`${WIDGETS}/typeset.js`, `export * from "${THEME}/typeset";`, {
    globalName: "lsq",
    banner: { js: `/* Temml. ${readFileSync("node_modules/temml/LICENSE", "utf8")} */` },
  }),
  bundle(`${WIDGETS}/typeset.css`, `${mathCss}@import "${THEME}/styles/0-fonts.css";`, {
    banner: { css: `/* ${readFileSync(`${FONTS}/stix-two-text-LICENSE.txt`, "utf8")} */` },
    loader: { ".woff2": "dataurl" },
    alias: { fonts: FONTS },
    external: ["./STIXTwoMath.woff2", "fonts/sans-*"],
  }),
  bundle(`${SITE}/book.css`, mathCss + imports(`${THEME}/styles`) + figureCss + paletteCss(), {
    external: ["*.woff2"],
  }),
  bundle(`${SITE}/book.js`, `export * from "${THEME}/book";`, {
    globalName: "lsq",
    plugins: [onDemand("book")],
  }),
  bundle(`${SITE}/front.css`, imports(`${THEME}/front`)),
  bundle(`${SITE}/deck.js`, `import "${THEME}/deck/deck";`, { plugins: [onDemand("deck")] }),
  bundle(`${SITE}/deck.css`, `@import "reveal.js/reveal.css";` + imports(`${THEME}/deck`)),
  bundle(`${SITE}/handout.css`, imports(`${THEME}/handout`)),
  bundle(`${SITE}/worker.js`, `import "${THEME}/python/worker";`, {
    format: "esm",
    loader: { ".py": "text" },
  }),
  prerenderer(),
]).catch((failure: BuildFailure) => {
  for (const { location, text } of failure.errors)
    console.error(`${location?.file ?? "scripts/bundle.ts"}:${location?.line ?? 1}: ${text}`);
  process.exit(1);
});
cpSync(FONTS, `${SITE}/fonts`, { recursive: true });
