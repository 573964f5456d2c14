import { type Chance, chanceOf, pick } from '../../../geometry/chance';
import { type Point, scale, subtract } from '../../../geometry/point';
import {
  type Box,
  boxAround,
  boxesMeet,
  cornersOfBox,
  grow,
  holds,
  middle,
  type Polygon,
} from '../../../geometry/polygon';
import { rotate } from '../../../geometry/viewport';
import { SHADE, translucent } from '../../palette';
import { type Brush, shows, stroke, turned } from '../../terrain/brush';
import { fall } from '../../terrain/shadows';
import {
  duct,
  fans,
  garden,
  helipad,
  pool,
  type RoofThing,
  skylight,
  solarPanels,
  stairhead,
  waterTank,
} from './roof-things';

type Wanted = readonly [thing: RoofThing, across: number, down: number];

/** A roof has one of these, as large as there is room for, and then plant. Sizes are in grains. */
// biome-ignore format: a table
const CENTREPIECES: readonly Wanted[] = [
  [skylight, 2.1, 1.1], [skylight, 2.1, 1.1], [skylight, 1.1, 1.9], [solarPanels, 2.2, 1.9], [solarPanels, 1.7, 1.9],
  [pool, 2.2, 1.8], [garden, 2.2, 1.6], [helipad, 2.1, 2.1], [waterTank, 0.95, 0.95],
  [pool, 1.9, 1.5], [fans, 1.5, 1],
];
// biome-ignore format: a table
const PLANT: readonly Wanted[] = [
  [fans, 1, 0.5], [fans, 0.5, 1], [fans, 0.5, 0.5], [fans, 1.5, 0.5], [stairhead, 0.75, 0.55], [waterTank, 0.7, 0.7],
  [duct, 1.3, 0.2], [duct, 0.2, 1.1],
];
const MARGIN = 0.2;
const TRIES = 10;

/** Gives out places on a deck that are not yet taken. */
function placerOn(deck: Polygon, chance: Chance): (across: number, down: number) => Point | null {
  const bounds = grow(boxAround(deck), -MARGIN - 0.01);
  const taken: Box[] = [];
  return (across, down) => {
    for (let i = 0; i < TRIES; i++) {
      const [left, top] = [chance(bounds.left, bounds.right - across), chance(bounds.top, bounds.bottom - down)];
      const box = { left, top, right: left + across, bottom: top + down };
      if (taken.some((other) => boxesMeet(other, box))) continue;
      if (!cornersOfBox(grow(box, MARGIN)).every((corner) => holds(deck, corner))) continue;
      taken.push(grow(box, 0.13));
      return { x: left + across / 2, y: top + down / 2 };
    }
    return null;
  };
}

/** Furnishes a flat roof, squarely to its `heading`. */
export function paintRoofscape(brush: Brush, chance: Chance, roof: Polygon, heading: number, powered: boolean): void {
  const { context, grain } = brush;
  const centre = middle(roof);
  const deck = roof.map((corner) => scale(rotate(subtract(corner, centre), -heading), 1 / grain));
  const { left, top, right, bottom } = boxAround(deck);
  const place = placerOn(deck, chance);
  const inGrains = { ...brush, pixel: brush.pixel / grain, grain: 1 };
  const cast = rotate(fall(1), -heading);
  const put = ([thing, across, down]: Wanted, share = 1): boolean => {
    const [at, own] = [place(across * share, down * share), chanceOf(chance(0, 1e6))];
    if (!at) return false;
    turned(brush, at, 0, () => thing(inGrains, own, { across: across * share, down: down * share, cast, powered }));
    return true;
  };
  turned(brush, centre, heading, () => {
    context.scale(grain, grain);
    const area = (right - left) * (bottom - top);
    for (let i = 0; i < area / 14; i++) {
      const wanted = pick(
        chance,
        CENTREPIECES.filter(([thing]) => i === 0 || thing !== helipad),
      );
      [1, 0.8, 0.65].some((share) => put(wanted, share));
    }
    if (!shows(inGrains, 0.16)) return;
    for (let i = 0; i < 2 + area / 4; i++) put(pick(chance, PLANT));
  });
}

/** The joins in a roof's felt, which run one way. */
export function paintSeams(brush: Brush, roof: Polygon, heading: number): void {
  const step = 0.3 * brush.grain;
  if (!shows(brush, step / 4)) return;
  const deck = roof.map((corner) => rotate(corner, -heading));
  const { left, right } = boxAround(deck);
  const seams: Point[][] = [];
  for (let x = left + step; x < right; x += step) {
    const ends = deck.flatMap((from, i) => {
      const to = deck[(i + 1) % deck.length] as Point;
      return from.x < x === to.x < x ? [] : { x, y: from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x) };
    });
    seams.push(ends.map((end) => rotate(end, heading)));
  }
  stroke(brush, translucent(SHADE, 0.13), brush.pixel * 0.99, seams);
}
