import { nameOf, personAt, pickAtRandom } from '../../kit';
import { reportOf, rollTest, type Test, testOf } from '../d100';
import { blowOf, IGNORES_ARMOUR, rollBlow, rollDice } from '../damage';
import type { Sheet } from '../sheet';
import { livingOf } from '../sheet/numbers';
import type { BandPlay, TaskOf } from '../task';
import { changePeople, logCrew, resist, woundEach } from './people';
import { changeHarm, harmUnit, logHarm, onHull } from './vehicle';

const FLAMES = blowOf(1, 0, IGNORES_ARMOUR);

const alightOf = (sheet: Sheet): number[] => livingOf(sheet).filter((member) => personAt(sheet, member).state.onFire);

export function catchFire(play: BandPlay, id: string): void {
  const unit = play.unit(id, 'vehicle');
  if (unit.sheet.harm.burning > 0) return;
  changeHarm(play, id, { burning: 1 });
  logHarm(play, unit, ' catches fire', 'Burning');
}

/** Whether `burn` has anything to do. A wreck is past harm, but anyone still in it is not. */
export const hasFire = (sheet: Sheet): boolean =>
  alightOf(sheet).length > 0 ||
  (sheet.kind === 'vehicle' && sheet.harm.burning > 0 && (!sheet.harm.destroyed || livingOf(sheet).length > 0));

/** Ruling: when a fire flares, one of those aboard tests Agility or catches fire. */
function spread(play: BandPlay, id: string): void {
  const unit = play.unit(id);
  const exposed = livingOf(unit.sheet).filter((member) => !personAt(unit.sheet, member).state.onFire);
  const member = pickAtRandom(play, unit, 'of the crew', exposed, (each) => personAt(unit.sheet, each).name);
  if (member !== undefined) testOrIgnite(play, id, [member]);
}

export function testOrIgnite(play: BandPlay, id: string, members: readonly number[]): void {
  const alight = resist(play, id, members, 'agility');
  changePeople(play, id, alight, ({ state }) => {
    state.onFire = true;
  });
  logCrew(play, id, alight, '', 'On fire');
}

/** At the end of each round. */
export function burn(play: BandPlay, { unit: id }: TaskOf<'burn'>): void {
  const unit = play.unit(id);
  const { sheet } = unit;
  const alight = alightOf(sheet);
  woundEach(play, id, alight, 'on fire', FLAMES);
  if (sheet.kind === 'figure' || (sheet.harm.destroyed && sheet.harm.burning === 0) || !hasFire(sheet)) return;

  const { burning } = sheet.harm;
  const detail = burning > 0 ? `It explodes on ${burning} or less.` : 'The vehicle catches on a 10.';
  const [rolled = 0] = rollDice(play, unit, 'fire', 'the fire', [10], detail);
  if (burning === 0) {
    if (rolled === 10) catchFire(play, id);
    return;
  }
  const explodes = rolled <= burning;
  changeHarm(play, id, { burning: Math.min(99, burning + 1), fireDamage: sheet.harm.fireDamage || explodes });
  const verdict = explodes
    ? ({ text: 'It flares', tone: 'harm' } as const)
    : ({ text: 'It grows', tone: 'risk' } as const);
  play.log({ says: [nameOf(unit), ` burns (d10: ${rolled}, against ${burning})`], verdict }, unit);
  if (!explodes) return;
  if (!sheet.harm.destroyed)
    harmUnit(play, id, onHull('rear'), rollBlow(play, unit, `${unit.name}: fire damage`, FLAMES), [
      'Fire eats at ',
      nameOf(unit),
    ]);
  spread(play, id);
}

/** A burning vehicle's own −20 applies. Ruling: beating out one's own clothes is at −20 too. */
export function douseTest(sheet: Sheet, member: number): Test {
  const burningAround = sheet.kind === 'vehicle' && sheet.harm.burning > 0;
  return testOf(sheet, { member, roll: 'any test', characteristic: 'agility' }, [
    { label: 'on fire', value: burningAround ? 0 : -20 },
  ]);
}

/** Someone who is alight sees to that first. Outside a fight there is time to keep trying, so nothing is rolled. */
export function douse(play: BandPlay, id: string, member: number): void {
  const unit = play.unit(id);
  const person = personAt(unit.sheet, member);
  const result = play.fight.on ? rollTest(play, unit, 'putting out the fire', douseTest(unit.sheet, member)) : null;
  const who = unit.sheet.kind === 'figure' ? '' : `: ${person.name}`;
  const says = [nameOf(unit), `${who} ${result ? 'fights' : 'puts out'} the fire`];
  play.log({ says, ...(result && reportOf(result)) }, unit);
  if (result && !result.passed) return;
  if (!person.state.onFire) changeHarm(play, id, { burning: 0 });
  changePeople(play, id, [member], ({ state }) => {
    state.onFire = false;
  });
}
