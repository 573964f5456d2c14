import { lump } from '../../../geometry/chance';
import type { Point } from '../../../geometry/point';
import { shift } from '../../../geometry/polygon';
import { SIDES } from '../../../road-tiles/pieces/frame';
import { GAP, ravineOf } from '../../../road-tiles/pieces/river';
import { afterDark } from '../../light/glow';
import { CHROME, light, SHADE, shade, TERRAIN, tone, translucent } from '../../palette';
import { edge, fill, type Line, stroke } from '../../terrain/brush';
import { fall } from '../../terrain/shadows';
import { BARRIER_OUTSIDE } from '../carriageways';
import { paintRavine } from './channel';
import { CONCRETE, outside, type PieceArt, type Site, stepsFrom, WARNING } from './site';
import { paintBeacon, paintBlock, paintStripes } from './works';

/** The ramp is painted longer than the one cell that launches, and the gap a little wider. */
const RAMP = { from: GAP.from - 2.1, to: GAP.from - 0.05 };

/** The torn edge of the deck, on the near side (-1) or the far one. */
function tearOf({ at, half, chanceFor }: Site, way: number): Point[] {
  const chance = chanceFor(20 + way);
  const reach = half + BARRIER_OUTSIDE;
  return stepsFrom(-reach, reach, 0.42).map((across) =>
    at((way < 0 ? GAP.from : GAP.to) + way * (chance(0, 0.38) + 0.5 * (across / reach) ** 4), across),
  );
}

function deckOf(site: Site, way: number, end: number): Line {
  const reach = site.half + BARRIER_OUTSIDE;
  return [site.at(way * end, -reach), ...tearOf(site, way), site.at(way * end, reach)];
}

export const brokenSpan: PieceArt = {
  beneath(site) {
    const { brush, at, half, pitch } = site;
    outside(
      site,
      SIDES.map((way) => deckOf(site, way, pitch)),
      () => {
        paintRavine(site, ravineOf(site));
        const chance = site.chanceFor(22);
        for (const across of stepsFrom(-half - 0.6, half + 0.6, 1.1)) {
          const slab = lump(chance, at(chance(-0.2, 0.7), across + chance(-0.3, 0.3)), chance(0.25, 0.55), 4);
          fill(brush, shade(CONCRETE, 0.6), shift(slab, fall(0.07)));
          fill(brush, shade(TERRAIN.asphalt, chance(0.15, 0.4)), slab);
        }
        for (const way of SIDES) {
          fill(brush, translucent(SHADE, 0.35), shift(deckOf(site, way, ravineOf(site)(0)[1]), fall(0.6)));
          const bars = tearOf(site, way).map((root) => {
            const { along, across } = site.placeOf(root);
            return [root, at(along - way * chance(0.25, 0.6), across + chance(-0.15, 0.15))];
          });
          stroke(brush, light(TERRAIN.rust, 0.15), 0.05, bars);
        }
      },
    );
  },
  flat(site) {
    const { brush, at, half } = site;
    const chance = site.chanceFor(23);
    const cracks = stepsFrom(-half + 0.5, half - 0.5, 1.2).map((across) =>
      [0.3, 0.7, 1.1, chance(1.3, 2)].map((along) => at(GAP.to + along, across + chance(-0.25, 0.25))),
    );
    stroke(brush, translucent(CHROME.ink, 0.6), 0.05, cracks);
    for (const way of SIDES) {
      const tear = [tearOf(site, way)];
      stroke(brush, CHROME.ink, 0.26, tear);
      stroke(brush, CONCRETE, 0.17, tear);
      afterDark(brush, () => stroke(brush, shade(CONCRETE, 0.3), 0.12, way > 0 ? tear : []));
    }
  },
  standing(site) {
    const { brush, at, box, half, tile } = site;
    for (const side of SIDES) {
      for (const along of [RAMP.from, GAP.to + 1.3]) {
        paintBlock(brush, CONCRETE, box(along - 0.3, along + 0.3, side * (half + 0.05), side * (half + 0.65)), 0.2);
        paintBeacon(brush, '#FFA928', at(along, side * (half + 0.35)), 0.15);
      }
    }
    if (!tile.features.some(({ kind }) => kind === 'ramp')) return;
    const width = half - 0.1;
    const ramp = box(RAMP.from, RAMP.to, -width, width);
    fill(brush, translucent(SHADE, 0.4), shift(box(RAMP.to - 0.8, RAMP.to, -width, width), fall(0.25)));
    for (const [i, along] of stepsFrom(RAMP.from, RAMP.to, 0.26).slice(0, -1).entries())
      fill(brush, tone(TERRAIN.metal, 0.075 * i - 0.35), box(along, RAMP.to, -width, width));
    const seams = stepsFrom(-width, width, 1.8);
    stroke(
      brush,
      shade(TERRAIN.metal, 0.6),
      0.06,
      seams.map((across) => [at(RAMP.from, across), at(RAMP.to, across)]),
    );
    edge(brush, CHROME.ink, 0.06, ramp);
    const plate = (2 * width) / (seams.length - 1);
    const arrows = seams
      .slice(1)
      .flatMap((across) =>
        [0.3, 0.9].map((along) =>
          [-1, 0, 1].map((arm) => at(RAMP.from + along + (arm ? 0 : 0.45), across - plate / 2 + arm * 0.55)),
        ),
      );
    const paintArrows = (): void => {
      stroke(brush, CHROME.ink, 0.27, arrows);
      stroke(brush, WARNING.yellow, 0.18, arrows);
    };
    paintArrows();
    afterDark(brush, paintArrows);
    paintStripes(brush, [WARNING.yellow, WARNING.black], at(RAMP.to - 0.15, -width), at(RAMP.to - 0.15, width), 0.3);
  },
};
