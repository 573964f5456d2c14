import { describe, expect, test } from 'vitest';
import { arithmeticOf, explainMiss } from '../../../src/client/planning/plan-words';
import { asFarAsPlanned, stridesOver } from '../../../src/engine/space/footing';
import { problemOf } from '../../../src/engine/space/move';
import { putAshore } from '../../../src/engine/space/resting';
import { Transaction } from '../../../src/engine/store/state';
import { rectangle } from '../../../src/geometry/polygon';
import { NO_CONSTRAINTS } from '../../../src/movement/plan';
import { Planner } from '../../../src/movement/planner';
import { roadChase } from '../../../src/rules/road-chase';
import { distancesOn } from '../../../src/world/distances';
import { newHazard } from '../../../src/world/hazard';
import { HazardTable } from '../../support/hazards';
import { ALL_RULESETS } from '../../support/rulesets';
import { build } from '../../support/scenery';
import { at, fight } from '../../support/speed-bands';
import { ahead } from '../../support/table';
import { unit, ZoneTable } from '../../support/zones';

const hazard = (style, centre, across, down, own = {}) => ({
  ...newHazard(style, rectangle(centre, down, across, 0), own),
  id: style,
});

describe.each(ALL_RULESETS.filter(({ id }) => id !== 'zones'))('$title', (ruleset) => {
  /** A table, with a straight move that is legal before any ground is laid. */
  function planned() {
    const game = new HazardTable(ruleset);
    const { offer, choice } = game.plan();
    const attempt = (cells) => game.attempt(game.moveCommand('us', offer.id, choice.gait, ahead(cells)));
    return { game, attempt, cells: choice.steps.length, offer: offer.id };
  }

  test('two cells of mud take two from a move, which the log counts', () => {
    const { game, attempt, cells } = planned();
    game.lay('mud', 2, 3).lay('sand', 2, 3);
    expect(attempt(cells - 2)).toBeUndefined();
    expect(game.gone).toBe(cells - 2);
    if (ruleset.id !== 'paintball') expect(game.log().at(-1)).toMatch(new RegExp(` ${cells} (m|hexes)`));
  });

  test('hidden mud shapes no reach, shows, and ends the move where its distance runs out', () => {
    const { game, attempt, cells, offer } = planned();
    game.lay('mud', 2, 3, { hidden: true });
    expect(problemOf(game.state, game.unit('us'), game.offer('us', offer).input).patches).toEqual([]);
    expect(attempt(cells)).toBeUndefined();
    expect([game.gone, game.state.get('feature', 'mud').hidden]).toEqual([cells - 2, undefined]);
  });

  test('deep water refuses a move, and when hidden ends it at the edge', () => {
    const { game, attempt, cells } = planned();
    game.lay('deep-water', 4, 5);
    expect(attempt(cells)).toBe('Deep water is in the way.');
    game.lay('deep-water', 4, 5, { hidden: true });
    expect(attempt(cells)).toBeUndefined();
    expect([game.gone, game.linesWith('edge')]).toEqual([3, ['us stops at the edge of Deep water']]);
    expect(game.state.get('feature', 'deep-water').hidden).toBeFalsy();
  });

  test('a unit that is in deep water gets out, and one that floats crosses it', () => {
    const wading = planned();
    wading.game.lay('deep-water', -1, 2);
    expect(wading.attempt(wading.cells)).toBeUndefined();
    const boat = planned();
    boat.game.carry('us', 'floats', true).lay('deep-water', 2, 3).lay('shallows', 4, 5);
    expect(boat.attempt(boat.cells)).toBeUndefined();
    expect([wading.game.gone, boat.game.gone]).toEqual([wading.cells, boat.cells]);
  });
});

test.each([false, true])('a mandatory move loses a hex to each of mud, hidden: %s', (hidden) => {
  const goneOver = (mud) => {
    const game = new HazardTable(roadChase);
    while (!game.offer('us', 'mandatory')) {
      const { active } = game.state.fight;
      game.act(active, game.offer(active, 'mandatory') ? 'mandatory' : 'end-turn');
    }
    game.start = game.unit('us').pose;
    if (mud) game.lay('mud', 2, 3, { hidden });
    return game.act('us', 'mandatory').gone;
  };
  expect(goneOver(true)).toBe(goneOver(false) - 2);
});

describe('a tank that is cruising at 12', () => {
  const north = (cells) => ({ x: 100.5, y: 100.5 - cells });
  const tankOn = (features, sheet = at('cruising', 12)) =>
    fight({
      features,
      units: [
        { id: 'tank', sheet },
        { id: 'foe', q: 300 },
      ],
    });
  const gone = (game) => 100 - game.stance('tank').r;

  test('coasts 9 cells over 3 of mud, and 6 if each counts as 3', () => {
    for (const [cost, cells] of [
      [2, 9],
      [3, 6],
    ]) {
      const game = tankOn([hazard('mud', north(3), 60, 3, { cost })]);
      expect(game.offer('tank', 'end-turn').note).toBe('Coasts 12 dm');
      expect(gone(game.act('tank', 'end-turn'))).toBe(cells);
    }
  });

  test('is warned of deep water, and stops at its edge', () => {
    const game = tankOn([hazard('deep-water', north(6), 60, 3)]);
    expect(game.offer('tank', 'end-turn').warning).toBe('tank will coast to the edge of Deep water.');
    game.act('tank', 'end-turn');
    expect([gone(game), game.unit('tank').sheet.motion.band]).toEqual([4, 'stationary']);
  });

  test('is told of the mud that puts an aim out of reach, and of its part in the distance', () => {
    const game = tankOn([hazard('mud', north(3), 99, 3)]);
    const { input } = game.offer('tank', 'steer');
    const { plan, miss } = new Planner(problemOf(game.state, game.unit('tank'), input)).propose(NO_CONSTRAINTS, {
      point: north(18),
    });
    expect(explainMiss(miss, game.state, input.gaits, distancesOn({}, 'dm'))).toBe(
      'Mud is on the way, and a step into it counts double.',
    );
    expect(arithmeticOf(game.state, stridesOver(game.state, game.unit('tank'), plan.steps))).toBe('1 + 3 × 2 Mud + 13');
  });

  test('may take one step, and no more, where mud leaves a Slow of 1 no move', () => {
    const bandTops = { slow: 1, cruising: 2, fast: 3, maximum: 4 };
    const game = tankOn([hazard('mud', north(0), 20, 20)], { ...at('slow', 1), bandTops });
    expect(game.attempt(game.moveCommand('tank', 'steer', 'slow', ahead(2)))).toMatch(/4 long/);
    expect(gone(game.move('tank', 'steer', 'slow', ahead(1)))).toBe(1);
  });

  test('that planned over mud which the fog hid stops where its distance runs out', () => {
    const [game, known] = [tankOn([hazard('mud', north(3), 60, 3)]), tankOn([])];
    expect(asFarAsPlanned(game.state, known.state, game.unit('tank'), ahead(12))).toEqual(ahead(9));
  });

  test('arrives on the bank of deep water', () => {
    const game = tankOn([hazard('deep-water', north(-1), 9, 3)]);
    const transaction = new Transaction(game.state);
    putAshore(transaction, game.unit('tank'));
    expect(transaction.get('unit', 'tank').pose).toMatchObject(north(1));
  });
});

describe('in zones, with a Move of one', () => {
  const walkerBy = (...ground) =>
    new ZoneTable([unit('us', 'warden', 5.5, { speed: 'normal' }), unit('them', 'warden', 115.5, { side: 'foe' })]).run(
      build(ground),
    );
  const across = (style, own?) => hazard(style, { x: 14, y: 10 }, 4, 24, own);

  test('mud across the way makes the next zone a Run, and the one after too far', () => {
    const game = walkerBy(across('mud'));
    expect(game.attempt(game.goCommand('us', 45.5))).toBe('Too far: Mud counts as one more zone.');
    expect(game.go('us', 25.5).log().at(-1)).toBe('us runs 1 zone to B, over slow ground');
  });

  test('a way round it is not charged', () => {
    const game = walkerBy(hazard('mud', { x: 14, y: 10 }, 4, 8));
    expect(game.go('us', 25.5).log().at(-1)).toBe('us moves 1 zone to B');
  });

  test('hidden mud ends the Move in the zone that it began in', () => {
    const game = walkerBy(across('mud', { hidden: true })).go('us', 25.5);
    expect(game.log()).toContain('us moves within A: Stopped short');
    expect(game.state.get('feature', 'mud').hidden).toBeFalsy();
  });

  test('deep water refuses the move, and when hidden ends it at the edge', () => {
    const known = walkerBy(across('deep-water'));
    expect(known.attempt(known.goCommand('us', 25.5))).toBe('Deep water is in the way.');
    const { x } = walkerBy(across('deep-water', { hidden: true }))
      .go('us', 25.5)
      .unit('us').pose;
    expect(x).toBeGreaterThan(9);
    expect(x).toBeLessThan(12);
  });
});
