import type { SceneryRules, SpotInSight, Unit } from '../../kit';
import { igniteFuel, personAt, refuse, reportShot, revealStruck, strikeSpot, totalOf } from '../../kit';
import { spend } from '../crew/actions';
import { chanceOf, rollTest } from '../d100';
import { armourLeft, rollOwnBlow, soakSum, withModifiers } from '../damage';
import type { Sheet } from '../sheet';
import type { Weapon } from '../sheet/weapon';
import type { BandPlay, Blow, Mode, TableView } from '../task';
import { attackTest, facingStruck, hitsFor, lineBetween, MODES, shotsIn, usesOf } from './aim';
import { areaOf, caughtBy, sourceOf } from './area';
import { type Arm, armsOf, isMelee, weaponOn } from './arms';
import { looksOf } from './looks';
import { markFired, modeFor, readySlaved } from './offer';

type Shooter = Unit<Sheet>;

/** The weapons that an attack mode fires, the main one first. */
function volleyOf({ sheet }: Shooter, id: string): { arm: Arm; mode: Mode }[] {
  const use = armsOf(sheet)
    .flatMap((arm) => usesOf(sheet, arm))
    .find((each) => each.id === id);
  if (!use) return [];
  const slaved = use.withSlaved ? readySlaved(sheet, use.arm) : [];
  return [use, ...slaved.map((arm) => ({ arm, mode: modeFor(arm, use.mode) }))];
}

/** Each weapon of the volley with its roll to hit, or why it has none. */
const testsOf = (view: TableView, unit: Shooter, id: string, spot: SpotInSight) =>
  volleyOf(unit, id).map(({ arm, mode }) => ({
    arm,
    mode,
    test: attackTest(view, unit, arm, spot, lineBetween(view, unit, spot), { mode }),
  }));

const blowWith = ({ dice, bonus, penetration }: Weapon): Blow => ({
  dice,
  bonuses: [{ label: 'weapon', value: bonus }],
  penetration,
});

/** Without its solid's id, a spot is in front of that solid, which then shelters whatever is behind it. */
const onFace = (spot: SpotInSight): SpotInSight => ({ ...spot, id: '' });

function land(play: BandPlay, unit: Shooter, arm: Arm, spot: SpotInSight, count: number, title: string): void {
  const { weapon, member } = arm;
  const blow = blowWith(weapon);
  const hit = {
    by: { unit: unit.id, member },
    name: weapon.name,
    blow,
    ranged: !isMelee(arm),
    on: 'hull',
    ...(weapon.onHit && { onHit: weapon.onHit }),
  } as const;
  for (const other of caughtBy(play, weapon, unit, onFace(spot))) {
    if (!unit.fogged) revealStruck(play, other.id, unit.id);
    const facing = facingStruck(play, sourceOf(weapon, unit, spot), other);
    play.queue({ kind: 'evade', hit: { ...hit, target: other.id, facing, onHit: weapon.onHit }, count });
  }
  igniteFuel(play, areaOf(play, [weapon], unit, onFace(spot)));
  for (let n = 1; n <= count; n++) {
    strikeSpot(play, unit, weapon.name, spot, (material) =>
      soakSum(rollOwnBlow(play, unit.id, `${title} damage${n > 1 ? `, hit ${n}` : ''}`, blow, member), material, false),
    );
  }
}

export const SCENERY: SceneryRules<TableView, BandPlay, Sheet> = {
  offer: 'attack',
  explosion: { dice: [10, 10, 10], bonus: 10 },
  isOnFoot: ({ kind }) => kind === 'figure',
  aim(view, unit, id, spot) {
    const tests = testsOf(view, unit, id, spot);
    if (!tests[0]) return refuse('No such weapon');
    const { arm, test } = tests[0];
    if ('refused' in test) return test;
    const { dice, bonuses, penetration } = withModifiers(blowWith(arm.weapon), unit.sheet, arm.member);
    const weapons = tests.flatMap((each) => ('refused' in each.test ? [] : each.arm.weapon));
    return {
      chance: chanceOf(test),
      terms: test.terms,
      area: areaOf(view, weapons, unit, onFace(spot)),
      damage({ armour, toughness }) {
        const added = totalOf(bonuses) - armourLeft(armour, penetration) - toughness;
        return [dice + added, 10 * dice + added];
      },
    };
  },
  fire(play, unit, id, spot) {
    for (const [index, { arm, mode, test }] of testsOf(play, unit, id, spot).entries()) {
      if ('refused' in test) continue;
      const { weapon, member } = arm;
      // Two weapons of one name must not share a roll.
      const title = index > 0 ? `${weapon.name} ${index + 1}` : weapon.name;
      const { passed, degrees, sum } = rollTest(play, unit, `${title} to hit`, test);
      play.update(unit.id, ({ sheet }) => {
        const loaded = weaponOn(sheet, arm);
        loaded.loaded = Math.max(0, loaded.loaded - shotsIn(weapon, mode));
        personAt(sheet, member).state.aim = 0;
      });
      reportShot(play, unit, weapon.name, spot, passed, { sums: [sum] }, looksOf(weapon, mode));
      if (passed) land(play, unit, arm, spot, hitsFor(weapon, mode, degrees), title);
    }
  },
  spend(play, unit, id) {
    const volley = volleyOf(unit, id);
    if (volley[0]) spend(play, unit.id, volley[0].arm.member, MODES[volley[0].mode].halfActions, 'attack');
    for (const { arm } of volley) markFired(play, unit.id, arm);
  },
};
