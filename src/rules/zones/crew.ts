import { firstOf, personAt } from '../kit';
import { DRIVER, isAble, PASSENGER, type Person, type Sheet, SPEEDS, type Speed, type Vehicle } from './sheet';

// What follows from who is aboard. A member is an index in the sheet's list of people.

export const ableOf = ({ crew }: Sheet): number[] => crew.flatMap((person, member) => (isAble(person) ? member : []));

export const roleOf = ({ seat }: Person): string =>
  seat === DRIVER ? 'Driver' : seat === PASSENGER ? 'Passenger' : 'Crew';

export function inSeat(sheet: Vehicle, seat: number): number | undefined {
  return ableOf(sheet).find((member) => personAt(sheet, member).seat === seat);
}

/** Whoever moves the unit. */
export const moverOf = (sheet: Sheet): number | undefined =>
  sheet.kind === 'figure' ? ableOf(sheet)[0] : inSeat(sheet, DRIVER);

export function emptySeats(sheet: Vehicle): number[] {
  return Array.from({ length: sheet.crewNeeded }, (_, i) => i + 1).filter((seat) => inSeat(sheet, seat) === undefined);
}

/** Null once damage has stopped it. */
export const speedOf = (sheet: Sheet): Speed | null =>
  sheet.kind === 'figure' ? sheet.speed : (SPEEDS[SPEEDS.indexOf(sheet.speed) - sheet.harm.slowed] ?? null);

/** Ruling: Slow, Normal, Fast and Swift move 0, 1, 2 and 3 zones. */
export const zonesAt = (speed: Speed | null): number => SPEEDS.indexOf(speed ?? 'slow');

/** It cannot even roll on with nobody at the wheel. */
export const isDisabled = (sheet: Sheet): boolean =>
  sheet.kind === 'figure' ? moverOf(sheet) === undefined : sheet.harm.wrecked || speedOf(sheet) === null;

export function whyStill(sheet: Sheet): string | undefined {
  if (sheet.kind === 'figure') return firstOf(moverOf(sheet) === undefined && 'Down');
  return firstOf(
    sheet.harm.wrecked && 'Wrecked',
    speedOf(sheet) === null && 'Immobilised',
    emptySeats(sheet).length > 0 && `Needs a crew of ${sheet.crewNeeded}`,
  );
}
