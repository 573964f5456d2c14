import { add } from '../../../geometry/point';
import { GATES_AT, trainPhaseOf } from '../../../road-tiles/pieces/crossing';
import { SIDES } from '../../../road-tiles/pieces/frame';
import { afterDark } from '../../light/glow';
import { CHROME, mix, shade, TERRAIN, tone, translucent } from '../../palette';
import { clipped, edge, fill, fillDisc, shows, stroke } from '../../terrain/brush';
import { fall, SHADOW_PAINT } from '../../terrain/shadows';
import { CONCRETE, outside, type PieceArt, RUNS_ON, type Site, stepsFrom, WARNING } from './site';
import { paintBeacon, paintBlock, paintStripes } from './works';

const GAUGE = 0.46;
const SLEEPERS_APART = 0.48;
/** A vehicle that stops inside the yellow box is struck. */
const BOX = 1.25;

function paintRails({ brush, at }: Site, from: number, to: number): void {
  const rails = SIDES.map((way) => [at(way * GAUGE, from), at(way * GAUGE, to)]);
  stroke(brush, CHROME.ink, 0.17, rails);
  stroke(brush, '#CDD3D8', 0.08, rails);
}

function paintGate(site: Site, way: number): void {
  const { brush, at, box, half, tile } = site;
  const isDown = trainPhaseOf(tile) !== 'gone';
  const along = way * (GATES_AT - 0.45);
  for (const side of SIDES) {
    const post = at(along, side * (half + 0.5));
    // Each gate closes only the lanes that come up to it.
    const reaches = isDown && side !== way;
    const tip = at(along, side * (reaches ? 0.3 : half + 0.05));
    if (side !== way)
      stroke(brush, SHADOW_PAINT, 0.18, [[post, reaches ? add(tip, fall(0.2)) : add(post, fall(half * 0.55))]]);
    paintBlock(
      brush,
      shade(CONCRETE, 0.2),
      box(along - 0.3, along + 0.3, side * (half + 0.25), side * (half + 0.9)),
      0.2,
    );
    if (side !== way) paintStripes(brush, [WARNING.white, WARNING.red], post, tip, 0.24);
    paintBlock(
      brush,
      WARNING.black,
      box(along + way * 0.42, along + way * 0.9, side * (half + 0.25), side * (half + 1.25)),
      0.2,
    );
    for (const out of [0.5, 1]) {
      const lamp = at(along + way * 0.66, side * (half + out));
      if (isDown) paintBeacon(brush, '#FF3326', lamp, 0.18);
      else fillDisc(brush, '#5A2A2A', lamp, 0.17);
    }
  }
}

export const crossing: PieceArt = {
  beneath(site) {
    const { brush, at, box, half, reach, pitch, rock, bank } = site;
    const far = reach + RUNS_ON * pitch;
    outside(site, [box(-pitch, pitch, -half, half)], () => {
      const ballast = mix(TERRAIN.rock, rock[1], 0.4);
      fill(brush, translucent(bank, 0.45), box(-1.55, 1.55, -far, far));
      fill(brush, shade(ballast, 0.22), box(-1.2, 1.2, -far, far));
      fill(brush, ballast, box(-1, 1, -far, far));
      const chance = site.chanceFor(40);
      for (const across of shows(brush, 0.1) ? stepsFrom(-far, far, 0.08) : [])
        fillDisc(brush, tone(ballast, chance(-0.35, 0.3)), at(chance(-1.3, 1.3), across), chance(0.03, 0.07));
      const sleepers = stepsFrom(-far, far, SLEEPERS_APART).map((across) => [at(-0.78, across), at(0.78, across)]);
      stroke(brush, shade(TERRAIN.timber, 0.6), 0.25, sleepers);
      stroke(brush, shade(TERRAIN.timber, 0.12), 0.17, sleepers);
      paintRails(site, -far, far);
    });
  },
  flat(site) {
    const { brush, at, box, half } = site;
    const area = box(-BOX, BOX, -half, half);
    fill(brush, shade(TERRAIN.asphalt, 0.2), area);
    const hatching = stepsFrom(-half - BOX, half + BOX, 1.2).flatMap((across) =>
      SIDES.map((slant) => [at(-BOX, across - slant * BOX), at(BOX, across + slant * BOX)]),
    );
    clipped(brush, area, () => stroke(brush, translucent(WARNING.yellow, 0.7), 0.07, hatching));
    edge(brush, WARNING.yellow, 0.12, area);
    afterDark(brush, () => edge(brush, translucent(WARNING.yellow, 0.7), 0.1, area));
    paintRails(site, -half - 0.1, half + 0.1);
    stroke(
      brush,
      translucent(WARNING.white, 0.85),
      0.22,
      SIDES.map((way) => [at(way * (GATES_AT + 0.1), 0.35 - half), at(way * (GATES_AT + 0.1), half - 0.35)]),
    );
  },
  standing(site) {
    for (const way of SIDES) paintGate(site, way);
  },
};
