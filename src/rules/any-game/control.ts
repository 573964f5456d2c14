import * as kit from '../kit';
import { chanceOf, rollTest, type Test, testOf } from './dice';
import { publicSheet, type Sheet } from './sheet';
import type { Play, Unit, View } from './task';

type Cause = { unit: string; cause: string; modifier?: number };

const RULINGS = [
  { id: 'keeps', label: 'Keeps control', note: '' },
  { id: 'loses', label: 'Loses control', note: 'It goes straight on' },
];

/** A refusal says why the table must rule on it. */
export function controlTest(view: View, unit: Unit, helps: kit.Term[] = []): Test | kit.Refusal {
  const { control: dice, controlAgainst: against } = view.house;
  return testOf(view, unit, { roll: 'control', dice, against, helps }) ?? kit.refuse('Roll it at the table');
}

export const CONTROL: kit.ControlRules<View, Sheet> = {
  odds(view, unit, against) {
    const test = controlTest(view, unit, kit.controlTerms(against));
    return publicSheet(unit.sheet).speed === 0 ? null : 'refused' in test ? {} : { chance: chanceOf(test) };
  },
  failure: () => 'Fail, and it goes straight on.',
  brakes: (before, after) => publicSheet(after).speed < publicSheet(before).speed,
};

export function jumpOn(view: View, unit: Unit, steps: kit.Step[]): Partial<kit.MovePreview> {
  const step = steps.findIndex((each) => kit.leapOf(each) === 'jump');
  if (step < 0) return {};
  const [test, detail] = [controlTest(view, unit), 'A control test. Fail, and it cannot steer in its next move.'];
  if ('refused' in test) return { warnings: [`Jumps. ${detail}`], worth: -0.15 };
  return { hazards: [{ step, title: 'Jump', detail, chance: chanceOf(test) }], worth: -0.003 * (100 - chanceOf(test)) };
}

export function testControl(play: Play, verb: Cause): void {
  const unit = play.unit(verb.unit, 'vehicle');
  const test = controlTest(play, unit, kit.controlTerms(verb));
  const asking = { key: 'control', unit: null, options: RULINGS, secret: kit.isUnseen(play, unit) };
  const title = `Does ${unit.name} keep control against ${verb.cause}?`;
  const ask = (why: string) =>
    play.choose({ ...asking, title, detail: kit.wordsOf(why, !!verb.modifier && `at ${kit.signed(verb.modifier)}`) });
  const { passed, sums } =
    'refused' in test ? { passed: ask(test.refused) === 'keeps', sums: [] } : rollTest(play, unit, test);
  const says = [kit.nameOf(unit), ` fights for control against ${verb.cause}`];
  play.log({ says, verdict: kit.passOrFail(passed), sums });
  if (!passed) loseControl(play, verb);
}

/** Ruling: it goes straight on for the rest of the move that it is making, or else for the whole of its next. */
export function loseControl(play: Play, { unit: id, cause }: Cause): void {
  const says = [kit.nameOf(play.unit(id, 'vehicle')), ` loses control from ${cause}`];
  const now = kit.goStraightOn(play, id);
  if (!now) play.update(id, 'vehicle', ({ sheet }) => Object.assign(sheet, { skids: true }));
  play.log({ says, verdict: { text: now ? 'Goes straight on' : 'Cannot steer next move', tone: 'risk' } });
}
