import { firstOf, type Unit } from '../../kit';
import { type Subtype, whyNotAct, whyNotSpend } from '../crew/actions';
import { isImmobile } from '../motion';
import type { Vehicle } from '../sheet';
import { holderOf } from '../sheet/numbers';
import type { TableView } from '../task';

// When the Operator may make a maneuver, and what it costs.

/** A change of altitude has paid the first Half Action. */
export const costOf = ({ turn }: Vehicle, halfActions: number): number =>
  Math.max(0, halfActions - Number(turn.climbed));

export function whyNotOperate(
  view: TableView,
  unit: Unit<Vehicle>,
  halfActions: number,
  subtype?: Subtype,
): string | undefined {
  const operator = holderOf(unit.sheet, 'operator');
  return firstOf(
    whyNotAct(view, unit),
    operator === undefined ? 'No Operator' : whyNotSpend(unit.sheet, operator, halfActions, subtype),
  );
}

/** Why the Operator cannot make a Movement maneuver. `barred` is a reason of the maneuver's own, which comes before its cost. */
export function whyNotManeuver(
  view: TableView,
  unit: Unit<Vehicle>,
  halfActions: number,
  subtype?: Subtype,
  barred?: string,
): string | undefined {
  const { sheet } = unit;
  return firstOf(
    whyNotOperate(view, unit, 0),
    sheet.harm.control !== 'kept' && 'Out of Control',
    sheet.harm.falling && 'In Freefall',
    sheet.harm.fallen !== 'no' && 'Fallen',
    isImmobile(sheet) && 'Immobile',
    barred,
    whyNotOperate(view, unit, costOf(sheet, halfActions), subtype),
  );
}

/** Only the first maneuver of a round moves the vehicle. */
export function whyNotMove(
  view: TableView,
  unit: Unit<Vehicle>,
  halfActions: number,
  subtype?: Subtype,
): string | undefined {
  const { moved, rest } = unit.sheet.turn;
  return whyNotManeuver(
    view,
    unit,
    halfActions,
    subtype,
    firstOf(moved && !(rest && halfActions === 0) && 'Already moved'),
  );
}

export const hasFinishedMove = ({ turn }: Vehicle): boolean => turn.moved && turn.rest === null;
