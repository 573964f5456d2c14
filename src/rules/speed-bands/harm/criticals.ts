import type { Term } from '../../kit';
import { capitalised, nameOf, queueExtra, showsNumbers, type Unit } from '../../kit';
import { mainGunOf } from '../attack/arms';
import { LOCATION_NAMES, rollLocation } from '../attack/location';
import { BAND_LABEL, shiftBand } from '../bands';
import { setGear } from '../motion';
import { hasAbleOperator, rollOperate } from '../move/operator';
import type { Vehicle } from '../sheet';
import type { CriticalRow, HullRow } from '../sheet/house';
import { flies } from '../sheet/numbers';
import type { Hardpoint } from '../sheet/weapon';
import type { BandPlay, Critical } from '../task';
import { halt } from './crash';
import { catchFire } from './fire';
import { HULL_CRITICALS, scorch, THROUGH_NEXT_ROUND } from './hull';
import { randomMember } from './people';
import { changeHarm } from './vehicle';

type Harm = Exclude<CriticalRow['effect'], 'unharmed'>;

/** From least to worst. A part is never made better by a lesser result. */
const SEVERITY = ['working', 'jammed', 'impaired', 'locked', 'destroyed'];
const worseOf = <State extends string>(a: State, b: State): State =>
  SEVERITY.indexOf(b) > SEVERITY.indexOf(a) ? b : a;

// biome-ignore format: a table
const MEANINGS: Record<CriticalRow['effect'], [motive: string, gun: string]> = {
  jolted:    ['jolted, for −10 to Operate until next round ends', 'jolted, for −10 to hit until next round ends'],
  jammed:    ['fouled, and it loses a band',                      'jammed until it is reloaded'],
  impaired:  ['impaired: −10 to Operate, and Cruising at most',   'impaired, for −20 to hit'],
  locked:    ['seized: −10 to Operate, and Slow at most',         'locked on its facing'],
  destroyed: ['destroyed',                                        'destroyed'],
  unharmed:  ['struck',                                           'struck'],
};

export function critical(play: BandPlay, given: Critical): void {
  const unit = play.unit(given.unit, 'vehicle');
  // Ruling: a wreck has nothing more to lose.
  if (unit.sheet.harm.destroyed) return;
  const where = given.location ? given : rollLocation(play, unit, given.facing, false);
  const location = typeof where.location === 'number' || where.location === null ? 'hull' : where.location;
  const announce = (what: string, words: string): void => {
    play.land(unit.id, { words: capitalised(words) });
    const verdict = { text: `${LOCATION_NAMES[location]} critical`, tone: 'harm' } as const;
    const gmVerdict = { ...verdict, text: `${verdict.text} ${given.row}` };
    play.log({ says: [nameOf(unit), `: ${what}`], verdict: showsNumbers(unit) ? gmVerdict : verdict, gmVerdict }, unit);
  };

  if (location === 'hull') {
    const row = play.house.hull[given.row - 1] as HullRow;
    const [name, effect] = HULL_CRITICALS[row.effect];
    announce(name, row.effect === 'nothing' ? 'hull struck' : row.effect);
    queueExtra(play, unit.id, row.extra);
    effect(play, unit, given);
    return;
  }
  const row = play.house[location][given.row - 1] as CriticalRow;
  const struck = unit.sheet.hardpoints[where.hardpoint ?? -1];
  const [motive, gun] = MEANINGS[row.effect];
  announce(
    struck ? `its ${location === 'turret' ? 'turret' : struck.weapon.name} is ${gun}` : `its running gear is ${motive}`,
    `${location === 'turret' ? 'turret' : (struck?.weapon.name ?? 'running gear')} ${row.effect === 'unharmed' ? 'struck' : row.effect}`,
  );
  queueExtra(play, unit.id, row.extra);
  const { effect, also } = row;
  if (effect !== 'unharmed' && struck) damageGuns(play, unit.id, where.hardpoint as number, effect);
  else if (effect !== 'unharmed') damageMotive(play, unit, effect, also);
  followUp(play, unit.id, row);
}

/** A coaxial gun shares its main gun's fate. */
function damageGuns(play: BandPlay, id: string, index: number, effect: Harm): void {
  play.update(id, 'vehicle', ({ sheet }) => {
    const struck = sheet.hardpoints[index];
    const isStruck = (each: Hardpoint): boolean =>
      each === struck || (each.mounting === 'coaxial' && mainGunOf(sheet, each) === struck);
    for (const hardpoint of sheet.hardpoints.filter(isStruck)) {
      if (effect === 'jolted') hardpoint.jolted = THROUGH_NEXT_ROUND;
      else hardpoint.state = worseOf(hardpoint.state, effect);
    }
  });
}

function damageMotive(play: BandPlay, unit: Unit<Vehicle>, effect: Harm, also: CriticalRow['also']): void {
  const { id, sheet } = unit;
  if (effect === 'jolted') changeHarm(play, id, { jolted: THROUGH_NEXT_ROUND });
  else if (effect !== 'jammed') changeHarm(play, id, { motive: worseOf(sheet.harm.motive, effect) });
  else {
    const slower = shiftBand(sheet.motion.band, -1) ?? 'stationary';
    play.update(id, 'vehicle', (each) => setGear(each.sheet, slower));
    play.log({ says: [nameOf(unit), ` is at ${BAND_LABEL[slower]}`] }, unit);
  }
  if (effect !== 'destroyed' || also === 'out of control') return;
  // Nothing stays in the air, or on its legs, without Motive Systems. Anything else stops where it is.
  if (flies(sheet) || sheet.drive === 'walker') play.queue({ kind: 'lose-control', unit: id });
  else halt(play, id);
}

function followUp(play: BandPlay, id: string, { also }: CriticalRow): void {
  const unit = play.unit(id, 'vehicle');
  if (also === 'fire') catchFire(play, id);
  else if (also === 'crew hit') scorch(play, id, randomMember(play, id), 'flying metal');
  else if (also === 'out of control' || (also === 'control test' && !keepsControl(play, unit)))
    play.queue({ kind: 'lose-control', unit: id });
}

export function keepsControl(play: BandPlay, unit: Unit<Vehicle>, cause?: string, terms: Term[] = []): boolean {
  const { sheet } = unit;
  if (sheet.motion.band === 'stationary' && sheet.drive !== 'walker') return true;
  const words = ` fights for control${cause ? ` against ${cause}` : ''}`;
  return hasAbleOperator(sheet) && rollOperate(play, unit.id, 'keeping control', words, terms).passed;
}
