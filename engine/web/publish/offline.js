/** @import { OfflineOrder, OfflineState } from "./offline-copy.js" */

// Makes a served site installable and keeps the reader's language for use with no network.
// On a page with [data-offline] lines it shows what the worker finds in its cache.
function start() {
  const script = document.currentScript;
  if (!(script instanceof HTMLScriptElement)) return;
  const lines = [...document.querySelectorAll("[data-offline]")];
  /** @param {...(string | undefined)} states */
  const show = (...states) => {
    // A host's own page may lack a line for each cause.
    const known = states.map(
      (state) =>
        state &&
        (lines.some((it) => it.getAttribute("data-offline") === state) ? state : "unavailable"),
    );
    for (const line of lines)
      line.toggleAttribute("hidden", !known.includes(line.getAttribute("data-offline") ?? "?"));
  };
  if (location.protocol === "file:") return show("folder");
  if (!("serviceWorker" in navigator)) return show("unavailable");

  const root = new URL("../../../", script.src).href;
  // Only the page at the root lists the languages. There the phone's own is the best guess.
  const offered = script.dataset.languages?.split(" ") ?? [];
  const spoken = navigator.languages.map((it) => it.toLowerCase().split("-")[0]);
  const language =
    spoken.find((it) => offered.includes(it)) ?? script.src.slice(root.length).split("/")[0];
  const CHOOSING_MS = 4000;
  const POLL_MS = 700;

  document.head.append(
    Object.assign(document.createElement("link"), {
      rel: "manifest",
      href: `${root}${language}/manifest.webmanifest`,
    }),
  );

  const workers = navigator.serviceWorker;
  // A new version shows at once, unless the reader has begun something or `rulebook serve` sees to it.
  let replaceable = workers.controller !== null;
  for (const event of ["pointerdown", "keydown", "wheel"])
    addEventListener(event, () => (replaceable = false), { passive: true });
  workers.addEventListener("controllerchange", () =>
    replaceable && !document.querySelector("[data-live]") ? location.reload() : refresh(),
  );

  /** @type {string | undefined} why there is no worker */
  let refused;

  async function register() {
    try {
      const registration = await workers.register(`${root}service-worker.js`);
      refused = undefined;
      const follow = () =>
        registration.installing?.addEventListener("statechange", function () {
          if (this.state === "redundant" && !registration.active) refused = "storage";
          document
            .querySelector("[data-offline-behind]")
            ?.toggleAttribute("hidden", !(this.state === "redundant" && registration.active));
        });
      follow();
      registration.onupdatefound = follow;
      if (registration.active) await registration.update();
    } catch (error) {
      // A script that could not be fetched gives a TypeError.
      refused = error instanceof TypeError ? "network" : "unavailable";
    }
  }

  /** @param {OfflineOrder} order @returns {Promise<OfflineState | null>} null if no worker answers */
  async function ask(order) {
    const registration = await workers.getRegistration(root).catch(() => null);
    // A new worker takes over only once the old one is idle, so that one is left alone.
    const worker = registration?.waiting ?? registration?.active;
    if (worker?.scriptURL !== `${root}service-worker.js`) return null;
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ ...order, want: [language, ...(order.want ?? [])] }, [port2]);
    return new Promise((done) => {
      port1.onmessage = ({ data }) => done(data);
      setTimeout(done, 5000, null);
    });
  }

  /** @param {OfflineState} state */
  function draw({ parts, fault }) {
    const share = parts[language]?.share ?? 0;
    const failed =
      fault && (share < 1 || Object.values(parts).some((it) => it.wanted && it.share < 1))
        ? fault
        : null;
    show(share === 1 ? "saved" : failed ? undefined : "saving", failed?.cause);
    document.querySelector("[data-offline] progress")?.setAttribute("value", String(share));
    for (const [name, text] of Object.entries({ file: failed?.file, status: failed?.status })) {
      for (const gap of document.querySelectorAll(`[data-fault=${name}]`))
        if (gap.textContent !== String(text ?? "")) gap.textContent = String(text ?? "");
    }
    for (const box of document.querySelectorAll("input[data-keep]")) {
      if (!(box instanceof HTMLInputElement)) continue;
      const part = parts[box.value];
      box.checked = Boolean(part?.wanted);
      box.dataset.keep = !part
        ? "absent"
        : !part.wanted
          ? "no"
          : part.share === 1
            ? "saved"
            : failed
              ? "failed"
              : "saving";
    }
    for (const group of document.querySelectorAll("[data-keep-group]"))
      group.toggleAttribute("hidden", !group.querySelector("[data-keep]:not([data-keep=absent])"));
  }

  let asked = 0;
  /** @param {OfflineOrder} [order] */
  async function refresh(order = {}) {
    if (offered.length && performance.now() < CHOOSING_MS) return;
    const turn = ++asked;
    const state = await ask(order);
    // An older answer would undo a tick made since.
    if (turn !== asked) return;
    if (state) draw(state);
    else show(refused ?? "saving");
  }

  const again = () => register().then(() => refresh({ again: true }));
  addEventListener("online", again);
  addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest("[data-offline] button") && again(),
  );
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && "keep" in target.dataset)
      refresh({ [target.checked ? "want" : "drop"]: [target.value], again: true });
  });

  show("saving");
  addEventListener("load", async () => {
    register().then(() => refresh());
    // Asking again also wakes a worker that the browser has stopped half-way.
    for (
      let wait = lines.length ? POLL_MS : CHOOSING_MS;
      ;
      wait = lines.length ? wait : Math.min(2 * wait, 60_000)
    ) {
      await new Promise((done) => setTimeout(done, wait));
      if (document.hidden) continue;
      if (!(await workers.getRegistration(root).catch(() => null))) await register();
      await refresh();
    }
  });
}

start();
