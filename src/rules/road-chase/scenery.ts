import type { Material, Refusal, SceneryRules, SpotInSight, Sum, SymbolDie, Unit } from '../kit';
import { armourTerm, damageSum, refuse, reportShot, strikeSpot } from '../kit';
import { begin } from './actions';
import { type Arm, armsOf, checkAgainst, damageTerms, kindOf } from './attack';
import { rollCheck } from './check';
import { ACTION } from './cost';
import { type Check, poolOf } from './pool';
import { isManned, type Manned, type Sheet } from './sheet';
import type { RoadPlay, TableView } from './task';

/** Ruling: scenery is of Silhouette 2, which makes it no easier or harder for a rider or a bike. */
const STILL = { size: 2, evading: false, defence: 0 };
const MOST_SUCCESSES: Partial<Record<SymbolDie, number>> = { ability: 2, proficiency: 2, boost: 1 };

interface Attempt {
  sheet: Manned;
  arm: Arm;
  check: Check;
}

function attemptAt(view: TableView, unit: Unit<Sheet>, mode: string, spot: SpotInSight): Attempt | Refusal {
  const { sheet } = unit;
  const arm = isManned(sheet) ? armsOf(sheet).find(({ id }) => id === mode) : undefined;
  if (!arm || !isManned(sheet)) return refuse('Unarmed');
  const check = checkAgainst(view, { ...unit, sheet }, arm, spot, STILL);
  return 'refused' in check ? check : { sheet, arm, check };
}

/** Ruling: scenery counts in personal damage, and its armour is its soak. */
const damageTo = ({ sheet, arm }: Attempt, successes: number, material: Material): Sum =>
  damageSum([...damageTerms(sheet, arm, successes, [], 'personal'), armourTerm(material)]);

export const SCENERY: SceneryRules<TableView, RoadPlay, Sheet> = {
  offer: 'attack',
  explosion: { dice: [10], bonus: 10 },
  isOnFoot: ({ vehicle }) => !vehicle,
  aim(view, unit, mode, spot) {
    const attempt = attemptAt(view, unit, mode, spot);
    if ('refused' in attempt) return attempt;
    const pool = poolOf(attempt.check);
    const most = pool.dice.reduce((total, die) => total + (MOST_SUCCESSES[die] ?? 0), 0);
    const on = (successes: number, material: Material): number => damageTo(attempt, successes, material).total.value;
    return { chance: pool.chance, pool, damage: (material) => [on(1, material), on(Math.max(1, most), material)] };
  },
  fire(play, unit, mode, spot) {
    const attempt = attemptAt(play, unit, mode, spot);
    if ('refused' in attempt) return;
    const { name } = attempt.arm;
    const { passed, successes, shown } = rollCheck(play, unit, `${name} at the scenery`, attempt.check);
    reportShot(play, unit, name, spot, passed, { pool: shown.pool }, { weapon: kindOf(attempt.arm) });
    if (passed) strikeSpot(play, unit, name, spot, (material) => damageTo(attempt, successes, material));
  },
  spend: (play, { id }) => begin(play, id, ACTION),
};
