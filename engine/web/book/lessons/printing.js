// A printed lesson shows every step, as it does for a reader with no JavaScript.

addEventListener("beforeprint", () => {
  const stills = document.querySelector(".lesson + noscript");
  if (!stills || document.querySelector(".lesson-stills")) return;
  // With scripts on, the browser keeps our markup there as text.
  stills.insertAdjacentHTML("afterend", stills.textContent ?? "");
});

addEventListener("afterprint", () => document.querySelector(".lesson-stills")?.remove());
