// What the GM's clicks and keys do.
const ROLLS_KEPT = 7;
let state = loadState();
let beforeHandout = null; // the focus and the scroll position to go back to

function change(changes) {
  state = { ...state, ...changes };
  one("#unsaved").hidden = saveState(state);
  draw(state);
}

const toggled = (list, item, on) => [...list.filter((other) => other !== item), ...(on ? [item] : [])];
const closeDialogues = () => all("dialog[open]").forEach((dialogue) => dialogue.close());

function look(view) {
  const target = document.getElementById(view);
  if (!target) return;
  change({ view });
  target.focus({ preventScroll: true });
  // Keep the map in view too, unless that would leave little room for the page.
  scrollTo(0, 0);
  if (target.getBoundingClientRect().top > innerHeight * 0.5) target.scrollIntoView();
}

function go(view) {
  if (location.hash !== `#${view}`) history.pushState(null, "", `#${view}`);
  look(view);
}

function advise(parts) {
  for (const part of all("[data-advice]")) part.hidden = !parts.includes(part.dataset.advice);
  if (!one("#stuck").open) one("#stuck").showModal();
  one("#stuck [data-advice]:not([hidden]) button")?.focus();
}

function setTracker(control, value) {
  const index = Number(control.closest("[data-tracker]").dataset.tracker);
  const { least, most } = episode.trackers[index];
  const kept = (old) => (Number.isFinite(value(old)) ? clamp(Math.round(value(old)), least, most) : old);
  change({ trackers: state.trackers.map((old, n) => (n === index ? kept(old) : old)) });
}

const actions = {
  stuck: () => advise(advice(state)),
  fallback: (revelation) => advise([`fallback-${revelation}`]),
  found(id) {
    closeDialogues();
    const { scene } = episode.clues.find((clue) => clue.id === id);
    change({ found: toggled(state.found, id, true), here: scene });
    go(`scene-${scene}`);
  },
  known(revelation) {
    closeDialogues();
    change({ known: toggled(state.known, revelation, true) });
  },
  clock: (by) => change({ clock: clamp(state.clock + Number(by), 0, episode.clock) }),
  track: (by, button) => setTracker(button, (old) => old + Number(by)),
  roll(button) {
    if (!episode.dice[button]) return;
    const roll = { button: Number(button), faces: rollDice(episode.dice[button]) };
    change({ rolls: [roll, ...state.rolls].slice(0, ROLLS_KEPT) });
  },
  show(number) {
    closeDialogues();
    beforeHandout = { focus: document.activeElement, top: scrollY };
    change({ showing: Number(number) });
    scrollTo(0, 0);
    one("#stage").focus();
    // Where full screen is refused, the handout still fills the window.
    document.documentElement.requestFullscreen?.().catch(() => {});
  },
  "put-away"() {
    if (document.fullscreenElement) document.exitFullscreen();
    change({ showing: 0 });
    beforeHandout?.focus.focus({ preventScroll: true });
    scrollTo(0, beforeHandout?.top ?? 0);
  },
  theme() {
    const dark = state.theme ? state.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    change({ theme: dark ? "light" : "dark" });
  },
  close: closeDialogues,
  "ask-reset": () => one("#reset").showModal(),
  reset() {
    closeDialogues();
    change({ ...freshState(), theme: state.theme });
    go("glance");
  },
};

addEventListener("click", (event) => {
  const control = event.target.closest("[data-do], [data-move], a[href^='#']");
  if (!control) return;
  event.preventDefault();
  if (control.dataset.move) change({ here: Number(control.dataset.move) });
  if (control.dataset.do) actions[control.dataset.do](control.dataset.value, control);
  else go(control.hash?.slice(1) ?? state.view);
});

addEventListener("change", ({ target }) => {
  const { clue, known } = target.dataset;
  if (clue) change({ found: toggled(state.found, clue, target.checked) });
  else if (known) change({ known: toggled(state.known, known, target.checked) });
  else if (target.type === "number") setTracker(target, () => target.valueAsNumber);
});

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (state.showing) {
    if (event.key === "Escape") actions["put-away"]();
    return;
  }
  if (one("dialog[open]") || event.target.type === "number") return;
  const key = event.key.toLowerCase();
  if (episode.scenes[Number(key) - 1]) {
    change({ here: Number(key) });
    go(`scene-${key}`);
  } else if (key === "g") go("glance");
  else if (key === "s") actions.stuck();
  else if (key === "c") actions.clock(1);
  else if (key === "r") actions.roll(state.rolls[0]?.button ?? 0);
});

addEventListener("resize", () => drawMap(state));
addEventListener("popstate", () => look(location.hash.slice(1) || "glance"));

// Another window on the same episode shares the play, but keeps its own page in view.
addEventListener("storage", ({ key }) => {
  if (key !== episode.key) return;
  state = { ...loadState(), view: state.view, showing: state.showing };
  draw(state);
});

change(document.getElementById(location.hash.slice(1)) ? { view: location.hash.slice(1) } : {});
