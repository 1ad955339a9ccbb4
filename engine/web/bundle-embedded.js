// The script and the styles that go with our figures to another's page. The styles are the site's
// own, rewritten so that they reach nothing outside `.rulebook`.

import { readFileSync } from "node:fs";
import { build, transform } from "esbuild";
import postcss from "postcss";
import selectorParser from "postcss-selector-parser";

const SHEETS = ["embedded", "theme", "book", "figure", "terms"];
const TARGET = ["safari15.4", "chrome100", "firefox98"];
// Material's rem; another theme's may be anything.
const REM = 20;
/** The selectors of the two sets of colours. @type {Record<string, string | undefined>} */
const PALETTES = { ":root": ".rulebook", '[data-md-color-scheme="slate"]': ".rulebook[data-dark]" };
/** @type {Record<string, string | undefined>} */
const CLASSES = { "md-typeset": "rulebook", js: "rulebook-live", "no-js": "rulebook-still" };

const confine = selectorParser((selectors) => {
  selectors.walkClasses((it) => void (it.value = CLASSES[it.value] ?? it.value));
  selectors.each((selector) => {
    const within = selectorParser.pseudo({ value: ":where(.rulebook *)" });
    const element = selector.nodes.find(selectorParser.isPseudoElement);
    if (element) selector.insertBefore(element, within);
    else selector.append(within);
  });
});

/** None, if it is about the rest of our theme. @param {string} selector */
function scoped(selector) {
  if (PALETTES[selector]) return [PALETTES[selector]];
  if (/^\w*\.rulebook/.test(selector)) return [selector];
  if (/md-(?!typeset)/.test(selector)) return [];
  return [confine.processSync(selector.replace('[dir="ltr"] ', ""))];
}

async function styles() {
  const sheets = SHEETS.map((name) => readFileSync(`docs/assets/css/${name}.css`, "utf8"));
  const root = postcss.parse(sheets.join("\n"));
  root.walkAtRules(/^(font-face|page)$/, (it) => void it.remove());
  root.walkRules((rule) => {
    if (rule.parent instanceof postcss.AtRule && rule.parent.name === "keyframes") return;
    const selectors = rule.selectors.flatMap(scoped);
    if (selectors.length) rule.selectors = selectors;
    else rule.remove();
  });
  root.replaceValues(/[\d.]+rem\b/g, (size) => `${+(parseFloat(size) * REM).toFixed(2)}px`);
  const { code } = await transform(root.toString(), {
    loader: "css",
    minify: true,
    target: TARGET,
  });
  return `/* Generated from docs/assets/css by \`npm run bundle\`. */\n${code}`;
}

/** @param {import("esbuild").BuildOptions & {write: false}} options */
export async function embeddedFiles(options) {
  const { outputFiles } = await build({
    ...options,
    entryPoints: ["engine/web/book/embedded.js"],
    format: "iife",
    target: TARGET,
    banner: {
      js: "// Generated from engine/web/book/embedded.js by `npm run bundle`.\nif(!self.rulebookStart){",
    },
    footer: { js: "}rulebookStart();" },
  });
  return Object.entries({ "embedded.js": outputFiles[0].text, "embedded.css": await styles() });
}
