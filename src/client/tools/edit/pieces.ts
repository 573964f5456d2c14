import { bearing } from '../../../geometry/angle';
import { direction, directionNear } from '../../../geometry/grid';
import { between, distance, type Point } from '../../../geometry/point';
import { boxAround } from '../../../geometry/polygon';
import type { FeatureOf } from '../../../world/feature';
import { gridOf, type Scene } from '../../../world/scene';
import {
  area,
  building,
  cliff,
  door,
  enlargementOf,
  glazing,
  LAMP_REACH,
  lamp,
  madeOf,
  type NewFeature,
  prop,
  ramp,
  road,
  smoke,
  thicket,
  traced,
  wall,
  type XY,
  xyOf,
  zone,
} from '../../../world/scenery';
import type { NewDrawn } from './drawn';

/**
 * A `span` and a `box` take two points. A `stamp` takes one, or two to give its size. The others take any number, and
 * a `patch` or a `strip` makes one cell of a single point.
 */
export type Gesture = 'line' | 'outline' | 'patch' | 'strip' | 'span' | 'box' | 'stamp';

/** Something that the GM can draw. */
export interface Piece {
  label: string;
  kind: NewDrawn['kind'];
  gesture: Gesture;
  /** Gives nothing if the points make no shape. */
  make(points: readonly Point[], scene: Scene): NewDrawn[];
}

function line(
  label: string,
  kind: Piece['kind'],
  make: (corners: XY[], scene: Scene) => NewFeature | NewFeature[],
): Piece {
  return {
    label,
    kind,
    gesture: 'line',
    make: (points, scene) => (points.length < 2 ? [] : [make(points.map(xyOf), scene)].flat()),
  };
}

function opening(label: string, make: (from: XY, to: XY) => NewFeature): Piece {
  return {
    label,
    kind: 'wall',
    gesture: 'span',
    make: ([from, to]) => (from && to ? [make(xyOf(from), xyOf(to))] : []),
  };
}

const MIN_SIDE = 0.1;

/** Two points make a rectangle. */
function outline(label: string, kind: Piece['kind'], make: (corners: XY[]) => NewFeature): Piece {
  return {
    label,
    kind,
    gesture: 'outline',
    make: (points) => {
      const { left, top, right, bottom } = boxAround(points);
      if (Math.min(right - left, bottom - top) < MIN_SIDE) return [];
      return [
        make(
          points.length > 2
            ? points.map(xyOf)
            : [
                [left, top],
                [right, top],
                [right, bottom],
                [left, bottom],
              ],
        ),
      ];
    },
  };
}

const ground = (label: string, surface: FeatureOf<'area'>['surface']): Piece =>
  outline(label, 'area', (corners) => area(surface, ...corners));

function house(label: string, roof: FeatureOf<'building'>['roof']): Piece {
  return {
    label,
    kind: 'building',
    gesture: 'box',
    make: (points) => {
      const { left, top, right, bottom } = boxAround(points);
      return Math.min(right - left, bottom - top) < MIN_SIDE
        ? []
        : [building(roof, [left, top, right - left, bottom - top], label)];
    },
  };
}

/** A drag from its middle gives its radius. */
function round(
  label: string,
  kind: Piece['kind'],
  radius: number,
  make: (at: XY, radius: number) => NewFeature,
): Piece {
  return {
    label,
    kind,
    gesture: 'stamp',
    make: ([at, edge], scene) =>
      at ? [make(xyOf(at), edge ? Math.max(MIN_SIDE, distance(at, edge)) : radius * enlargementOf(scene))] : [],
  };
}

const heap = (kind: FeatureOf<'prop'>['prop'], width: number): Piece =>
  round(madeOf(kind).name, 'prop', width / 2, (at, radius) => prop(kind, at, 2 * radius));

/** A drag runs from its tail to its nose. */
function hulk(kind: FeatureOf<'prop'>['prop'], width: number, length: number): Piece {
  return {
    label: madeOf(kind).name,
    kind: 'prop',
    gesture: 'stamp',
    make: ([from, to], scene) => {
      const by = enlargementOf(scene);
      if (!from || !to) return from ? [prop(kind, xyOf(from), width * by, length * by, 90)] : [];
      return [
        prop(
          kind,
          xyOf(between(from, to, 0.5)),
          width * by,
          Math.max(width * by, distance(from, to)),
          bearing(from, to),
        ),
      ];
    },
  };
}

/** It covers the cell that is pressed, and faces along the grid, the way of the drag. */
const RAMP: Piece = {
  label: 'Ramp',
  kind: 'ramp',
  gesture: 'stamp',
  make: ([at, to], scene) => {
    if (!at) return [];
    const [grid, by] = [gridOf(scene), enlargementOf(scene)];
    const { degrees } = direction(grid, directionNear(grid, to ? bearing(at, to) : 90));
    return [ramp(xyOf(at), 1.6 * by, 1.6 * by, degrees)];
  },
};

const panels = (style: 'brick' | 'barrier' | 'fence'): Piece =>
  line(madeOf(style).name, 'wall', (corners, scene) => wall(style, scene.scale, ...corners));

export const PIECES: readonly Piece[] = [
  line('Street', 'road', (corners, scene) => road('street', 3 * enlargementOf(scene), ...corners)),
  line('Track', 'road', (corners, scene) => road('track', 1.6 * enlargementOf(scene), ...corners)),
  house('House', 'tile'),
  house('Shed', 'metal'),
  house('Block', 'flat'),
  panels('brick'),
  panels('barrier'),
  panels('fence'),
  opening('Door', door),
  opening('Secret door', (from, to) => ({ ...door(from, to), secret: true })),
  opening('Window', glazing),
  heap('tree', 1.5),
  heap('rock', 1.3),
  heap('barrels', 0.9),
  heap('fuel', 0.9),
  heap('tyres', 0.9),
  heap('rubble', 1.2),
  heap('scrap', 2.2),
  hulk('wreck', 0.75, 1.5),
  hulk('container', 0.8, 2),
  round('Smoke', 'screen', 1.3, smoke),
  round('Thicket', 'screen', 1.3, thicket),
  round('Lamp', 'lamp', LAMP_REACH, lamp),
  ground('Grass', 'grass'),
  ground('Scrub', 'scrub'),
  ground('Dirt', 'dirt'),
  ground('Paving', 'paving'),
  ground('Field', 'field'),
  ground('Water', 'water'),
  line('Cliff', 'cliff', (corners) => cliff(...corners)),
  RAMP,
  line('Traced wall', 'wall', (corners) => corners.slice(1).map((to, i) => traced(corners[i] as XY, to))),
  outline('Zone', 'zone', (corners) => zone('Zone', ...corners)),
];
