import { type ControlRules, controlTerms, type Handlers, nameOf, personAt, type Unit, type Verb } from '../kit';
import type { Band } from './bands';
import { BAND_LABEL, BANDS, bandRange } from './bands';
import { chanceOf, operateTest } from './d100';
import { IGNORES_ARMOUR } from './damage';
import { canLoseControl } from './harm/control';
import { keepsControl } from './harm/criticals';
import { harmUnit, LAST_ROW } from './harm/vehicle';
import { bandTopsOf, isImmobile, isWithinReach, setGear } from './motion';
import { hasAbleOperator } from './move/operator';
import type { PublicSheet } from './public-sheet';
import { CONDITIONS, isOut } from './public-sheet';
import type { Sheet, Vehicle } from './sheet';
import { integrityOf, isWreck } from './sheet/numbers';
import type { ActionOf, BandPlay, TableView } from './task';

/** Ruling: each point of Critical Damage counts as a point of Integrity, up to the row at which a hull blows apart. */
export function howHurt(sheet: Sheet | PublicSheet): number {
  if (sheet.kind === 'public') return CONDITIONS[sheet.condition].howHurt;
  if (sheet.kind === 'figure') return personAt(sheet, 0).lost / personAt(sheet, 0).wounds;
  if (isWreck(sheet)) return 1;
  return (sheet.lost + Math.min(sheet.critical, LAST_ROW - 1)) / (integrityOf(sheet) + LAST_ROW);
}

export const speedOf = (_: TableView, { sheet }: Unit<Sheet>): number =>
  sheet.kind === 'vehicle' && sheet.motion.band !== 'stationary' ? sheet.motion.distance : 0;

/** The lowest band that holds a distance, or else the highest that the vehicle can reach. */
function bandFor(vehicle: Vehicle, cells: number): Band {
  if (isImmobile(vehicle) || vehicle.harm.fallen !== 'no') return 'stationary';
  const bands = BANDS.filter((band) => isWithinReach(vehicle, band));
  return bands.find((band) => cells <= bandRange(bandTopsOf(vehicle), band).max) ?? bands.at(-1) ?? 'stationary';
}

function setBand(play: BandPlay, id: string, band: Band, distance?: number): void {
  const unit = play.update(id, 'vehicle', ({ sheet }) => setGear(sheet, band, distance));
  play.log({ says: [nameOf(unit), ` is set to ${BAND_LABEL[band]}`] }, unit);
}

export const setStartingSpeed = (play: BandPlay, { unit, band }: ActionOf<'speed'>): void => setBand(play, unit, band);

function forceOutOfControl(play: BandPlay, { unit: id, cause }: { unit: string; cause: string }): void {
  const unit = play.unit(id, 'vehicle');
  if (!canLoseControl(unit)) return;
  play.log({ says: [nameOf(unit), ` loses control from ${cause}`] }, unit);
  play.queue({ kind: 'lose-control', unit: id });
}

const bandIndexOf = (sheet: Sheet): number => (sheet.kind === 'vehicle' ? BANDS.indexOf(sheet.motion.band) : 0);

export const CONTROL: ControlRules<TableView, Sheet> = {
  odds(_, { sheet, ...unit }, against) {
    if (sheet.kind === 'figure' || !canLoseControl({ ...unit, sheet })) return null;
    return { chance: hasAbleOperator(sheet) ? chanceOf(operateTest(sheet, controlTerms(against))) : 0 };
  },
  failure: (sheet) =>
    `An Operate test. Fail, and it ${sheet.kind === 'vehicle' && sheet.drive === 'walker' ? 'falls over' : 'goes straight on, Out of Control'}.`,
  brakes: (before, after) => bandIndexOf(after) < bandIndexOf(before),
};

export const VERBS: Handlers<BandPlay, Verb & { unit: string }> = {
  // Ruling: it lands as a collision's damage does. Toughness counts even where armour does not, as against fire.
  damage(play, { unit: id, amount, facing, ignoresArmour, cause }) {
    const unit = play.unit(id);
    if (isOut(unit)) return;
    const terms = [{ label: cause, value: amount }];
    const rolled = { terms, penetration: ignoresArmour ? IGNORES_ARMOUR : 0, gmOnly: false };
    harmUnit(play, id, { location: null, facing }, rolled, [nameOf(unit), ` is struck by ${cause}`]);
  },
  // Ruling: Critical Damage comes off first. What the criticals did, and a wreck, need a repair.
  heal(play, { unit: id, amount }) {
    const before = play.unit(id).sheet;
    if (before.kind === 'vehicle' && isWreck(before)) return;
    const unit = play.update(id, ({ sheet }) => {
      const critical = sheet.kind === 'vehicle' ? Math.min(amount, sheet.critical) : 0;
      if (sheet.kind === 'vehicle') sheet.critical -= critical;
      const body = sheet.kind === 'vehicle' ? sheet : personAt(sheet, 0);
      body.lost = Math.max(0, body.lost - (amount - critical));
    });
    play.log({ says: [nameOf(unit), unit.sheet.kind === 'vehicle' ? ' is repaired' : ' is healed'] }, unit);
  },
  'set-speed'(play, { unit: id, cells }) {
    const { sheet } = play.unit(id, 'vehicle');
    if (!isWreck(sheet)) setBand(play, id, bandFor(sheet, cells), cells);
  },
  'test-control'(play, verb) {
    const unit = play.unit(verb.unit, 'vehicle');
    if (canLoseControl(unit) && !keepsControl(play, unit, verb.cause, controlTerms(verb)))
      forceOutOfControl(play, verb);
  },
  'lose-control': forceOutOfControl,
};
