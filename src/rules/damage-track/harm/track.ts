// The boxes of a damage track, and what marking them costs.

export type Scale = 'vehicle' | 'creature';

/** All that decides a track. A figure has only a Size. */
interface Build {
  size: number;
  scale?: Scale | 'by size';
  boxes?: number | null;
}

const SMALLEST_VEHICLE = 5;

export function scaleOf({ size, scale = 'creature' }: Build): Scale {
  if (scale !== 'by size') return scale;
  return size < SMALLEST_VEHICLE ? 'creature' : 'vehicle';
}

export function boxesOf(build: Build): number {
  return build.boxes ?? (scaleOf(build) === 'vehicle' ? Math.ceil(build.size ** 2 / 20) : build.size);
}

// biome-ignore format: a table
const ROWS = [
  { name: 'Superficial', penalty: 0,   losesOn: 15 },
  { name: 'Moderate',    penalty: -10, losesOn: 10 },
  { name: 'Critical',    penalty: -25, losesOn: null },
] as const;

/** A row holds the boxes after the first `start`, up to and including `end`. */
export type Row = (typeof ROWS)[number] & { start: number; end: number };

/** Ruling: spare boxes go to the Critical row, and then the Moderate. */
export function rowsOf(boxes: number): Row[] {
  const ends = [0, Math.floor(boxes / 3), Math.floor(boxes / 3) + Math.floor((boxes + 1) / 3), boxes];
  return ROWS.map((row, i) => ({ ...row, start: ends[i] as number, end: ends[i + 1] as number }));
}

/** The row of the deepest marked box. */
export const rowReached = (boxes: number, marked: number): Row | undefined =>
  rowsOf(boxes).findLast(({ start }) => marked > start);

/** Ruling: a row with no boxes is never completed. */
export const rowsCompleted = (boxes: number, before: number, after: number): Row[] =>
  rowsOf(boxes).filter(({ start, end }) => end > start && before < end && after >= end);

/** By the number of boxes that are left. */
const CREATURE_PENALTIES = [-25, -25, -15, -10, -5];

export const creaturePenalty = (boxes: number, marked: number): number =>
  marked === 0 ? 0 : (CREATURE_PENALTIES[boxes - marked] ?? 0);

/** What every test takes. A creature's wounds and stuns both count. */
export function penaltyOf(sheet: Build & { damage: number; stuns: number }): number {
  const boxes = boxesOf(sheet);
  if (scaleOf(sheet) === 'vehicle') return rowReached(boxes, sheet.damage)?.penalty ?? 0;
  return creaturePenalty(boxes, sheet.damage) + creaturePenalty(boxes, sheet.stuns);
}

/** Minor damage and stuns: more than is marked replaces it, at least half adds one, and less does nothing. */
export function nonCumulative(marked: number, levels: number): number {
  if (levels > marked) return levels;
  return levels > 0 && 2 * levels >= marked ? marked + 1 : marked;
}
