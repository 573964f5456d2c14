import { describe, expect, test } from 'vitest';
import { Animation } from '../../src/client/animation';
import { startersOf } from '../../src/engine/contract/ruleset';
import { TABLE_SEAT } from '../../src/engine/store/seat';
import { viewOf } from '../../src/engine/visibility/projection';
import { RULESETS } from '../../src/rules/registry';
import { wearOf } from '../../src/ui/map/overlays/wear';
import { BOW, skirmish } from '../support/any-game-combat';
import * as bands from '../support/speed-bands';
import { TestTable } from '../support/table';

const hull = { tracks: [{ name: 'Hull', max: 20, lost: 0 }], armour: 0 };
const yard = (kind = 'vehicle') =>
  skirmish({ against: '10' }, [
    ['us', kind, [0, 0, 0], { ...hull, weapons: [{ ...BOW, toHit: '1d20', damage: '1d6' }] }],
    ['them', kind, [8, 0, 0], hull],
    ['other', 'vehicle', [8, 8, 0], hull],
  ]);
const strike = (game, id, amount) =>
  game.run({
    type: 'verb',
    units: [id],
    verb: { kind: 'damage', amount, facing: 'left', ignoresArmour: true, cause: 'a mine' },
  });

function onTable({ ruleset, state }, id) {
  const view = viewOf({ seat: TABLE_SEAT, ruleset, state });
  const unit = view.get('unit', id);
  return wearOf(ruleset, unit, ruleset.card(view, unit));
}

function untilRound(game, round) {
  while (game.state.fight.round < round) game.act(game.state.fight.active, 'end-turn');
  return game;
}

test('a vehicle is scarred where it is hit, smokes from a half, and has flames from a quarter', () => {
  const game = yard();
  expect(onTable(game, 'us').damage).toBeNull();
  expect(onTable(strike(game, 'us', 9), 'us').damage).toMatchObject({ scars: ['left'], smoke: null, fire: null });
  expect(onTable(strike(game, 'us', 1), 'us').damage).toMatchObject({ smoke: 'grey', fire: null });
  expect(onTable(strike(game, 'us', 5), 'us').damage).toMatchObject({ smoke: 'black', fire: 'lick' });
});

test('foes that differ only in a hidden number look the same', () => {
  const [first, second] = [11, 19].map((amount) => onTable(strike(yard(), 'them', amount), 'them'));
  expect(first.damage.smoke).not.toBeNull();
  expect(second).toEqual(first);
});

test('a wreck burns and gives light until the end of the next round, and is then burnt out', () => {
  const game = strike(yard(), 'them', 20);
  const isLit = () => game.ruleset.isBurning(game.state, game.unit('them'));
  expect(onTable(untilRound(game, 2).reload(), 'them')).toMatchObject({ look: 'wreck', damage: { fire: 'blaze' } });
  expect(isLit()).toBe(true);
  expect(onTable(untilRound(game, 3), 'them')).toMatchObject({ look: 'wreck', damage: { fire: null, smoke: 'wisp' } });
  expect(isLit()).toBe(false);
  expect(onTable(game.run({ type: 'undo' }), 'them').damage.fire).toBe('blaze');
});

test('a wreck that is mended stops burning', () => {
  const game = strike(yard(), 'them', 20).run({ type: 'verb', units: ['them'], verb: { kind: 'heal', amount: 20 } });
  expect(game.unit('them').wear).toBeUndefined();
});

test('a person neither smokes nor burns out, whatever their picture', () => {
  const game = yard('figure').edit('them', 'art', 'car', 'profile');
  expect(onTable(strike(game, 'them', 16), 'them').damage).toMatchObject({ made: 'flesh', smoke: null, fire: null });
  expect(onTable(strike(game, 'them', 4), 'them')).toMatchObject({ look: 'out', damage: { smoke: null, fire: null } });
});

test('a vehicle on its roof is not burnt', () => {
  const game = bands.range({ target: { harm: { flipped: true } } });
  expect(onTable(game, 'target')).toMatchObject({ look: 'out', damage: { fire: null } });
});

test('a turret keeps its aim until its shot begins', () => {
  const game = yard();
  const animation = new Animation(() => game.state.all('unit'));
  const { pose } = game.unit('other');
  animation.follow({ puts: [], events: [{ kind: 'move', unit: 'other', poses: [{ ...pose, x: pose.x + 3 }, pose] }] });
  game.act('us', 'attack', { kind: 'target', target: '0 them' }).roll(20).roll(1);
  animation.follow({ puts: [], events: game.applied.slice(-3).flatMap(({ events }) => events) });
  const aimAt = (time) => {
    animation.tick(time, false);
    return animation.shown(game.unit('us')).wear.aim;
  };
  expect([0, 300, 700].map(aimAt)).toEqual([undefined, undefined, 90]);
});

describe.each(startersOf(RULESETS).filter(({ starter }) => !starter.setup))(
  '$starter.title',
  ({ ruleset, starter }) => {
    test('the players can tell a person from a machine as the GM does', () => {
      const { state } = new TestTable(ruleset, starter);
      for (const unit of state.all('unit')) {
        const { creature } = ruleset.card(state, { ...unit, sheet: ruleset.publicSheet(unit.sheet) });
        expect(creature, unit.name).toBe(ruleset.card(state, unit).creature);
        if (ruleset.isOnFoot(unit.sheet)) expect(creature, unit.name).toBe(true);
      }
    });
  },
);
