import { remembered } from '../../geometry/memo';
import { add, distance, type Point } from '../../geometry/point';
import { type Box, boxAround, grow, holds, overlap } from '../../geometry/polygon';
import { encloses, pointsAlong } from '../../geometry/ring';
import { type Flood, floodFrom, UNREACHED } from '../../movement/flood';
import { Lattice } from '../../movement/lattice';
import { wayBetween } from '../../movement/way';
import type { Feature, FeatureOf } from '../../world/feature';
import { effectOf, type Hazard } from '../../world/hazard';
import { type Obstacle, obstaclesFor, unitObstacle } from '../../world/obstacle';
import { boundsOf } from '../../world/scene';
import type { Unit } from '../../world/unit';
import type { Reader } from '../store/state';
import { footingIn } from './footing';
import type { Region } from './move-input';
import { crossesCliff } from './relief';

/** In cells. A narrow unit needs the finest, to find a doorway. Very large regions get a coarser one. */
const SPACINGS = [1 / 3, 1 / 2, 1, 2, 4, 8];
const MAX_NODES = 600_000;
/** How much a way dislikes each kind of ground. */
const EFFORT = { offRoute: 4, tight: 6 };
/** In `blocked`, for a region that the unit may not enter. Other values count the barriers from 1. */
const CLOSED = -1;

const OFFSETS = [0, -1, 1, -2, 2];
const CLIFF_PIECES = new WeakMap<Feature, Obstacle[]>();

function piecesOf(cliff: FeatureOf<'cliff'>): Obstacle[] {
  const { id, line } = cliff;
  if (!CLIFF_PIECES.has(cliff))
    CLIFF_PIECES.set(
      cliff,
      line.slice(1).map((_, i) => ({ id, outline: line.slice(i, i + 2) })),
    );
  return CLIFF_PIECES.get(cliff) as Obstacle[];
}

function latticeOver(view: Reader, { footprint }: Unit, wanted: Box): Lattice {
  const bounds = boundsOf(view.scene);
  const box = {
    left: Math.max(bounds.left, wanted.left),
    top: Math.max(bounds.top, wanted.top),
    right: Math.min(bounds.right, wanted.right),
    bottom: Math.min(bounds.bottom, wanted.bottom),
  };
  const lattices = SPACINGS.slice(footprint.width < 1 ? 0 : 1).map((spacing) => new Lattice(box, spacing));
  return lattices.find(({ size }) => size <= MAX_NODES) ?? (lattices.at(-1) as Lattice);
}

/** Where a unit can get to within one move, round the scenery, cliffs and deep water that a view holds. Units bar no way. */
export class Passage {
  private readonly lattice: Lattice;
  private readonly solids: Obstacle[];
  private readonly barriers: Obstacle[];
  private readonly blocked: Int32Array;
  /** Each node's region, counted from 1. */
  private readonly areas: Int32Array;
  private readonly start: number;
  private readonly flood: Flood;
  private readonly slow: Hazard[];
  /** The same, keeping off slow ground. */
  private readonly firmFlood: Flood;
  private readonly firmStart: number;

  constructor(
    private readonly view: Reader,
    private readonly unit: Unit,
    private readonly regions: readonly Region[],
  ) {
    const { pose, footprint } = unit;
    const inReach = regions.filter(({ maxEntries }) => maxEntries !== undefined);
    const box = grow(boxAround([pose, ...inReach.flatMap(({ outline }) => outline)]), 1);
    const lattice = latticeOver(view, unit, box);
    const features = pose.altitude === 0 ? view.featuresIn(grow(box, footprint.width)) : [];
    this.lattice = lattice;
    // Whatever has been built on top of a unit does not hold it there.
    this.solids = obstaclesFor(unit, features, []).filter(({ outline }) => !holds(outline, pose));
    const cliffs = features.flatMap((each) => (each.kind === 'cliff' ? piecesOf(each) : []));
    const footing = footingIn(view, unit, box);
    const lakes = footing.filter((each) => effectOf(each) === 'deep');
    const waters = lakes.some(({ outline }) => encloses(outline, pose)) ? [] : lakes;
    this.barriers = [...this.solids, ...cliffs, ...waters];
    this.slow = footing.filter((each) => effectOf(each) === 'slow');
    this.blocked = new Int32Array(lattice.size);
    this.areas = new Int32Array(lattice.size);

    // Last first, since where regions overlap, the ground is the first one's.
    for (const [index, { outline, via, maxEntries }] of [...regions.entries()].reverse()) {
      lattice.paint(this.areas, index + 1, outline);
      lattice.paint(this.blocked, via.length === 0 && maxEntries === undefined ? CLOSED : 0, outline);
    }
    // No step passes the thinnest wall, and a gap as wide as the unit always holds a node.
    const least = 0.51 * lattice.spacing;
    const clearance = Math.max(least, (footprint.width - lattice.spacing) / 2 - 0.01);
    const margins = [...this.solids.map(() => clearance), ...cliffs.map(() => least)];
    for (const [index, { outline }] of this.barriers.entries())
      lattice.paint(this.blocked, index + 1, outline, margins[index]);

    this.start = this.nodeBeside(pose, (node) => this.blocked[node] === 0);
    const maxEntries = Math.max(0, ...inReach.map((region) => region.maxEntries ?? 0));
    this.flood = floodFrom(lattice, this.start, { blocked: this.blocked, areas: this.areas }, maxEntries);

    const blocked = this.slow.length > 0 ? this.blocked.slice() : this.blocked;
    for (const { outline } of this.slow) lattice.paint(blocked, CLOSED, outline);
    this.firmStart = this.nodeBeside(pose, (node) => blocked[node] === 0);
    this.firmFlood =
      blocked === this.blocked
        ? this.flood
        : floodFrom(lattice, this.firmStart, { blocked, areas: this.areas }, maxEntries);
  }

  /** The slow ground on the way to a point, unless a way round it enters no more regions. */
  slowBefore(point: Point, maxEntries: number): Hazard | undefined {
    if (this.slow.length === 0) return undefined;
    if (this.nodeBeside(point, (node) => this.entriesAt(node, this.firmFlood) <= maxEntries) >= 0) return undefined;
    return this.slowOnWayTo(this.nodeBeside(point, (node) => this.entriesAt(node) <= maxEntries));
  }

  /** The slow ground on the way into a region, unless a way round it enters no more of them. */
  slowInto(region: Region): Hazard | undefined {
    const [first = -1, firm = -1] = [this.flood, this.firmFlood].map(({ firsts }) =>
      firsts.get(this.regions.indexOf(region) + 1),
    );
    if (this.entriesAt(firm, this.firmFlood) <= this.entriesAt(first)) return undefined;
    return this.slowOnWayTo(first);
  }

  /** Whether there is a way to a point that enters no more than so many regions. */
  reaches(point: Point, maxEntries: number): boolean {
    return this.nodeBeside(point, (node) => this.entriesAt(node) <= maxEntries) >= 0;
  }

  /** The ids of the regions that are left on the way into one. Null if there is no way. */
  routeInto(region: Region): string[] | null {
    const { firsts, before } = this.flood;
    const first = firsts.get(this.regions.indexOf(region) + 1);
    if (first === undefined) return null;
    const via: string[] = [];
    for (let node = first; node >= 0; node = before[node] as number)
      if (this.entriesAt(node) < this.entriesAt(first)) via[this.entriesAt(node)] ??= this.regionOf(node)?.id ?? '';
    return via;
  }

  /** What stops a unit that heads straight for a point: the first thing past the last ground that it can reach. */
  barrierBefore(point: Point, maxEntries: number, from: Point = this.unit.pose): Feature | undefined {
    const nodes = pointsAlong(from, point, this.lattice.spacing / 4).map((each) => this.lattice.nodeAt(each));
    const last = nodes.findLastIndex((node) => this.entriesAt(node) <= maxEntries);
    const met = [...nodes.slice(last + 1), ...nodes].find((node) => (this.blocked[node] ?? 0) > 0);
    const barrier = met === undefined ? undefined : this.barriers[(this.blocked[met] as number) - 1];
    return barrier && this.view.get('feature', barrier.id);
  }

  /**
   * The corners of the way to a point. It keeps to `route` and clear of `others` where it can, and round slow
   * ground that it is not charged for. With no way, it is straight.
   */
  wayTo(to: Point, route: readonly Region[], others: readonly Unit[], onFirm: boolean): Point[] {
    const { lattice, unit } = this;
    const [from, end] = [unit.pose, to].map(({ x, y }) => ({ x, y })) as [Point, Point];
    const [flood, start] = onFirm ? [this.firmFlood, this.firmStart] : [this.flood, this.start];
    const goal = this.nodeBeside(to, (node) => this.entriesAt(node, flood) < Infinity);
    if (goal < 0) return onFirm ? this.wayTo(to, route, others, false) : [from, end];
    const efforts = new Int32Array(lattice.size).fill(EFFORT.offRoute);
    for (const { outline } of route) lattice.paint(efforts, 1, outline);
    for (const { outline } of [...this.solids, ...others.map(unitObstacle)])
      lattice.paint(efforts, EFFORT.tight, outline, unit.footprint.width / 2 + 0.2);
    const effortOf = (node: number): number =>
      this.entriesAt(node, flood) === Infinity ? 0 : (efforts[node] as number);
    return [from, ...wayBetween(lattice, start, goal, effortOf).slice(1, -1), end];
  }

  private regionOf(node: number): Region | undefined {
    return this.regions[(this.areas[node] ?? 0) - 1];
  }

  private slowOnWayTo(goal: number): Hazard | undefined {
    for (let node = goal; node >= 0; node = this.flood.before[node] as number) {
      const slow = this.slow.find(({ outline }) => encloses(outline, this.lattice.pointOf(node)));
      if (slow) return slow;
    }
    return undefined;
  }

  private entriesAt(node: number, flood = this.flood): number {
    const entries = flood.entries[node] ?? UNREACHED;
    return entries === UNREACHED ? Infinity : entries;
  }

  /** The nearest node that `suits`, with nothing between it and a point, or −1. */
  private nodeBeside(point: Point, suits: (node: number) => boolean): number {
    const { lattice, view, unit } = this;
    const away = (node: number): number => distance(lattice.pointOf(node), point);
    const isClear = (line: Point[]): boolean =>
      unit.pose.altitude > 0 ||
      !(this.solids.some(({ outline }) => overlap(line, outline)) || crossesCliff(view, line));
    const near = OFFSETS.flatMap((x) =>
      OFFSETS.map((y) => lattice.nodeAt(add(point, { x: x * lattice.spacing, y: y * lattice.spacing }))),
    );
    const nearest = near.filter(suits).sort((a, b) => away(a) - away(b));
    return nearest.find((node) => isClear([point, lattice.pointOf(node)])) ?? -1;
  }
}

const PASSAGES = new WeakMap<readonly Region[], Map<Reader, Passage>>();

/** A list of regions is made for one unit where it stands, so its passage is worked out once for each view. */
export function passageOf(view: Reader, unit: Unit, regions: readonly Region[]): Passage {
  const byView = PASSAGES.get(regions) ?? new Map<Reader, Passage>();
  PASSAGES.set(regions, byView);
  return remembered(byView, view, () => new Passage(view, unit, regions));
}
