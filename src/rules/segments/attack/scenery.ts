import type { SceneryRules, SpotInSight, Term, Unit } from '../../kit';
import { armourTerm, damageSum, percent, refuse, reportShot, showsNumbers, spanBetween, strikeSpot } from '../../kit';
import { chanceOf, difficultyOf, needed, rollTest } from '../pool';
import type { Sheet } from '../sheet';
import type { SegmentPlay, TableView } from '../task';
import { type Arm, kindOf, type Reach, termsAgainst, whyNotReach } from './aim';
import { type AttackOption, attackOptionsOf } from './offer';
import { payToFire } from './resolve';

const optionOf = (view: TableView, { sheet }: Unit<Sheet>, id: string): AttackOption | undefined =>
  attackOptionsOf(view, sheet).find((option) => option.id === id);

function reachTo(view: TableView, unit: Unit<Sheet>, spot: SpotInSight): Reach {
  const hexes = spanBetween(view, unit, spot);
  return { hexes, sight: spot.sight, adjacent: unit.pose.altitude === 0 && hexes <= 1 };
}

/** The weapons that reach, each with its Difficulty. Ruling: scenery has no Defence, and its armour is its Resilience. */
const shotsAt = (view: TableView, reach: Reach, { battery }: AttackOption): { arm: Arm; terms: Term[] }[] =>
  battery.arms
    .filter((arm) => !whyNotReach(view, reach, arm))
    .map((arm) => ({ arm, terms: termsAgainst(view, reach, arm, {}) }));

export const SCENERY: SceneryRules<TableView, SegmentPlay, Sheet> = {
  offer: 'attack',
  explosion: { dice: [6, 6], bonus: 14 },
  isOnFoot: ({ kind }) => kind === 'figure',
  aim(view, unit, id, spot) {
    const option = optionOf(view, unit, id);
    if (!option || option.called) return refuse('No equipment to call');
    const shots = shotsAt(view, reachTo(view, unit, spot), option);
    const [easiest] = shots.toSorted((a, b) => difficultyOf(a.terms) - difficultyOf(b.terms));
    if (!easiest) return refuse(option.battery.melee ? 'Out of reach' : 'Out of range');
    return {
      chance: percent(chanceOf(view.house, option.dice, difficultyOf(easiest.terms))),
      terms: easiest.terms,
      damage: ({ armour }) => [
        easiest.arm.damage - armour,
        shots.reduce((total, { arm }) => total + Math.max(0, arm.damage - armour), 0),
      ],
    };
  },
  fire(play, unit, id, spot) {
    const option = optionOf(play, unit, id);
    if (!option) return;
    const shots = shotsAt(play, reachTo(play, unit, spot), option);
    const { successes, sums } = rollTest(play, {
      unit: unit.id,
      member: option.operator.member,
      skill: option.battery.melee ? 'melee' : 'gunnery',
      title: 'attack on the scenery',
      against: shots.map(({ arm, terms }) => `${arm.name} needs ${difficultyOf(terms)}.`).join(' '),
    });
    const hits = shots.filter(({ terms }) => successes >= difficultyOf(terms));
    const weapons = [...new Set(shots.map(({ arm }) => arm.name))].join(' and ');
    const needs = shots.map(({ arm, terms }) => needed(terms, !showsNumbers(unit), arm.name));
    const [shown] = [...hits, ...shots];
    reportShot(
      play,
      unit,
      weapons,
      spot,
      hits.length > 0,
      { sums: [...sums, ...needs] },
      shown && { weapon: kindOf(shown.arm) },
    );
    for (const { arm } of hits) {
      const damage = { label: 'weapon', value: arm.damage };
      strikeSpot(play, unit, arm.name, spot, (material) => damageSum([damage, armourTerm(material)]));
    }
  },
  spend(play, unit, id) {
    const option = optionOf(play, unit, id);
    if (option) payToFire(play, unit.id, option);
  },
};
