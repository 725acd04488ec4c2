// Makes the page match the state. Text goes in as text, never as markup.
const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

function element(className, text) {
  return Object.assign(document.createElement("span"), { className, textContent: text });
}

function flag(target, name, value) {
  if (value) target.setAttribute(name, value);
  else target.removeAttribute(name);
}

function drawView(state) {
  const tool = ["clues", "table"].includes(state.view) ? state.view : "";
  const panel =
    document.getElementById(state.view)?.closest(".panel") ?? one(tool ? `#scene-${state.here}` : "#glance");
  flag(document.body, "data-tool", tool);
  flag(document.documentElement, "data-theme", state.theme);
  for (const other of all(".panel")) other.hidden = other !== panel;
  one("#map").hidden = !("withMap" in panel.dataset);
  for (const link of all("[data-here]")) link.hash = `scene-${state.here}`;
  for (const button of all("[data-away]")) button.hidden = Number(button.dataset.move) === state.here;

  const isOpen = (link) => ("here" in link.dataset ? panel.dataset.scene : link.hash === `#${panel.id}`);
  for (const link of all(".tabs a")) flag(link, "aria-current", isOpen(link) && "page");
  for (const link of all(".dock a")) {
    flag(link, "aria-current", (tool ? link.hash === `#${tool}` : isOpen(link)) && "page");
  }
  for (const node of all("#map a")) {
    flag(node, "aria-current", Number(node.dataset.move) === state.here && "location");
    node.classList.toggle("open", node.dataset.move === panel.dataset.scene);
  }
}

function drawClues(state) {
  for (const box of all("[data-clue]")) box.checked = state.found.includes(box.dataset.clue);
  for (const pip of all("[data-pip]")) pip.classList.toggle("found", state.found.includes(pip.dataset.pip));
  for (const row of all("[data-revelation]")) {
    const id = row.dataset.revelation;
    const standing = isSecure(state, id) ? "Secure" : cluesFound(state, id) ? "Hinted" : "Unknown";
    const left = cluesLeft(state).filter((clue) => clue.revelation === id);
    if (row.dataset.standing !== standing) one(".standing", row).textContent = standing;
    row.dataset.standing = standing;
    one("[data-known]", row).checked = state.known.includes(id);
    one(".remaining", row).hidden = !left.length;
    for (const link of all("[data-holds]", row)) {
      link.hidden = !left.some((clue) => clue.scene === Number(link.dataset.holds));
    }
  }
}

function drawClock(state) {
  all("#clock .segments span").forEach((segment, n) => segment.classList.toggle("struck", n < state.clock));
  all("#clock li").forEach((step, n) => step.classList.toggle("struck", n < state.clock));
  for (const step of all("[data-step]")) step.hidden = Number(step.dataset.step) !== state.clock;
  for (const button of all('[data-do="clock"]')) {
    const end = button.dataset.value > 0 ? episode.clock : 0;
    flag(button, "aria-disabled", state.clock === end && "true");
  }
}

function drawTrackers(state) {
  for (const row of all("[data-tracker]")) {
    const { least, most } = episode.trackers[row.dataset.tracker];
    const value = state.trackers[row.dataset.tracker];
    one("input", row).value = value;
    row.style.setProperty("--full", (value - least) / (most - least || 1));
  }
}

function drawDice(state) {
  if (!episode.dice.length) return;
  const [latest, ...earlier] = state.rolls;
  const isFate = (roll) => episode.dice[roll.button].sides === "F";
  const total = (roll) => (isFate(roll) || totalOf(roll) < 0 ? signed(totalOf(roll)) : `${totalOf(roll)}`);
  const parts = [];
  if (latest) {
    const { bonus, label } = episode.dice[latest.button];
    parts.push(...latest.faces.map((face) => element("die", isFate(latest) ? "−0+"[face + 1] : face)));
    if (bonus) parts.push(element("bonus", signed(bonus)));
    parts.push(element("quiet", "="), element("total", total(latest)), element("quiet", label));
  }
  const before = earlier.length ? `Before that: ${earlier.map(total).join(", ")}` : "";
  const shown = JSON.stringify(state.rolls);
  if (one("#rolled").dataset.shown === shown) return; // or a screen reader would announce it again
  one("#rolled").dataset.shown = shown;
  one("#rolled").replaceChildren(...parts);
  one("#earlier").textContent = before;
}

function drawStage(state) {
  one("#screen").hidden = state.showing > 0;
  one("#stage").hidden = !state.showing;
  for (const page of all("[data-handout]")) page.hidden = Number(page.dataset.handout) !== state.showing;
}

function draw(state) {
  for (const part of [drawView, drawClues, drawClock, drawTrackers, drawDice, drawStage, drawMap]) part(state);
}
