import { z } from 'zod';
import type { Offer, Unit } from '../../kit';
import { areFriends, choice, firstOf, nameOf, personAt, plural, sheetIfKnown, showsNumbers } from '../../kit';
import { chanceOf, reportOf, rollTest, type Test, testOf } from '../d100';
import type { SeenUnit } from '../public-sheet';
import { CONDITIONS, conditionOf } from '../public-sheet';
import { type Sheet, UNHARMED, type Vehicle } from '../sheet';
import { isWreck, livingOf } from '../sheet/numbers';
import { type Person, SKILLS, UNTRAINED } from '../sheet/person';
import type { ActionOf, BandPlay, TableView } from '../task';

const ESSENTIAL = ['engineering', 'vehicles', 'military'] as const;
const HELPFUL = ['techUse', 'armourer'] as const;

// biome-ignore format: a table
const PACES = {
  normal:  { label: 'Normal',                       minutes: 60, modifier: 0 },
  rush:    { label: 'Rush Job: half time, −30',     minutes: 30, modifier: -30 },
  careful: { label: 'Careful: half as long again, +30', minutes: 90, modifier: 30 },
};
type Pace = keyof typeof PACES;

const [MIN_MINUTES, MAX_MINUTES, MINUTES_A_DEGREE] = [10, 120, 10];

/** The pace changes the listed hour first, and the degrees then change that. */
function minutesAPoint(pace: Pace, passed: boolean, degrees: number): number {
  const changed = PACES[pace].minutes + (passed ? -1 : 1) * MINUTES_A_DEGREE * degrees;
  return Math.min(MAX_MINUTES, Math.max(MIN_MINUTES, changed));
}

function describeTime(minutes: number): string {
  const parts = [
    [Math.floor(minutes / 60), 'h'],
    [minutes % 60, 'min'],
  ] as const;
  return parts.flatMap(([amount, unit]) => (amount > 0 ? `${amount} ${unit}` : [])).join(' ');
}

interface Mechanic {
  key: string;
  unit: Unit<Sheet>;
  member: number;
  person: Person;
}

/** Everyone on its side who is trained in an Essential Repair skill. */
function mechanicsFor(view: TableView, vehicle: SeenUnit): Mechanic[] {
  return view.all('unit').flatMap((unit) => {
    const sheet = sheetIfKnown(unit);
    if (!sheet || !unit.present || unit.hidden !== vehicle.hidden || !areFriends(unit, vehicle)) return [];
    return livingOf(sheet)
      .map((member) => ({
        key: `${member} ${unit.id}`,
        unit: { ...unit, sheet },
        member,
        person: personAt(sheet, member),
      }))
      .filter(({ person }) => ESSENTIAL.some((skill) => person.skills[skill] > UNTRAINED));
  });
}

/** It uses whichever essential skill is the best. */
function repairTest(view: TableView, vehicle: Vehicle, { unit, member, person }: Mechanic, pace: Pace): Test {
  const { skills } = person;
  const skill = ESSENTIAL.reduce((a, b) => (skills[b] > skills[a] ? b : a));
  const { heavyRepair, criticalRepair } = view.house;
  const condition = conditionOf(vehicle);
  const difficulty =
    condition === 'heavy' ? heavyRepair : vehicle.critical > 0 || isWreck(vehicle) ? criticalRepair : 0;
  // The work is done from outside, so nothing about the mechanic's own vehicle counts.
  const outside: Sheet = {
    kind: 'figure',
    model: '',
    size: 4,
    crew: unit.sheet.crew,
    modifiers: unit.sheet.modifiers,
    conditions: unit.sheet.conditions,
    turn: unit.sheet.turn,
  };
  return testOf(outside, { member, roll: 'any test', characteristic: 'intelligence' }, [
    { label: SKILLS[skill], value: skills[skill] },
    { label: 'Tech Use or Trade', value: HELPFUL.some((each) => skills[each] > UNTRAINED) ? 10 : 0 },
    { label: CONDITIONS[condition].label.toLowerCase(), value: difficulty },
    { label: pace === 'rush' ? 'Rush Job' : 'Careful Repair', value: PACES[pace].modifier },
  ]);
}

/** Ruling: each point of Critical Damage is a point to repair, and lasting damage alone is one. */
function pointsToRepair(vehicle: Vehicle): number {
  const { burning, shaken, jolted, control, fallen, falling } = vehicle.harm;
  const lasting =
    JSON.stringify(vehicle.harm) !== JSON.stringify({ ...UNHARMED, burning, shaken, jolted, control, fallen, falling });
  return (
    vehicle.lost + vehicle.critical || Number(lasting || vehicle.hardpoints.some(({ state }) => state !== 'working'))
  );
}

export function repairOffer(view: TableView, unit: Unit<Vehicle>): Offer {
  const { sheet } = unit;
  const points = pointsToRepair(sheet);
  const mechanics = mechanicsFor(view, unit);
  const named = mechanics.map(({ key, person, unit: { name } }) => [
    key,
    person.name === name ? name : `${person.name}, of ${name}`,
  ]);
  const schema = z.strictObject({
    mechanic: choice(
      'Mechanic',
      mechanics.map(({ key }) => key),
      Object.fromEntries(named),
    ),
    pace: choice('Pace', ['normal', 'rush', 'careful'], {
      normal: PACES.normal.label,
      rush: PACES.rush.label,
      careful: PACES.careful.label,
    }),
  });
  const targetOf = (mechanic: Mechanic): number => repairTest(view, sheet, mechanic, 'normal').target;
  const best = mechanics.toSorted((a, b) => targetOf(b) - targetOf(a))[0];
  const describe = (values: unknown): string[] => {
    const { mechanic, pace } = values as z.infer<typeof schema>;
    const test = repairTest(view, sheet, mechanics.find(({ key }) => key === mechanic) as Mechanic, pace);
    const time = (passed: boolean): string => describeTime(points * minutesAPoint(pace, passed, 1));
    return [
      `${CONDITIONS[conditionOf(sheet)].label}: ${plural(points, 'point')} to repair, listed at ${describeTime(points * PACES[pace].minutes)}.`,
      `${test.terms.map(({ label, value }) => `${label} ${value}`).join(', ')}: ${chanceOf(test)}% to pass.`,
      `A bare pass takes ${time(true)}, and a bare failure ${time(false)}. Each degree is 10 minutes a point.`,
    ];
  };
  return {
    id: 'repair',
    label: 'Repair',
    note: plural(points, 'point'),
    icon: 'repair',
    slot: 'action',
    input: { kind: 'form', schema, initial: { mechanic: best?.key, pace: 'normal' }, describe },
    refusal: firstOf(
      sheet.harm.beyondRepair && 'Beyond repair',
      points === 0 && 'Undamaged',
      !best && 'Nobody has the skill',
    ),
  };
}

/** A failure only makes it take longer. */
export function repair(play: BandPlay, { unit: id, values }: ActionOf<'repair'>): void {
  const { mechanic: wanted, pace } = values;
  const unit = play.unit(id, 'vehicle');
  const mechanic = mechanicsFor(play, unit).find(({ key }) => key === wanted);
  if (!mechanic) return;
  const points = pointsToRepair(unit.sheet);
  const result = rollTest(play, mechanic.unit, `repairing ${unit.name}`, repairTest(play, unit.sheet, mechanic, pace));
  play.update(id, 'vehicle', ({ sheet }) => {
    Object.assign(sheet, { lost: 0, critical: 0, lastHit: 'none', harm: UNHARMED });
    for (const hardpoint of sheet.hardpoints) Object.assign(hardpoint, { state: 'working', jolted: 0 });
  });
  const time = describeTime(points * minutesAPoint(pace, result.passed, result.degrees));
  const says = [nameOf(mechanic.person), ' repairs ', nameOf(unit), `: ${plural(points, 'point')} in ${time}`];
  play.log({ says, ...reportOf(result), secret: !showsNumbers(unit) });
  play.queue({ kind: 'settle' });
}
