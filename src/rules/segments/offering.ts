import { type AttackMode, firstOf, type Offer, type Target, type Unit, whyNotItsTurn } from '../kit';
import { FULL, type Operator, ownerOf, TACTICAL, whyNotPay } from './crew';
import { conditionName, isOut } from './public-sheet';
import type { Sheet } from './sheet';
import type { TableView } from './task';

// What all offers share.

export function whyNotAct(view: TableView, unit: Unit<Sheet>): string | undefined {
  return firstOf(isOut(unit) && conditionName(unit), whyNotItsTurn(view, unit));
}

/** Actions are counted only in a fight. */
const costNote = ({ fight }: TableView, actions: number): string =>
  fight.on ? `${actions === FULL ? 'Full' : 'Tactical'} action` : '';

export type OfferBasics = Pick<Offer, 'id' | 'label' | 'icon'> & Partial<Offer>;
type Reason = string | false | undefined;

/** Something that one of the crew spends actions on. The rule's own reasons come before the cost's. */
export function priced(
  view: TableView,
  unit: Unit<Sheet>,
  operator: Operator | undefined,
  actions: number,
  offer: OfferBasics,
  ...reasons: Reason[]
): Offer {
  return {
    note: costNote(view, actions),
    slot: 'action',
    input: { kind: 'none' },
    ...offer,
    ...ownerOf(unit.sheet, operator),
    refusal: firstOf(whyNotAct(view, unit), ...reasons, operator && whyNotPay(operator, actions)),
  };
}

export function targetOffer(
  view: TableView,
  unit: Unit<Sheet>,
  offer: OfferBasics,
  attackModes: AttackMode[],
  targets: Target[],
  whyNoMode: string,
): Offer {
  const refusal = firstOf(
    whyNotAct(view, unit),
    attackModes.every((each) => each.refusal) && (attackModes[0]?.refusal ?? whyNoMode),
    // An attack can always be turned on the scenery.
    offer.id !== 'attack' && targets.every((each) => each.refusal) && 'No target',
  );
  return {
    note: costNote(view, TACTICAL),
    slot: 'action',
    ...offer,
    input: { kind: 'target', attackModes, targets },
    refusal,
  };
}
