// Makes docs/assets/js from the modules here: classic scripts, as modules fail from file://.
// With --check it writes nothing, and fails if that folder differs from what it would write.

import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { embeddedFiles } from "./bundle-embedded.js";

const SOURCE = dirname(fileURLToPath(import.meta.url));
const ROOT = join(SOURCE, "../..");
const OUTPUT = "docs/assets/js";

/** Each bundle's first module, by the name that a template or the build asks for. */
const ENTRIES = {
  "every-page": "site/every-page.js",
  scheme: "site/scheme.js",
  offline: "publish/offline.js",
  "service-worker": "publish/service-worker.js",
  "search-worker": "search/worker.js",
  widgets: "widgets/globals.js",
  slides: "book/slides.js",
  "figure/figure": "book/figure/figure.js",
  "handout/maker": "paper/maker.js",
  "lessons/overview": "book/lessons/overview.jsx",
  "lessons/pictures": "book/lessons/pictures.js",
  "corners/sign": "games/corners/sign.js",
  "corners/aid": "games/corners/aid.js",
  "corners/companion/companion": "games/corners/companion/companion.js",
  "gwyddbwyll/desk/desk": "games/gwyddbwyll/tournament/desk.jsx",
  "gwyddbwyll/house/page": "games/gwyddbwyll/house/page.jsx",
  "gwyddbwyll/house/sign": "games/gwyddbwyll/house/globals.js",
  "gwyddbwyll/judge": "games/gwyddbwyll/judge.jsx",
  "gwyddbwyll/lab/lab": "games/gwyddbwyll/lab/lab.jsx",
  "gwyddbwyll/lesson": "games/gwyddbwyll/lesson.js",
  "gwyddbwyll/play/page": "games/gwyddbwyll/play/page.js",
  "gwyddbwyll/puzzle-notes": "games/gwyddbwyll/puzzle-notes.js",
};

/**
 * Modules of which a page must have one copy. One bundle holds each and makes its export a global;
 * other bundles take that global, and needs.json tells the build to put the holder before them.
 * @type {Record<string, [holder: string, global: string, exports?: string] | undefined>}
 */
const SHARED = {
  "preact/dist/preact.module.js": ["widgets", "RulebookPreact", "{ Fragment, options, render }"],
  "coded-error.js": ["widgets", "CodedError"],
  "draw/svg.js": ["widgets", "Svg"],
  "text/words.js": ["widgets", "Words"],
  "widgets/files.js": ["widgets", "Files"],
  "widgets/link-state.js": ["widgets", "LinkState"],
  "widgets/one-tap.js": ["widgets", "OneTap"],
  "widgets/saved.js": ["widgets", "Saved"],
  "widgets/widgets.js": ["widgets", "Widgets"],
  "games/gwyddbwyll/house/choice.js": ["gwyddbwyll/house/sign", "HouseChoice"],
  "games/gwyddbwyll/house/sign.jsx": ["gwyddbwyll/house/sign", "HouseSign"],
};

/** Shipped as their makers publish them. */
const COPIES = {
  "vendor/edmonds-blossom/LICENSE.txt": "edmonds-blossom-fixed/LICENSE",
  "vendor/iframe-worker/LICENSE.txt": "iframe-worker/LICENSE",
  "vendor/iframe-worker/shim.js": "iframe-worker/shim/index.js",
  "vendor/preact/LICENSE.txt": "preact/LICENSE",
  "vendor/smol-toml/LICENSE.txt": "smol-toml/LICENSE",
};

const OPTIONS = /** @type {const} */ ({
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  write: false,
});

/** @param {string} folder @param {string} file */
const within = (folder, file) => relative(folder, file).replaceAll(sep, "/");

/** @param {string} name @param {string} entry */
async function bundle(name, entry) {
  /** @type {Set<string>} */
  const needs = new Set();
  /** @param {import("esbuild").PluginBuild} plugin */
  const setup = (plugin) =>
    plugin.onLoad({ filter: /\.jsx?$/ }, ({ path }) => {
      const module = within(SOURCE, path).replace(/.*node_modules\//, "");
      const [holder = name, global, exports] = SHARED[module] ?? [];
      // A worker can reach none of the page's globals.
      if (holder === name || name === "search-worker") return null;
      needs.add(holder);
      return { contents: `export const ${exports ?? global} = globalThis.${global};` };
    });
  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: [join(SOURCE, entry)],
    format: "iife",
    target: ["safari15.4", "chrome100", "firefox98"],
    banner: { js: `// Generated from engine/web/${entry} by \`npm run bundle\`.` },
    plugins: [{ name: "shared", setup }],
  });
  return { name, code: outputFiles[0].text, needs: [...needs].sort() };
}

/** The pairing library as a module, so that the unit tests need no node_modules. */
async function blossomForTests() {
  const licence = `${OUTPUT}/vendor/edmonds-blossom/LICENSE.txt`;
  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: ["edmonds-blossom-fixed"],
    format: "esm",
    banner: {
      js: `// Generated from edmonds-blossom-fixed by \`npm run bundle\`. See ${licence}.`,
    },
  });
  return outputFiles[0].text;
}

process.chdir(ROOT);
const bundles = await Promise.all(Object.entries(ENTRIES).map((it) => bundle(...it)));
const needs = Object.fromEntries(bundles.map((it) => [it.name, it.needs]));
const files = new Map([
  [`${OUTPUT}/needs.json`, `${JSON.stringify(needs, null, 2)}\n`],
  ["engine/web/vendor/blossom.js", await blossomForTests()],
]);
for (const { name, code } of bundles) files.set(`${OUTPUT}/${name}.js`, code);
for (const [name, file] of Object.entries(COPIES)) {
  files.set(`${OUTPUT}/${name}`, readFileSync(`node_modules/${file}`, "utf8"));
}

for (const [name, text] of await embeddedFiles(OPTIONS)) files.set(`${OUTPUT}/${name}`, text);

if (process.argv.includes("--check")) {
  const found = readdirSync(OUTPUT, { recursive: true, encoding: "utf8" })
    .map((name) => within(ROOT, join(OUTPUT, name)))
    .filter((file) => statSync(file).isFile());
  for (const file of new Set([...files.keys(), ...found])) {
    if (existsSync(file) && readFileSync(file, "utf8") === files.get(file)) continue;
    console.error(`${file} is stale: run \`npm run bundle\``);
    process.exitCode = 1;
  }
} else {
  rmSync(OUTPUT, { recursive: true, force: true });
  for (const [file, text] of files) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}
