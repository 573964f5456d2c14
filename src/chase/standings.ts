import { spanBetween } from '../engine/space/units';
import type { Reader } from '../engine/store/state';
import { distancesOn } from '../world/distances';
import type { Unit } from '../world/unit';
import { packIn } from './pack-record';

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
  const { members, streak } = packIn(view);
  const lastActed = ({ id }: Unit): number => members[id] ?? 0;
  // Two that stood level at the back would otherwise take turns for ever, and nobody else would act.
  const waitOrder = (unit: Unit): number => (streak?.stopped && streak.unit === unit.id ? -1 : lastActed(unit));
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
      (a, b) => Number(a.isHead) - Number(b.isHead) || b.behind - a.behind || waitOrder(a.unit) - waitOrder(b.unit),
    );
}

export const packOf = (view: Reader): Unit[] => view.fight.order.flatMap((id) => view.get('unit', id) ?? []);

/** The unit that will be left behind if it is still rearmost when this Activation ends. */
export function onLastChance(view: Reader): string | null {
  const { streak } = packIn(view);
  const { active, order, interrupted } = view.fight;
  if (interrupted) return null;
  return streak && streak.unit === active && streak.times >= CASUALTY_AT - 2 && order.length > 1 ? active : null;
}

/** Whether a unit would be left behind if its Activation ended as it stands. */
export function wouldBeLeft(view: Reader, unit: Unit, underWay: boolean): boolean {
  if (onLastChance(view) !== unit.id) return false;
  const standings = standingsOf(
    view,
    packOf(view).map((each) => (each.id === unit.id ? unit : each)),
  );
  const own = standings.find((each) => each.unit === unit);
  // Having just acted, it wins a tie for the lead, and gets out of one for last unless it has stopped.
  const isAhead = (other: Standing): boolean =>
    other.isHead ? other.unit.pose.x > unit.pose.x : other.behind < (own?.behind ?? 0) + Number(!underWay);
  return own !== undefined && standings.every((other) => other === own || isAhead(other));
}

/** Such as "7 behind", or with a measure "210 ft behind". */
export const gapInWords = ({ scene }: Reader, hexes: number): string =>
  `${scene.measure ? distancesOn(scene).words(hexes) : hexes} behind`;

export const LEFT_BEHIND_HERE = 'Still rearmost here, and so left behind.';
