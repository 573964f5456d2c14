import { describe, expect, test } from 'vitest';
import { endingOf } from '../../../src/engine/commands/fight';
import { faultIn, hasFired, scriptOf, timesFired } from '../../../src/engine/store/script/queries';
import { autopilotFor } from '../../../src/engine/store/seat';
import { viewOf } from '../../../src/engine/visibility/projection';
import { overlap } from '../../../src/geometry/polygon';
import { encloses } from '../../../src/geometry/ring';
import { speedBands } from '../../../src/rules/speed-bands';
import { unitObstacle } from '../../../src/world/obstacle';
import { madeOf } from '../../../src/world/scenery';
import { areHostile } from '../../../src/world/sides';
import { paintball } from '../../rules/paintball';
import { audienceOf } from '../../support/audience';
import { randomCommand, randomSource } from '../../support/random-play';
import { ALL_RULESETS } from '../../support/rulesets';
import {
  ANYONE,
  BUTTON,
  deal,
  drawArea,
  entering,
  groupNamed,
  say,
  THEM,
  unitNamed,
  writeEvent,
  writeGroup,
} from '../../support/script';
import { PLAYER, TestTable } from '../../support/table';

function opened(ruleset) {
  const game = new TestTable(ruleset, ruleset.starters[0]);
  const random = randomSource(1);
  const settle = () => {
    while (game.prompt) game.run(randomCommand(random, game));
  };
  settle();
  game.state.apply([{ kind: 'script', id: '', after: null }]);
  const vehicleOf = (wanted) =>
    game.state.all('unit').find(({ side, hidden, sheet }) => side === wanted && !hidden && sheet.kind !== 'figure').id;
  const playUntil = (round) => {
    while (game.state.fight.round < round) {
      const { active } = game.state.fight;
      const end =
        !game.prompt &&
        ruleset.offers(game.state, game.unit(active)).find(({ slot, refusal }) => slot === 'end' && !refusal);
      if (end) game.act(active, end.id);
      else game.run(randomCommand(random, game));
    }
    settle();
  };
  const press = (event = 'e') => game.run({ type: 'press', event });
  const harm = (units, amount) => {
    game.run({
      type: 'verb',
      units,
      verb: { kind: 'damage', amount, facing: 'front', ignoresArmour: true, cause: 'a test' },
    });
    settle();
  };
  const wreck = (id) => {
    while (ruleset.canAct(game.unit(id))) harm([id], 200);
  };
  const copies = (id, count) =>
    Array.from({ length: count }, (_, i) => {
      game.run({ type: 'duplicate', units: [id], ids: [`copy-${i}`] });
      settle();
      return `copy-${i}`;
    });
  const said = (text) => game.log().filter((line) => line === text).length;
  return { game, settle, playUntil, press, harm, wreck, copies, said, own: vehicleOf('party'), foe: vehicleOf('foe') };
}

const bringOn = (area) => ({ kind: 'bring-on', whom: groupNamed('wave'), ...(area && { area }) });
const hurt = (who, how = 'at-all') => ({ kind: 'hurt', who, how });

describe.each(ALL_RULESETS)('$title', (ruleset) => {
  test('a round sets off an event once, or in each round from then on, and a new fight starts afresh', () => {
    const { game, playUntil, said } = opened(ruleset);
    writeEvent(game, 'once', { kind: 'round', round: 2 }, [say('Once')]);
    writeEvent(game, 'each', { kind: 'round', round: 2 }, [say('Each')], true);
    playUntil(3);
    expect([said('Once'), said('Each')]).toEqual([1, 2]);
    game.run({ type: 'fight', on: false }).run({ type: 'fight', on: true });
    expect(hasFired(game.state, 'once')).toBe(false);
  });

  test('a wave is unknown until it is brought on, with no overlaps, and then takes turns', () => {
    const { game, settle, press, copies, foe } = opened(ruleset);
    const wave = copies(foe, 3);
    game.edit(wave[0], 'present', false, 'profile');
    drawArea(writeGroup(game, 'wave', wave), 'gate', game.unit(foe).pose, 24, true);
    writeEvent(game, 'e', BUTTON, [bringOn('gate')]);
    settle();
    const audience = audienceOf(game);
    expect(audience.text()).not.toMatch(/copy-|Second wave|Spring it|Pit/);
    const before = game.snapshot();
    press();
    settle();
    const units = wave.map((id) => game.unit(id));
    expect(
      audience
        .view()
        .all('unit')
        .map(({ id }) => id),
    ).toEqual(expect.arrayContaining(wave));
    expect(game.state.fight.order).toEqual(expect.arrayContaining(wave));
    expect(units.every(({ pose }) => encloses(game.state.get('area', 'gate').outline, pose))).toBe(true);
    const others = game.state.all('unit').filter(({ present }) => present);
    const touches = (a, b) =>
      a !== b && a.pose.altitude === b.pose.altitude && overlap(unitObstacle(a).outline, unitObstacle(b).outline);
    expect(units.filter((unit) => others.some((other) => touches(unit, other)))).toEqual([]);
    expect(game.attempt({ type: 'press', event: 'e' })).toMatch(/only once/);
    expect(game.run({ type: 'undo' }).snapshot()).toEqual(before);
  });

  test('a unit is badly hurt once, and a group is put out when its last is', () => {
    const { game, wreck, copies, said, foe } = opened(ruleset);
    const [other] = copies(foe, 1);
    writeGroup(game, 'wave', [foe, other]);
    writeEvent(game, 'a', hurt(unitNamed(foe), 'badly'), [say('Badly')], true);
    writeEvent(game, 'b', { kind: 'put-out', who: groupNamed('wave'), all: false }, [say('One')], true);
    writeEvent(game, 'c', { kind: 'put-out', who: groupNamed('wave'), all: true }, [say('All')], true);
    wreck(foe);
    expect(['Badly', 'One', 'All'].map(said)).toEqual([1, 1, 0]);
    wreck(other);
    expect(['Badly', 'One', 'All'].map(said)).toEqual([1, 2, 1]);
  });

  test('a button deals damage, sets a condition, and changes orders and hostility', () => {
    const { game, settle, press, own, foe } = opened(ruleset);
    writeEvent(game, 'e', BUTTON, [
      { kind: 'condition', whom: unitNamed(foe), condition: { name: 'Marked', icon: 'flag' } },
      { kind: 'order', whom: unitNamed(foe), order: { kind: 'flee' } },
      { kind: 'hostility', side: 'neutral', to: 'party', hostile: true },
      deal('2d6+20', unitNamed(own)),
    ]);
    const audience = audienceOf(game);
    press();
    settle();
    expect(ruleset.howHurt(game.unit(own).sheet)).toBeGreaterThan(0);
    expect(game.log().join()).toContain('gains Marked');
    expect([game.unit(foe).order, areHostile(game.state, 'party', 'neutral')]).toEqual([{ kind: 'flee' }, true]);
    expect(audience.text()).not.toContain('Spring it');
  });

  test('a fight is not won while a later round will bring on enemies', () => {
    const { game, playUntil, copies, foe } = opened(ruleset);
    const wave = copies(foe, 1);
    writeEvent(writeGroup(game, 'wave', wave), 'e', { kind: 'round', round: 3 }, [bringOn()]);
    const others = game.state.all('unit').filter(({ id, side }) => side !== 'party' && !wave.includes(id));
    game.run({ type: 'remove-group', units: others.map(({ id }) => id) });
    expect(endingOf(game.state, ruleset)).toBeNull();
    playUntil(3);
    expect(game.unit(wave[0]).hidden).toBe(false);
  });
});

test('only the GM is asked, a no leaves the event unused, and the question outlasts a restart', () => {
  const { game, press, said } = opened(speedBands);
  writeEvent(game, 'e', BUTTON, [{ kind: 'ask', text: 'Is the bridge mined?' }, say('Boom')]);
  const audience = audienceOf(game);
  audience.news();
  press();
  expect(game.attempt({ type: 'answer', prompt: game.prompt.id, answer: { option: 'yes' } }, PLAYER)).toMatch(
    /not yours/,
  );
  game.choose('no');
  expect([audience.news(), hasFired(game.state, 'e')]).toEqual([[[], []], false]);
  press().reload().choose('yes');
  expect([said('Boom'), hasFired(game.state, 'e')]).toEqual([1, true]);
});

test('two events that set each other off are stopped, and the GM alone is told which', () => {
  const { game, harm, own, foe } = opened(paintball);
  writeEvent(game, 'a', hurt(unitNamed(own)), [deal('1', unitNamed(foe))], true);
  writeEvent(game, 'b', hurt(unitNamed(foe)), [deal('1', unitNamed(own))], true);
  const audience = audienceOf(game);
  harm([own], 1);
  expect([game.unit(own).sheet.paint, game.unit(foe).sheet.paint]).toEqual([2, 1]);
  expect(game.log().at(-1)).toBe(
    `“When ${game.unit(own).name} is hurt” set off “When ${game.unit(foe).name} is hurt”, which set off the first again: Stopped`,
  );
  expect(audience.text()).not.toContain('set off');
  expect(game.state.get('agenda')).toBeUndefined();
});

test('a blast that hurts twenty sets an event off twenty times', () => {
  const { game, press, copies, own } = opened(paintball);
  writeGroup(game, 'wave', copies(own, 20));
  writeEvent(game, 'e', BUTTON, [deal('1', groupNamed('wave'))]);
  writeEvent(game, 'ouch', hurt(ANYONE), [say('Ouch')], true);
  press();
  expect([timesFired(game.state, 'ouch'), game.log().join().includes('Stopped')]).toEqual([20, false]);
});

test('events that all hurt everyone come to rest', () => {
  const { game, harm, copies, own } = opened(paintball);
  copies(own, 6);
  for (const id of 'abcde') writeEvent(game, id, hurt(ANYONE), [deal('1', ANYONE)], true);
  harm([own], 1);
  expect(game.log().join()).toContain('Stopped');
  expect(game.state.get('agenda')).toBeUndefined();
});

test('a door opens although it is locked', () => {
  const { game, press } = opened(speedBands);
  const door = {
    id: 'door',
    kind: 'wall',
    style: 'door',
    from: { x: 1, y: 1 },
    to: { x: 3, y: 1 },
    thickness: 0.2,
    ...madeOf('door'),
    locked: true,
  };
  game.run({ type: 'build', put: [door], erase: [] });
  writeEvent(game, 'e', BUTTON, [{ kind: 'door', door: 'door', open: true }]);
  expect(press().state.get('feature', 'door').open).toBe(true);
});

test('a sentence says what it lacks or has lost, does nothing meanwhile, and is mended by putting the unit back', () => {
  const { game, foe } = opened(speedBands);
  const fault = () => faultIn(game.state, scriptOf(game.state).events[0]);
  const { name } = game.unit(foe);
  writeEvent(game, 'e', entering(''), [say('Hello')]);
  expect(fault()).toBe('Choose an area.');
  writeEvent(game, 'e', BUTTON, [deal('1', THEM)]);
  expect(fault()).toMatch(/No unit sets this off/);
  writeEvent(game, 'e', BUTTON, [deal('1', unitNamed(foe))]).run({ type: 'remove', unit: foe });
  expect(game.attempt({ type: 'press', event: 'e' })).toBe(`The unit ${name} was deleted.`);
  game.run({ type: 'put-back', unit: foe });
  expect([fault(), scriptOf(game.state).lost]).toEqual([null, undefined]);
  expect(() => writeEvent(game, 'e', BUTTON, [deal('2d', unitNamed(foe))])).toThrow(/is not dice/);
});

test('a duplicate joins its original’s group', () => {
  const { game, copies, foe } = opened(speedBands);
  writeGroup(game, 'wave', [foe]);
  copies(foe, 1);
  expect(scriptOf(game.state).groups[0].units).toEqual([foe, 'copy-0']);
});

test('placing a unit in an area is not entering it, and no seat but the GM’s has the script in its view', () => {
  const { game, said, own } = opened(speedBands);
  const { x, y, heading } = game.unit(own).pose;
  writeEvent(drawArea(game, 'pit', { x: x + 6, y }, 8), 'e', entering('pit'), [say('Click')]);
  game.run({ type: 'place', unit: own, at: { x: x + 6, y, heading } });
  expect(said('Click')).toBe(0);
  for (const seat of [PLAYER, autopilotFor('party'), autopilotFor('foe')])
    expect(scriptOf(viewOf({ seat, ruleset: speedBands, state: game.state })).events).toEqual([]);
});
