"""A script for tests of the judge's page."""

# The lowest edge of the ruling over every case.
LOWEST = """(hashes) => Math.max(...hashes.map((hash) => {
  history.replaceState(null, "", `#v=1&${hash}`);
  if (!location.hash.endsWith(hash)) throw new Error("the browser kept the old address");
  dispatchEvent(new Event("hashchange"));
  if (document.querySelector('[data-part="alert"]').textContent) throw new Error(hash);
  return document.querySelector('[data-part="ruling"]').getBoundingClientRect().bottom + scrollY;
}))"""
