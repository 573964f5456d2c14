import { nameOf, personAt, showsNumbers } from '../../kit';
import { type Arm, armsOf, personalArms, weaponOn } from '../attack/arms';
import type { Sheet } from '../sheet';
import { livingOf } from '../sheet/numbers';
import type { BandPlay } from '../task';
import { spend, whyNotSpend } from './actions';

/** A Loader may reload any of the vehicle's weapons, and anyone else only those that they fire. */
export function reloadableBy(sheet: Sheet, member: number): Arm[] {
  const loads = personAt(sheet, member).posts.loader;
  const mounted = armsOf(sheet).filter(
    (arm) => arm.hardpoint && arm.hardpoint.state !== 'destroyed' && (loads || arm.member === member),
  );
  const once = mounted.filter((arm, position) => mounted.findIndex(({ index }) => index === arm.index) === position);
  return [...once, ...personalArms(sheet, member)].filter(
    ({ weapon, hardpoint }) => weapon.loaded < weapon.clip || hardpoint?.state === 'jammed',
  );
}

export const halfActionsToReload = ({ weapon }: Arm): number => Math.max(1, weapon.reload - weapon.reloading);

/** In a fight it spends as much of the turn as it needs. A long one carries on in later turns, and anyone who may can finish it. */
export function reload(play: BandPlay, id: string, member: number, arm: Arm): void {
  const needed = halfActionsToReload(arm);
  const { halfActions } = personAt(play.unit(id).sheet, member).turn;
  const spent = play.fight.on ? Math.min(needed, halfActions) : needed;
  if (play.fight.on) spend(play, id, member, spent);
  const unit = play.update(id, ({ sheet }) => {
    const weapon = weaponOn(sheet, arm);
    weapon.reloading = spent === needed ? 0 : weapon.reloading + spent;
    if (spent < needed) return;
    weapon.loaded = weapon.clip;
    const hardpoint = sheet.kind === 'vehicle' && arm.hardpoint ? sheet.hardpoints[arm.index] : undefined;
    if (hardpoint?.state === 'jammed') hardpoint.state = 'working';
  });
  const does = spent === needed ? 'reloads' : 'works on reloading';
  const who = unit.sheet.kind === 'figure' ? '' : `: ${personAt(unit.sheet, member).name}`;
  play.log({ says: [nameOf(unit), `${who} ${does} the ${arm.weapon.name}`], secret: !showsNumbers(unit) });
}

/** As their turn ends, people with actions to spare reload what is empty or jammed, Loaders first. */
export function reloadIdly(play: BandPlay, id: string, members: readonly number[]): void {
  const sheetNow = (): Sheet => play.unit(id).sheet;
  const isLoader = (member: number): number => Number(personAt(sheetNow(), member).posts.loader);
  for (const member of livingOf(sheetNow())
    .filter((each) => members.includes(each))
    .sort((a, b) => isLoader(b) - isLoader(a))) {
    while (!whyNotSpend(sheetNow(), member, 1)) {
      const arm = reloadableBy(sheetNow(), member).find(
        ({ weapon, hardpoint }) => (weapon.clip > 0 && weapon.loaded === 0) || hardpoint?.state === 'jammed',
      );
      if (!arm) break;
      reload(play, id, member, arm);
    }
  }
}
