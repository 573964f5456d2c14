import { type Chance, chanceOf } from '../../../geometry/chance';
import { between, type Point } from '../../../geometry/point';
import { boxHolds, grow, shift } from '../../../geometry/polygon';
import { roundedRing } from '../../../geometry/ring';
import { outlineOf } from '../../../world/feature';
import type { Mass } from '../../../world/lands/mass';
import { mix, translucent } from '../../palette';
import { coat } from '../../road/carriageways';
import { type Brush, fill, shows, sunOn } from '../../terrain/brush';
import { type Mottle, mottled } from '../../terrain/mottle';
import { swell } from '../../terrain/noise';
import { fall } from '../../terrain/shadows';
import { deeperThan, type Facet, facetsOf, type Mesh, meshOver, type Sounding } from './depths';
import { FINE, paintStone } from './plants';

// Mesas and crags rise in steps: a face that is cut into facets, and then a ledge. Lengths are in grains.

type Stratum = [shaded: string, lit: string, ledge: string];

export interface Rock {
  /** From the ground up. The last one's ledge is the rim. */
  strata: [Stratum, Stratum, Stratum];
  /** The top, and the top of the knoll that a large one bears. */
  tops: [string, string];
  mottle: Mottle;
  shadow: string;
  stone: [rock: string, cap: string];
  /** Paints one of the plants that grow on top. */
  grow(brush: Brush, chance: Chance, at: Point): void;
}

/** How deep inside the rock each face starts and ends, from the ground up. The next two make the knoll. */
// biome-ignore format: a table
const CLIFF = [[0, 0.34], [0.43, 0.74], [0.83, 1.12]] as const;
// biome-ignore format: a table
const KNOLL = [[2.3, 2.56], [2.63, 2.86]] as const;
const RIM = 0.06;
const DEEPEST = 4.2;
const STEP = 0.7;
const TONES = 8;
const LONGEST_SHADOW = 1.05;

export const isRock = ({ mass }: Mass): boolean => mass.form === 'rock';

/** Cuts gullies into the rock, and never adds to it. */
function erode(brush: Brush, { soundings }: Mesh): void {
  const { grain } = brush;
  for (const point of soundings.filter(({ depth }) => depth > -1)) {
    const gully = (1 - Math.abs(swell(brush, point, 6.5 * grain))) ** 4;
    const inner = Math.min(1, Math.max(0, point.depth - 1.3));
    const worn =
      0.55 * gully +
      0.13 * (1 + swell(brush, point, 1.5 * grain)) +
      inner * 0.38 * (1 + swell(brush, point, 8 * grain));
    // A thin rock must not wear away to nothing, since it is still in the way.
    point.depth -= Math.min(worn, 0.12 + 0.62 * Math.abs(point.depth));
  }
}

/** From 0 for a facet that faces away from the sun, up to `TONES` - 1. */
function toneOf(facet: Facet): number {
  const [a, b, c] = facet as [Sounding, Sounding, Sounding];
  const east = (c.depth - a.depth) * (b.y - a.y) - (b.depth - a.depth) * (c.y - a.y);
  const north = (c.depth - a.depth) * (b.x - a.x) - (b.depth - a.depth) * (c.x - a.x);
  const grit = chanceOf(Math.round(a.x * 20 + c.x * 7), Math.round(b.y * 20))(-0.13, 0.13);
  const lit = 0.52 + 0.42 * sunOn((Math.atan2(east, north) * 180) / Math.PI) + grit;
  return Math.min(TONES - 1, Math.max(0, Math.floor(lit * TONES)));
}

function paintSteps(
  brush: Brush,
  facets: readonly Facet[],
  faces: typeof CLIFF | typeof KNOLL,
  rock: Rock,
  top: string,
): void {
  /** All that is deeper than `from`, of the facets that are not wholly deeper than `to`. */
  const crossing = (from: number, to: number): Facet[] =>
    facets.filter((facet) => facet.some(({ depth }) => depth > from) && facet.some(({ depth }) => depth < to));
  const band = (from: number, to: number): Facet[] => crossing(from, to).map((facet) => deeperThan(facet, from));
  const [[foot]] = faces;
  const tall = faces.length / CLIFF.length;
  const caster = band(foot, foot + LONGEST_SHADOW * 1.4);
  for (const [share, alpha] of [
    [1, 0.17],
    [0.55, 0.2],
  ] as const) {
    const by = fall(share * LONGEST_SHADOW * tall * tall * brush.grain);
    coat(
      brush,
      translucent(rock.shadow, alpha),
      caster.map((facet) => shift(facet, by)),
    );
  }
  for (const [i, [from, to]] of faces.entries()) {
    const [shaded, lit, ledge] = rock.strata.at(i - faces.length) as Stratum;
    const tones = Array.from({ length: TONES }, (): Facet[] => []);
    for (const facet of crossing(from, to)) tones[toneOf(facet)]?.push(deeperThan(facet, from));
    // A coat underneath keeps the ground from showing between facets.
    coat(brush, mix(shaded, lit, 0.4), tones.flat());
    for (const [tone, alike] of tones.entries()) coat(brush, mix(shaded, lit, tone / (TONES - 1)), alike);
    coat(brush, ledge, band(to, to + 0.3));
  }
  coat(brush, top, band((faces.at(-1)?.[1] ?? 0) + RIM, Infinity));
  brush.context.fillStyle = mottled(brush, rock.mottle);
  brush.context.fill();
}

/** Scree at the foot, and stones and plants wherever the top is flat. */
function paintLitter(brush: Brush, { soundings }: Mesh, rock: Rock): void {
  const near = grow(brush.view, 0.8 * brush.grain);
  for (const at of soundings) {
    const { depth } = at;
    const isFlat = (depth > 1.45 && depth < 2.15) || depth > 3.1;
    if (!(isFlat || Math.abs(depth + 0.05) < 0.2) || !boxHolds(near, at)) continue;
    const chance = chanceOf(brush.seed, Math.round(at.x * 9), Math.round(at.y * 9));
    const roll = chance();
    if (isFlat && roll < 0.07) rock.grow(brush, chance, at);
    else if (roll < 0.18) paintStone(brush, chance, at, chance(0.08, 0.26) * brush.grain, ...rock.stone);
  }
}

export function paintHeights(brush: Brush, masses: readonly Mass[], rock: Rock): void {
  if (masses.length === 0) return;
  const { grain, view, pixel } = brush;
  const box = {
    ...grow(view, 0.5 * grain),
    left: view.left - LONGEST_SHADOW * grain,
    top: view.top - LONGEST_SHADOW * grain,
  };
  const mesh = meshOver(
    brush,
    masses.map(outlineOf),
    box,
    Math.min(2 * grain, Math.max(STEP * grain, 11 * pixel)),
    DEEPEST,
  );
  erode(brush, mesh);
  const facets = facetsOf(mesh);
  paintSteps(brush, facets, CLIFF, rock, rock.tops[0]);
  paintSteps(brush, facets, KNOLL, rock, rock.tops[1]);
  if (shows(brush, FINE * grain)) paintLitter(brush, mesh, rock);
}

/** The scar that a destroyed rock leaves. */
export function paintScar(brush: Brush, mass: Mass, { stone: [colour] }: Rock): void {
  const scar = roundedRing(outlineOf(mass), 2);
  for (const share of [0, 0.25])
    fill(
      brush,
      translucent(colour, 0.2),
      scar.map((corner) => between(corner, mass.centre, share)),
    );
}
