import { firstOf, nameOf, personAt, type Term, type Unit } from '../../kit';
import { type Subtype, whyNotAct, whyNotSpend } from '../crew/actions';
import type { Result } from '../d100';
import { operateTest, reportOf, rollTest } from '../d100';
import { isImmobile } from '../motion';
import type { Vehicle } from '../sheet';
import { holderOf } from '../sheet/numbers';
import { isAble } from '../sheet/person';
import type { BandPlay, TableView } from '../task';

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

/** Rolls an Operate test, and logs it with `words` after the vehicle's name. */
export function rollOperate(play: BandPlay, id: string, title: string, words: string, situation: Term[] = []): Result {
  const unit = play.unit(id, 'vehicle');
  const result = rollTest(play, unit, title, operateTest(unit.sheet, situation));
  play.log({ says: [nameOf(unit), words], ...reportOf(result) });
  return result;
}

export const hasAbleOperator = (sheet: Vehicle): boolean => {
  const operator = holderOf(sheet, 'operator');
  return operator !== undefined && isAble(personAt(sheet, operator));
};

export const hasFinishedMove = ({ turn }: Vehicle): boolean => turn.moved && turn.rest === null;
