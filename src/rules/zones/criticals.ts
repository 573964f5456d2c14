import type { Unit } from '../kit';
import {
  controlTerms,
  modifierTerms,
  nameOf,
  ownerOf,
  personAt,
  pickAtRandom,
  queueExtra,
  showsNumbers,
  spendModifiers,
  totalOf,
} from '../kit';
import { ableOf, isDisabled, moverOf, speedOf } from './crew';
import { difficultyTerm, reportOf, rollTest, testOf } from './d100';
import { CRITICALS_KEPT, type Vehicle } from './sheet';
import type { Critical } from './sheet/house';
import type { Task, TaskOf, ZonePlay } from './task';

const intactMounts = ({ mounts }: Vehicle): number[] => mounts.flatMap(({ lost }, i) => (lost ? [] : i));

function canTakeEffect({ effect }: Critical, sheet: Vehicle): boolean {
  if (effect === 'crew hit' || effect === 'shaken') return ableOf(sheet).length > 0;
  if (effect === 'weapon lost') return intactMounts(sheet).length > 0;
  if (effect === 'slowed') return speedOf(sheet) !== null;
  return effect !== 'fire' || !sheet.harm.burning;
}

/** Ruling: a result that cannot take effect becomes the next one that can. */
function rowFor(table: readonly Critical[], total: number, sheet: Vehicle): Critical {
  const rows = table.toSorted((a, b) => a.from - b.from);
  const rolled = Math.max(
    0,
    rows.findLastIndex(({ from }) => from <= total),
  );
  return (
    rows.slice(rolled).find((row) => canTakeEffect(row, sheet)) ?? { ...(rows[rolled] as Critical), effect: 'none' }
  );
}

/** Gives what it did, in words. */
function takeEffect(play: ZonePlay, unit: Unit<Vehicle>, { effect }: Critical): string {
  const { id, sheet } = unit;
  const change = (alter: (vehicle: Vehicle) => unknown): Vehicle =>
    play.update(id, 'vehicle', (each) => alter(each.sheet)).sheet;
  const hurt = (members: number[], dice: number, cause: string): void =>
    play.queue(...members.map((member): Task => ({ kind: 'hurt', unit: id, member, dice, cause })));
  switch (effect) {
    case 'none':
      return '';
    case 'shaken':
      change(({ crew }) => {
        for (const person of crew) person.edge = person.edge === 'advantage' ? 'none' : 'disadvantage';
      });
      return 'everyone aboard has Disadvantage on their next test';
    case 'crew hit': {
      const member = pickAtRandom(play, unit, 'person', ableOf(sheet), (each) => personAt(sheet, each).name);
      hurt([member as number], 1, 'fragments');
      return 'someone aboard is hit';
    }
    case 'weapon lost': {
      const label = (index: number): string => sheet.mounts[index]?.name ?? '';
      const index = pickAtRandom(play, unit, 'weapon', intactMounts(sheet), label) as number;
      change(({ mounts }) => Object.assign(mounts[index] ?? {}, { lost: true }));
      return `it loses its ${label(index)}`;
    }
    case 'slowed': {
      const speed = speedOf(change(({ harm }) => harm.slowed++));
      return speed ? `its Speed falls to ${speed}` : 'it is immobilised';
    }
    case 'fire':
      change(({ harm }) => Object.assign(harm, { burning: true }));
      return 'it catches fire';
    case 'wrecked':
    case 'explodes':
      change(({ harm }) => Object.assign(harm, { wrecked: true }));
      hurt(ableOf(sheet), effect === 'explodes' ? 2 : 1, effect === 'explodes' ? 'the blast' : 'the wreck');
      return effect === 'explodes' ? 'it explodes' : 'it is wrecked';
  }
}

export function critical(play: ZonePlay, { unit: id, bonus, guarded }: TaskOf<'critical'>): void {
  const unit = play.unit(id, 'vehicle');
  if (unit.sheet.harm.wrecked) return;
  const added = [bonus, ...modifierTerms(unit.sheet, ['critical'])];
  const [face = 1] = play.roll({
    key: 'critical',
    unit: id,
    owner: ownerOf(unit.sheet, moverOf(unit.sheet)),
    title: `${unit.name}: critical hit`,
    detail: guarded && showsNumbers(unit) ? 'The damage above armour is added.' : `${totalOf(added)} is added.`,
    dice: [10],
  });
  spendModifiers(play, id, ['critical']);
  const total = face + totalOf(added);
  const row = rowFor(play.house.criticals, total, unit.sheet);
  play.update(id, 'vehicle', ({ sheet: { harm } }) => {
    harm.criticals = [...harm.criticals, row.name].slice(-CRITICALS_KEPT);
  });
  const effect = takeEffect(play, unit, row);
  play.land(id, { words: row.name });
  play.log({
    says: [nameOf(unit), ` takes a critical hit${effect && `, and ${effect}`}`],
    verdict: { text: row.name, tone: 'harm' },
    sums: [
      {
        terms: [{ label: '1d10', value: face }, ...added],
        total: { label: 'critical', value: total },
        gmOnly: guarded,
      },
    ],
  });
  queueExtra(play, id, row.extra);
  if (row.control !== 'none') play.queue({ kind: 'control', unit: id, difficulty: row.control });
}

/** Ruling: there is no test for a vehicle that has no driver, cannot move, or is already Out of Control. */
export function controlTest(play: ZonePlay, { unit: id, difficulty, cause, modifier }: TaskOf<'control'>): void {
  const unit = play.unit(id, 'vehicle');
  const { sheet } = unit;
  const driver = moverOf(sheet);
  if (driver === undefined || sheet.harm.wild || isDisabled(sheet)) return;
  const terms = [difficultyTerm(difficulty), ...controlTerms({ cause: cause ?? '', modifier })];
  const result = rollTest(play, id, 'Control Test', testOf(sheet, driver, 'pilot', terms));
  play.update(id, 'vehicle', ({ sheet: { harm } }) => Object.assign(harm, { wild: !result.passed }));
  const says = [nameOf(unit), ` makes a Control Test${cause ? ` against ${cause}` : ''}`];
  play.log({ says, ...reportOf(result, ['Passed', 'Out of Control']) });
}
