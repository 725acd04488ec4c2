// Questions about the state of play. Nothing here touches the page.
const CLUES_TO_SECURE = 2; // one clue can be misread
const ROUTE_COST = { "": 1, taxed: 1.5, closed: 100 };

const cluesFound = (state, revelation) =>
  episode.clues.filter((clue) => clue.revelation === revelation && state.found.includes(clue.id)).length;

const cluesLeft = (state) => episode.clues.filter((clue) => !state.found.includes(clue.id));

const isSecure = (state, revelation) =>
  state.known.includes(revelation) || cluesFound(state, revelation) >= CLUES_TO_SECURE;

// For each scene that the crew can reach: what the cheapest way costs, and the first scene along it.
function routesFrom(start) {
  const routes = new Map([[start, { cost: 0, first: null }]]);
  const waiting = [start];
  for (const scene of waiting) {
    const from = routes.get(scene);
    for (const lead of episode.scenes[scene - 1].leads) {
      const cost = from.cost + ROUTE_COST[lead.toll];
      if (cost < (routes.get(lead.to)?.cost ?? Infinity)) {
        routes.set(lead.to, { cost, first: from.first ?? lead.to });
        waiting.push(lead.to);
      }
    }
  }
  return routes;
}

// The parts of the "They're stuck" dialogue to show. The best clue is the nearest one to a revelation
// that is not yet secure; between equals, the one to the revelation with the fewest clues found.
function advice(state) {
  const routes = routesFrom(state.here);
  const leadTo = (scene) => (routes.get(scene)?.first ? [`lead-${state.here}-${routes.get(scene).first}`] : []);
  const open = episode.revelations
    .filter((revelation) => !isSecure(state, revelation))
    .sort((a, b) => cluesFound(state, a) - cluesFound(state, b));
  if (!open.length) return ["secure", ...leadTo(episode.scenes.length)];

  const cost = (clue) => routes.get(clue.scene).cost;
  const [best] = cluesLeft(state)
    .filter((clue) => open.includes(clue.revelation) && routes.has(clue.scene))
    .sort((a, b) => cost(a) - cost(b) || open.indexOf(a.revelation) - open.indexOf(b.revelation));
  return best ? [...leadTo(best.scene), `clue-${best.id}`] : ["out-of-reach", `fallback-${open[0]}`];
}

function rollDice({ count, sides }) {
  const die = (faces) => 1 + Math.floor(Math.random() * faces);
  return Array.from({ length: count }, () => (sides === "F" ? die(3) - 2 : die(sides)));
}

const totalOf = (roll) => roll.faces.reduce((sum, face) => sum + face, episode.dice[roll.button].bonus);
