import type { PoolView, Report, Tally, Term, Unit } from '../kit';
import { capitalised, chanceInWords, conditionTerms, passOrFail, SYMBOL_DICE, showsNumbers, symbolsOn } from '../kit';
import { type Check, type Influence, poolOf, tallyOf } from './pool';
import { handlingOf } from './public-sheet';
import type { Manned, Modifier, Mounted, Sheet, Skill } from './sheet';
import type { RoadPlay } from './task';

const CHARACTERISTIC_OF = {
  driving: 'agility',
  ranged: 'agility',
  melee: 'brawn',
  gunnery: 'agility',
  survival: 'cunning',
  mechanics: 'intellect',
  cool: 'presence',
  vigilance: 'willpower',
} as const satisfies Record<Skill, string>;

const appliesTo = (skill: Skill, { adds, check }: Modifier): boolean =>
  adds !== 'critical' && (check === 'any check' || check === skill);

/** Boost dice, or below 0, Setback dice. */
export const diceFor = (terms: Term[]): Influence[] =>
  terms.map(({ label, value }) => ({
    label,
    adds: value > 0 ? 'boost' : 'setback',
    count: Math.abs(value),
  }));

/** A check of a skill with its usual characteristic, or with `basis` in its place. */
export function checkOf(sheet: Manned, skill: Skill, influences: Influence[], basis?: Check['basis']): Check {
  const usual = CHARACTERISTIC_OF[skill];
  return {
    skill,
    basis: basis ?? { label: capitalised(usual), value: sheet.rider[usual] },
    rank: sheet.rider.skills[skill],
    influences: [
      ...influences,
      ...diceFor(conditionTerms(sheet)),
      ...(sheet.modifiers.filter((each) => appliesTo(skill, each)) as Influence[]),
    ],
  };
}

/** In a mounted rider's Activation, Driving has only the points of Agility that were not put into attacks. */
export function drivingCheck(sheet: Manned, influences: Influence[]): Check {
  const { split } = sheet.turn;
  const handling = sheet.vehicle ? handlingOf(sheet.vehicle) : 0;
  const feel: Influence = { label: 'Handling', adds: handling > 0 ? 'boost' : 'setback', count: Math.abs(handling) };
  const basis =
    sheet.vehicle && split ? { label: 'Agility points', value: Math.max(0, sheet.rider.agility - split) } : undefined;
  return checkOf(sheet, 'driving', [...influences, feel], basis);
}

const JUMP_DIFFICULTY = 2;

export function dangerousDriving(
  sheet: Mounted,
  feat: 'turn' | 'jump' | 'collision',
  speed = sheet.vehicle.speed,
): Check {
  const { silhouette } = sheet.vehicle;
  return drivingCheck(sheet, [
    feat === 'jump'
      ? { label: 'Jump', adds: 'difficulty', count: JUMP_DIFFICULTY }
      : { label: 'Silhouette', adds: 'difficulty', count: silhouette },
    { label: `Speed ${speed}`, adds: 'harder', count: speed >= 5 ? 2 : speed >= 3 ? 1 : 0 },
  ]);
}

export function terrainCheck(sheet: Manned, enemies: number): Check {
  return checkOf(sheet, 'survival', [
    { label: 'Speed', adds: 'difficulty', count: sheet.vehicle?.speed ?? 0 },
    { label: 'Enemies near', adds: 'harder', count: enemies },
  ]);
}

/** Ruling: Easy below half the threshold, Average from there, and Hard past it. */
export function repairCheck(sheet: Mounted): Check {
  const { strain, strainThreshold } = sheet.vehicle;
  const count = strain > strainThreshold ? 3 : strain >= strainThreshold / 2 ? 2 : 1;
  return checkOf(sheet, 'mechanics', [{ label: `${strain} system strain`, adds: 'difficulty', count }]);
}

export interface Result extends Tally {
  passed: boolean;
  shown: Required<Pick<Report, 'verdict' | 'pool'>>;
}

export function rollCheck(play: RoadPlay, unit: Unit<Sheet>, title: string, check: Check, secret = false): Result {
  const pool: PoolView = poolOf(check);
  const dice = pool.dice.map((die) => SYMBOL_DICE[die].length);
  const reasons = check.ranks ? pool.reasons : [...pool.reasons, chanceInWords(pool)];
  const detail = reasons.join(' · ');
  const faces =
    dice.length === 0
      ? []
      : play.roll({
          key: `${unit.id} ${title}`,
          unit: unit.id,
          title: `${unit.name}: ${title}`,
          detail,
          dice,
          pool,
          secret,
        });
  // A secret check must leave no mark on the sheet.
  if (!secret)
    play.update(unit.id, ({ sheet }) => {
      sheet.modifiers = sheet.modifiers.filter((each) => !(each.once && appliesTo(check.skill, each)));
    });
  const tally = tallyOf(pool.dice.flatMap((die, index) => symbolsOn(die, faces[index] ?? 1)));
  const passed = tally.successes > 0;
  const verdict = passOrFail(passed);
  const rolled = { ...pool, reasons, rolled: { faces, tally }, gmOnly: !showsNumbers(unit) };
  return { ...tally, passed, shown: { verdict, pool: rolled } };
}
