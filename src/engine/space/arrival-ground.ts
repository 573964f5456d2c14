import { toward } from '../../geometry/angle';
import { addCells, type Cell, cellKey, direction, directionNear, type Grid } from '../../geometry/grid';
import { between, distance, dot, type Point, subtract } from '../../geometry/point';
import {
  type Box,
  boxAround,
  boxesMeet,
  boxHolds,
  holds,
  overlap,
  type Polygon,
  rectangle,
} from '../../geometry/polygon';
import { type Footprint, outlineAt } from '../../geometry/pose';
import { encloses, type Ring } from '../../geometry/ring';
import type { Road } from '../../road-tiles/road';
import { sceneryObstacles, unitObstacle } from '../../world/obstacle';
import { gridOf } from '../../world/scene';
import type { StartArea } from '../../world/start-area';
import type { Reader } from '../store/state';
import { badGround, groundBox } from './open-ground';
import { cliffEdgesOf, type Relief, reliefOf } from './relief';
import { featuresInBox, isOnMap, roadOf } from './scenery';

/** In cells: the least clear ground before a unit's nose. */
const NOSE_ROOM = 2;
/** How many cells are tried for a better place, once there is one that will do, and how many for any place at all. */
const CELLS_TRIED = { better: 200, any: 3000 };
/** In its own widths: how far off a unit is put when it does not fit in the room that the area is in. */
const BEYOND_WALLS = 8;

/** The ground round a start area, on which arrivals are found places one by one. */
export class ArrivalGround {
  readonly heading: number;
  private readonly grid: Grid;
  private readonly box: Box;
  private readonly road: Road | null;
  private readonly relief: Relief | null;
  private readonly bad: Ring[];
  private readonly cliffs: Polygon[];
  private readonly bodies: { outline: Polygon; box: Box; hidden: boolean }[] = [];

  /** Inside `drawn`, the ground is the GM's choice, be it water. */
  constructor(
    private readonly view: Reader,
    private readonly area: StartArea,
    zoned: boolean,
    private readonly drawn: Polygon | null,
  ) {
    this.grid = gridOf(view.scene);
    this.heading = direction(this.grid, directionNear(this.grid, area.heading)).degrees;
    this.box = groundBox(view.scene);
    this.road = roadOf(view);
    this.relief = reliefOf(view, 'walking');
    this.bad = badGround(view, zoned);
    this.cliffs = cliffEdgesOf(view).map(({ outline }) => outline);
    for (const unit of view.units()) if (unit.present) this.occupy(unitObstacle(unit).outline, unit.hidden);
  }

  /** How far ahead of the area's centre a point is. */
  ahead(point: Point): number {
    return dot(subtract(point, this.area.centre), toward({ x: 0, y: 0 }, this.heading, 1));
  }

  /**
   * Takes the best place near `slot` for a body, if possible one that is `preferred`, and from which it can drive straight on
   * at any `speed` of its own. Null if there is no room at all.
   */
  take(footprint: Footprint, slot: Point, preferred: (at: Point) => boolean, speed?: number): Point | null {
    // Each of these counts only if those before it hold.
    const wishes = [
      (at: Point) => this.fits(footprint, at),
      (at: Point) => this.isSound(footprint, at),
      (at: Point) => this.hasRun(footprint, at, NOSE_ROOM),
      preferred,
      (at: Point) =>
        speed === undefined
          ? this.hasRun(footprint, at, Math.max(NOSE_ROOM, this.area.speed))
          : this.runFrom(footprint, at, speed) >= speed,
    ];
    let [found, most, triesLeft]: [Point | undefined, number, number] = [undefined, 0, CELLS_TRIED.any];
    for (const cell of this.spread(this.closestTo(slot), slot)) {
      const at = this.grid.centre(cell);
      const missed = wishes.findIndex((wish) => !wish(at));
      // Where no lane is clear for a whole move, the longest is best.
      const lane = speed && missed >= Math.max(3, Math.floor(most)) ? this.runFrom(footprint, at, speed) : 0;
      const met = missed < 0 ? wishes.length : missed + Math.min(0.9, lane / (2 * (speed || 1)));
      if (met > most) [found, most] = [at, met];
      if (met >= 3) triesLeft = Math.min(triesLeft, CELLS_TRIED.better);
      if (missed < 0 || --triesLeft === 0) break;
    }
    found ??= this.beyondWalls(footprint);
    if (found) this.occupy(this.outline(footprint, found));
    return found ?? null;
  }

  /** How far a body can go straight on before it meets scenery, a unit, bad ground or the edge. It looks `most` cells. */
  runFrom({ length, width }: Footprint, at: Point, most: number): number {
    for (let run = 0; run < most; run++) {
      const nose = toward(at, this.heading, length / 2 + run + 1);
      const next = rectangle(toward(nose, this.heading, -0.45), 1, width, this.heading);
      const box = boxAround(next);
      const units = this.bodies.flatMap((body) => (!body.hidden && boxesMeet(box, body.box) ? [body.outline] : []));
      const isMet = [...this.solidsNear(next), ...this.cliffs, ...units].some((obstacle) => overlap(obstacle, next));
      // A road that is yet to be laid is taken on trust.
      const isKnown = !this.road || isOnMap(this.view, this.grid.cellAt(nose));
      if (isMet || (isKnown && !this.isFirm(nose))) return run;
    }
    return Infinity;
  }

  /** Of the cells that can be walked to from the area's centre without a long way round, the nearest to a point. */
  private closestTo(point: Point): Cell {
    let closest = this.grid.cellAt(this.area.centre);
    let triesLeft = 3 * distance(point, this.area.centre) + 30;
    const away = (cell: Cell): number => distance(this.grid.centre(cell), point);
    for (const cell of this.spread(closest, point)) {
      if (away(cell) < away(closest)) closest = cell;
      if (away(closest) < 1 || --triesLeft < 0) break;
    }
    return closest;
  }

  /** The cells that can be walked to from one, going on each time from the nearest to a point. */
  private *spread(first: Cell, point: Point): Generator<Cell> {
    const seen = new Set([cellKey(first)]);
    const open = [{ cell: first, away: 0 }];
    for (let from = open.pop(); from; from = open.pop()) {
      yield from.cell;
      for (const [way, course] of this.grid.directions.entries()) {
        const cell = addCells(from.cell, course);
        if (seen.has(cellKey(cell)) || !this.isPassable(from.cell, way, cell)) continue;
        seen.add(cellKey(cell));
        const away = distance(this.grid.centre(cell), point);
        open.splice(open.findLastIndex((each) => each.away > away) + 1, 0, { cell, away });
      }
    }
  }

  /** A way leads out of a building or a lake that the area's centre is in, but into none. */
  private isPassable(from: Cell, way: number, to: Cell): boolean {
    const [here, there] = [this.grid.centre(from), this.grid.centre(to)];
    if (!isOnMap(this.view, to) || (this.relief?.(from, way) ?? 'level') !== 'level') return false;
    if (!this.isFirm(there) && this.isFirm(here)) return false;
    const step = rectangle(between(here, there, 0.5), distance(here, there), 0.01, direction(this.grid, way).degrees);
    return !this.solidsNear(step).some((solid) => overlap(solid, step) && !holds(solid, here));
  }

  private beyondWalls(footprint: Footprint): Point | undefined {
    const { grid, area } = this;
    const offsets = Array.from(
      { length: 2 * BEYOND_WALLS + 1 },
      (_, i) => (i - BEYOND_WALLS) * Math.ceil(footprint.width),
    );
    return offsets
      .flatMap((q) => offsets.map((r) => grid.centre(addCells(grid.cellAt(area.centre), { q, r }))))
      .sort((a, b) => distance(a, area.centre) - distance(b, area.centre))
      .find((at) => this.fits(footprint, at));
  }

  private occupy(outline: Polygon, hidden = false): void {
    this.bodies.push({ outline, box: boxAround(outline), hidden });
  }

  private outline(footprint: Footprint, at: Point): Polygon {
    return outlineAt(footprint, { ...at, heading: this.heading });
  }

  private solidsNear(shape: Polygon): Polygon[] {
    return sceneryObstacles(featuresInBox(this.view, boxAround(shape))).map(({ outline }) => outline);
  }

  private fits(footprint: Footprint, at: Point): boolean {
    const body = this.outline(footprint, at);
    const box = boxAround(body);
    if (this.bodies.some((other) => boxesMeet(box, other.box) && overlap(other.outline, body))) return false;
    return isOnMap(this.view, this.grid.cellAt(at)) && !this.solidsNear(body).some((solid) => overlap(solid, body));
  }

  private isFirm(point: Point): boolean {
    if (!boxHolds(this.box, point)) return false;
    if (this.drawn && holds(this.drawn, point)) return true;
    return this.road?.isRoad(this.grid.cellAt(point)) ?? !this.bad.some((ring) => encloses(ring, point));
  }

  private isSound(footprint: Footprint, at: Point): boolean {
    const body = this.outline(footprint, at);
    return [at, ...body].every((point) => this.isFirm(point)) && !this.cliffs.some((edge) => overlap(edge, body));
  }

  private hasRun({ length, width }: Footprint, at: Point, run: number): boolean {
    const lane = rectangle(toward(at, this.heading, (length + run) / 2), run, width, this.heading);
    return ![...this.solidsNear(lane), ...this.cliffs].some((obstacle) => overlap(obstacle, lane));
  }
}
