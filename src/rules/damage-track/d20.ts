import type { Report, Term, Unit } from '../kit';
import { conditionTerms, modifierTerms, passOrFail, showsNumbers, spendModifiers, totalOf } from '../kit';
import { ownerOf, personAt } from './crew';
import { penaltyOf } from './harm/track';
import type { Post, Roll, Sheet, Vehicle } from './sheet';
import type { TrackPlay } from './task';

/** An attribute times a skill, plus a d20, against a target. */
export interface Test {
  post: Post;
  rolls: Roll[];
  terms: Term[];
  against: Term[];
}

/** What a bare attribute is multiplied by. */
export const BARE = 4;

function testOf(sheet: Sheet, post: Post, kinds: Roll[], ability: Term, against: Term[]): Test {
  const rolls: Roll[] = ['any test', ...kinds];
  const penalty = penaltyOf(sheet);
  const harm = penalty === 0 ? [] : [{ label: 'damage', value: penalty }];
  return { post, rolls, against, terms: [ability, ...harm, ...conditionTerms(sheet), ...modifierTerms(sheet, rolls)] };
}

export const driveAbility = ({ driver, agility }: Vehicle): number =>
  Math.min(driver.dexterity, agility) * driver.drive;

export function weaponAbility(sheet: Sheet): number {
  const { dexterity, guns } = personAt(sheet, 'gunner');
  return dexterity * guns;
}

export const driveTest = (sheet: Vehicle, against: Term[]): Test =>
  testOf(sheet, 'driver', ['drive'], { label: 'Drive', value: driveAbility(sheet) }, against);

export const weaponTest = (sheet: Sheet, against: Term[]): Test =>
  testOf(sheet, 'gunner', ['attack'], { label: 'skill', value: weaponAbility(sheet) }, against);

export function attributeTest(sheet: Sheet, post: Post, attribute: 'agility' | 'dexterity', against: Term[]): Test {
  return testOf(sheet, post, [], { label: attribute, value: BARE * personAt(sheet, post)[attribute] }, against);
}

const neededFor = ({ terms, against }: Pick<Test, 'terms' | 'against'>): number =>
  Math.max(2, totalOf(against) - totalOf(terms));

/** As a percentage. A natural 1 always fumbles, and a 20 is nothing special. */
export const chanceOf = (test: Pick<Test, 'terms' | 'against'>): number => Math.max(0, 5 * (21 - neededFor(test)));

export function rollTest(
  play: TrackPlay,
  unit: Unit<Sheet>,
  name: string,
  test: Test,
  [good, bad] = ['Passed', 'Failed'],
  secret = false,
): { passed: boolean; fumbled: boolean; margin: number; shown: Pick<Report, 'verdict' | 'sums'> } {
  const target = totalOf(test.against);
  const [face = 1] = play.roll({
    key: `${name} ${unit.id}`,
    unit: unit.id,
    owner: ownerOf(unit.sheet, test.post),
    title: `${unit.name}: ${name}`,
    detail: `${totalOf(test.terms)} is added, against ${target}.`,
    dice: [20],
    secret,
  });
  // A secret roll must leave no mark on the sheet.
  if (!secret) spendModifiers(play, unit.id, test.rolls);
  const passed = face >= neededFor(test);
  const terms = [{ label: 'd20', value: face }, ...test.terms];
  const gmOnly = !showsNumbers(unit);
  const sums = [
    { terms, total: { label: `against ${target}`, value: totalOf(terms) }, gmOnly },
    ...(test.against.length > 1 ? [{ terms: test.against, total: { label: 'needed', value: target }, gmOnly }] : []),
  ];
  const verdict = passOrFail(passed, [good, face === 1 ? 'Fumble' : bad]);
  return { passed, fumbled: face === 1, margin: totalOf(terms) - target, shown: { verdict, sums } };
}
