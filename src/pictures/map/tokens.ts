// The people. A token is measured in hundredths of its square, from the middle.
import type { Board, Token } from "../../map/board.js";
import { exactDistance, type Point } from "../../map/geometry.js";
import { centreOf, squareAt, squaresAround } from "../../map/grid.js";
import { groupBy } from "../../text/groups.js";
import { cycled, indexes, itemAt } from "../../text/numbers.js";
import { present } from "../../text/words.js";
import { type Box, circle, group, path, rectangle, route, textWidth } from "../svg.js";
import { initialsOf, labelOf } from "./labels.js";
import type { Icon } from "./layout.js";
import { centred, type Layout } from "./layout.js";
import { edged } from "./terrain.js";

/** What a token shows, for one person or for all who share a square. */
export interface Look extends Partial<Omit<Token, "side">> {
  label: string;
  side: number;
  count?: number;
  /** The side of someone else on the square, where it isn't this one. */
  otherSide?: number;
}

const MIDDLE = { x: 0, y: 0 };
const DARK = "#14161b";
const GOLD = "#ffd43b";
const FALLEN = "#6b707a";

// The lists differ in length, so sides stay distinct by shape even after the colours repeat.
const SIDE_INKS = ["#1668d9", "#c92a2a", "#18794e", "#8b3fc9", "#a35c00"];
/** Regular polygons. The first has so many corners that it is a circle. */
const SIDE_SHAPES = [
  { corners: 28, radius: 43, turn: 0 },
  { corners: 6, radius: 46, turn: 0 },
  { corners: 4, radius: 56, turn: 0.5 },
  { corners: 5, radius: 48, turn: 0 },
];
/** From unhurt on. The ring also loses a quarter with each step. */
const HEALTH_INKS = ["#5ee08a", "#ffe14d", "#ffa53d", "#ff7a7a"];

export const MARKS = {
  current: rectangle(
    { left: -56, top: -56, right: 56, bottom: 56 },
    { rx: 16, fill: GOLD, stroke: DARK, "stroke-width": 5 },
  ),
  targetable: edged("M-52-26v-26h26M26-52h26v26M52 26v26h-26M-26 52h-26v-26", 9, "#ff2d55", "#fff"),
  cover: path("M0-22l19 7v13q0 17-19 25q-19-8-19-25v-13z", {
    fill: "#e8f1ff",
    stroke: DARK,
    "stroke-width": 5,
  }),
  watching:
    path("M-26 0q26-32 52 0q-26 32-52 0z", { fill: "#fff", stroke: DARK, "stroke-width": 5 }) +
    circle(MIDDLE, 9, { fill: DARK }),
  surrendered: path("M-14 24v-44h34v26h-34", { fill: "#fff", stroke: DARK, "stroke-width": 5 }),
};

export function moved(part: string, { x, y }: Point, scale = 1): string {
  return group([part], { transform: `translate(${x} ${y})scale(${scale})` });
}

const SHAPES = SIDE_SHAPES.map(({ corners, radius, turn }) => {
  const points = indexes(corners).map((corner) => {
    const angle = (2 * Math.PI * (corner + turn)) / corners;
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  });
  return {
    outline: `${route(points)}z`,
    length: corners * exactDistance(itemAt(points, 0), itemAt(points, 1)),
  };
});

function inkOf({ side, fallen, surrendered }: Look): string {
  return fallen || surrendered ? FALLEN : cycled(SIDE_INKS, side);
}

function drawRing({ side, health, fallen }: Look): string {
  const { outline, length } = cycled(SHAPES, side);
  if (fallen) return edged("M-36-36l72 72m0-72l-72 72", 9, DARK, "#c9ccd2");
  const ring = { fill: "none", "stroke-width": 8, "stroke-linecap": "butt" };
  if (health === undefined) return path(outline, { ...ring, stroke: "#fff" });
  const dashes = `${length * (1 - health / 4)} ${length}`;
  return path(outline, { ...ring, stroke: HEALTH_INKS[health] ?? "none", "stroke-dasharray": dashes });
}

function drawLabel({ label, fallen, secret }: Look): string {
  if (label === "") return "";
  const size = Math.min(58, 62 / textWidth(label, 1));
  const edge = fallen || secret ? { stroke: DARK, "stroke-width": 12, "paint-order": "stroke" } : undefined;
  return centred(MIDDLE, label, size, { fill: "#fff", ...edge });
}

function drawCount({ count = 1, otherSide }: Look): string {
  if (count === 1) return "";
  const [fill, ink] = otherSide === undefined ? ["#fff", DARK] : [cycled(SIDE_INKS, otherSide), "#fff"];
  const badge = circle(MIDDLE, 23, { fill, stroke: DARK, "stroke-width": 4 });
  return moved(badge + centred(MIDDLE, String(count), count > 9 ? 28 : 38, { fill: ink }), { x: 34, y: 34 });
}

/** A secret token is see-through, with a broken edge. */
export function drawToken(look: Look): string {
  const { outline } = cycled(SHAPES, look.side);
  const edge = { stroke: DARK, "stroke-width": look.fallen ? 5 : 15, "stroke-linecap": "butt" };
  const paint = look.secret
    ? { "fill-opacity": 0.45, "stroke-width": 8, "stroke-dasharray": "16 12" }
    : undefined;
  const body = path(outline, { fill: inkOf(look), ...edge, ...paint });
  const ring = look.secret && !look.fallen && !look.health ? "" : drawRing(look);
  return moved(body + ring + drawLabel(look), MIDDLE, look.fallen ? 0.85 : 1);
}

function drawMarks(look: Look): string {
  return present([
    look.targetable && MARKS.targetable,
    look.cover && moved(MARKS.cover, { x: -35, y: 33 }),
    look.watching && moved(MARKS.watching, { x: 28, y: -38 }),
    look.surrendered && moved(MARKS.surrendered, { x: 36, y: -30 }),
    drawCount(look),
  ]).join("");
}

export interface Placed extends Look {
  /** The middle of its square, in squares. */
  at: Point;
}

/** One for each square that has people. It shows whoever has the turn, or else someone who still stands. */
export function placeTokens({ tokens, sides, scale }: Board): Placed[] {
  const initials = initialsOf({ tokens, sides });
  const sideOf = ({ side }: Token): number => Math.max(0, sides.indexOf(side));
  const rank = ({ current, fallen, secret }: Token): number =>
    4 * Number(fallen) + 2 * Number(!current) + Number(secret);
  const middle = ({ place }: Token): Point => centreOf(squareAt(place, scale));
  const crowds = groupBy(
    tokens.toSorted((a, b) => rank(a) - rank(b)),
    (token) => JSON.stringify(middle(token)),
  );
  return [...crowds.values()].map((crowd) => {
    const first = itemAt(crowd, 0);
    const other = crowd.find(({ side, fallen }) => side !== first.side && !fallen);
    return {
      ...first,
      at: middle(first),
      label: labelOf(first, initials),
      side: sideOf(first),
      otherSide: other && sideOf(other),
      count: crowd.length,
      targetable: crowd.some(({ targetable }) => targetable),
    };
  });
}

function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function boxAround({ x, y }: Point, width: number, height = width): Box {
  return { left: x - width / 2, right: x + width / 2, top: y - height / 2, bottom: y + height / 2 };
}

/** Where a tag may go, in steps east and south of its token, the nearest first. */
const TAG_PLACES = squaresAround({ column: 0, row: 0 }, 2).sort(
  (a, b) => Math.hypot(a.column, a.row) - Math.hypot(b.column, b.row),
);

/** In squares. */
function tokenSize({ type, square }: Layout): number {
  return Math.max(1, (0.3 * type) / square);
}

/** Where tokens are too small to read, each that has room beside it gets its label on a tag that points to it. */
export function drawTags(board: Board, layout: Layout): string[] {
  const { frame, type, square } = layout;
  if (square >= type) return [];
  const [tokens, size] = [placeTokens(board), tokenSize(layout)];
  const height = (1.2 * type) / square;
  const taken = tokens.map(({ at }) => boxAround(at, size));
  const isFree = (box: Box): boolean =>
    box.left >= frame.column &&
    box.right <= frame.column + frame.columns &&
    box.top >= frame.row &&
    box.bottom <= frame.row + frame.rows &&
    !taken.some((other) => overlap(box, other));
  return tokens.map((token) => {
    const text = token.count === 1 ? token.label : `${token.label}×${token.count}`;
    const width = textWidth(text, height * 0.85) + height * 0.4;

    const places = TAG_PLACES.map(({ column, row }) => ({
      x: token.at.x + column * (width * 0.75 + size),
      y: token.at.y + row * height * 1.15,
    }));
    const at = places.find((place) => isFree(boxAround(place, width, height)));
    if (!at) return "";
    const box = boxAround(at, width, height);
    taken.push(box);
    const edge = { stroke: token.current ? GOLD : "#fff", "stroke-width": height * 0.08 };
    return (
      edged(route([token.at, at]), height * 0.06, DARK, "#fff") +
      rectangle(box, { rx: height * 0.3, fill: inkOf(token), ...edge }) +
      centred(at, text, height * 0.75, { fill: "#fff" })
    );
  });
}

/** Marks go over all the tokens, so that a neighbour hides none. */
export function tokenIcons(board: Board, layout: Layout): Icon[] {
  const [tokens, size] = [placeTokens(board), tokenSize(layout)];
  const each = (draw: (token: Placed) => string): Icon[] =>
    tokens.map((token) => ({ svg: draw(token), at: token.at, size })).filter(({ svg }) => svg !== "");
  return [...each(({ current }) => (current ? MARKS.current : "")), ...each(drawToken), ...each(drawMarks)];
}
