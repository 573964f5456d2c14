import { bearing, toward, turnBetween } from '../../geometry/angle';
import { type Chance, chanceOf } from '../../geometry/chance';
import { between, type Point } from '../../geometry/point';
import { boxAround, boxesMeet, grow } from '../../geometry/polygon';
import { tileOutline } from '../../road-tiles/lattice';
import type { Tile } from '../../road-tiles/tile';
import type { CliffLook } from '../lands/look';
import { USUAL_CLIFF } from '../lands/plain';
import { SUNLIGHT, shade, tone, translucent } from '../palette';
import { type Brush, clipped, fill, type Line, stroke, sunOn } from '../terrain/brush';
import { swell } from '../terrain/noise';
import { paintRock } from '../terrain/rocks';
import { type Brink, brinkOf, faceDepth } from './brink';
import { BARRIER_OUTSIDE } from './carriageways';

/** From the top down: where each stratum ends, as a share of the face. */
const FEET = [0.34, 0.68, 1];
const FLOOR = translucent('#2A2124', 0.13);
const FLOOR_STEPS = [2.4, 1.9, 1.45, 1, 0.5, 0.22];
/** Beside a road the face keeps this much depth, by cutting back into the high ground. */
const MIN_FACE = 1;

/** A cut through a cliff, as distances down from its true line. */
interface Section extends Brink {
  top: number;
  face: number;
}

function sectionsOf(brush: Brush, chance: Chance, brink: Brink[], pitch: number): Section[] {
  return brink.map((place) => {
    const room = Math.max(0, place.room - BARRIER_OUTSIDE - 0.15);
    const full = faceDepth(pitch) * (1 + 0.22 * swell(brush, place, 4)) * place.height;
    const face = Math.min(full, Math.max(room, MIN_FACE));
    const ragged = (chance(-0.2, 0.2) + 0.2 * swell(brush, place, 2.5)) * place.height;
    return { ...place, face, top: Math.min(0, room - face) + ragged };
  });
}

/** The line that lies a share of the way down the face. Beyond 1 it is on the floor. */
const contour = (sections: Section[], share: (section: Section) => number): Point[] =>
  sections.map((section) => toward(section, section.down, section.top + section.face * share(section)));

const ribbon = (upper: Line, lower: Line): Line => [...upper, ...lower.toReversed()];

function paintFace(brush: Brush, chance: Chance, sections: Section[], rim: Line, { strata }: CliffLook): void {
  // Buttresses and gullies run right down the face, so the facets of one stratum line up with the next one's.
  const jut = new Map(sections.map((section, i) => [section, (i % 2 ? 1 : -1) * chance(-0.04, 0.17)]));
  let upper = rim;
  for (const [stratum, rock] of strata.entries()) {
    const foot = FEET[stratum] as number;
    const lower = contour(sections, (section) => foot + (jut.get(section) ?? 0) * foot + chance(-0.04, 0.04));
    fill(brush, shade(rock, 0.15), ribbon(upper, lower));
    for (const [i, { down }] of sections.slice(1).entries()) {
      const [a, b, c, d] = [upper[i], upper[i + 1], lower[i + 1], lower[i]] as [Point, Point, Point, Point];
      const slant = turnBetween(down, bearing(d, c)) > 0 ? -90 : 90;
      const lit = sunOn(down) * 0.08 + sunOn(bearing(d, c) + slant) * 0.12 + chance(-0.1, 0.04) - 0.04;
      fill(brush, tone(rock, lit), [a, b, c, d]);
      fill(brush, tone(rock, lit - 0.1), [between(a, b, chance()), c, between(c, d, chance(0.4, 1))]);
    }
    stroke(brush, translucent(shade(rock, 0.7), 0.5), 0.05, [lower]);
    upper = lower;
  }
}

function paintScree(brush: Brush, chance: Chance, sections: Section[], { scree }: CliffLook): void {
  for (const section of sections) {
    const out = section.top + section.face * chance(1.05, 1.5);
    const position = toward(toward(section, section.down, out), section.down + 90, chance(-0.4, 0.4));
    const radius = chance(0.09, 0.24) * section.height;
    if (chance() < 0.7 && radius > 0) {
      paintRock(brush, chance, position, radius, scree);
    }
  }
}

/** The high side is sunlit up to a pale rim. Below it the face darkens to a floor that lies in shadow. */
export function paintBrink(brush: Brush, chance: Chance, brink: Brink[], pitch: number, look = USUAL_CLIFF): void {
  const sections = sectionsOf(brush, chance, brink, pitch);
  const rim = contour(sections, () => 0);
  const beside = (reach: number): Line =>
    sections.map((section) => {
      const spill = reach * faceDepth(pitch) * section.height * (1 + 0.14 * swell(brush, section, 4 + reach));
      return toward(section, section.down, section.top + (reach > 0 ? section.face : 0) + spill);
    });
  for (const reach of FLOOR_STEPS) fill(brush, FLOOR, ribbon(rim, beside(reach)));
  for (const reach of [-0.35]) fill(brush, translucent(SUNLIGHT, 0.1), ribbon(rim, beside(reach)));
  paintFace(brush, chance, sections, rim, look);
  paintScree(brush, chance, sections, look);
  const lip = sections.map((section) =>
    toward(section, section.down, section.top - 0.06 - section.height * chance(0.1, 0.2)),
  );
  fill(brush, look.rim, ribbon(rim, lip));
}

export function paintCliffs(brush: Brush, tile: Tile, pitch: number, look: CliffLook): void {
  for (const [i, cliff] of tile.cliffs.entries()) {
    const brink = brinkOf(tile, cliff, pitch);
    if (!boxesMeet(grow(boxAround(brink), faceDepth(pitch) * 4.5), brush.view)) continue;
    const chance = chanceOf(brush.seed, tile.at.q, tile.at.r, i);
    clipped(brush, tileOutline(tile.at, pitch), () => paintBrink(brush, chance, brink, pitch, look));
  }
}
