// Draws the map's arrows between the boxes, wherever the style sheet has put them.
const NARROWEST_COLUMN = 92; // pixels

function drawMap(state) {
  const map = one("#map");
  if (!map.clientWidth) return;
  const { columns, rows, arrows } = episode.map;
  const upright = map.clientWidth / columns < NARROWEST_COLUMN;
  map.classList.toggle("upright", upright);

  // Points are [along, across]: along the story, and across its branches.
  const turned = (pair) => (upright ? [pair[1], pair[0]] : pair);
  const [length, breadth] = turned([map.clientWidth, map.clientHeight]);
  const boxes = all("a", map).map((node) => ({
    centre: turned([node.offsetLeft, node.offsetTop]),
    half: turned([node.offsetWidth / 2 + 2, node.offsetHeight / 2 + 2]),
  }));
  const point = (along, across) => turned([along, across]).join(" ");

  function line({ from, to, via }) {
    const [start, end] = [boxes[from - 1], boxes[to - 1]];
    const way = Math.sign(end.centre[0] - start.centre[0]);
    if (!way) {
      const side = Math.sign(end.centre[1] - start.centre[1]) * start.half[1];
      return `M${point(start.centre[0], start.centre[1] + side)}L${point(end.centre[0], end.centre[1] - side)}`;
    }
    const gaps = via.map(([column, row]) => [((column + 0.5) * length) / columns, ((row + 0.5) * breadth) / rows]);
    const stops = [start.centre, ...gaps, end.centre];
    const reach = way * start.half[0];
    // An arrow meets a box off centre, on the side that it comes from, so that heads do not pile up.
    const lean = (stop, other) =>
      gaps.includes(stop) ? stop[1] : stop[1] + clamp((other[1] - stop[1]) / 5, -0.7 * start.half[1], 0.7 * start.half[1]);
    const legs = stops.slice(1).map((b, n) => {
      const a = stops[n];
      return `${point(a[0] + reach, lean(a, b))}L${point(b[0] - reach, lean(b, a))}`;
    });
    return `M${legs.join("L")}`;
  }

  const leadBetween = (from, to) => episode.scenes[from - 1].leads.find((lead) => lead.to === to);
  one("g", map).replaceChildren(
    ...arrows.map((arrow) => {
      const path = document.createElementNS(one("svg", map).namespaceURI, "path");
      const ways = [[arrow.from, arrow.to], ...(arrow.bothWays ? [[arrow.to, arrow.from]] : [])];
      path.setAttribute("d", line(arrow));
      path.setAttribute("marker-end", "url(#head)");
      flag(path, "marker-start", arrow.bothWays && "url(#head)");
      path.classList.toggle("onward", ways.some(([from]) => from === state.here));
      path.classList.toggle("toll", ways.some(([from, to]) => leadBetween(from, to)?.toll));
      return path;
    }),
  );
}
