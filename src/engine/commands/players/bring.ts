import type { Design } from '../../../world/unit';
import { writeLog } from '../../contract/play';
import { vehicleNoticeId } from '../../store/notice';
import { type Refusal, refuse } from '../../store/refusal';
import type { Seat } from '../../store/seat';
import type { Reader, Transaction } from '../../store/state';
import type { CommandOf } from '../command';
import type { Handled, Sender } from '../sender';
import { designOf } from '../setup/design';
import { SHEETS_LOCKED } from './edit-own';
import { same } from './sheet-changes';

// Ruling: a player's vehicle waits off every map until the GM places it, so it takes no turn, blocks nothing and sees nothing.

export function whyNotBring(view: Reader, seat: Seat): Refusal | null {
  if (!seat.editsSheets) return SHEETS_LOCKED;
  const waiting = view.get('notice', vehicleNoticeId(seat.id));
  return waiting?.kind === 'vehicle' ? refuse(`${waiting.design.name} is still waiting for the GM.`) : null;
}

/** The design has been checked, and its picture stored. */
export function bring(transaction: Transaction, { seat, ruleset }: Sender, command: CommandOf<'bring'>): Handled {
  const refusal = whyNotBring(transaction, seat);
  if (refusal) return refusal;
  // A file could name other players' crew slots, or a turn that is under way.
  const free = designOf(ruleset, command.design);
  const design = { ...free, sheet: ruleset.sheetSchema.parse(free.sheet) };
  const id = vehicleNoticeId(seat.id);
  transaction.put('notice', { kind: 'vehicle', id, seat: seat.id, player: seat.name, design }, id);
  writeLog(transaction, { says: [{ name: seat.name }, ' brings ', { name: design.name }, ', for the GM to place'] });
  return { label: `${seat.name} brings ${design.name}` };
}

/** A design that the GM adds is no longer waiting. */
export function notePlaced(transaction: Transaction, { name, art, sheet }: Design): void {
  const placed = transaction
    .all('notice')
    .find((notice) => notice.kind === 'vehicle' && same(notice.design, { name, art, sheet }));
  if (placed) transaction.put('notice', null, placed.id);
}
