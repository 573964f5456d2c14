import { describeOutlook, type Outlook } from '../../../chase/outlook';
import { unsteered } from '../../../chase/passability';
import type { MovePreview } from '../../../engine/contract/card';
import { firstOf, type ImpactPreview, type Offer } from '../../../engine/contract/offer';
import { slowed } from '../../../engine/space/footing';
import type { Reader } from '../../../engine/store/state';
import { stanceOf } from '../../../geometry/pose';
import { forcedSteps, type Range } from '../../../movement/automaton';
import { FORWARD, lengthOf, REVERSE, type Step } from '../../../movement/step';
import { gridOf } from '../../../world/scene';
import type { Unit } from '../../../world/unit';

// What a vehicle drives when nobody steers it.

export interface Coasting {
  /** The distances that its speed allows, in cells. */
  range: Range;
  reversing: boolean;
  /** The cells that it flies from a ramp. With this, it also glances off barriers and goes over drops. */
  flight?: number;
}

/** So many steps, or as many of them as slow ground leaves in the range. */
export function stepsOnward(view: Reader, unit: Unit, count: number, { range, reversing, flight }: Coasting): Step[] {
  const steps =
    reversing || flight === undefined || unit.pose.altitude > 0
      ? Array.from({ length: count }, () => (reversing ? REVERSE : FORWARD))
      : unsteered(view, stanceOf(gridOf(view.scene), unit.pose), count, flight);
  return slowed(view, unit, steps, range);
}

/** The whole steps nearest to a distance that stay in the range. */
export function coastAlong(view: Reader, unit: Unit, cells: number, coasting: Coasting): Step[] {
  const grid = gridOf(view.scene);
  const length = lengthOf(grid, stanceOf(grid, unit.pose).facing, FORWARD);
  return stepsOnward(view, unit, forcedSteps(cells, coasting.range, length), coasting);
}

/** What End turn says of the coast that it sets off. `distance` is in words. */
export function warnOfCoast(
  { name }: Unit,
  { steps, crash, crashes }: Outlook,
  distance: string,
  impacts: () => ImpactPreview[],
): Partial<Offer> {
  return {
    note: `Coasts ${crash ?? distance}`,
    path: { steps, crashes },
    warning: firstOf(crash && `${name} will coast ${crash}.`),
    impacts: crashes ? impacts() : [],
  };
}

/** The card's words for the coast that a move commits a vehicle to. */
export const nextRound = (outlook: Outlook): NonNullable<MovePreview['next']> => ({
  steps: outlook.steps,
  crashes: outlook.crashes,
  text: `Next round: coasts on, ${describeOutlook(outlook)}`,
});
