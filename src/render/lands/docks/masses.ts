import { chanceOf, pick, somewhereIn } from '../../../geometry/chance';
import { subtract } from '../../../geometry/point';
import { boxAround, boxesMeet, convexHull, grow, type Polygon, rectangle, shift } from '../../../geometry/polygon';
import { rotate } from '../../../geometry/viewport';
import { outlineOf } from '../../../world/feature';
import type { DockForm } from '../../../world/lands/docks';
import type { Mass } from '../../../world/lands/mass';
import { mix, TERRAIN, translucent } from '../../palette';
import { type Brush, clipped, fill, trace, turned } from '../../terrain/brush';
import { fall, SHADOW_PAINT } from '../../terrain/shadows';
import { CONTAINER_PAINTS, type PiecePainter, paintShed, paintStack, paintTank } from './cargo';
import { paintCrane, paintShip, paintSunkenShip } from './shipping';

type Painter = (...given: [...Parameters<PiecePainter>, outline: Polygon]) => void;

/** Each one's painter, and the length of its shadow in grains. Those further down are painted later. */
// biome-ignore format: a table
const FORMS: Record<DockForm, [paint: Painter, shadow: number]> = {
  stack: [(brush, chance, piece) => paintStack(brush, chance, piece), 0.36],
  shed:  [paintShed,  0.5],
  tank:  [paintTank,  0.45],
  ship:  [paintShip,  0.4],
  crane: [paintCrane, 0.2],
};

const formOf = ({ mass }: Mass): DockForm => (Object.hasOwn(FORMS, mass.form) ? (mass.form as DockForm) : 'shed');

export function paintDockMasses(brush: Brush, masses: readonly Mass[]): void {
  const { context, grain, view } = brush;
  context.beginPath();
  for (const mass of masses) {
    const outline = outlineOf(mass);
    trace(brush, convexHull([...outline, ...shift(outline, fall(FORMS[formOf(mass)][1] * grain))]));
  }
  context.fillStyle = SHADOW_PAINT;
  context.fill();
  for (const [form, [paint]] of Object.entries(FORMS)) {
    for (const mass of masses.filter((each) => formOf(each) === form)) {
      const { centre, heading, width, length, material } = mass;
      const outline = outlineOf(mass);
      if (form !== 'crane' && !boxesMeet(boxAround(outline), grow(view, 1.5 * grain))) continue;
      const piece = {
        width,
        length,
        cast: rotate(fall(1), -heading),
        powered: material.damage < material.integrity / 4,
      };
      const upright = outline.map((corner) => rotate(subtract(corner, centre), -heading));
      turned(brush, centre, heading, () => paint(brush, chanceOf(mass.mass.variant), piece, upright));
    }
  }
}

/** Flattened sheets of steel, on scorched ground. */
export function paintDockRemains(brush: Brush, mass: Mass): void {
  const { grain } = brush;
  const outline = outlineOf(mass);
  if (formOf(mass) === 'ship') {
    paintSunkenShip(brush, outline);
    return;
  }
  const chance = chanceOf(mass.mass.variant);
  fill(brush, translucent(TERRAIN.soot, 0.3), outline);
  clipped(brush, outline, () => {
    for (let i = 0; i < Math.min(60, (mass.width * mass.length) / grain ** 2); i++) {
      const at = somewhereIn(chance, mass.centre, Math.max(mass.width, mass.length) / 2);
      const paint = mix(
        formOf(mass) === 'stack' ? pick(chance, CONTAINER_PAINTS) : TERRAIN.metal,
        TERRAIN.paving,
        0.35,
      );
      fill(brush, paint, rectangle(at, chance(0.4, 1.1) * grain, chance(0.2, 0.45) * grain, chance(0, 180)));
    }
  });
}
