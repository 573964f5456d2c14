import {
  type ControlRules,
  controlTerms,
  type Handlers,
  nameOf,
  percent,
  personAt,
  plural,
  type Term,
  type Unit,
  type Verb,
} from '../kit';
import { armourOn } from './attack/aim';
import { isDisabled, moverOf, speedOf, zonesAt } from './crew';
import { controlTest } from './criticals';
import { chanceOf, difficultyTerm, testOf } from './d100';
import { hitFacing, soaked, wound } from './damage';
import { damageCount } from './public-sheet';
import { isAble, type Sheet, type Vehicle } from './sheet';
import type { PublicSheet } from './sheet/public';
import type { TableView, ZonePlay } from './task';

/** Ruling: a vehicle has no Wounds, so each critical hit and each lasting effect is a tenth of the way to a wreck. */
const STEPS_TO_A_WRECK = 10;

export function howHurt(sheet: Sheet | PublicSheet): number {
  if (sheet.kind === 'public') return (sheet.vehicle?.wrecked ?? !sheet.able) ? 1 : sheet.harmed ? 0.5 : 0;
  if (sheet.kind === 'vehicle')
    return sheet.harm.wrecked ? 1 : Math.min(STEPS_TO_A_WRECK - 1, damageCount(sheet)) / STEPS_TO_A_WRECK;
  const { taken, wounds } = personAt(sheet, 0);
  return Math.min(1, taken / wounds);
}

/** The zones of its last move. */
export const paceOf = (_: TableView, { sheet }: Unit<Sheet>): number => sheet.turn.pace ?? 0;

/** Undoes the most pressing piece of damage. */
function repairOnce({ harm, mounts }: Vehicle): void {
  const mount = mounts.find(({ lost }) => lost);
  if (harm.burning) harm.burning = false;
  else if (harm.slowed > 0) harm.slowed--;
  else if (mount) mount.lost = false;
  else harm.criticals.pop();
}

const DIFFICULTY = 'challenging';

export const CONTROL: ControlRules<TableView, Sheet> = {
  odds(_, { sheet }, against) {
    const driver = moverOf(sheet);
    if (sheet.kind === 'figure' || driver === undefined || sheet.harm.wild) return null;
    const test = testOf(sheet, driver, 'pilot', [difficultyTerm(DIFFICULTY), ...controlTerms(against)]);
    return { chance: percent(chanceOf(test)) };
  },
  failure: () => 'A Control Test. Fail, and it is Out of Control next turn.',
};

export const VERBS: Handlers<ZonePlay, Verb & { unit: string }> = {
  // Ruling: someone on foot is hit in the body, and cover does not count.
  damage(play, { unit: id, amount, facing, ignoresArmour, cause }) {
    const unit = play.unit(id);
    const { sheet } = unit;
    const damage = [{ label: 'damage', value: amount }];
    const less = (label: string, value: number): Term[] =>
      ignoresArmour ? damage : soaked(damage, { label, value }, 0, 0);
    if (sheet.kind === 'figure') {
      const person = personAt(sheet, 0);
      if (isAble(person)) wound(play, unit, 0, ` is hit by ${cause}`, less('armour', person.armour.body), false);
    } else if (!sheet.harm.wrecked) {
      const terms = less(`${facing} armour`, armourOn(sheet, facing));
      hitFacing(play, { ...unit, sheet }, facing, terms, { guarded: false, cause });
    }
  },
  heal(play, { unit: id, amount }) {
    const before = play.unit(id).sheet;
    if (before.kind === 'vehicle' && before.harm.wrecked) return;
    const unit = play.update(id, ({ sheet }) => {
      if (sheet.kind === 'vehicle') for (let point = 0; point < amount; point++) repairOnce(sheet);
      else for (const person of sheet.crew) person.taken = Math.max(0, person.taken - amount);
    });
    play.log({ says: [nameOf(unit), unit.sheet.kind === 'vehicle' ? ' is repaired' : ' is healed'] });
  },
  // The most is a Run.
  'set-speed'(play, { unit: id, cells }) {
    const unit = play.update(id, 'vehicle', ({ sheet }) => {
      sheet.turn.pace = isDisabled(sheet) || cells === 0 ? null : Math.min(cells, zonesAt(speedOf(sheet)) + 1);
    });
    const { pace } = unit.sheet.turn;
    play.log({ says: [nameOf(unit), pace === null ? ' stops' : ` is set to ${plural(pace, 'zone')} a turn`] });
  },
  'test-control': (play, { unit, cause, modifier }) =>
    controlTest(play, { unit, difficulty: DIFFICULTY, cause, modifier }),
  'lose-control'(play, { unit: id, cause }) {
    if (isDisabled(play.unit(id).sheet)) return;
    const unit = play.update(id, 'vehicle', ({ sheet }) => Object.assign(sheet.harm, { wild: true }));
    play.log({
      says: [nameOf(unit), ` loses control from ${cause}`],
      verdict: { text: 'Out of Control', tone: 'harm' },
    });
  },
};
