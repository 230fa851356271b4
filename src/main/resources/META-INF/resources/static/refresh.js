// A form that brings its choices up to date must not undo what the user does meanwhile.

let outdated = false;
document.addEventListener("change", () => (outdated = true), { capture: true });
document.addEventListener("htmx:beforeRequest", () => (outdated = false));

// The change has queued another request, whose answer takes it in.
document.addEventListener("htmx:beforeSwap", (event) => {
  event.detail.shouldSwap &&= !outdated;
});

// Replacing a control swallows a click that has begun on it, and closes its open list.
document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const choices = (part) =>
    [...part.querySelectorAll("input, select")]
      .map((control) => JSON.stringify([control.name, control.value, control.checked, control.textContent]))
      .join();
  const shown = choices(detail.target);
  detail.shouldSwap = !shown || shown !== choices(detail.fragment);
});
