import { personAt, type Unit } from '../kit';
import { BANDS } from './bands';
import { relieveStandIns } from './crew/posts';
import { changePeople, logCrew } from './harm/people';
import { gearOf, isImmobile, isWithinReach, RUN_IN, setGear } from './motion';
import { isOut } from './public-sheet';
import { FRESH_TURN, type Sheet } from './sheet';
import { holderOf, isCrashing, livingOf } from './sheet/numbers';
import { FRESH_ACTIONS, isAble } from './sheet/person';
import type { BandPlay } from './task';

export function refresh(sheet: Sheet, initiative = sheet.turn.initiative): void {
  sheet.turn = { ...FRESH_TURN, initiative };
  for (const person of sheet.crew) person.turn = { ...FRESH_ACTIONS };
  if (sheet.kind === 'vehicle') for (const hardpoint of sheet.hardpoints) hardpoint.fired = false;
}

/** Ruling: between encounters a skid ends, and so does whatever is counted in rounds. */
export function afterJourney(sheet: Sheet): Sheet {
  if (sheet.kind === 'figure') return sheet;
  return {
    ...sheet,
    motion: { ...sheet.motion, run: RUN_IN },
    harm: { ...sheet.harm, control: 'kept', shaken: 0, jolted: 0 },
    hardpoints: sheet.hardpoints.map((hardpoint) => ({ ...hardpoint, jolted: 0 })),
  };
}

export function slowToWhatItCanHold(unit: Unit<Sheet>): void {
  const { sheet } = unit;
  if (sheet.kind === 'figure' || isCrashing(sheet)) return;
  // A vehicle that has lost control runs its wild course before its damage can slow it.
  const wild = sheet.harm.control === 'lost';
  const band =
    BANDS.slice(0, BANDS.indexOf(sheet.motion.band) + 1).findLast((each) => wild || isWithinReach(sheet, each)) ??
    'stationary';
  const stopped = isOut(unit) || sheet.harm.fallen !== 'no' || (isImmobile(sheet) && !wild);
  setGear(sheet, stopped ? 'stationary' : band === 'slow' && sheet.motion.band === 'slow' ? gearOf(sheet) : band);
}

/** Keeps a sheet true to itself, whatever the GM or the damage has done to it. */
export function tidy(play: BandPlay, before: Unit<Sheet>): void {
  const { sheet } = play.update(before.id, (unit) => {
    const { sheet } = unit;
    unit.owners = [...new Set([...unit.owners, ...sheet.crew.flatMap(({ owner }) => owner ?? [])])];
    if (!play.fight.on) {
      refresh(sheet, null);
      for (const { state } of sheet.crew) state.stunned = 0;
    }
    if (sheet.kind === 'figure' || isCrashing(sheet)) return;
    relieveStandIns(sheet);
    slowToWhatItCanHold(unit);
  });
  if (
    sheet.kind === 'figure' ||
    isOut(before) ||
    livingOf(sheet).length < 2 ||
    holderOf(sheet, 'commander') !== undefined
  )
    return;
  const heir = livingOf(sheet).find((member) => isAble(personAt(sheet, member))) ?? (livingOf(sheet)[0] as number);
  changePeople(play, before.id, [heir], (person) => {
    person.posts.commander = true;
    person.standIn = true;
  });
  logCrew(play, before.id, [heir], ' takes command');
}
