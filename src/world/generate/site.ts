import { bearing, toward } from '../../geometry/angle';
import type { Chance } from '../../geometry/chance';
import { between, distance, type Point } from '../../geometry/point';
import {
  type Box,
  boxAround,
  boxesMeet,
  boxHolds,
  convexHull,
  grow,
  overlap,
  type Polygon,
  rectangle,
} from '../../geometry/polygon';
import { isSolid, outlineOf } from '../feature';
import type { NewFeature } from '../scenery';

/** A stretch of a line. */
export interface Leg {
  from: Point;
  to: Point;
  heading: number;
  length: number;
}

export const legsOf = (line: readonly Point[]): Leg[] =>
  line.slice(1).map((to, i) => {
    const from = line[i] as Point;
    return { from, to, heading: bearing(from, to), length: distance(from, to) };
  });

const strip = ({ from, to, length, heading }: Leg, width: number): Polygon =>
  rectangle(between(from, to, 0.5), length + width / 2, width, heading);

/** The ground that a line of some width takes, with the inside of each corner, which is drawn as an arc. */
export function groundAlong(line: readonly Point[], width: number): Polygon[] {
  const legs = legsOf(line);
  const bends = legs.slice(1).flatMap((after, i) => {
    const before = legs[i] as Leg;
    const lead = Math.min(width, before.length / 2, after.length / 2);
    return legsOf([toward(after.from, before.heading, -lead), toward(after.from, after.heading, lead)]);
  });
  return [...legs, ...bends].map((leg) => strip(leg, width));
}

const VERGE = 0.5;
/** A cliff's face and its scree. */
const CLIFF_WIDTH = 3.4;

function groundOf(newFeature: NewFeature): Polygon[] {
  const feature = { id: '', ...newFeature };
  if (isSolid(feature) || feature.kind === 'ramp') return [outlineOf(feature)];
  if (feature.kind === 'road') return groundAlong(feature.line, feature.width + 2 * VERGE);
  if (feature.kind === 'cliff') return groundAlong(feature.line, CLIFF_WIDTH);
  if (feature.kind === 'lamp') return [];
  if (feature.kind === 'screen') return [rectangle(feature.centre, 2 * feature.radius, 2 * feature.radius, 0)];
  return [convexHull(feature.outline)];
}

/**
 * A map that is being laid out, and the ground that is already taken. It is measured in cells of the larger scale, and its
 * main road runs east.
 */
export class Site {
  readonly newFeatures: NewFeature[] = [];
  /** What a zone there may be named after, the most notable first. */
  readonly landmarks: { at: Point; noun: string }[] = [];
  private readonly taken: { outline: Polygon; box: Box }[] = [];

  /** `slant` is how far east a side road runs for each cell north, to lie along the grid. */
  constructor(
    readonly width: number,
    readonly height: number,
    readonly slant: number,
    readonly chance: Chance,
    readonly enlargement: number,
  ) {}

  /** How many of something there should be, at one to so many cells. */
  share(cells: number): number {
    return Math.floor((this.width * this.height) / cells + this.chance());
  }

  anywhere(): Point {
    return { x: this.chance(0, this.width), y: this.chance(0, this.height) };
  }

  /** Whether ground is on the map, and not yet taken. */
  isFree(outline: Polygon): boolean {
    const inside = grow({ left: 0, top: 0, right: this.width, bottom: this.height }, -0.1);
    const box = boxAround(outline);
    return (
      outline.every((corner) => boxHolds(inside, corner)) &&
      !this.taken.some((each) => boxesMeet(each.box, box) && overlap(each.outline, outline))
    );
  }

  takenNear(box: Box): Polygon[] {
    return this.taken.filter((each) => boxesMeet(each.box, box)).map(({ outline }) => outline);
  }

  reserve(...outlines: Polygon[]): void {
    for (const outline of outlines) this.taken.push({ outline, box: boxAround(outline) });
  }

  /** Adds features without checking that the ground is free. */
  lay(...newFeatures: NewFeature[]): void {
    this.newFeatures.push(...newFeatures);
    this.reserve(...newFeatures.flatMap(groundOf));
  }

  /** Adds all of these features or none. They need the `plot` free, or else the ground that they take. */
  fit(newFeatures: NewFeature[], plot = newFeatures.flatMap(groundOf)): boolean {
    if (!plot.every((outline) => this.isFree(outline))) return false;
    this.newFeatures.push(...newFeatures);
    this.reserve(...plot);
    return true;
  }

  /** Tries places at random until `count` have been built on, or there seems to be no room. */
  strew(count: number, build: (site: Site, at: Point) => boolean): void {
    for (let [left, tries] = [count, count * 30]; left > 0 && tries > 0; tries--) {
      if (build(this, this.anywhere())) left--;
    }
  }

  mark(at: Point, noun: string): true {
    this.landmarks.push({ at, noun });
    return true;
  }
}
