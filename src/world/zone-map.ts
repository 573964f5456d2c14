import { bearing, toward } from '../geometry/angle';
import { type Cell, GRIDS } from '../geometry/grid';
import { remembered } from '../geometry/memo';
import { bordersOf } from '../geometry/outline';
import { cross, distance, type Point, subtract } from '../geometry/point';
import { boxAround, boxesMeet, boxHolds, grow, sidesOf } from '../geometry/polygon';
import { distanceToRing, encloses, heartOf, pointsAlong, type Ring, signedArea } from '../geometry/ring';
import type { Feature, FeatureOf } from './feature';
import type { Scene } from './scene';

export type Zone = FeatureOf<'zone'>;

// Lengths are in cells.

/** Outlines drawn by hand never quite meet. */
const EDGE_TOLERANCE = 0.75;
/** Any less is a touch at a corner. */
const MIN_SHARED = 2;
const PROBE_GAP = 0.25;
const SQUARE_SIDE = 20;
/** A smaller scrap of ground between zones is not made a zone. */
const MIN_AREA = 24;

/** How much of one outline runs along, or through, another. */
function lengthBeside(ring: Ring, other: Ring): number {
  const near = grow(boxAround(other), EDGE_TOLERANCE);
  let length = 0;
  for (const [from, to] of sidesOf(ring)) {
    if (!boxesMeet(near, boxAround([from, to]))) continue;
    const across = bearing(from, to) + 90;
    const touches = (point: Point): boolean =>
      boxHolds(near, point) && [-1, 1].some((side) => encloses(other, toward(point, across, side * EDGE_TOLERANCE)));
    const probes = pointsAlong(from, to, PROBE_GAP);
    length += (distance(from, to) * probes.filter(touches).length) / (probes.length || 1);
  }
  return length;
}

/** One that overlaps another, or lies inside it, shares an edge with it too. */
export const shareEdge = (a: Ring, b: Ring): boolean =>
  lengthBeside(a, b) >= MIN_SHARED || lengthBeside(b, a) >= MIN_SHARED;

export function areNeighbours(a: Zone, b: Zone): boolean {
  const listed = (list: 'linked' | 'cut'): boolean => a[list].includes(b.id) || b[list].includes(a.id);
  return a.id !== b.id && !listed('cut') && (listed('linked') || shareEdge(a.outline, b.outline));
}

/** Whether the GM has joined two zones that share no edge, as by a lift or a tunnel. */
export const areLinked = (a: Zone, b: Zone): boolean =>
  (a.linked.includes(b.id) || b.linked.includes(a.id)) && !shareEdge(a.outline, b.outline);

const areaOf = ({ outline }: Zone): number => Math.abs(signedArea(outline));

/** Smallest first, since where zones overlap, the ground is the smaller one's. */
const drawnZones = (features: readonly Feature[]): Zone[] =>
  features.filter((feature) => feature.kind === 'zone').sort((a, b) => areaOf(a) - areaOf(b));

/** `zones` are in the order of `drawnZones`. */
const zoneHolding = (zones: readonly Zone[], point: Point): Zone | undefined =>
  zones.find(({ outline }) => encloses(outline, point));

const cornersOf = (ring: Ring): Point[] =>
  ring.filter((point, i) => {
    const [before, after] = [ring.at(i - 1), ring[(i + 1) % ring.length]] as [Point, Point];
    return Math.abs(cross(subtract(point, before), subtract(after, point))) > 1e-6;
  });

/** Equal shares of a length, each about a square's side. */
function spansOf(length: number): number[][] {
  const count = Math.max(1, Math.round(length / SQUARE_SIDE));
  const edge = (i: number): number => Math.round((Math.max(1, length) * i) / count);
  return Array.from({ length: count }, (_, i) => Array.from({ length: edge(i + 1) - edge(i) }, (_, n) => edge(i) + n));
}

const lettersOf = (column: number): string =>
  (column < 26 ? '' : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/** Ground outside every drawn zone, cut into squares that are open to all and named as on a street map. */
function squaresBetween({ width, height }: Scene, drawn: readonly Zone[]): Zone[] {
  const isBare = (cell: Cell): boolean => !zoneHolding(drawn, GRIDS.square.centre(cell));
  return spansOf(height).flatMap((rows, row) =>
    spansOf(width).flatMap((columns, column) =>
      bordersOf(GRIDS.square, rows.flatMap((r) => columns.map((q) => ({ q, r }))).filter(isBare))
        .filter((border) => signedArea(border) >= (drawn.length > 0 ? MIN_AREA : 0))
        .map((border, piece): Zone => {
          const name = `${lettersOf(column)}${row + 1}${piece > 0 ? `.${piece + 1}` : ''}`;
          const outline = cornersOf(border).map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
          const open = { foot: true, vehicles: 'monstrous', flyers: true, cover: 'none' } as const;
          return { kind: 'zone', id: `square ${name}`, name, outline, ...open, linked: [], cut: [] };
        }),
    ),
  );
}

/** Every zone of a map, drawn or automatic, and the ways between them. */
export class ZoneMap {
  readonly zones: readonly Zone[];
  private readonly links = new Map<Zone, Zone[]>();
  private readonly hearts = new Map<Zone, Point>();
  private readonly ranges = new Map<Zone, Map<Zone, Zone[]>>();

  constructor(
    readonly scene: Scene,
    readonly drawn: readonly Zone[],
  ) {
    this.zones = [...drawn, ...squaresBetween(scene, drawn)];
  }

  /** A point in a crack between zones is in the nearest. */
  at(point: Point): Zone {
    const away = ({ outline }: Zone): number => distanceToRing(outline, point);
    return zoneHolding(this.zones, point) ?? this.zones.reduce((a, b) => (away(b) < away(a) ? b : a));
  }

  heartOf(zone: Zone): Point {
    return remembered(this.hearts, zone, () => heartOf(zone.outline));
  }

  neighboursOf(zone: Zone): Zone[] {
    return remembered(this.links, zone, () => this.zones.filter((other) => areNeighbours(zone, other)));
  }

  /** For each zone that can be reached, the fewest zones that are entered on the way, ending with itself. The straighter way wins a tie. */
  routesFrom(start: Zone, mayEnter: (zone: Zone) => boolean): Map<Zone, Zone[]> {
    const routes = new Map<Zone, Zone[]>([[start, []]]);
    const lengths = new Map<Zone, number>([[start, 0]]);
    for (const [zone, route] of routes) {
      for (const next of this.neighboursOf(zone).filter(mayEnter)) {
        const length = (lengths.get(zone) ?? 0) + distance(this.heartOf(zone), this.heartOf(next));
        const known = routes.get(next);
        if (known && (known.length <= route.length || length >= (lengths.get(next) ?? 0))) continue;
        routes.set(next, [...route, next]);
        lengths.set(next, length);
      }
    }
    return routes;
  }

  /** Infinite where no chain of neighbours joins them. */
  zonesBetween(a: Point, b: Point): number {
    const from = this.at(a);
    return remembered(this.ranges, from, () => this.routesFrom(from, () => true)).get(this.at(b))?.length ?? Infinity;
  }
}

/** Under fog, the GM and the players know different zones. */
const MAPS_KEPT = 4;

// Records never change. A list of features is made afresh far more often than its zones are.
const byList = new WeakMap<readonly Feature[], ZoneMap>();
const byScene = new WeakMap<Scene, ZoneMap[]>();

export function zoneMapOf(scene: Scene, features: readonly Feature[]): ZoneMap {
  const known = byList.get(features);
  if (known?.scene === scene) return known;
  const zones = drawnZones(features);
  const recent = byScene.get(scene) ?? [];
  const map =
    recent.find(({ drawn }) => drawn.length === zones.length && drawn.every((zone, i) => zone === zones[i])) ??
    new ZoneMap(scene, zones);
  byScene.set(scene, [...new Set([map, ...recent])].slice(0, MAPS_KEPT));
  byList.set(features, map);
  return map;
}

/** Its cover and who may enter it, leaving out whatever is usual. */
export function traitsOf({ foot, vehicles, flyers, cover }: Zone): string[] {
  const others = [foot && 'on foot', flyers && 'flying'].filter(Boolean).join(' or ');
  const entry =
    vehicles === 'none'
      ? [others ? `${others} only` : 'closed']
      : [vehicles !== 'monstrous' && `vehicles up to ${vehicles}`, !foot && 'not on foot', !flyers && 'no flyers'];
  return [cover !== 'none' && `${cover} cover`, ...entry].filter((trait) => trait !== false);
}
