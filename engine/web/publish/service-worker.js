import { offlineCopy } from "./offline-copy.js";

/** @import { Release } from "./offline-copy.js" */

/**
 * The service worker. The build puts it at the site's root, followed by a call with its files.
 * @param {Release} release `live` is set by `rulebook serve`, whose pages may change at any moment.
 */
function keepOffline(release) {
  const { digests, live } = release;
  // The DOM's types, which the other scripts need, rule out a worker's.
  const worker = /** @type {any} */ (self);
  const root = /** @type {string} */ (worker.registration.scope);
  const copy = offlineCopy(root, release);
  const BLANK_SHEET =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 210 297"><path d="M0 0h210v297H0z" fill="#fff"/><path d="M30 50h90M30 90h150M30 120h150M30 150h150M30 180h110" stroke="#ddd" stroke-width="10"/></svg>';

  /** True, and this worker is gone, if something else now answers at our address. An error is no answer. */
  async function retireIfReplaced() {
    try {
      const script = await fetch(`${root}service-worker.js`, { cache: "no-cache" });
      if (script.status >= 500 || (await script.text()).includes("keepOffline(")) return false;
      const front = await fetch(root, { cache: "no-cache" });
      if (!front.ok || (await front.text()).includes('name="generator" content="rulebook'))
        return false;
    } catch {
      return false;
    }
    await worker.registration.unregister();
    return true;
  }

  /** The page does not wait long for that answer, and is loaded again if it comes late. @param {any} event */
  async function replaced(event) {
    const gone = retireIfReplaced();
    // Only this machine answers at once.
    const patience = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname) ? 400 : 0;
    const soon = await Promise.race([
      gone,
      new Promise((done) => setTimeout(done, patience, null)),
    ]);
    const reload = async () =>
      (await worker.clients.get(event.resultingClientId))?.navigate(event.request.url);
    if (soon === null) event.waitUntil(gone.then((yes) => yes && reload()).catch(() => {}));
    return soon;
  }

  /** A page of ours that stands in at any address. @param {string} file @param {number} status */
  async function notice(file, status) {
    const page = await (await copy.kept(file))?.text();
    if (!page) return Response.error();
    const chosen = await copy.chosen();
    const shown = page.replace(/ data-language="([^"]+)"/g, (found, part) =>
      chosen.includes(part) ? found : " hidden",
    );
    return new Response(shown.replace("<head>", `<head><base href="${root}">`), {
      status,
      headers: { "Content-Type": "text/html; charset=utf-8" },
    });
  }

  /** @param {any} event @param {string} path from the site's root */
  async function answer(event, path) {
    const request = /** @type {Request} */ (event.request);
    const isPage = request.mode === "navigate";
    if (isPage) {
      if (live) event.waitUntil(retireIfReplaced());
      if (!live && (await replaced(event))) return fetch(request);
      if (Object.hasOwn(digests, `${path}/index.html`))
        return Response.redirect(`${copy.address(path)}/${new URL(request.url).search}`);
    }
    // Some hosts drop ".html" from addresses.
    const file = [path, `${path}index.html`, `${path}.html`].find((it) =>
      Object.hasOwn(digests, it),
    );
    const kept = file && (await copy.kept(file));
    if (kept && !live) return kept;
    const response = await fetch(request).catch(() => null);
    if (response) {
      if (file && !(kept && digests[file]) && response.status === 200)
        event.waitUntil(copy.keepInPassing(file, response.clone()));
      return response;
    }
    if (kept) return kept;
    if (isPage)
      return file || /\.(pdf|zip)$/.test(path)
        ? notice("not-saved.html", 503)
        : notice("404.html", 404);
    return path.includes("/handouts/") && path.endsWith(".png")
      ? new Response(BLANK_SHEET, { headers: { "Content-Type": "image/svg+xml" } })
      : Response.error();
  }

  worker.oninstall = (/** @type {any} */ event) =>
    event.waitUntil(copy.prepare().then(() => worker.skipWaiting()));
  worker.onactivate = (/** @type {any} */ event) =>
    event.waitUntil(copy.dropOld().then(() => worker.clients.claim()));
  worker.onmessage = (/** @type {any} */ event) => {
    // If it still waits, the old worker was woken as it stopped, and must be told again.
    worker.skipWaiting();
    event.waitUntil(copy.carryOut(event.data, event.ports[0]));
  };
  worker.onfetch = (/** @type {any} */ event) => {
    const { url, method } = event.request;
    // Hidden names are no part of the site: `rulebook serve` gives its news from one.
    if (method !== "GET" || !url.startsWith(root) || url.startsWith(`${root}.`)) return;
    event.respondWith(
      answer(event, decodeURIComponent(url.slice(root.length).replace(/[?#].*/, ""))),
    );
  };
}

Object.assign(self, { keepOffline });
