import { nameOf } from '../kit';
import type { Manned, Sheet, Turn } from './sheet';
import { isManned } from './sheet';
import type { RoadPlay } from './task';

// An Activation is one action and one manoeuvre. A second manoeuvre costs the action or 2 strain, and nobody is asked
// which: it takes the action's place, and the strain is paid only if the action is then used as well.

const SECOND_MANOEUVRE_STRAIN = 2;

export interface Cost {
  manoeuvre?: boolean;
  action?: boolean;
}

export const MANOEUVRE: Cost = { manoeuvre: true };
export const ACTION: Cost = { action: true };

function strainFor({ manoeuvres, acted }: Turn, { manoeuvre, action }: Cost): number {
  const allThree = (made: number, hasActed: boolean): boolean => made >= 2 && hasActed;
  const after = allThree(manoeuvres + Number(manoeuvre ?? false), acted || (action ?? false));
  return after && !allThree(manoeuvres, acted) ? SECOND_MANOEUVRE_STRAIN : 0;
}

export function whyNotPay({ turn, rider }: Manned, cost: Cost): string | undefined {
  if (cost.manoeuvre && turn.manoeuvres >= 2) return 'No manoeuvre left';
  if (cost.action && turn.acted) return 'Action spent';
  return rider.strain + strainFor(turn, cost) > rider.strainThreshold ? 'Too strained' : undefined;
}

export function describeCost({ turn }: Sheet, cost: Cost): string {
  const strain = strainFor(turn, cost);
  if (cost.action && cost.manoeuvre) return `Action and manoeuvre${strain > 0 ? `, for ${strain} strain` : ''}`;
  if (strain > 0) return `Costs ${strain} strain`;
  return cost.action ? 'Action' : turn.manoeuvres === 0 ? 'Manoeuvre' : 'Second manoeuvre';
}

export function pay(play: RoadPlay, id: string, cost: Cost): void {
  const strain = strainFor(play.unit(id, isManned).sheet.turn, cost);
  const unit = play.update(id, isManned, ({ sheet: { turn, rider } }) => {
    rider.strain += strain;
    turn.manoeuvres += Number(cost.manoeuvre ?? false);
    turn.acted ||= cost.action ?? false;
  });
  if (strain > 0) play.log({ says: [nameOf(unit), ` takes ${strain} strain for a second manoeuvre`] }, unit);
}
