// What Python sends to the browser. tests/site/test_page_data.py holds a built site to these types.

import { LessonData } from "./book/lessons/types.js";
import { CornersLinks } from "./games/corners/companion/panel.jsx";
import { GwyddbwyllBoardData } from "./games/gwyddbwyll/board.js";
import { HousePageData } from "./games/gwyddbwyll/house/page.jsx";
import { HouseSignData } from "./games/gwyddbwyll/house/sign.jsx";
import { PlayData } from "./games/gwyddbwyll/play/screen.jsx";
import { DeskData } from "./games/gwyddbwyll/tournament/desk.jsx";
import { HouseValues } from "./house-file.js";
import { HandoutBook } from "./paper/choice.js";
import { CornersFacts } from "./rules/corners/rules.js";
import { SearchData } from "./search/search.js";

/** By the name that a template gives to `widget(…)`. */
export interface WidgetData {
  "corners-aid": { name: string; gwyddbwyll: HouseValues };
  "corners-companion": { facts: CornersFacts; links: CornersLinks };
  course: { store: string; pages: Record<string, string[]>; steps: string[]; count?: string };
  "gwyddbwyll-lesson": { lesson: LessonData; board: GwyddbwyllBoardData };
  "handout-maker": { excerpts: string };
  "house-rules": HousePageData;
  judge: GwyddbwyllBoardData;
  lab: GwyddbwyllBoardData;
  "picture-lesson": { lesson: LessonData };
  play: PlayData;
  "puzzle-notes": null;
  slides: null;
  "tournament-desk": DeskData;
}

/** With the data that comes by an element's id, or as a script of its own. */
export interface PageData extends WidgetData {
  "house-sign-data": HouseSignData;
  handoutBook: HandoutBook;
  searchData: SearchData;
}
