import { add, type Point } from '../../../geometry/point';
import { shift } from '../../../geometry/polygon';
import { SIDES } from '../../../road-tiles/pieces/frame';
import { riverOf } from '../../../road-tiles/pieces/river';
import { afterDark, paintHalo } from '../../light/glow';
import { CHROME, light, SHADE, shade, translucent } from '../../palette';
import { fill, fillDisc, type Line, stroke } from '../../terrain/brush';
import { fall } from '../../terrain/shadows';
import { BARRIER_OUTSIDE } from '../carriageways';
import { paintRiver } from './channel';
import { CONCRETE, outside, type PieceArt, type Site, stepsFrom } from './site';
import { paintBlock } from './works';

const FOOTWAY = 0.55;
const BULB = '#FFE2A0';

/** How far the deck runs either way. */
const endOf = (site: Site): number => riverOf(site)(0)[1] + 0.07 * site.pitch;

/** Steelwork above the deck. Seen from overhead, whatever is higher leans out over the water, and hides no lane. */
interface Steelwork {
  beams: Line[];
  ties: Line[];
  bulbs: Point[];
}

/** Gives the place of a point of the steelwork, at a `height` from 0 to 1. */
type Raise = (along: number, height: number) => Point;

function archOf(end: number, raise: Raise): Steelwork {
  const arch = (along: number): Point => raise(along, 1 - (along / end) ** 2);
  const joints = stepsFrom(-end, end, end / Math.round(end / 1.3));
  const posts = joints.map((along) => [raise(along, 0), arch(along)]);
  const braces = joints.slice(1).map((along, i) => {
    const [inner, outer] = along > 0.01 ? [joints[i] as number, along] : [along, joints[i] as number];
    return [raise(inner, 0), arch(outer)];
  });
  return {
    beams: [joints.map(arch), [raise(-end, 0), raise(end, 0)]],
    ties: [...posts, ...braces],
    bulbs: joints.map(arch),
  };
}

function staysOf(end: number, raise: Raise): Steelwork {
  const pylons = SIDES.map((way) => way * end * 0.46);
  const ties = pylons.flatMap((pylon) =>
    stepsFrom(-0.5, 0.5, 0.1).map((share) => [
      raise(pylon, 0.65 + 1.1 * Math.abs(share)),
      raise(pylon + share * end * 0.98, 0),
    ]),
  );
  return {
    beams: pylons.map((pylon) => [raise(pylon, 0), raise(pylon, 1.3)]),
    ties,
    bulbs: [
      ...pylons.map((pylon) => raise(pylon, 1.3)),
      ...ties.filter((_, i) => i % 2 === 0).map(([, foot]) => foot as Point),
    ],
  };
}

function steelworkOf(site: Site, side: number, cast = false): Steelwork {
  const { at, half, pitch, built } = site;
  const rise = Math.min(2.4, 0.11 * pitch);
  const raise: Raise = (along, height) => {
    const place = at(along, side * (half + BARRIER_OUTSIDE + FOOTWAY + height * rise));
    return cast ? add(place, fall(0.5 + 0.45 * height * rise)) : place;
  };
  return (built ? staysOf : archOf)(endOf(site), raise);
}

function paintPiers(site: Site): void {
  const { brush, at, half, water, built } = site;
  for (const along of SIDES.map((way) => way * endOf(site) * (built ? 0.46 : 0.3))) {
    const out = half + 1.5;
    const pier = SIDES.flatMap((side) => [
      at(along - side * 0.4, side * out),
      at(along, side * (out + 0.6)),
      at(along + side * 0.4, side * out),
    ]);
    const wake = SIDES.map((way) => [
      at(along + way * 0.45, out),
      at(along + way * 0.5, out + 0.9),
      at(along + way * 0.75, out + 1.9),
    ]);
    if (site.land !== 'canyon') stroke(brush, translucent(light(water[0], 0.8), 0.45), 0.1, wake);
    paintBlock(brush, shade(CONCRETE, 0.25), pier, 0.3);
  }
}

export const bridge: PieceArt = {
  beneath(site) {
    const { brush, box, half, pitch } = site;
    const [end, edge] = [endOf(site), half + BARRIER_OUTSIDE];
    outside(site, [box(-pitch, pitch, -edge, edge)], () => {
      paintRiver(site, riverOf(site));
      paintPiers(site);
      const span = riverOf(site)(0)[1];
      fill(
        brush,
        translucent(SHADE, 0.36),
        shift(box(-span, span, -edge - FOOTWAY, edge + FOOTWAY), fall(0.045 * pitch)),
      );
      for (const side of SIDES) {
        const { beams, ties } = steelworkOf(site, side, true);
        stroke(brush, translucent(SHADE, 0.22), 0.24, beams);
        stroke(brush, translucent(SHADE, 0.16), 0.09, ties);
        paintBlock(brush, shade(CONCRETE, 0.12), box(-end, end, side * edge, side * (edge + FOOTWAY)), 0.1);
      }
    });
  },
  flat(site) {
    const { brush, at, box, half } = site;
    const end = endOf(site);
    fill(brush, translucent(CONCRETE, 0.13), box(-end, end, -half, half));
    const joints = SIDES.map((way) => [at(way * end, -half), at(way * end, half)]);
    stroke(brush, shade(CONCRETE, 0.25), 0.24, joints);
    stroke(brush, CHROME.ink, 0.07, joints);
  },
  standing(site) {
    const { brush, box, half, steel, built } = site;
    for (const side of SIDES) {
      const { beams, ties, bulbs } = steelworkOf(site, side);
      const paintSteel = (colour: string): void => {
        if (!built) stroke(brush, shade(colour, 0.65), 0.19, ties);
        stroke(brush, colour, built ? 0.055 : 0.11, ties);
        stroke(brush, shade(colour, 0.65), 0.42, beams);
        stroke(brush, colour, 0.31, beams);
        stroke(
          brush,
          light(colour, 0.35),
          0.09,
          beams.map((beam) => shift(beam, fall(-0.05))),
        );
      };
      paintSteel(steel);
      for (const along of SIDES.map((way) => way * endOf(site)))
        paintBlock(brush, CONCRETE, box(along - 0.5, along + 0.5, side * (half + 0.15), side * (half + 1.2)), 0.3);
      afterDark(brush, () => {
        paintSteel(shade(steel, 0.25));
        for (const bulb of bulbs) {
          paintHalo(brush.context, '#FFB648', bulb, 0.7, 0.6);
          fillDisc(brush, BULB, bulb, 0.09);
        }
      });
    }
  },
};
