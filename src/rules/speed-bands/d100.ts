import type { Sum, Term, Unit } from '../kit';
import {
  conditionTerms,
  gradedReport,
  modifierTerms,
  ownerOf,
  passOrFail,
  personAt,
  plural,
  showsNumbers,
  spendModifiers,
  totalOf,
} from '../kit';
import { BAND_LABEL, type Band, SPEED_MODIFIER } from './bands';
import type { Modifier, Sheet, Vehicle } from './sheet';
import type { HouseRules } from './sheet/house';
import { characteristicOf, crewLimitOf, holderOf, livingOf } from './sheet/numbers';
import { CHARACTERISTICS, type Characteristic } from './sheet/person';
import type { BandPlay } from './task';

const MAX_MODIFIER = 60;

type Roll = Modifier['roll'] | 'jink' | 'resist';

/** A test before it is rolled. The first terms are the characteristic, and the rest modify it. */
export interface Test {
  roll: Roll;
  /** Who makes it. */
  member: number;
  terms: Term[];
  target: number;
}

export interface Result {
  passed: boolean;
  degrees: number;
  sum: Sum;
}

/** The modifiers that a roll takes. */
function kindsOf(roll: Roll): string[] {
  if (roll === 'damage' || roll === 'initiative') return [roll];
  return ['any test', ...(roll === 'jink' ? ['operate', 'dodge'] : [roll])];
}

const talentsOf = ({ crew }: Sheet, member: number | undefined): Modifier[] => crew[member ?? -1]?.talents ?? [];

/** The unit's own modifiers, and the talents of whoever rolls. */
export const modifiersOn = (sheet: Sheet, roll: Roll, member?: number): Term[] =>
  modifierTerms({ modifiers: [...sheet.modifiers, ...talentsOf(sheet, member)] }, kindsOf(roll));

export function spendModifiersOn(play: BandPlay, id: string, roll: Roll, member: number | undefined): void {
  spendModifiers(play, id, kindsOf(roll));
  const isSpent = (talent: Modifier): boolean => talent.once && kindsOf(roll).includes(talent.roll);
  if (member === undefined || !talentsOf(play.unit(id).sheet, member).some(isSpent)) return;
  play.update(id, ({ sheet }) => {
    personAt(sheet, member).talents = talentsOf(sheet, member).filter((talent) => !isSpent(talent));
  });
}

/** What it is like in there. A test to resist something is not an action, so a gas leak does not hinder it. */
function conditionsOf(sheet: Sheet, member: number, roll: Roll, characteristic: Characteristic): Term[] {
  const fatigue = { label: 'fatigue', value: (sheet.crew[member]?.state.fatigue ?? 0) > 0 ? -10 : 0 };
  if (sheet.kind === 'figure') return [fatigue];
  const crowding = ['ws', 'bs', 'agility'].includes(characteristic)
    ? Math.max(0, sheet.crew.length - crewLimitOf(sheet))
    : 0;
  return [
    fatigue,
    { label: 'crowded', value: -10 * crowding },
    { label: 'gas leak', value: sheet.harm.leak && roll !== 'resist' ? -20 : 0 },
    { label: 'burning', value: sheet.harm.burning > 0 ? -20 : 0 },
  ];
}

export interface Attempt {
  member: number;
  roll: Roll;
  characteristic: Characteristic;
  /** It is made through the vehicle, so the vehicle's rating in the characteristic counts. */
  byVehicle?: boolean;
}

export function testOf(sheet: Sheet, { member, roll, characteristic, byVehicle }: Attempt, situation: Term[]): Test {
  const person = sheet.crew[member];
  const own = [
    { label: CHARACTERISTICS[characteristic].toLowerCase(), value: person?.characteristics[characteristic] ?? 0 },
  ];
  const base = (byVehicle || sheet.kind === 'figure' ? characteristicOf(sheet, person, characteristic) : own) ?? [
    { label: 'none', value: 0 },
  ];
  const all = [
    ...situation,
    ...conditionsOf(sheet, member, roll, characteristic),
    ...conditionTerms(sheet, member),
    ...modifiersOn(sheet, roll, member),
  ];
  const modifiers = all.filter(({ value }) => value !== 0);
  const total = totalOf(modifiers);
  const excess = total - Math.min(MAX_MODIFIER, Math.max(-MAX_MODIFIER, total));
  const terms = [...base, ...modifiers, ...(excess === 0 ? [] : [{ label: '±60 limit', value: -excess }])];
  return { roll, member, terms, target: totalOf(terms) };
}

const speedTerm = (band: Band): Term => ({ label: BAND_LABEL[band].toLowerCase(), value: SPEED_MODIFIER[band] });

export const sizeModifier = (size: number): number => (size - 4) * 10;

export const equipmentTerms = ({ equipment }: Vehicle, changes: 'operate' | 'attack'): Term[] =>
  equipment.flatMap((each) => (each.changes === changes ? { label: each.name, value: each.amount } : []));

export function operateTest(vehicle: Vehicle, situation: Term[] = [], roll: Roll = 'operate'): Test {
  const member = holderOf(vehicle, 'operator') ?? 0;
  const assisting = livingOf(vehicle).filter(
    (each) => each !== member && personAt(vehicle, each).posts.assistant,
  ).length;
  const { motive, jolted } = vehicle.harm;
  return testOf(vehicle, { member, roll, characteristic: 'agility', byVehicle: true }, [
    { label: 'operate', value: vehicle.crew[member]?.skills[vehicle.skill] ?? 0 },
    speedTerm(vehicle.motion.band),
    { label: 'no assistant', value: -10 * Math.max(0, vehicle.assistants - assisting) },
    { label: 'motive', value: motive === 'working' ? 0 : -10 },
    { label: 'jolted', value: jolted > 0 ? -10 : 0 },
    ...equipmentTerms(vehicle, 'operate'),
    ...situation,
  ]);
}

export function personalDodge(sheet: Sheet, member: number, situation: Term[] = []): Test {
  const skill = { label: 'dodge', value: personAt(sheet, member).skills.dodge };
  return testOf(sheet, { member, roll: 'dodge', characteristic: 'agility' }, [skill, ...situation]);
}

/** A vehicle's dodge is a Jink. */
export function dodgeTest(sheet: Sheet, { sizeHindersJink }: HouseRules, situation: Term[] = []): Test {
  if (sheet.kind === 'figure') return personalDodge(sheet, 0, situation);
  return operateTest(
    sheet,
    [{ label: 'size', value: sizeHindersJink ? -sizeModifier(sheet.size) : 0 }, ...situation],
    'jink',
  );
}

/** In percent. */
export const chanceOf = ({ target }: Test): number => Math.min(100, Math.max(0, target));

export function judge(target: number, rolled: number): { passed: boolean; degrees: number } {
  return { passed: rolled <= target, degrees: 1 + Math.abs(Math.floor(target / 10) - Math.floor(rolled / 10)) };
}

/** Rolls several people's tests in one go. */
export function rollTests(play: BandPlay, unit: Unit<Sheet>, title: string, tests: Test[], secret = false): Result[] {
  const { sheet } = unit;
  const several = tests.length > 1;
  const who = ({ member }: Test): string => sheet.crew[member]?.name ?? unit.name;
  const detail = several
    ? tests.map((test) => `${who(test)} ${test.target}`).join(', ')
    : `${tests[0]?.target} or less passes.`;
  const owner = several ? undefined : ownerOf(sheet, tests[0]?.member);
  const dice = tests.map(() => 100);
  const faces =
    dice.length === 0
      ? []
      : play.roll({
          key: `${unit.id} ${title}`,
          unit: unit.id,
          owner,
          title: `${unit.name}: ${title}`,
          detail,
          dice,
          secret,
        });
  return tests.map((test, index) => {
    const rolled = faces[index] ?? 0;
    // A secret test must leave no mark on the sheet.
    if (!secret) spendModifiersOn(play, unit.id, test.roll, test.member);
    const total = { label: 'target', value: test.target };
    return {
      ...judge(test.target, rolled),
      sum: { terms: test.terms, total, rolled, gmOnly: !showsNumbers(unit), ...(several && { who: who(test) }) },
    };
  });
}

export const rollTest = (play: BandPlay, unit: Unit<Sheet>, title: string, test: Test, secret = false): Result =>
  rollTests(play, unit, title, [test], secret)[0] as Result;

export const reportOf = ({ passed, degrees, sum }: Result): ReturnType<typeof gradedReport> =>
  gradedReport(passOrFail(passed), plural(degrees, 'degree'), sum);

const DEGREES_TO_LOSE_CONTROL = 5;

/** Floor It and Jink can go this wrong. */
export function riskControl(play: BandPlay, unit: string, { passed, degrees }: Result): void {
  if (!passed && degrees >= DEGREES_TO_LOSE_CONTROL) play.queue({ kind: 'lose-control', unit });
}
