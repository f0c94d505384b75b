// Chooses each usable entry of the command search in turn, and lists those after which no control of
// that name has the focus, in sight. The last press is held back, so the entries stay the same.
async () => {
  const until = async (test) => {
    for (let waits = 0; waits < 1000 && !test(); waits++) await new Promise((resume) => setTimeout(resume, 4));
    return test();
  };
  const label = (row) => [...row.querySelectorAll("span, small")].map((part) => part.textContent).join(" @ ");
  const rows = async (typed) => {
    document.querySelector("dialog[open] .dialog-heading button")?.click();
    await null;
    document.activeElement.blur();
    document.dispatchEvent(new KeyboardEvent("keydown", { key: "k", ctrlKey: true }));
    document.activeElement.value = typed;
    await until(() => document.querySelector(".find [aria-busy=false] [role=option]"));
    return [...document.querySelectorAll(".find [role=option][aria-disabled=false]")];
  };

  let sought = "";
  let arrived = false;
  const isSought = (e) =>
    [e.ariaLabel, e.labels?.[0]?.textContent, e.textContent].some((name) => name?.startsWith(sought));
  const holdBack = (event) => {
    const control = event.target;
    const pressed = event.type === "run" || (event.type === "click" && !control.closest(".find, .dialog-heading"));
    if (pressed && isSought(control) && (control === document.activeElement || !control.checkVisibility())) {
      arrived ||= event.type === "run" || !!control.closest(".edit-bar");
      event.preventDefault();
      event.stopPropagation();
    }
  };
  for (const type of ["click", "run"]) addEventListener(type, holdBack, true);

  // The options of a list share its way, and so do the neighbour counts.
  const all = (await rows("")).map(label);
  const options = new Set([...document.querySelectorAll("option")].map((option) => option.textContent));
  const lost = [];
  let followed = 0;
  for (const wanted of all) {
    sought = wanted.split(" @ ")[0];
    if (/ [1-8]$/.test(sought) || options.has(sought)) continue;
    arrived = false;
    (await rows(sought)).find((row) => label(row) === wanted)?.click();
    const there = () => arrived || (isSought(document.activeElement) && document.activeElement.checkVisibility());
    if (!(await until(there))) lost.push(wanted);
    followed++;
  }
  return { followed, lost };
}
