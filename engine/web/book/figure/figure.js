import { offerFullScreen } from "./large.js";
import { FigurePlace } from "./place.js";
import { FigureRows } from "./rows.js";
import { startFigure } from "./start.js";

// Starts every figure of a page, and the rows of figures that it has.

/** @type {NodeListOf<HTMLElement>} */
const figures = document.querySelectorAll("figure:is([data-example], [data-chart])");
figures.forEach(startFigure);
// Not in startFigure: on a page that is not ours, the screen is not ours to fill.
figures.forEach(offerFullScreen);
document.querySelectorAll(".cues + .gallery").forEach(FigureRows.startGallery);
document.querySelectorAll(".totals-board").forEach(FigureRows.startTotals);
// A ruling's reasons are part of the reader's place too.
document.querySelectorAll(".reading details").forEach((fold, at) => {
  const name = `reasons-${at}`;
  fold.addEventListener("toggle", FigurePlace.keep);
  FigurePlace.add({
    name: () => (fold.hasAttribute("open") ? name : ""),
    show: (names) => names.includes(name) && fold.setAttribute("open", ""),
  });
});
FigurePlace.restore();
