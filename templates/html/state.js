// What has happened at the table, kept in the browser's storage. Scenes go by number.
const episode = JSON.parse(document.getElementById("episode").textContent);

const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

function freshState() {
  return {
    here: 1, // where the crew is, which need not be the scene that the GM is reading
    view: "glance",
    found: [],
    known: [], // revelations settled without their clues
    clock: 0,
    trackers: episode.trackers.map((tracker) => tracker.start),
    rolls: [], // newest first
    showing: 0, // the handout on show, so that a reload in front of the players gives nothing away
    theme: "",
  };
}

// Storage may be refused, or hold anything: take from it only what makes sense for this episode.
function loadState() {
  let saved = {};
  try {
    saved = JSON.parse(localStorage.getItem(episode.key)) ?? {};
  } catch {
    return freshState();
  }
  const fresh = freshState();
  const list = (value) => (Array.isArray(value) ? value : []);
  const within = (value, least, most, otherwise) => (Number.isInteger(value) ? clamp(value, least, most) : otherwise);
  return {
    here: within(saved.here, 1, episode.scenes.length, fresh.here),
    view: typeof saved.view === "string" ? saved.view : fresh.view,
    found: episode.clues.map((clue) => clue.id).filter((id) => list(saved.found).includes(id)),
    known: episode.revelations.filter((id) => list(saved.known).includes(id)),
    clock: within(saved.clock, 0, episode.clock, 0),
    trackers: episode.trackers.map((t, n) => within(list(saved.trackers)[n], t.least, t.most, t.start)),
    rolls: list(saved.rolls).filter((roll) => episode.dice[roll?.button] && Array.isArray(roll.faces)),
    showing: within(saved.showing, 0, episode.handouts, 0),
    theme: ["light", "dark"].includes(saved.theme) ? saved.theme : "",
  };
}

function saveState(state) {
  try {
    localStorage.setItem(episode.key, JSON.stringify(state));
    return true;
  } catch {
    return false;
  }
}
