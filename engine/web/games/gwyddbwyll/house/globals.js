// The page's one sign, which the bundles of its widgets share.

import { HouseChoice } from "./choice.js";
import { HouseSign } from "./sign.jsx";

HouseSign.show();
HouseChoice.watch(HouseSign.show);

Object.assign(globalThis, { HouseChoice, HouseSign });
