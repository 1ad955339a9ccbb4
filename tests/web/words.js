import { Words } from "../../engine/web/text/words.js";

export function count(lang, text, numbers) {
  Words.load({ text }, lang);
  return numbers.map((n) => Words.say("text", { n }));
}
