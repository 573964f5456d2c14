import type { Sum, Term, Unit } from '../kit';
import {
  capitalised,
  conditionTerms,
  diceOf,
  memo,
  modifierTerms,
  nameOf,
  passOrFail,
  personAt,
  showsNumbers,
  signed,
  spendModifiers,
  sum,
  totalOf,
} from '../kit';
import { pilotOf } from './crew';
import type { Sheet } from './sheet';
import { working } from './sheet/design';
import type { HouseRules } from './sheet/house';
import { ATTRIBUTE_OF, type Skill } from './sheet/person';
import type { SegmentPlay } from './task';

// A test rolls attribute + skill d6, and counts successes against a Difficulty. The first die is the chronicle die.

const MAX_DICE = 30;
/** What a pool is taken to be, when the seat may not know it. */
export const USUAL_DICE = 8;

export const nonZero = (terms: Term[]): Term[] => terms.filter(({ value }) => value !== 0);

export function poolOf(house: HouseRules, sheet: Sheet, member: number, skill: Skill, also: string[] = []): Term[] {
  const person = personAt(sheet, member);
  const attribute = ATTRIBUTE_OF[skill];
  const helpers = sheet.crew.filter((other) => other !== person && other.turn.assisting);
  const sensors = skill === 'gunnery' ? working(sheet, 'sensor') : [];
  return nonZero([
    { label: capitalised(attribute), value: person[attribute] },
    { label: capitalised(skill), value: person[skill] },
    { label: 'sensors', value: sum(sensors.map(({ rating }) => rating)) },
    { label: 'coordinated', value: helpers.length * house.coordinate },
    { label: 'Rattled', value: person.rattled ? -1 : 0 },
    { label: 'Wounded', value: person.wounded ? -2 : 0 },
    ...conditionTerms(sheet, member),
    ...modifierTerms(sheet, ['any test', skill, ...also]),
  ]);
}

export const diceIn = (pool: Term[]): number => Math.min(MAX_DICE, Math.max(1, totalOf(pool)));

const successesOn = ({ oneSuccess, sixes }: HouseRules, face: number): number =>
  face === 6 ? sixes : Number(face >= oneSuccess);

const spreads = memo<number[]>(500);

/** The chance of each number of successes. */
function spreadOf(house: HouseRules, dice: number): number[] {
  if (dice === 0) return [1];
  return spreads(`${house.oneSuccess} ${house.sixes} ${dice}`, () => {
    const fewer = spreadOf(house, dice - 1);
    return Array.from({ length: fewer.length + house.sixes }, (_, total) =>
      sum([1, 2, 3, 4, 5, 6].map((face) => (fewer[total - successesOn(house, face)] ?? 0) / 6)),
    );
  });
}

/** From 0 to 1. */
export const chanceOf = (house: HouseRules, dice: number, difficulty: number): number =>
  sum(spreadOf(house, dice).slice(difficulty));

/** The chance of more successes than the other side. */
export const chanceAgainst = (house: HouseRules, dice: number, theirs: number): number =>
  sum(spreadOf(house, theirs).map((chance, total) => chance * chanceOf(house, dice, total + 1)));

/** Ruling: nothing succeeds without a success. */
export const difficultyOf = (terms: Term[]): number => Math.max(1, totalOf(terms));

export interface Test {
  unit: string;
  member: number;
  skill: Skill;
  title: string;
  /** What it must beat, for someone who rolls real dice. */
  against: string;
  also?: string[];
  /** Dice that are added for this test alone. */
  added?: Term[];
  secret?: boolean;
}

export interface Rolled {
  successes: number;
  /** The chronicle die shows a 6. */
  chronicle: boolean;
  sums: Sum[];
}

export function rollTest(
  play: SegmentPlay,
  { unit: id, member, skill, title, against, also = [], added = [], secret }: Test,
): Rolled {
  const unit = play.unit(id);
  const house = play.house;
  const { name, owner } = personAt(unit.sheet, member);
  const pool = [...poolOf(house, unit.sheet, member, skill, also), ...added];
  const faces = play.roll({
    key: `${id} ${title}`,
    unit: id,
    ...(owner && { owner }),
    title: `${unit.name}: ${title}`,
    detail: `${against} The first die is the chronicle die.`.trim(),
    dice: diceOf(diceIn(pool), 6),
    secret,
  });
  // A secret test must leave no mark on a sheet that players can read.
  if (!secret) spendHelp(play, id, member, ['any test', skill, ...also]);

  const successesIn = (some: number[]): number => sum(some.map((face) => successesOn(house, face)));
  const [successes, sixes] = [successesIn(faces), successesIn(faces.filter((face) => face === 6))];
  const terms = [
    { label: 'single', value: successes - sixes },
    { label: 'from 6s', value: sixes },
  ];
  const [chronicle, ...others] = faces;
  const reasons = pool.map(({ label, value }) => `${label} ${value < 0 ? signed(value) : value}`).join(', ');
  // The faces stay together on one line.
  const rolled = ['chronicle', chronicle, '·', ...others].join(others.length < 12 ? '\u00a0' : ' ');
  const who = `${unit.sheet.crew.length > 1 ? name : unit.name} (${reasons}) rolls ${rolled}`;
  const total = { label: 'successes', value: successes };
  return { successes, chronicle: chronicle === 6, sums: [{ who, terms, total, gmOnly: !showsNumbers(unit) }] };
}

function spendHelp(play: SegmentPlay, id: string, member: number, rolls: string[]): void {
  spendModifiers(play, id, rolls);
  play.update(id, ({ sheet }) => {
    for (const [other, { turn }] of sheet.crew.entries()) turn.assisting &&= other === member;
  });
}

export const needed = (terms: Term[], gmOnly = false, who?: string): Sum => ({
  ...(who && { who }),
  terms,
  total: { label: 'needed', value: difficultyOf(terms) },
  gmOnly,
});

/** Rolls and logs a Piloting test. `words` follow the unit's name in the log. */
export function passesPiloting(
  play: SegmentPlay,
  unit: Unit<Sheet>,
  terms: Term[],
  title: string,
  words: string,
  added: Term[] = [],
): boolean {
  const member = pilotOf(unit.sheet)?.member ?? 0;
  const against = `It needs ${difficultyOf(terms)}.`;
  const { successes, sums } = rollTest(play, { unit: unit.id, member, skill: 'piloting', title, against, added });
  const passed = successes >= difficultyOf(terms);
  play.log({ says: [nameOf(unit), words], verdict: passOrFail(passed), sums: [...sums, needed(terms)] });
  return passed;
}

/** One d6, rolled by a unit's player. */
export function rollDie(play: SegmentPlay, id: string, key: string, title: string, detail: string, sides = 6): number {
  return play.roll({ key, unit: id, title: `${play.unit(id).name}: ${title}`, detail, dice: [sides] })[0] as number;
}
