import type { Phrase, Unit } from '../../kit';
import { diceOf, isInTurn, nameOf, personAt, pickAtRandom, plural, showsNumbers, signed } from '../../kit';
import { bonusOf } from '../bands';
import { rollTests, testOf } from '../d100';
import { type Rolled, rollBlows, soakSum } from '../damage';
import type { Sheet } from '../sheet';
import { livingOf } from '../sheet/numbers';
import { CHARACTERISTICS, isDown, type Person } from '../sheet/person';
import type { BandPlay, Blow } from '../task';

// Harm to the people in a unit. Whatever befalls several of them is rolled in one go, and logged as one line.

export function changePeople(
  play: BandPlay,
  id: string,
  members: readonly number[],
  change: (person: Person, index: number) => void,
): Unit<Sheet> {
  return play.update(id, ({ sheet }) => {
    for (const [index, member] of members.entries()) change(personAt(sheet, member), index);
  });
}

export const namesOf = ({ sheet, name }: Unit<Sheet>, members: readonly number[]): string =>
  sheet.kind === 'figure' ? name : members.map((member) => personAt(sheet, member).name).join(', ');

/** Says what has become of some of a unit's people. What goes on inside a foe's hull is for the GM alone. */
export function logCrew(play: BandPlay, id: string, members: readonly number[], what: string, verdict?: string): void {
  if (members.length === 0) return;
  const unit = play.unit(id);
  const inside = unit.sheet.kind === 'vehicle';
  const says = [nameOf(unit), inside ? `: ${namesOf(unit, members)}${what}` : what];
  play.log(
    { says, secret: inside && !showsNumbers(unit), ...(verdict && { verdict: { text: verdict, tone: 'harm' } }) },
    unit,
  );
}

/** Applies one rolled blow to each of some people. Gives the damage that each took. */
export function wound(
  play: BandPlay,
  id: string,
  members: readonly number[],
  blows: readonly Rolled[],
  says: Phrase,
  fury = false,
): number[] {
  if (members.length === 0) return [];
  const before = play.unit(id);
  const sums = members.map((member, index) => {
    const { armour, characteristics, name } = personAt(before.sheet, member);
    const soak = { armour, toughness: bonusOf(characteristics.toughness) };
    return {
      ...soakSum(blows[index] as Rolled, soak, !showsNumbers(before), fury),
      ...(members.length > 1 && { who: name }),
    };
  });
  const damages = sums.map(({ total }) => total.value);
  const after = changePeople(play, id, members, (person, index) => {
    person.lost = Math.min(person.wounds, person.lost + (damages[index] ?? 0));
  });
  const hurt = damages.some((damage) => damage > 0);
  const inside = before.sheet.kind === 'vehicle';
  const whom = members.length > 1 ? 'Crew' : namesOf(after, members);
  play.land(id, { harmless: !hurt, secret: inside, ...(inside && { words: `${whom} hit` }) });
  const exact = { text: hurt ? `${damages.join(', ')} damage` : 'No damage', tone: hurt ? 'harm' : 'plain' } as const;
  const verdict = showsNumbers(after)
    ? exact
    : before.sheet.kind === 'figure'
      ? { ...exact, text: hurt ? 'Wounded' : exact.text }
      : undefined;
  play.log({ says, ...(verdict && { verdict }), gmVerdict: exact, sums }, after);
  const fallen = members.filter(
    (member) => isDown(personAt(after.sheet, member)) && !isDown(personAt(before.sheet, member)),
  );
  logCrew(play, id, fallen, fallen.length > 1 ? ' are out of the fight' : ' is out of the fight', 'Down');
  return damages;
}

/** Rolls a blow for each of some people, and applies it. */
export function woundEach(play: BandPlay, id: string, members: readonly number[], cause: string, blow: Blow): number[] {
  const unit = play.unit(id);
  const blows = rollBlows(play, unit, `${unit.name}: ${cause}`, blow, members.length);
  const whom =
    unit.sheet.kind === 'figure'
      ? ''
      : members.length > 1
        ? '’s crew'
        : `’s ${showsNumbers(unit) ? namesOf(unit, members) : 'crew'}`;
  return wound(play, id, members, blows, [nameOf(unit), `${whom}: ${cause}`]);
}

/** Gives those who fail. */
export function resist(
  play: BandPlay,
  id: string,
  members: readonly number[],
  characteristic: 'toughness' | 'agility',
  modifier = 0,
): number[] {
  const unit = play.unit(id);
  const standing = members.filter((member) => livingOf(unit.sheet).includes(member));
  if (standing.length === 0) return [];
  const title = `${CHARACTERISTICS[characteristic]}${modifier === 0 ? '' : ` ${signed(modifier)}`}`;
  const tests = standing.map((member) =>
    testOf(unit.sheet, { member, roll: 'resist', characteristic }, [{ label: 'modifier', value: modifier }]),
  );
  const results = rollTests(play, unit, title, tests);
  const failed = standing.filter((_, index) => !results[index]?.passed);
  const verdict =
    failed.length > 0
      ? ({ text: `${failed.length} failed`, tone: 'risk' } as const)
      : ({ text: 'Passed', tone: 'good' } as const);
  play.log({
    says: [nameOf(unit), `’s crew test ${title}`],
    verdict,
    sums: results.map(({ sum }) => sum),
    secret: !showsNumbers(unit),
  });
  return failed;
}

/** `rounds` has one entry for each member. */
export function stun(play: BandPlay, id: string, members: readonly number[], rounds: readonly number[]): void {
  const ownTurn = isInTurn(play.fight, id);
  changePeople(play, id, members, ({ state, turn }, index) => {
    // It counts down as each of the unit's turns ends. A turn that they have already acted in is not one that was lost.
    const turns = (rounds[index] ?? 0) + Number(ownTurn && (turn.halfActions < 2 || turn.done));
    state.stunned = Math.min(99, Math.max(state.stunned, turns));
  });
  for (const length of new Set(rounds)) {
    logCrew(
      play,
      id,
      members.filter((_, index) => rounds[index] === length),
      `, for ${plural(length, 'round')}`,
      'Stunned',
    );
  }
}

/** A Toughness test, with a round of stun for each who fails, or a die of so many sides' worth. */
export function testOrStun(play: BandPlay, id: string, members: readonly number[], modifier = 0, sides = 1): void {
  const failed = resist(play, id, members, 'toughness', modifier);
  if (failed.length === 0) return;
  const unit = play.unit(id);
  const title = `${unit.name}: rounds Stunned`;
  const rounds =
    sides === 1
      ? failed.map(() => 1)
      : play.roll({ key: title, unit: id, title, detail: namesOf(unit, failed), dice: diceOf(failed.length, sides) });
  stun(play, id, failed, rounds);
}

export function randomMember(play: BandPlay, id: string): number[] {
  const unit = play.unit(id);
  const living = livingOf(unit.sheet);
  const member = pickAtRandom(play, unit, 'of the crew', living, (each) => personAt(unit.sheet, each).name);
  return member === undefined ? [] : [member];
}
