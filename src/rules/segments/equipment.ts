import { firstOf } from '../kit';
import type { Sheet } from './sheet';
import { working } from './sheet/design';
import type { Equipment, Kind } from './sheet/parts';

// Each piece of equipment is used once a turn.

export const readyOf = (sheet: Sheet, ...uses: Kind[]): Equipment | undefined =>
  working(sheet, ...uses).find(({ used }) => !used);

export const whyNotUse = (sheet: Sheet, use: Kind): string | undefined =>
  firstOf(working(sheet, use).length === 0 && 'Destroyed', !readyOf(sheet, use) && 'Used this turn');

/** Marks the first such piece of equipment as used this turn. */
export function useUp(sheet: Sheet, ...uses: Kind[]): void {
  const equipment = readyOf(sheet, ...uses);
  if (equipment) equipment.used = true;
}
