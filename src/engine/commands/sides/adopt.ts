import { areHostile, hasSide, MAX_SIDES, type Sides, sideCalled, sideOf, withSide } from '../../../world/sides';
import type { Side, Unit } from '../../../world/unit';
import type { Transaction } from '../../store/state';

// Each encounter has its own sides, so a unit may come to one that lacks its side.

type Sided = Pick<Unit, 'side' | 'order'>;

/** An order was given against the old side's enemies. A foe that turns neutral must not go on attacking. */
export function onSide<Each extends Sided>(unit: Each, side: Side): Each {
  const { order: _, ...rest } = unit;
  return side === unit.side ? unit : ({ ...rest, side } as Each);
}

/**
 * The unit on a side that this encounter has: its own, or one of that name, or else its own, copied from `home` with
 * its hostilities. With no room for that, it joins the foes if it was against the party, and otherwise the neutrals.
 */
export function adopted<Each extends Sided>(transaction: Transaction, unit: Each, home: Sides = []): Each {
  if (hasSide(transaction, unit.side)) return unit;
  const from = { sides: home };
  if (!hasSide(from, unit.side)) return onSide(unit, 'neutral');
  const hereAs = (side: Side): Side | undefined =>
    hasSide(transaction, side) ? side : sideCalled(transaction, sideOf(from, side).name)?.id;
  const namesake = hereAs(unit.side);
  if (namesake) return { ...unit, side: namesake };
  if (transaction.sides.length >= MAX_SIDES)
    return areHostile(from, unit.side, 'party') ? { ...unit, side: 'foe' } : onSide(unit, 'neutral');
  const own = sideOf(from, unit.side);
  const hostileTo = own.hostileTo.flatMap((side) => hereAs(side) ?? []);
  transaction.put('sides', withSide(transaction.sides, { ...own, hostileTo }));
  return unit;
}
