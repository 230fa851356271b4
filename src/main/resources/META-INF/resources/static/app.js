// Small comforts for every page. Each page also works without them.

function showLocalTimes(root) {
  for (const time of root.querySelectorAll("time[datetime]")) {
    time.textContent = new Date(time.dateTime).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  }
}

showLocalTimes(document);
document.addEventListener("htmx:load", (event) => showLocalTimes(event.target));
document.documentElement.classList.add("scripted");

document.addEventListener("click", async (event) => {
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    menu.open = menu.contains(event.target);
  }
  const copy = event.target.closest("[data-copy]");
  if (copy) {
    const source = document.getElementById(copy.dataset.copy);
    source.select?.();
    // The clipboard is there only on HTTPS and localhost; elsewhere the text is left selected.
    await navigator.clipboard.writeText(source.value ?? source.textContent);
    copy.textContent = "Copied";
  }
});

// A page that follows a job stops asking once it is told to reload, or each further answer would start the reload anew.
document.addEventListener("htmx:afterRequest", (event) => {
  if (event.detail.xhr.getResponseHeader("HX-Refresh")) {
    document.addEventListener("htmx:beforeRequest", (next) => next.preventDefault());
  }
});

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) {
    event.preventDefault();
  }
});
