import { CodedError } from "../coded-error.js";
import { Words } from "../text/words.js";

/** A widget's state in the page's address, as `#v=1&name=value`. Its errors are in the strings "link". */
export const LinkState = {
  version: "1",

  /**
   * The last field must be one that the link cannot do without, so that any cut shows.
   * @param {Record<string, string | number | null>} fields null ones are left out; free text must be `escaped`
   */
  hash(fields) {
    const given = Object.entries({ v: LinkState.version, ...fields }).filter(
      ([, value]) => value !== null,
    );
    return `#${given.map((field) => field.join("=")).join("&")}`;
  },

  /** Half an emoji cannot be escaped, and a chat ends a link at a bracket. @param {string} text */
  escaped: (text) =>
    encodeURIComponent(text.replace(/\p{Cs}/gu, "")).replace(
      /[!'()*~]/g,
      (sign) => `%${sign.charCodeAt(0).toString(16)}`,
    ),

  /**
   * What follows the "#" of a link as a chat passes it on: amid words, with the sentence's punctuation
   * after it, or escaped once more. So the last value of a link must end in a letter or a digit.
   * @param {string} text
   */
  tail(text) {
    const from = /#\w+(=|%3D)/i.exec(text)?.index ?? text.indexOf("#");
    const [tail] = text.slice(from + 1).split(/\s/, 1);
    /** @param {string} escaped */
    const plain = (escaped) =>
      new URLSearchParams(`all=${escaped.replaceAll("&", "%26")}`).get("all") ?? "";
    const fields = (/^\w+%3D/i.test(tail) ? plain(tail) : tail).replaceAll("&amp;", "&").split("&");
    const last = [...plain(fields.pop() ?? "")];
    while (/[^\p{L}\p{N}=]/u.test(last.at(-1) ?? "0")) last.pop();
    return [...fields, last.join("").replace(/[%+]/g, encodeURIComponent)].join("&");
  },

  /** The fields of the link in a pasted text; null if it holds none. @param {string} text */
  pasted(text) {
    return /\S#\w+(=|%3D)|^\s*#(v$|v=|v%3D|\w+=\S*&)/i.test(text.slice(0, 2000))
      ? new URLSearchParams(LinkState.tail(text))
      : null;
  },

  /** Null when the hash holds no state: it is empty, or names a place on the page. @param {string} hash */
  read(hash) {
    const text = LinkState.tail(hash);
    if (!text || document.getElementById(text)) return null;
    const fields = new URLSearchParams(text);
    if (/^v$|^v=$|&[a-z]*$/.test(text)) throw new CodedError("link.cut");
    const version = LinkState.field(fields, "v");
    if (version === LinkState.version) return fields;
    if (/^[1-9]\d?$/.test(version)) throw new CodedError("link.newer");
    throw LinkState.bad("v", version);
  },

  /** @param {URLSearchParams} fields @param {string} name */
  field(fields, name) {
    const value = fields.get(name);
    if (value === null) throw new CodedError("link.missing", { name });
    return value;
  },

  /** @template {string | number} T @param {URLSearchParams} fields @param {string} name @param {T[]} options */
  choice(fields, name, options) {
    const value = LinkState.field(fields, name);
    const found = options.find((option) => String(option) === value);
    if (found !== undefined) return found;
    throw options.some((option) => String(option).startsWith(value))
      ? new CodedError("link.cut")
      : LinkState.bad(name, value);
  },

  /** @param {string} name @param {string} value */
  bad(name, value) {
    return new CodedError("link.value", { name, text: [...value].slice(0, 20).join("") });
  },

  /** Changes the address without adding to the browser's history. @param {string} hash */
  keep(hash) {
    try {
      history.replaceState(history.state, "", hash);
    } catch {
      // Safari refuses more than a hundred changes in half a minute; the next one catches up.
    }
  },

  /**
   * Opens the address now and whenever it changes.
   * @param {(fields: URLSearchParams) => void} open may throw a CodedError
   * @param {HTMLElement} alert where a damaged link is told
   * @param {string} home the hash that an address with none stands for
   */
  follow(open, alert, home) {
    const attempt = () => {
      try {
        const fields = LinkState.read(location.hash || home);
        if (fields) open(fields);
        alert.textContent = "";
      } catch (error) {
        if (!(error instanceof CodedError)) throw error;
        alert.textContent = Words.say("link.damaged", {
          cause: Words.say(error.key, error.details),
        });
      }
    };
    addEventListener("hashchange", attempt);
    attempt();
  },
};
