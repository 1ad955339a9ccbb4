/**
 * A language or a PDF: what the reader can choose to keep. `pack` holds most of its files in one.
 * @typedef {{files: string[], pack?: string}} OfflinePart
 * @typedef {{digests: Record<string, string>, parts: Record<string, OfflinePart>, live?: boolean}} Release
 * @typedef {{cause: "network" | "host" | "stale" | "storage", file: string, status?: number}} OfflineFault
 * @typedef {{want?: string[], drop?: string[], again?: boolean}} OfflineOrder
 * @typedef {{parts: Record<string, {wanted: boolean, share: number}>, fault: OfflineFault | null}} OfflineState
 */

/**
 * The files that a device keeps, for the service worker. Each is kept under its digest, and only if
 * it has that digest. So versions never mix, an update fetches what changed, and saving goes on
 * from where it stopped. The cache is the only state.
 * @param {string} root the site's address
 * @param {Release} release
 */
export function offlineCopy(root, { digests, parts, live }) {
  // Several copies of the site may share one host.
  const family = `rulebook ${root} `;
  const CACHE = `${family}files`;
  const AT_ONCE = 6;
  const PAUSES_MS = [0, 500, 2000];
  const STALLED_MS = 20_000;
  const REST_MS = 10_000;
  /** @type {Record<string, string>} */
  const TYPES = {
    html: "text/html; charset=utf-8",
    js: "text/javascript; charset=utf-8",
    css: "text/css; charset=utf-8",
  };

  /** @param {string} file */
  const address = (file) => root + file.split("/").map(encodeURIComponent).join("/");
  /** @param {string} file */
  const key = (file) => `${address(file)}?v=${digests[file]}`;
  /** Present if the part is wanted; it reads "whole" once all of it has been here. @param {string} part */
  const mark = (part) => `${address(part)}?wanted`;
  /** @param {number} ms */
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  // Opened anew each time: a cache that was cleared would swallow files unseen.
  const open = () => caches.open(CACHE);
  const held = async () => new Set((await (await open()).keys()).map((it) => it.url));
  /** @param {Set<string>} have */
  const wanted = (have) => Object.keys(parts).filter((it) => have.has(mark(it)));
  /** @param {string} part @param {Set<string>} [have] */
  const missing = async (part, have) => {
    const here = have ?? (await held());
    return parts[part].files.filter((it) => !here.has(key(it)));
  };
  /** @param {string} file */
  const kept = (file) => caches.match(key(file), { cacheName: CACHE }).catch(() => undefined);

  /** @param {string} file @param {Blob} body @returns {Promise<boolean>} false if it is not this version's */
  async function keep(file, body) {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
    if (
      !Array.from(digest, (it) => it.toString(16).padStart(2, "0"))
        .join("")
        .startsWith(digests[file])
    )
      return false;
    // A new response has no address: a redirected page would be refused, and a worker would lose its query.
    const headers = { "Content-Type": TYPES[file.split(".").pop() ?? ""] ?? body.type };
    await (await open()).put(key(file), new Response(body, { headers }));
    return true;
  }

  /** A slow answer is waited for, but not one that has stopped. @param {string} url @param {RequestCache} cache */
  async function download(url, cache) {
    const stop = new AbortController();
    const watch = () => setTimeout(() => stop.abort(), STALLED_MS);
    let timer = watch();
    try {
      const response = await fetch(url, { cache, signal: stop.signal });
      const reader = response.body?.getReader();
      const chunks = [];
      for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
        chunks.push(read.value);
        clearTimeout(timer);
        timer = watch();
      }
      return {
        status: response.status,
        body: new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" }),
      };
    } catch {
      return null;
    } finally {
      clearTimeout(timer);
    }
  }

  /** See publish/pack.py. A pack that fails costs nothing: its files also come one by one. @param {string} part */
  async function unpack(part) {
    const { pack } = parts[part];
    const got = pack && (await download(address(pack), "default"));
    /** @type {{pieces?: string[], files?: Record<string, number[]>}} */
    const { pieces = [], files = {} } = got
      ? await new Response(got.body).json().catch(() => ({}))
      : {};
    for (const file of (await missing(part)).filter((it) => it in files)) {
      const text = files[file].map((start, at, runs) =>
        at % 2 ? "" : pieces.slice(start, start + runs[at + 1]).join(""),
      );
      await keep(file, new Blob([text.join("")]));
    }
  }

  /** @param {string} file @param {boolean} retry @returns {Promise<OfflineFault | null>} */
  async function fetchOne(file, retry) {
    // At first the browser's own cache will do. A retry goes round it, and round the host's.
    const got = await (retry ? download(key(file), "reload") : download(address(file), "default"));
    if (!got) return { cause: "network", file };
    if (got.status !== 200) return { cause: "host", file, status: got.status };
    return (await keep(file, got.body)) ? null : { cause: "stale", file };
  }

  /** @param {string} part @returns {Promise<OfflineFault | null>} */
  async function fill(part) {
    // The pack weighs less than half of its files.
    let packed = (await missing(part)).length > parts[part].files.length / 2;
    if (packed) await unpack(part);
    /** @type {OfflineFault[]} */
    let faults = [];
    for (const wait of PAUSES_MS) {
      const waiting = await missing(part);
      if (!waiting.length) return null;
      await pause(wait);
      faults = [];
      const lane = async () => {
        for (let file = waiting.pop(); file; file = waiting.pop()) {
          const fault = await fetchOne(file, wait > 0);
          if (fault) faults.push(fault);
          if (fault?.cause === "network") return;
        }
      };
      await Promise.all(Array.from({ length: AT_ONCE }, lane));
      // Some hosts alter every page that they serve.
      if (wait && !packed && faults.some((it) => it.cause === "stale"))
        await unpack(part).then(() => (packed = true));
    }
    const left = await missing(part);
    return faults.find((it) => left.includes(it.file)) ?? null;
  }

  /** @type {OfflineFault | null} */
  let fault = null;
  let failedAt = 0;
  /** @type {Promise<void> | null} */
  let saving = null;

  async function saveWanted() {
    const faults = [];
    try {
      // A Set's loop also meets what is added on the way.
      const queue = new Set(wanted(await held()));
      for (const part of queue) {
        faults.push(await fill(part));
        const have = await held();
        if (have.has(mark(part)) && !(await missing(part, have)).length)
          await (await open()).put(mark(part), new Response("whole"));
        for (const other of wanted(have)) queue.add(other);
      }
    } catch {
      faults.unshift(/** @type {OfflineFault} */ ({ cause: "storage", file: "" }));
    }
    fault = faults.find(Boolean) ?? null;
    failedAt = fault ? Date.now() : 0;
  }

  /** Removes other versions' files, and those of parts that are not wanted. */
  async function prune() {
    const [cache, have] = [await open(), await held()];
    const inParts = new Set(Object.values(parts).flatMap((it) => it.files));
    const files = [
      ...wanted(have).flatMap((it) => parts[it].files),
      ...Object.keys(digests).filter((it) => !inParts.has(it)),
    ];
    const useful = new Set([...files.map(key), ...Object.keys(parts).map(mark)]);
    await Promise.all([...have].filter((it) => !useful.has(it)).map((it) => cache.delete(it)));
  }

  /** @param {OfflineOrder} order @param {MessagePort} port */
  async function carryOut({ want = [], drop = [], again }, port) {
    try {
      const cache = await open();
      for (const part of want)
        if (part in parts && !(await cache.match(mark(part))))
          await cache.put(mark(part), new Response(""));
      for (const part of drop) await cache.delete(mark(part));
      if (drop.length) await prune();
      if (again) [fault, failedAt] = [null, 0];
      const have = await held();
      /** @type {OfflineState} */
      const state = { parts: {}, fault };
      for (const [part, { files }] of Object.entries(parts)) {
        state.parts[part] = {
          wanted: have.has(mark(part)),
          share: 1 - (await missing(part, have)).length / files.length,
        };
      }
      port.postMessage(state);
      const lacking = wanted(have).some((it) => state.parts[it].share < 1);
      if (lacking && Date.now() - failedAt > REST_MS)
        await (saving ??= saveWanted().finally(() => (saving = null)));
    } catch {
      port.postMessage({ parts: {}, fault: { cause: "storage", file: "" } });
    }
  }

  /** Release 1 kept every language, under plain addresses, in a cache for each version. */
  async function inherit() {
    for (const name of (await caches.keys()).filter(
      (it) => it.startsWith(family) && it !== CACHE,
    )) {
      const old = await caches.open(name);
      for (const [part, { files }] of Object.entries(parts)) {
        if (!(await old.match(address(`${part}/index.html`), { ignoreVary: true }))) continue;
        await (await open()).put(mark(part), new Response("whole"));
        for (const file of files) {
          const copy = await old.match(address(file), { ignoreVary: true });
          if (copy) await keep(file, await copy.blob());
        }
      }
    }
  }

  /** An update must not replace a whole copy with a broken one. If it fails, the next visit goes on with it. */
  async function prepare() {
    await inherit();
    for (const part of live ? [] : wanted(await held())) {
      if ((await (await (await open()).match(mark(part)))?.text()) !== "whole") continue;
      const failed = await fill(part);
      if (failed) throw new Error(`${failed.file}: ${failed.cause}`);
    }
  }

  async function dropOld() {
    const old = (await caches.keys()).filter((it) => it.startsWith(family) && it !== CACHE);
    await Promise.all(old.map((it) => caches.delete(it)));
    await prune();
  }

  /** A PDF that the reader has opened counts as chosen. @param {string} file @param {Response} response */
  async function keepInPassing(file, response) {
    if ((await keep(file, await response.blob())) && file in parts)
      await (await open()).put(mark(file), new Response("whole"));
  }

  return {
    address,
    kept,
    keepInPassing,
    carryOut,
    prepare,
    dropOld,
    chosen: async () => wanted(await held()),
  };
}
