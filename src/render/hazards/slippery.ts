import { toward } from '../../geometry/angle';
import { type Chance, chanceOf, lump } from '../../geometry/chance';
import { between, type Point } from '../../geometry/point';
import { translucent } from '../palette';
import { fill, fillDisc, type Line, stroke } from '../terrain/brush';
import { scatter, wander } from '../terrain/noise';
import { alongShore, edgeRings, flooded, type Painter, partInView } from './patch';

const OIL = '#15141F';
/** A film of oil, from its edge inwards. */
const SHEEN = ['#6A4C9C', '#34808C', '#8C7C48', '#84466F', '#465A9C', '#3E8068'];
const MAX_RINGS = 14;
const ICE = { clear: '#9CCBE0', deep: '#5F9FC4', frost: '#F1F9FC' };

export const paintOil: Painter = (brush, patch) => {
  const { shore, heart, radius, unit } = patch;
  edgeRings(brush, translucent(OIL, 0.3), 0.24, shore);
  alongShore(brush, patch, 0.8, (at, chance) => fillDisc(brush, OIL, at, chance(0.03, 0.1)));
  flooded(brush, OIL, shore, () => {
    const count = Math.min(MAX_RINGS, Math.max(3, Math.round(radius / unit / 0.36)));
    for (let i = 0; i < count; i++) {
      const share = (i + 0.9 + 0.25 * Math.sin(i * 2.4)) / (count + 1);
      const rings = shore.map((ring) =>
        ring.map((point) => wander(brush, between(point, heart, share), 1.6 * unit, 0.1 * unit * (1 - share / 2))),
      );
      const colour = SHEEN[i % SHEEN.length] as string;
      edgeRings(brush, translucent(colour, 0.12), 0.3 * unit, rings);
      edgeRings(brush, translucent(colour, 0.16), 0.15 * unit, rings);
      edgeRings(brush, translucent(colour, 0.55), 0.04 * unit, rings);
    }
    // The sun catches the rim of the pool.
    brush.context.translate(0.05, 0.07);
    edgeRings(brush, translucent('#C8D2F0', 0.3), 0.04, shore);
  });
};

/** A jagged line that forks as it goes. Its first line is the trunk. */
function crack(chance: Chance, from: Point, degrees: number, length: number, forks: boolean): Line[] {
  const [trunk, branches]: [Point[], Line[]] = [[from], []];
  for (let i = 0; i < 4; i++) {
    const at = toward(trunk[i] as Point, degrees + chance(-28, 28), (length / 4) * chance(0.6, 1.3));
    trunk.push(at);
    if (forks && i < 3 && chance() < 0.55)
      branches.push(...crack(chance, at, degrees + (i % 2 ? 50 : -50), length * 0.38, false));
  }
  return [trunk, ...branches];
}

export const paintIce: Painter = (brush, patch) => {
  const { shore, heart, radius, unit } = patch;
  const box = partInView(brush, patch);
  edgeRings(brush, translucent(ICE.frost, 0.35), 0.34, shore);
  alongShore(brush, patch, 0.25, (at, chance) => fillDisc(brush, translucent(ICE.frost, 0.8), at, chance(0.015, 0.04)));
  flooded(brush, ICE.clear, shore, () => {
    scatter(brush, box, 1.1 * unit, (at, chance) => {
      fill(brush, translucent(chance() < 0.5 ? ICE.deep : ICE.frost, 0.26), lump(chance, at, unit, 4, 0.5));
    });
    scatter(brush, box, 1.5 * unit, (at, chance) => {
      const glint = [at, toward(at, 40, chance(0.5, 1.2) * unit)];
      stroke(brush, translucent(ICE.frost, 0.3), chance(0.06, 0.2) * unit, [glint]);
    });
    const stars: Line[][] = [];
    const star = (at: Point, chance: Chance, length: number): void => {
      const [arms, first] = [Math.floor(chance(5, 7)), chance(0, 360)];
      for (let i = 0; i < arms; i++) stars.push(crack(chance, at, first + (360 * i) / arms, length, true));
    };
    star(heart, chanceOf(brush.seed, patch.cells.length), Math.min(radius, 2.2 * unit));
    scatter(brush, box, 3.2 * unit, (at, chance) => {
      if (Math.hypot(at.x - heart.x, at.y - heart.y) > 2.4 * unit) star(at, chance, 1.7 * unit);
    });
    const [trunks, all] = [stars.flatMap((lines) => lines.slice(0, 1)), stars.flat()];
    stroke(brush, translucent('#3D7BA6', 0.55), 0.09 * unit, trunks);
    stroke(brush, ICE.frost, 0.024 * unit, all);
    stroke(brush, ICE.frost, 0.045 * unit, trunks);
    edgeRings(brush, translucent(ICE.frost, 0.4), 0.36, shore);
    edgeRings(brush, ICE.frost, 0.11, shore);
  });
};
