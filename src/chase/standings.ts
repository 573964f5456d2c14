import { NO_PACK } from '../engine/records';
import type { Reader } from '../engine/state';
import { spanBetween } from '../engine/units';
import type { Unit } from '../world/unit';

/** Whoever would act this many times running is left behind. */
export const CASUALTY_AT = 3;

export interface Standing {
  unit: Unit;
  /** In hexes from the head of the pack. */
  behind: number;
  isHead: boolean;
}

/** Whoever would act next comes first, and the head of the pack last. */
export function standingsOf(view: Reader, units: readonly Unit[]): Standing[] {
  const { members } = view.get('pack') ?? NO_PACK;
  const lastActed = ({ id }: Unit): number => members[id] ?? 0;
  // Progress is to the right. Of two that are level, the one that acted later is the head, so that the other goes next.
  const [head] = units.toSorted((a, b) => b.pose.x - a.pose.x || lastActed(b) - lastActed(a));
  if (!head) return [];
  return units
    .map((unit) => ({
      unit,
      behind: spanBetween(view, unit, head),
      isHead: unit === head,
    }))
    .sort(
      (a, b) => Number(a.isHead) - Number(b.isHead) || b.behind - a.behind || lastActed(a.unit) - lastActed(b.unit),
    );
}

export const packOf = (view: Reader): Unit[] => view.fight.order.flatMap((id) => view.get('unit', id) ?? []);

/** The unit that will be left behind if it is still rearmost when this Activation ends. */
export function onLastChance(view: Reader): string | null {
  const { streak } = view.get('pack') ?? NO_PACK;
  const { active, order } = view.fight;
  return streak && streak.unit === active && streak.times >= CASUALTY_AT - 2 && order.length > 1 ? active : null;
}

/** Whether a unit would be left behind if its Activation ended as it stands. */
export function wouldBeLeft(view: Reader, unit: Unit): boolean {
  if (onLastChance(view) !== unit.id) return false;
  const [rearmost, next] = standingsOf(
    view,
    packOf(view).map((each) => (each.id === unit.id ? unit : each)),
  );
  // Having just acted, it loses every tie for last, and wins one for the lead.
  const level = next && (next.isHead ? next.unit.pose.x === unit.pose.x : next.behind === rearmost?.behind);
  return rearmost?.unit === unit && !level;
}

export const LEFT_BEHIND_HERE = 'Still rearmost here, and so left behind.';
