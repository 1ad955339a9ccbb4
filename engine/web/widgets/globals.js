// What every page with a widget has: for our other bundles, and for a club's or a package's script.

import { Fragment, options, render } from "preact";
import { CodedError } from "../coded-error.js";
import { Svg } from "../draw/svg.js";
import { Words } from "../text/words.js";
import { Files } from "./files.js";
import { LinkState } from "./link-state.js";
import { OneTap } from "./one-tap.js";
import { Saved } from "./saved.js";
import { Widgets } from "./widgets.js";

const strings = document.getElementById("rulebook-strings");
Words.load(
  JSON.parse(strings?.textContent ?? "{}"),
  strings?.lang || document.documentElement.lang,
);

Object.assign(globalThis, { CodedError, Files, LinkState, OneTap, Saved, Svg, Widgets, Words });
// One copy for all of our bundles on the page.
Object.assign(globalThis, { RulebookPreact: { Fragment, options, render } });
