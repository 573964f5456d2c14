import { add } from '../../../geometry/point';
import { handOf } from '../../../road-tiles/pieces/build';
import { isPart, SIDES } from '../../../road-tiles/pieces/frame';
import { gapOf, roadblockAt } from '../../../road-tiles/pieces/roadblock';
import { type FeatureOf, isStanding, outlineOf } from '../../../world/feature';
import { afterDark } from '../../light/glow';
import { CHROME, shade, translucent } from '../../palette';
import { type Brush, fillBlock, fillDisc, stroke, turned } from '../../terrain/brush';
import { dropShadow, fall, SHADOW_PAINT } from '../../terrain/shadows';
import { type PieceArt, stepsFrom, WARNING } from './site';
import { paintBeacon, paintStripes } from './works';

const CONE = '#F47B2A';
const GLASS = '#3B5568';

function paintCar(brush: Brush, car: FeatureOf<'prop'>): void {
  const { context } = brush;
  const { centre, heading, length, width } = car;
  dropShadow(brush, outlineOf(car), 0.12);
  turned(brush, centre, heading, () => {
    /** In shares of the car's width and length. */
    const panel = (colour: string, y: number, across: number, down: number, radius: number): void => {
      context.beginPath();
      context.roundRect((-across * width) / 2, (y - down / 2) * length, across * width, down * length, radius);
      context.fillStyle = colour;
      context.fill();
    };
    const paintBody = (dim: number): void => {
      for (const y of [-0.29, 0.29]) panel(CHROME.ink, y, 1.1, 0.17, 0.04);
      panel(CHROME.ink, 0, 1.02, 1.02, 0.24);
      panel(shade('#34446A', dim), 0, 0.92, 0.97, 0.2);
      panel(shade(WARNING.white, dim), 0.04, 0.92, 0.46, 0.02);
      panel(GLASS, 0.05, 0.74, 0.54, 0.14);
      panel(shade(WARNING.white, dim), 0.08, 0.66, 0.3, 0.06);
      for (const side of SIDES) fillBlock(brush, '#FFF3C4', side * width * 0.27, -length * 0.455, width * 0.2, 0.07);
      fillBlock(brush, CHROME.ink, 0, length * 0.05, width * 0.72, 0.18);
    };
    paintBody(0);
    afterDark(brush, () => paintBody(0.3));
    for (const side of SIDES)
      paintBeacon(brush, side < 0 ? '#FF3B3B' : '#3B7BFF', { x: side * width * 0.2, y: length * 0.05 }, 0.11);
  });
}

export const roadblock: PieceArt = {
  /** Cones lead in to the gap. They stand between lanes, and are in nobody's way. */
  flat(site) {
    const { brush, at, half, tile } = site;
    const line = roadblockAt(site);
    const { middle: gap, half: room } = gapOf(site, handOf(tile));
    const arrows = [1.5, 2.4, 3.3].map((back) =>
      [-1, 0, 1].map((arm) => at(line - back + (arm ? 0 : 0.35), gap + arm * room * 0.6)),
    );
    const paintArrows = (): void => stroke(brush, translucent(WARNING.white, 0.8), 0.13, arrows);
    paintArrows();
    afterDark(brush, paintArrows);
    for (const side of SIDES) {
      for (const share of stepsFrom(0, 1, 1 / Math.round(half + 1))) {
        const cone = at(
          line - 1.1 - share * (half + 0.5),
          (1 - share) * (gap + side * (room + 0.1)) + share * side * (half - 0.3),
        );
        const paintCone = (): void => {
          for (const [colour, radius] of [
            [CHROME.ink, 0.17],
            [CONE, 0.14],
            [WARNING.white, 0.085],
            [CONE, 0.045],
          ] as const)
            fillDisc(brush, colour, cone, radius);
        };
        fillDisc(brush, SHADOW_PAINT, add(cone, fall(0.08)), 0.15);
        paintCone();
        afterDark(brush, paintCone);
      }
    }
  },
  standing({ brush, tile }) {
    for (const part of tile.features.filter(isPart).filter(isStanding)) {
      if (part.kind === 'prop') paintCar(brush, part);
      if (part.kind !== 'wall') continue;
      dropShadow(brush, outlineOf(part), 0.15);
      paintStripes(brush, [WARNING.white, WARNING.red], part.from, part.to, 0.32);
    }
  },
};
