// Draws a mat as a ring, clockwise from the top left, with each pawn beside its space.
import { html, put, svg, symbol, symbolOf } from "./dom.js";
import { say, sayAs } from "./words.js";

const CELL = 50;
const SPACE_NAMES = {
  blank: sayAs("space", "blank"), castle: sayAs("space", "castle"), claw: sayAs("space", "claw"),
  elisa: sayAs("space", "elisa"), villain: sayAs("space", "villain"),
};

// The homes become the corners where the sides allow it, as they are on the floor.
export function ring({ spaces, homes }) {
  const corners = spaces.flatMap((space, index) => (space === spaces[homes[0]] ? [index] : []));
  const quarters = [0, 1, 2, 3].map((side) => Math.round((side * spaces.length) / 4));
  const sidesOf = (starts) => starts.map((start, side) => (starts[(side + 1) % 4] - start + spaces.length) % spaces.length);
  const even = corners.length === 4 && Math.max(...sidesOf(corners)) <= 3 * Math.min(...sidesOf(corners));
  const starts = even ? corners : quarters;
  const sides = sidesOf(starts);
  const width = Math.max(sides[0], sides[2], 5) * CELL;
  const height = Math.max(sides[1], sides[3], 5) * CELL;
  const points = [[0, 0], [width, 0], [width, height], [0, height], [0, 0]];
  const inward = [[0, 1], [-1, 0], [0, -1], [1, 0]];
  const cells = [];
  starts.forEach((start, side) => {
    const [[x1, y1], [x2, y2]] = points.slice(side);
    for (let step = 0; step < sides[side]; step++) {
      const part = step / sides[side];
      const [dx, dy] = inward[side];
      const [cx, cy] = step ? [0, 0] : inward[(side + 3) % 4];
      cells[(start + step) % spaces.length] = { x: x1 + (x2 - x1) * part, y: y1 + (y2 - y1) * part, dx: dx + cx, dy: dy + cy, out: [-dx, -dy] };
    }
  });
  return { cells, width, height };
}

export function drawBoard(element, match) {
  element.hidden = !match?.board;
  if (element.hidden) return;
  const { spaces, pawns, lost = [] } = match.board;
  const { cells, width, height } = ring(match.board);
  const zoom = Math.max(1, Math.max(width, height) / (7 * CELL)); // keeps pawns and numbers readable
  const numbered = (index) => zoom < 1.4 || index === 0 || (index + 1) % 5 === 0;
  const margin = 25 + 25 * zoom;
  const space = ({ x, y, out }, index) =>
    svg("g", { transform: `translate(${x} ${y})` },
      svg("rect", { class: "cell", x: -23, y: -23, width: 46, height: 46, rx: 9 }),
      svg("use", { href: `#i-space-${spaces[index]}`, x: -19, y: -19, width: 38, height: 38 }),
      numbered(index) && svg("text", { y: 5, transform: `translate(${out.map((way) => way * (23 + 13 * zoom))}) scale(${zoom})` }, index + 1));
  const placed = [];
  const pawn = (index, seat) => {
    const { x, y, dx, dy } = cells[index];
    let depth = (dx && dy ? 8 : 22) + (18 * (zoom - 1));
    while (placed.some(([px, py]) => Math.hypot(x + dx * depth - px, y + dy * depth - py) < 38 * zoom)) depth += 4;
    placed.push([x + dx * depth, y + dy * depth]);
    return svg("g", { class: `pawn is-${symbolOf(seat)} ${lost.includes(seat) ? "lost" : ""}`, transform: `translate(${x + dx * depth} ${y + dy * depth}) scale(${zoom})` },
      svg("circle", { r: 18 }), svg("use", { href: `#i-symbol-${symbolOf(seat)}`, x: -11, y: -11, width: 22, height: 22 }));
  };
  const where = (index, seat) => {
    const values = { number: index + 1, space: SPACE_NAMES[spaces[index]] ?? spaces[index] };
    const text = lost.includes(seat) ? say("{player}: lost, last seen on {number}", values) : say("{player}: {number}, {space}", values);
    const [before, after] = text.split("{player}");
    return html("li", {}, symbol(seat), ` ${before}`, html("bdi", {}, match.players[seat].name), after);
  };
  put(element,
    svg("svg", { viewBox: [-margin, -margin, width + 2 * margin, height + 2 * margin].join(" "), "aria-hidden": true }, cells.map(space), pawns.map(pawn)),
    html("ul", {}, pawns.map(where)));
}
