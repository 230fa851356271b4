// What a reader would see as broken, one line for each fault.
() => {
  const faults = [];
  const shown = (selector, root = document) => [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const report = (fault, element) => faults.push(`${fault}: ${element.textContent.trim().slice(0, 80)}`);

  if (document.documentElement.scrollWidth > innerWidth) {
    faults.push(`the page is ${document.documentElement.scrollWidth} pixels wide`);
  }

  for (const element of shown("th, td, button, .button, label, h1, h2, h3, p, dd, .card:not(.scroll)")) {
    const shortened = () => getComputedStyle(element).textOverflow === "ellipsis" || element.querySelector(".menu[open]");
    if (element.scrollWidth > element.clientWidth + 2 && element.clientWidth > 1 && !shortened()) {
      report("spills out of its box", element);
    }
  }

  for (const cell of shown("tbody :is(th, td)").filter((each) => !each.querySelector(".visually-hidden, form"))) {
    if (cell.clientWidth < 7 * parseFloat(getComputedStyle(cell).fontSize) && cell.textContent.trim().length > 40) {
      report("squeezed", cell);
    }
  }

  for (const chart of shown(".chart svg")) {
    const frame = chart.getBoundingClientRect();
    const labels = shown("text", chart).map((text) => ({ text, box: text.getBoundingClientRect() })).filter(({ box }) => box.width > 0);
    for (const { text, box } of labels) {
      if (Math.max(frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom) > 2) {
        report("clipped in a chart", text);
      }
    }
    // The boxes of slanted labels overlap where their letters do not.
    const square = labels.filter(({ text }) => Math.abs(text.getCTM().a * text.getCTM().b) < 0.01);
    square.forEach(({ text, box }, index) => {
      const covers = ({ box: other }) => Math.min(box.right - other.left, other.right - box.left, box.bottom - other.top, other.bottom - box.top) > 5;
      if (square.slice(0, index).some(covers)) {
        report("on top of another label", text);
      }
    });
  }
  return faults;
}
