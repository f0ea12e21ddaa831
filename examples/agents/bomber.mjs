// @ts-check
// An agent for Bomberman, which uses only the standard library of Node.js.
//
// It runs from any bomb that threatens it. When it is safe, it walks to the
// nearest cell from which it can bomb a soft wall or a rival, and then escape.
//
//     laberinto play bomberman --mode battle --agent person \
//         --agent "node examples/agents/bomber.mjs"

import { createInterface } from "node:readline";

/**
 * @typedef {{x: number, y: number}} Cell
 * @typedef {Cell & {range: number}} Bomb
 * @typedef {Cell & {alive: boolean, kit: {range: number}}} Player
 * @typedef {object} Sight The fields that this agent reads.
 * @property {string[]} board
 * @property {number} seat
 * @property {Cell} you
 * @property {Player[]} players
 * @property {Cell[]} enemies
 * @property {Bomb[]} bombs
 * @property {Cell[]} flames
 */

const STEPS = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };
const WALLS = "#+*G";

/** @type {(cell: Cell) => string} */
const key = ({ x, y }) => `${x},${y}`;
/** @type {(sight: Sight, cell: Cell) => string} */
const symbol = (sight, { x, y }) => sight.board[y]?.[x] ?? "#";

/**
 * The cells that a bomb will strike. Each arm ends on the first wall.
 * @param {Sight} sight
 * @param {Bomb} bomb
 */
function blast(sight, { x, y, range }) {
  const cells = [{ x, y }];
  for (const [right, down] of Object.values(STEPS)) {
    for (let far = 1; far <= range; far++) {
      const cell = { x: x + right * far, y: y + down * far };
      cells.push(cell);
      if (WALLS.includes(symbol(sight, cell))) break;
    }
  }
  return cells;
}

/**
 * The first step of the shortest path to a goal, if there is such a path.
 * @param {Sight} sight
 * @param {Cell} start
 * @param {Cell[]} blocked The cells to keep out of, besides the walls.
 * @param {(cell: Cell) => boolean} isGoal
 */
function search(sight, start, blocked, isGoal) {
  const seen = new Set([start, ...blocked].map(key));
  const queue = [{ cell: start, first: "wait" }];
  for (const { cell, first } of queue) {
    if (isGoal(cell)) return first;
    for (const [action, [right, down]] of Object.entries(STEPS)) {
      const next = { x: cell.x + right, y: cell.y + down };
      if (seen.has(key(next)) || WALLS.includes(symbol(sight, next))) continue;
      seen.add(key(next));
      queue.push({ cell: next, first: first === "wait" ? action : first });
    }
  }
  return undefined;
}

/**
 * The action for one turn.
 * @param {Sight} sight
 * @param {string[]} legal
 */
function choose(sight, legal) {
  const { bombs, flames, enemies, players, seat, you } = sight;
  const obstacles = [...bombs, ...flames, ...enemies];
  const danger = bombs.flatMap((bomb) => blast(sight, bomb));
  /** @type {(start: Cell, cells: Cell[]) => string | undefined} */
  const escape = (start, cells) => {
    const keys = new Set(cells.map(key));
    return search(sight, start, obstacles, (cell) => !keys.has(key(cell)));
  };
  const flight = escape(you, danger);
  if (flight !== "wait") return flight ?? "wait";

  const rivals = players.filter((it, number) => it.alive && number !== seat);
  const prey = new Set([...rivals, ...enemies].map(key));
  /** @type {(cell: Cell) => boolean} */
  const isTarget = (cell) => symbol(sight, cell) === "*" || prey.has(key(cell));
  /** @type {(cell: Cell) => boolean} */
  const isWorthABomb = (cell) => {
    const cells = blast(sight, { ...cell, range: players[seat].kit.range });
    return cells.some(isTarget) && !!escape(cell, [...danger, ...cells]);
  };
  const walk = search(sight, you, [...obstacles, ...danger], isWorthABomb);
  return walk === "wait" && legal.includes("bomb") ? "bomb" : (walk ?? "wait");
}

console.log(JSON.stringify({ protocol: 1 }));
for await (const line of createInterface({ input: process.stdin })) {
  const { type, turn, sight, legal } = JSON.parse(line);
  if (type === "turn") {
    console.log(JSON.stringify({ turn, action: choose(sight, legal) }));
  }
}
