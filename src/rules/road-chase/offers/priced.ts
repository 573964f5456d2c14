import { firstOf, type Input, inHexes, type Offer, type Unit, whyNotItsTurn } from '../../kit';
import { hexesLeft } from '../advance';
import { type Cost, describeCost, whyNotPay } from '../cost';
import { canAct } from '../public-sheet';
import type { Manned } from '../sheet';
import type { TableView } from '../task';

export const NONE: Input = { kind: 'none' };

export const owesMove = ({ vehicle, turn }: Manned): boolean => !turn.driven && (vehicle?.speed ?? 0) > 0;

export function whyNotAct(view: TableView, unit: Unit<Manned>): string | undefined {
  return firstOf(!canAct(unit) && 'Down', whyNotItsTurn(view, unit), owesMove(unit.sheet) && 'Drive first');
}

/** The warning for anything that would end an Advance which has gone back to its driver. */
export function givesUpMove(sheet: Manned): string | undefined {
  const left = sheet.turn.advance ? hexesLeft(sheet) : 0;
  return firstOf(left > 0 && `This gives up the ${inHexes(left)} left of the move.`);
}

export type OfferOutline = Pick<Offer, 'id' | 'label' | 'icon'> & Partial<Offer>;

/** An offer with a cost. The rule's own reasons come before the cost's. */
export function priced(
  view: TableView,
  unit: Unit<Manned>,
  cost: Cost,
  offer: OfferOutline,
  ...reasons: (string | false | undefined)[]
): Offer {
  const refusal = firstOf(whyNotAct(view, unit), ...reasons, whyNotPay(unit.sheet, cost));
  const warning = offer.input?.kind === 'move' ? undefined : givesUpMove(unit.sheet);
  return { note: describeCost(unit.sheet, cost), slot: 'action', input: NONE, ...offer, refusal, warning };
}

/** Ruling: it is free outside a fight. */
export function pricedInAFight(
  view: TableView,
  unit: Unit<Manned>,
  cost: Cost,
  offer: OfferOutline,
  reason: string | false,
): Offer {
  const free = !view.fight.on && unit.present && canAct(unit);
  return { ...priced(view, unit, cost, offer, reason), ...(free && { note: 'Free', refusal: firstOf(reason) }) };
}
