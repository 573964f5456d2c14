import { toward } from '../../geometry/angle';
import { add, between, dot, type Point } from '../../geometry/point';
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
import { beside, keptIn, type Size } from './boxes';
import { Crowding } from './crowding';
import type { Overlay } from './overlays/overlay';

// Finds room on the screen for labels and the plan's card. Everything here is in pixels.

/** One of the places round a point. The lower its rank, the nearer and the more usual it is. */
interface Place {
  box: Box;
  rank: number;
}

const GAP = 5;
/** Each place beside a point is this much worse than the one before. */
const RANK_COST = 1.5;
const TARGET_WEIGHT = 120;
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

export class Layout {
  private readonly screen: Box;
  /** Round each token and each labelled hazard. */
  private readonly hulls: Box[] = [];
  private readonly crowding = new Crowding();

  /** `covered` is what the chrome hides. */
  constructor(viewport: Viewport, { lines, handles, tokens, notes, labels }: Overlay, covered: Box[]) {
    for (const box of covered) this.take(box, 0);
    this.screen = grow({ left: 0, top: 0, right: viewport.width, bottom: viewport.height }, -8);
    const place = (point: Point): Point => toScreen(viewport, point);
    for (const mark of [...lines, ...handles]) {
      if (mark.kind === 'line') this.crowding.follow(mark.points.map(place), mark.bold ? PATH_WEIGHT : 2);
      else if (mark.kind === 'glyph') this.crowding.avoid(place(mark.at), GLYPH_WEIGHTS[mark.glyph] ?? 40);
      else if (mark.kind === 'facings' || (mark.kind === 'ring' && mark.shaded)) {
        for (let degrees = 0; degrees < 360; degrees += 30)
          this.crowding.avoid(place(toward(mark.at, degrees, mark.radius - 8 / viewport.zoom)), TARGET_WEIGHT);
      }
    }
    for (const { around, clear } of labels)
      if (around && Number(clear) > 0) this.hulls.push(boxAround(around.map(place)));
    for (const token of tokens) {
      const { id, pose, look } = token;
      const middle = place(pose);
      this.crowding.addBody(middle);
      const corners = outlineAt(token, pose).map(place);
      this.hulls.push(boxAround(corners));
      const weight = look === 'ghost' ? NEVER_COVERED : notes.some(({ unit }) => unit === id) ? 3 * TARGET_WEIGHT : 40;
      // The diagonal is for a token so large that a label would fit inside its outline.
      this.crowding.follow([...corners, corners[0], corners[2]] as Point[], weight);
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
    const hides = minor && this.crowding.hasBodyIn(padded);
    if (hides || this.crowding.overlapCost(best.box) > 0) return null;
    this.take(best.box);
    return best;
  }

  /** The place of this rank beside a point, unless a label is there. */
  claimAt(anchor: Point, clear: number | Point, size: Size, rank: number): Box | null {
    const box = this.placeOf(anchor, clear, size, rank, this.shows(anchor));
    return this.crowding.overlapCost(box) === 0 ? this.take(box) : null;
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
    this.crowding.take(grow(box, room));
    return box;
  }

  private isFree(box: Box): boolean {
    const isClear = this.crowding.overlapCost(box) === 0 && this.crowding.coverCost(box) < PATH_WEIGHT;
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
      let cost = start + this.crowding.overlapCost(box);
      if (cost < least) cost += this.crowding.coverCost(grow(box, GAP - 1)) + this.crowding.confusionCost(box, anchor);
      if (cost < least) [best, least] = [{ box, rank }, cost];
    };
    // One that was pushed away from its unit comes back as soon as it can.
    if (kept !== undefined && kept < SIDES.length) weigh(kept, -STAYING);
    for (let rank = 0; rank < rings * SIDES.length && rank * RANK_COST < least; rank++) weigh(rank, rank * RANK_COST);
    return best as Place;
  }
}
