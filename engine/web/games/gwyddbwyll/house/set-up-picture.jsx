import { Words } from "../../../text/words.js";

/** @import { GwyddbwyllFacts } from "../../../rules/gwyddbwyll/notation.js" */

/**
 * A small board with a letter for each piece, since most pages do not carry the pieces' art.
 * @param {string} setUp in the one-line form @param {GwyddbwyllFacts} facts
 */
export function setUpPicture(setUp, facts) {
  const letters = setUp.split(" ")[0].replace(/\d/g, (empty) => ".".repeat(Number(empty)));
  const squares = [...letters.replaceAll("/", "")].map((letter) => {
    const piece = facts.pieces.find((it) => it.letter === letter);
    return <i data-side={piece?.side}>{piece && Words.say(`gwyddbwyll.letter.${piece.kind}`)}</i>;
  });
  return (
    <span class="house-set-up" role="img" aria-label={setUp}>
      {squares}
    </span>
  );
}
