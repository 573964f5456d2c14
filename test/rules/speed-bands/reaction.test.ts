import { describe, expect, test } from 'vitest';
import { answerTo } from '../../../src/autopilot/pilot';
import { at, fight, optionsOf } from '../../support/speed-bands';

describe.each([
  ['an enemy', 'foe', 'pickup', true],
  ['a friend', 'party', 'pickup', false],
  ['a neutral', 'neutral', 'pickup', false],
  ['an enemy, with rockets that would catch itself', 'foe', 'truck', false],
])('a halted vehicle that is coasted into by %s', (_, side, template, fires) => {
  const scene = () =>
    fight({
      scale: 'm',
      units: [
        { id: 'car', template: 'car', side, sheet: at('slow', 8) },
        { id: 'gun', template, side: 'party', r: 90 },
      ],
    });
  const hasFired = (game) => game.log().some((line) => line.startsWith('gun fires'));

  test(`on Always ${fires ? 'fires' : 'holds its fire'}`, () => {
    const game = scene().run({ type: 'reactions', unit: 'gun', reactions: 'always' });
    expect(hasFired(game.act('car', 'end-turn'))).toBe(fires);
  });

  test(`on autopilot ${fires ? 'fires' : 'holds its fire'}, and a person may always choose to`, () => {
    const game = scene().act('car', 'end-turn');
    expect(optionsOf(game)).toContain('1.mount0');
    expect(hasFired(game.choose(answerTo(game.prompt.question).option))).toBe(fires);
  });
});
