import { toward } from '../../geometry/angle';
import { add, between, distance, dot, type Point, scale } from '../../geometry/point';
import {
  type Box,
  boxAround,
  boxesMeet,
  boxHolds,
  centreOfBox,
  grow,
  middle as middleOf,
} from '../../geometry/polygon';
import { outlineAt } from '../../geometry/pose';
import { toScreen, type Viewport } from '../../geometry/viewport';
import type { Glyph } from '../../render/picture';
import type { Overlay } from './overlays/overlay';

// Finds room on the screen for labels and the plan's card. Everything here is in pixels.

export interface Size {
  width: number;
  height: number;
}

/** One of the places round a point. The lower its rank, the nearer and the more usual it is. */
interface Place {
  box: Box;
  rank: number;
}

const GAP = 5;
const SAMPLE_GAP = 12;
const PATCH_PIXELS = 128;
/** Each place beside a point is this much worse than the one before. */
const RANK_COST = 1.5;
const TARGET_WEIGHT = 120;
const CONFUSING = 100;
/** A tag keeps its place unless another is better by more than this. */
const STAYING = 36;
/** More than any overlap with the chrome, since these are what the player must grab. */
const NEVER_COVERED = 1e6;
const GLYPH_WEIGHTS: Partial<Record<Glyph, number>> = { bead: 2, handle: NEVER_COVERED };
/** A step of a path costs this much to cover. */
const PATH_WEIGHT = 30;
const SIDES: Point[] = [
  { x: 0, y: 1 },
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
  { x: 1, y: -1 },
  { x: -1, y: -1 },
];

export const enlarged = ({ width, height }: Size, by: number): Size => ({ width: width * by, height: height * by });

/** The style of something that is laid out at a laptop's size, and enlarged to fill its box. */
export const placedAt = ({ left, top }: Box, by: number): { translate: string; scale: string } => ({
  translate: `${Math.round(left)}px ${Math.round(top)}px`,
  scale: String(by),
});

function sharedArea(a: Box, b: Box): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return width > 0 && height > 0 ? width * height : 0;
}

function beside(anchor: Point, away: Point, { width, height }: Size, side: Point): Box {
  const reach = side.x !== 0 && side.y !== 0 ? scale(away, 0.72) : away;
  const left = anchor.x + side.x * (reach.x + width / 2) - width / 2;
  const top = anchor.y + side.y * (reach.y + height / 2) - height / 2;
  return { left, top, right: left + width, bottom: top + height };
}

function keptIn(screen: Box, box: Box): Box {
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const left = Math.max(screen.left, Math.min(screen.right - width, box.left));
  const top = Math.max(screen.top, Math.min(screen.bottom - height, box.top));
  return { left, top, right: left + width, bottom: top + height };
}

const patchOf = (pixels: number): number => Math.floor(pixels / PATCH_PIXELS);

/** What lies in one square of the screen. A label is compared only with what is near it. */
interface Patch {
  /** Points along everything that is drawn, each with how bad it is to cover it. */
  busy: { at: Point; weight: number }[];
  taken: Box[];
  /** The middles of tokens. */
  bodies: Point[];
}

export class Layout {
  private readonly screen: Box;
  /** Round each token and each labelled hazard. */
  private readonly hulls: Box[] = [];
  private readonly patches = new Map<number, Patch>();

  /** `covered` is what the chrome hides. */
  constructor(viewport: Viewport, { lines, handles, tokens, notes, labels }: Overlay, covered: Box[]) {
    for (const box of covered) this.take(box, 0);
    this.screen = grow({ left: 0, top: 0, right: viewport.width, bottom: viewport.height }, -8);
    const place = (point: Point): Point => toScreen(viewport, point);
    for (const mark of [...lines, ...handles]) {
      if (mark.kind === 'line') this.follow(mark.points.map(place), mark.bold ? PATH_WEIGHT : 2);
      else if (mark.kind === 'glyph') this.avoid(place(mark.at), GLYPH_WEIGHTS[mark.glyph] ?? 40);
      else if (mark.kind === 'facings' || (mark.kind === 'ring' && mark.shaded)) {
        for (let degrees = 0; degrees < 360; degrees += 30)
          this.avoid(place(toward(mark.at, degrees, mark.radius - 8 / viewport.zoom)), TARGET_WEIGHT);
      }
    }
    for (const { around, clear } of labels)
      if (around && Number(clear) > 0) this.hulls.push(boxAround(around.map(place)));
    for (const token of tokens) {
      const { id, pose, look } = token;
      const middle = place(pose);
      this.patchAt(patchOf(middle.x), patchOf(middle.y)).bodies.push(middle);
      const corners = outlineAt(token, pose).map(place);
      this.hulls.push(boxAround(corners));
      const weight = look === 'ghost' ? NEVER_COVERED : notes.some(({ unit }) => unit === id) ? 3 * TARGET_WEIGHT : 40;
      // The diagonal is for a token so large that a label would fit inside its outline.
      this.follow([...corners, corners[0], corners[2]] as Point[], weight);
    }
  }

  /** Whether a point is on the screen, or within `margin` of it. */
  shows(point: Point, margin = 0): boolean {
    return boxHolds(grow(this.screen, 30 + margin), point);
  }

  /** A box right beside a point, or null if it would hide a label or a token. Further off, it would seem to name something else. */
  claimIfFree(anchor: Point, clear: number | Point, size: Size): Box | null {
    return this.claimTag(anchor, clear, size, true)?.box ?? null;
  }

  /** The best place for a tag that overlaps no label, favouring the one of this `rank`. A `minor` one is as above. */
  claimTag(anchor: Point, clear: number | Point, size: Size, minor: boolean, rank?: number): Place | null {
    const best = this.best(anchor, clear, size, minor ? 1 : 3, this.shows(anchor), rank);
    const padded = grow(best.box, GAP - 1);
    const hides = minor && this.patchesUnder(padded).some(({ bodies }) => bodies.some((at) => boxHolds(padded, at)));
    if (hides || this.overlapCost(best.box) > 0) return null;
    this.take(best.box);
    return best;
  }

  /** The place of this rank beside a point, unless a label is there. */
  claimAt(anchor: Point, clear: number | Point, size: Size, rank: number): Box | null {
    const box = this.placeOf(anchor, clear, size, rank, this.shows(anchor));
    return this.overlapCost(box) === 0 ? this.take(box) : null;
  }

  /** A free box at the edge of the screen, as nearly as can be on the way from its middle to a point beyond it. */
  claimToward(far: Point, size: Size): Box | null {
    const from = centreOfBox(this.screen);
    const [across, down] = [
      (from.x - this.screen.left) / Math.abs(far.x - from.x),
      (from.y - this.screen.top) / Math.abs(far.y - from.y),
    ];
    const edge = between(from, far, Math.min(across, down));
    const none = { x: 0, y: 0 };
    const step = size.height + GAP;
    const inward = Math.sign(from.y - far.y) * step;
    // Up and down a side. At the top or the foot it goes to either hand too, and inwards past the chrome.
    const shifts =
      across < down
        ? [0, 1, -1, 2, -2, 3, -3].map((n) => ({ x: 0, y: n * step }))
        : [0, 1, 2, 3].flatMap((row) => [0, 0.6, -0.6].map((n) => ({ x: n * size.width, y: row * inward })));
    const boxes = shifts.map((shift) => keptIn(this.screen, beside(add(edge, shift), none, size, none)));
    const free = boxes.find((box) => this.isFree(box));
    return free ? this.take(free) : null;
  }

  /** The best box of this size beside a point. It never overlaps an earlier one while there is any other way. */
  claim(anchor: Point, clear: number | Point, size: Size, onScreen = this.shows(anchor)): Box {
    return this.take(this.best(anchor, clear, size, 3, onScreen).box);
  }

  /** A box against the edge of a shape, that covers no label, token or path. Null if there is none, or the shape is out of sight. */
  claimAgainst(edge: readonly Point[], gap: number, size: Size, below: boolean, margin: number): Box | null {
    const sides = SIDES.slice(0, 4).map(({ x, y }) => ({ x, y: below ? y : -y }));
    // A plate that may overlap the edge may also go in the middle.
    if (gap < 0) sides.push({ x: 0, y: 0 });
    const places = sides.flatMap((side) => {
      const furthest = edge.reduce((most, point) => Math.max(most, dot(point, side)), -Infinity);
      const outermost = edge.filter((point) => dot(point, side) > furthest - 1);
      const anchor = outermost.length > 0 && middleOf(outermost);
      if (!anchor || !this.shows(anchor, margin)) return [];
      const box = beside(anchor, { x: gap, y: gap }, size, side);
      return this.shows(anchor) ? { box: keptIn(this.screen, box), away: 0 } : { box, away: 1 };
    });
    const free = places.sort((a, b) => a.away - b.away).find(({ box }) => this.isFree(box));
    return free ? this.take(free.box) : null;
  }

  /** A box on a point, whatever it covers. */
  claimOn(anchor: Point, size: Size): Box {
    return this.take(beside(anchor, { x: 0, y: 0 }, size, { x: 0, y: 0 }));
  }

  private take(box: Box, room = 2): Box {
    const grown = grow(box, room);
    for (const { taken } of this.patchesUnder(grown)) taken.push(grown);
    return box;
  }

  private isFree(box: Box): boolean {
    const isClear = this.overlapCost(box) === 0 && this.coverCost(box) < PATH_WEIGHT;
    return isClear && !this.hulls.some((hull) => boxesMeet(hull, box));
  }

  private placeOf(anchor: Point, clear: number | Point, size: Size, rank: number, onScreen: boolean): Box {
    const { x, y } = typeof clear === 'number' ? { x: clear, y: clear } : clear;
    const away = GAP + Math.floor(rank / SIDES.length) * 28;
    const free = beside(anchor, { x: x + away, y: y + away }, size, SIDES[rank % SIDES.length] as Point);
    return onScreen ? keptIn(this.screen, free) : free;
  }

  private best(
    anchor: Point,
    clear: number | Point,
    size: Size,
    rings: number,
    onScreen: boolean,
    kept?: number,
  ): Place {
    let best: Place | undefined;
    let least = Infinity;
    const weigh = (rank: number, start: number): void => {
      const box = this.placeOf(anchor, clear, size, rank, onScreen);
      let cost = start + this.overlapCost(box);
      if (cost < least) cost += this.coverCost(grow(box, GAP - 1)) + this.confusionCost(box, anchor);
      if (cost < least) [best, least] = [{ box, rank }, cost];
    };
    // One that was pushed away from its unit comes back as soon as it can.
    if (kept !== undefined && kept < SIDES.length) weigh(kept, -STAYING);
    for (let rank = 0; rank < rings * SIDES.length && rank * RANK_COST < least; rank++) weigh(rank, rank * RANK_COST);
    return best as Place;
  }

  private overlapCost(box: Box): number {
    const met: Box[] = [];
    let cost = 0;
    for (const { taken } of this.patchesUnder(box)) {
      for (const other of taken) {
        const area = sharedArea(box, other);
        if (area === 0 || met.includes(other)) continue;
        met.push(other);
        cost += 1000 + area;
      }
    }
    return cost;
  }

  /** A tag that is nearer to another token seems to be that one's. */
  private confusionCost(box: Box, anchor: Point): number {
    const middle = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
    const own = distance(middle, anchor);
    const near = this.patchesUnder(grow(box, 24));
    return near.some(({ bodies }) => bodies.some((at) => distance(middle, at) < own - 1)) ? CONFUSING : 0;
  }

  private coverCost(box: Box): number {
    let cost = 0;
    for (const { busy } of this.patchesUnder(box))
      for (const { at, weight } of busy) if (boxHolds(box, at)) cost += weight;
    return cost;
  }

  private avoid(at: Point, weight: number): void {
    this.patchAt(patchOf(at.x), patchOf(at.y)).busy.push({ at, weight });
  }

  private patchesUnder({ left, top, right, bottom }: Box): Patch[] {
    const patches: Patch[] = [];
    for (let row = patchOf(top); row <= patchOf(bottom); row++)
      for (let column = patchOf(left); column <= patchOf(right); column++) patches.push(this.patchAt(column, row));
    return patches;
  }

  private patchAt(column: number, row: number): Patch {
    // Far apart, two patches may share a key. That costs a few comparisons, and changes no result.
    const key = row * 4096 + column;
    if (!this.patches.has(key)) this.patches.set(key, { busy: [], taken: [], bodies: [] });
    return this.patches.get(key) as Patch;
  }

  private follow(points: readonly Point[], weight: number): void {
    for (const [i, to] of points.slice(1).entries()) {
      const from = points[i] as Point;
      const count = Math.min(200, Math.ceil(distance(from, to) / SAMPLE_GAP));
      for (let n = 0; n <= count; n++) this.avoid(between(from, to, n / (count || 1)), weight);
    }
  }
}
