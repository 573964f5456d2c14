import { type AttackMode, firstOf, type Offer, type Reader, type Target, type Unit, whyNotItsTurn } from '../kit';
import { FULL, type Hand, ownerOf, TACTICAL, whyNotPay } from './crew';
import { isOut, publicSheetOf } from './public-sheet';
import type { Sheet } from './sheet';

// What all offers share.

export function whyNotAct(view: Reader, unit: Unit<Sheet>): string | undefined {
  return firstOf(isOut(unit) && publicSheetOf(unit).condition, whyNotItsTurn(view, unit));
}

/** Actions are counted only in a fight. */
const costNote = ({ fight }: Reader, actions: number): string =>
  fight.on ? `${actions === FULL ? 'Full' : 'Tactical'} action` : '';

export type Plain = Pick<Offer, 'id' | 'label' | 'icon'> & Partial<Offer>;
type Reason = string | false | undefined;

/** Something that one of the crew spends actions on. The rule's own reasons come before the cost's. */
export function priced(
  view: Reader,
  unit: Unit<Sheet>,
  hand: Hand | undefined,
  actions: number,
  offer: Plain,
  ...reasons: Reason[]
): Offer {
  return {
    note: costNote(view, actions),
    slot: 'action',
    input: { kind: 'none' },
    ...offer,
    ...ownerOf(unit.sheet, hand),
    refusal: firstOf(whyNotAct(view, unit), ...reasons, hand && whyNotPay(hand, actions)),
  };
}

export function targetOffer(
  view: Reader,
  unit: Unit<Sheet>,
  offer: Plain,
  attackModes: AttackMode[],
  targets: Target[],
  whyNoMode: string,
): Offer {
  const refusal = firstOf(
    whyNotAct(view, unit),
    attackModes.every((each) => each.refusal) && (attackModes[0]?.refusal ?? whyNoMode),
    targets.every((each) => each.refusal) && 'No target',
  );
  return {
    note: costNote(view, TACTICAL),
    slot: 'action',
    ...offer,
    input: { kind: 'target', attackModes, targets },
    refusal,
  };
}
