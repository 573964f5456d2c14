import type { Material, SceneryRules, SpotInSight, Term, Unit } from '../kit';
import { damageSum, modifierTerms, refuse, reportShot, spendModifiers, strikeSpot, totalOf } from '../kit';
import { type Aim, aimAt, lineBetween } from './aim';
import { kindOf } from './attack';
import { ownerOf } from './crew';
import { chanceOf, rollTest, weaponTest } from './d20';
import { landed } from './harm/scale';
import { armsOf } from './public-sheet';
import type { Sheet } from './sheet';
import type { TableView, TrackPlay } from './task';

/** Ruling: a patch of ground is as hard to hit as a person. */
const GROUND_SIZE = 5;

/** Ruling: scenery is on the vehicles' scale, and stands still. */
function aimWith(view: TableView, unit: Unit<Sheet>, mode: string, spot: SpotInSight): Aim | { refused: string } {
  const arm = armsOf(unit.sheet)[Number(mode)];
  const looks = { scale: 'vehicle', size: spot.solid?.material.size ?? GROUND_SIZE, speed: 0, moving: false } as const;
  if (!arm || arm.deals === 'stuns') return refuse('Scenery ignores stuns');
  return aimAt(view, unit, arm, spot, looks, lineBetween(view, unit, spot));
}

const addedBy = ({ sheet }: Unit<Sheet>, mode: string): Term[] => [
  { label: 'weapon', value: sheet.weapons[Number(mode)]?.damage ?? 0 },
  ...modifierTerms(sheet, ['damage']),
];

/** As in a crash, it takes whatever the roll has over its armour and toughness. */
function damageTerms(face: number, added: Term[], { effect }: Aim, { armour, toughness }: Material): Term[] {
  const roll = face + totalOf(added);
  return [
    { label: 'd20', value: face },
    ...added,
    ...(effect.halved ? [{ label: 'halved', value: landed(roll, effect) - roll, subtracted: true }] : []),
    { label: 'soak', value: 0 - armour - toughness, subtracted: true },
  ];
}

export const SCENERY: SceneryRules<TableView, TrackPlay, Sheet> = {
  offer: 'attack',
  explosion: { dice: [20], bonus: 20 },
  isOnFoot: ({ kind }) => kind === 'figure',
  aim(view, unit, mode, spot) {
    const aim = aimWith(view, unit, mode, spot);
    if ('refused' in aim) return aim;
    const on = (face: number, material: Material): number =>
      totalOf(damageTerms(face, addedBy(unit, mode), aim, material));
    return {
      chance: chanceOf(weaponTest(unit.sheet, aim.against)),
      terms: aim.against,
      damage: (material) => [on(1, material), on(20, material)],
    };
  },
  fire(play, unit, mode, spot) {
    const [aim, weapon] = [aimWith(play, unit, mode, spot), unit.sheet.weapons[Number(mode)]];
    if ('refused' in aim || !weapon) return;
    const { passed, shown } = rollTest(play, unit, 'attack', weaponTest(unit.sheet, aim.against));
    reportShot(play, unit, weapon.name, spot, passed, { sums: shown.sums }, { weapon: kindOf(weapon) });
    if (!passed) return;
    strikeSpot(play, unit, weapon.name, spot, (material) => {
      const added = addedBy(unit, mode);
      const [face = 1] = play.roll({
        key: 'damage',
        unit: unit.id,
        owner: ownerOf(unit.sheet, 'gunner'),
        title: 'Damage to the scenery',
        detail: `${totalOf(added)} is added.`,
        dice: [20],
      });
      spendModifiers(play, unit.id, ['damage']);
      return damageSum(damageTerms(face, added, aim, material));
    });
  },
  spend: (play, { id }) => void play.update(id, ({ sheet }) => Object.assign(sheet.turn, { attacked: true })),
};
