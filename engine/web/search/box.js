// Material searches on key presses only, which misses pasted and dictated words.
document.querySelector(".md-search__input")?.addEventListener("input", (event) => {
  event.target?.dispatchEvent(new Event("keyup"));
});
