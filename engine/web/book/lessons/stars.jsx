import { Words } from "../../text/words.js";
import { LessonProgress } from "./progress.js";

/** @param {{count: number}} props */
export function Stars({ count }) {
  const best = LessonProgress.BEST;
  return (
    <span class="stars" role="img" aria-label={Words.say("lesson.stars", { n: count, best })}>
      {Array.from({ length: best }, (_, n) => (
        <i class={n < count ? "won" : undefined} />
      ))}
    </span>
  );
}
