import { turnBetween } from '../geometry/angle';
import { addCells, type Cell, direction } from '../geometry/grid';
import { type Box, holds, rectangle } from '../geometry/polygon';
import { cellsOf, HEXES, tileAt, tileId, tilesIn } from './lattice';
import { isBelow, isOnRoad, type Tile } from './tile';

/** What a step from one hex to the next goes over. */
export type Crossing = 'level' | 'unplaced' | 'barrier' | 'cliff-down' | 'cliff-up' | 'ramp';

/** A ramp launches whatever leaves it within so many degrees of its heading. */
export const RAMP_ARC = 60;

interface RoadCell {
  tile: Tile;
  road: 'fenced' | 'open' | null;
  /** One flag for each of the tile's cliffs. */
  below: boolean[];
  /** The compass direction of the ramp here. */
  ramp: number | null;
}

/** Worked out once for each tile, and dropped with it. */
const cellsOn = new WeakMap<Tile, Map<number, RoadCell>>();
/** The tiles whose cells are cached, oldest first, so that a long chase does not cache them all. */
const recent: Tile[] = [];
const TILES_HELD = 64;

/** A number is quicker to look up than text, and the cells of one tile are too near each other to share one. */
const keyOf = ({ q, r }: Cell): number => q * 4096 + r;

function indexTile(tile: Tile, pitch: number): Map<number, RoadCell> {
  const ramps = tile.features.filter((feature) => feature.kind === 'ramp');
  const entries = cellsOf(tile.at, pitch).map((cell): [number, RoadCell] => {
    const point = HEXES.centre(cell);
    const roads = tile.roads.filter((road) => isOnRoad(tile.at, road, pitch, point));
    const ramp = ramps.find(({ centre, length, width, heading }) =>
      holds(rectangle(centre, length, width, heading), point),
    );
    const road = roads.length === 0 ? null : roads.every(({ fades }) => fades) ? 'open' : 'fenced';
    const below = tile.cliffs.map((cliff) => isBelow(tile.at, cliff, pitch, point));
    return [keyOf(cell), { tile, road, below, ramp: ramp?.heading ?? null }];
  });
  return new Map(entries);
}

/** The tiles that have been laid, and the ground at each of their cells. */
export class Road {
  constructor(
    readonly pitch: number,
    private readonly lookUp: (id: string) => Tile | undefined,
  ) {}

  tile(at: Cell): Tile | undefined {
    return this.lookUp(tileId(at));
  }

  tileUnder(cell: Cell): Tile | undefined {
    return this.tile(tileAt(cell, this.pitch));
  }

  tilesIn(box: Box): Tile[] {
    return tilesIn(box, this.pitch).flatMap((at) => this.tile(at) ?? []);
  }

  isRoad(cell: Cell): boolean {
    return Boolean(this.cellOf(cell)?.road);
  }

  /** Barriers only keep vehicles in: entering a road from level ground is free. */
  crossing(from: Cell, way: number, launches = true): Crossing {
    const course = direction(HEXES, way);
    const [here, to] = [this.cellOf(from), addCells(from, course)];
    const there = (here && cellsOn.get(here.tile)?.get(keyOf(to))) ?? this.cellOf(to);
    if (launches && here && here.ramp !== null && Math.abs(turnBetween(here.ramp, course.degrees)) <= RAMP_ARC)
      return 'ramp';
    if (!here || !there) return there ? 'level' : 'unplaced';
    if (here.tile === there.tile && !(here.road === 'fenced' && there.road === 'fenced')) {
      if (here.below.some((below, cliff) => below && !there.below[cliff])) return 'cliff-up';
      if (there.below.some((below, cliff) => below && !here.below[cliff])) return 'cliff-down';
    }
    return here.road === 'fenced' && !there.road ? 'barrier' : 'level';
  }

  private cellOf(cell: Cell): RoadCell | undefined {
    const tile = this.tileUnder(cell);
    if (!tile) return undefined;
    if (!cellsOn.has(tile)) {
      cellsOn.set(tile, indexTile(tile, this.pitch));
      if (recent.push(tile) > TILES_HELD) cellsOn.delete(recent.shift() as Tile);
    }
    return cellsOn.get(tile)?.get(keyOf(cell));
  }
}
