import type { Put } from '../engine/store/records';
import type { Point } from '../geometry/point';
import type { FeatureOf } from '../world/feature';

// A large view travels in parts, each of them deflated JSON. A map's walls are nearly all of it, and differ only in
// their ids and ends, so those are listed apart. Unpacking gives back exactly the values that were packed.

type Wall = FeatureOf<'wall'>;

export interface Part {
  /** A number stands for a wall, and is its place in `patterns`. */
  puts: (Put | number)[];
  /** Each sort of wall, with no id or ends. */
  patterns: Wall[];
  /** Empty where an id is the one after the last wall's. */
  ids: string[];
  /** The x and y of both ends of each wall, in millionths of a cell from the end before. */
  steps: number[];
}

const MILLION = 1e6;
const ORIGIN = { x: 0, y: 0 };

const inMillionths = ({ x, y }: Point): Point => ({ x: Math.round(x * MILLION), y: Math.round(y * MILLION) });
const inCells = ({ x, y }: Point): Point => ({ x: x / MILLION, y: y / MILLION });

function isWholeMillionths(point: Point): boolean {
  const { x, y } = inCells(inMillionths(point));
  return x === point.x && y === point.y;
}

/** An imported map's walls are numbered: 000001-wall, 000002-wall. */
const idAfter = (id: string): string =>
  id.replace(/^\d+/, (digits) => String(Number(digits) + 1).padStart(digits.length, '0'));

export const wallIn = (put: Put): Wall | null =>
  put.kind === 'feature' && put.after?.kind === 'wall' ? put.after : null;

export function pack(puts: readonly Put[]): Part {
  const part: Part = { puts: [], patterns: [], ids: [], steps: [] };
  const places = new Map<string, number>();
  let [lastId, lastEnd] = ['', ORIGIN];
  for (const put of puts) {
    const wall = wallIn(put);
    if (!wall?.id || wall.id !== put.id || !isWholeMillionths(wall.from) || !isWholeMillionths(wall.to)) {
      part.puts.push(put);
      continue;
    }
    const pattern = { ...wall, id: '', from: ORIGIN, to: ORIGIN };
    const json = JSON.stringify(pattern);
    const place = places.get(json) ?? part.patterns.push(pattern) - 1;
    places.set(json, place);
    part.puts.push(place);
    part.ids.push(wall.id === idAfter(lastId) ? '' : wall.id);
    lastId = wall.id;
    for (const end of [inMillionths(wall.from), inMillionths(wall.to)]) {
      part.steps.push(end.x - lastEnd.x, end.y - lastEnd.y);
      lastEnd = end;
    }
  }
  return part;
}

export function unpack({ puts, patterns, ids, steps }: Part): Put[] {
  let [id, end, wallsRead, stepsRead] = ['', ORIGIN, 0, 0];
  const nextEnd = (): Point => {
    end = { x: end.x + (steps[stepsRead++] as number), y: end.y + (steps[stepsRead++] as number) };
    return inCells(end);
  };
  return puts.map((put) => {
    if (typeof put !== 'number') return put;
    id = ids[wallsRead++] || idAfter(id);
    return { kind: 'feature', id, after: { ...(patterns[put] as Wall), id, from: nextEnd(), to: nextEnd() } };
  });
}
