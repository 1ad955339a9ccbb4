/** @type {Record<string, string>} */
let strings = {};
let language = "en";

/** CLDR's rule, and its categories in the order in which counting from 1 meets them. @param {string} lang */
function pluralRule(lang) {
  let rule;
  try {
    rule = new Intl.PluralRules([lang.replace("_", "-"), "en"]);
  } catch {
    rule = new Intl.PluralRules("en");
  }
  const counts = Array.from({ length: 101 }, (_, index) => (index + 1) % 101);
  return { rule, categories: [...new Set(counts.map((count) => rule.select(count)))] };
}
/** @type {Record<string, ReturnType<typeof pluralRule>>} */
const rules = {};

/** What any string may quote of the rules. @type {Record<string, unknown>} */
let facts = {};
const CHOICE = /\{(\w+)\?((?:[^|{}]|\{[^{}]*\})*)\|((?:[^|{}]|\{[^{}]*\})*)\}/g;

/** @param {Record<string, string>} all @param {string} lang */
function load(all, lang) {
  [strings, language, facts] = [all, lang, {}];
  for (const [key, fact] of Object.entries(all))
    if (key.startsWith("fact.")) facts[key.slice(5)] = fact;
}

/** From now on the strings quote these, as when a page follows the table's own rules. @param {Record<string, unknown>} others */
function quote(others) {
  Object.assign(facts, others);
}

/** @param {number} count @param {string[]} forms */
function plural(count, forms) {
  const of = (/** @type {string} */ lang) => (rules[lang] ??= pluralRule(lang));
  const own = of(language);
  const { rule, categories } =
    own.categories.length === forms.length ? own : of(forms.length < 3 ? "en" : "ru");
  return forms[categories.indexOf(rule.select(count))] ?? forms[forms.length - 1];
}

/** Plain text: never put it in innerHTML. @param {string} key @param {Record<string, unknown>} [given] */
function say(key, given = {}) {
  if (!Object.hasOwn(strings, key)) throw new Error(`no string ${key} on this page`);
  const args = { ...facts, ...given };
  const chosen = strings[key].replace(CHOICE, (_, name, yes, no) => (args[name] ? yes : no));
  return chosen.replace(/\{(\w+)((?:\|[^|{}]*)*)\}/g, (_, name, forms) => {
    if (!(name in args)) throw new Error(`the string ${key} needs ${name}`);
    return forms
      ? plural(Math.abs(Number(args[name])), forms.slice(1).split("|"))
      : String(args[name]);
  });
}

/** "a, b and c". @param {unknown[]} items @param {"and" | "or"} [joint] */
function listing(items, joint = "and") {
  if (items.length < 2) return items.join("");
  return say(`site.${joint}`, { first: items.slice(0, -1).join(", "), last: items.at(-1) });
}

/** The page's strings: the twin of words.py. A widget lists the keys it needs in `strings=[…]`. */
export const Words = { load, say, listing, quote };
