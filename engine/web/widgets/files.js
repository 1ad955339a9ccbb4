import { CodedError } from "../coded-error.js";
import { Widgets } from "./widgets.js";

const MAX_BYTES = 1_000_000;

/** A UTF-8 file's text, with plain line ends. Its errors are in the strings "file". @param {File} file */
async function readText(file) {
  const details = { file: file.name };
  if (file.size > MAX_BYTES) throw new CodedError("file.too-big", details);
  const buffer = await file.arrayBuffer().catch((error) => {
    throw new CodedError("file.unreadable", { ...details, cause: error.name });
  });
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(buffer);
  } catch {
    throw new CodedError("file.not-unicode", details);
  }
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
