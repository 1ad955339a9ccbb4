import { CodedError } from "../coded-error.js";
import { Widgets } from "./widgets.js";

const MAX_BYTES = 1_000_000;

/** Whether, but for a slip or two, it has no words like "Zoл", "бООБ" or "„има". @param {string} text */
function isRussian(text) {
  // Moves and positions mix alphabets and cases at will.
  const prose = text
    .split(/[\s,;|"]/)
    .filter((it) => !/\p{L}\d|\/|\.\./u.test(it))
    .join(" ");
  const words = prose.split(/[ -@[-`{-~]/).filter((it) => /[^\0-~]/.test(it));
  const slips = words.filter(
    (it) =>
      /[a-z][Ѐ-џ]|[Ѐ-џ][a-z]|[^a-zа-яёіїєў«»„“”‘’…–—№•·×°§]/i.test(it) ||
      /[а-я][А-Я]|^[„“”‘’…–—•][а-я]/.test(it),
  );
  return 3 * slips.length <= words.length;
}

/** Null for an old encoding other than Windows-1251: to choose among those takes chardet. @param {Uint8Array} bytes */
function decode(bytes) {
  /** @param {string} encoding */
  const as = (encoding) => new TextDecoder(encoding, { fatal: true }).decode(bytes);
  const mark = bytes.subarray(0, 3).join();
  if (mark.startsWith("255,254")) return as("utf-16le");
  if (mark.startsWith("254,255")) return as("utf-16be");
  if (mark === "239,187,191") return as("utf-8");
  // With no mark, UTF-16 shows in its high bytes: 0 for Latin letters, 4 for Cyrillic.
  for (const [parity, encoding] of ["utf-16be", "utf-16le"].entries()) {
    const high = bytes.filter((_, index) => index % 2 === parity);
    if (2 * high.filter((byte) => byte === 0 || byte === 4).length > high.length)
      return as(encoding);
  }
  try {
    return as("utf-8");
  } catch {
    const text = as("windows-1251");
    return isRussian(text) || text.includes("\0") ? text : null;
  }
}

/** A file as people save it: like saved_text.py. Its errors are in the strings "file". @param {File} file */
async function readText(file) {
  const details = { file: file.name };
  if (file.size > MAX_BYTES) throw new CodedError("file.too-big", details);
  const buffer = await file.arrayBuffer().catch((error) => {
    throw new CodedError("file.unreadable", { ...details, cause: error.name });
  });
  let text;
  try {
    text = decode(new Uint8Array(buffer));
  } catch {
    throw new CodedError("file.not-text", details);
  }
  if (text === null) throw new CodedError("file.not-unicode", details);
  if (text.includes("\0")) throw new CodedError("file.not-text", details);
  if (text.endsWith("\x1a")) text = text.slice(0, -1);
  return text.replaceAll("\ufeff", "").replace(/\r\n?/g, "\n").normalize("NFC");
}

/** @param {string} name @param {Blob} blob */
function download(name, blob) {
  const href = URL.createObjectURL(blob);
  Widgets.make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** False where the browser allows no clipboard, as over plain HTTP. @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Text and pictures on their way into and out of the page. */
export const Files = { readText, download, copy };
