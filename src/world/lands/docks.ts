import { type Chance, pick } from '../../geometry/chance';
import { distance, type Point } from '../../geometry/point';
import { type Box, centreOfBox, cornersOfBox, octagon, type Polygon, rectangle, sidesOf } from '../../geometry/polygon';
import { newHazard } from '../hazard';
import { lamp, type NewFeature, xyOf } from '../scenery';
import { type MassKind, mass } from './mass';

// What stands at the docks, on a road or on a fixed map. Lengths are in cells at the coarsest grain.

export type DockForm = 'stack' | 'shed' | 'tank' | 'crane' | 'ship';

// biome-ignore format: a table
const STUFF: Record<DockForm, [name: string, metres: number, armour: number, toughness: number, integrity: number]> = {
  stack: ['Containers',    5.2, 14,  6,  90],
  shed:  ['Transit shed',  9,   10,  8, 120],
  tank:  ['Storage tank', 10,   16,  8,  60],
  crane: ['Crane',        30,   24, 10, 100],
  ship:  ['Ship',         12,   30, 10, 600],
};

/** The width of a row of containers. */
export const ROW = 0.95;
/** The foot of a crane, which stands on rails along the quay. */
export const CRANE_FOOT = { along: 2.2, deep: 1 };
/** Between a ship's side and the quay. */
export const FENDERING = 0.42;

function built(form: DockForm, outline: Polygon, chance: Chance, heading = 0): NewFeature<'prop'> {
  const [name, height, armour, toughness, integrity] = STUFF[form];
  const material = { size: 10, armour, toughness, integrity, damage: 0 };
  const kind: MassKind = { land: 'docks', form, name, height, material };
  return mass(kind, outline, Math.floor(chance(0, 1e5)), heading);
}

/** What a piece of a yard may be used for, by how often. */
const USES = ['stack', 'stack', 'stack', 'stack', 'stack', 'stack', 'shed', 'shed', 'tank', 'tank'] as const;

/** Containers that lie from west to east, a shed, or a row of tanks. */
export function cargoIn(box: Box, chance: Chance): NewFeature<'prop'>[] {
  const [across, down] = [box.right - box.left, box.bottom - box.top];
  const [narrow, long] = [Math.min(across, down), Math.max(across, down)];
  const use = pick(chance, USES);
  if (use === 'stack' || narrow < (use === 'shed' ? 2.5 : 1.7)) return [built('stack', cornersOfBox(box), chance)];
  if (use === 'shed') return [built('shed', cornersOfBox(box), chance)];
  const count = Math.min(2, Math.round(long / narrow));
  const { x, y } = centreOfBox(box);
  return Array.from({ length: count }, (_, i) => {
    const out = ((i + 0.5) / count - 0.5) * long;
    const centre = across > down ? { x: x + out, y } : { x, y: y + out };
    return built('tank', octagon(centre, Math.min(narrow, long / count)), chance);
  });
}

/** Its jib reaches south, over the water. */
export const craneAt = (centre: Point, chance: Chance): NewFeature<'prop'> =>
  built('crane', rectangle(centre, CRANE_FOOT.deep, CRANE_FOOT.along, 180), chance, 180);

/** The right-hand side of a hull from the bow, as shares of its beam: across, and back from the bow. */
// biome-ignore format: a table
const BOW = [[0.2, 0.18], [0.38, 0.5], [0.5, 1]] as const;

/** It lies from west to east, south of a quay. `way` is 1 if its bow is to the east, and otherwise -1. */
export function hullAt({ x, y }: Point, length: number, beam: number, way: number): Polygon {
  const side = [
    ...BOW.map(([across, back]) => [across * beam, length / 2 - back * beam] as const),
    [beam / 2, beam * 0.25 - length / 2] as const,
    [beam * 0.33, -length / 2] as const,
  ];
  const corners = [[0, length / 2] as const, ...side, ...side.toReversed().map(([out, on]) => [-out, on] as const)];
  return corners.map(([out, on]) => ({ x: x + way * on, y: y + way * out }));
}

export const shipOf = (hull: Polygon, way: number, chance: Chance): NewFeature<'prop'> =>
  built('ship', hull, chance, 180 - 90 * way);

export function basin(outline: Polygon, quay: 'plain' | 'rails' = 'plain'): NewFeature<'hazard'> {
  const corners = sidesOf(outline).flatMap(([from, to]) => (distance(from, to) > 0.01 ? from : []));
  return newHazard('deep-water', corners, { quay });
}

export const floodlight = (at: Point, reach = 6): NewFeature<'lamp'> => ({
  ...lamp(xyOf(at), reach),
  colour: '#ffe6b4',
});
