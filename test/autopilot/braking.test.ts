import { describe, expect, test } from 'vitest';
import { play } from '../support/autopilot';
import { chase } from '../support/chase';
import { RACERS } from '../support/racers';
import { drawArea } from '../support/script';

describe.each(RACERS)('under $ruleset.title on the rolling road', ({ ruleset, templates }) => {
  /** How far it gets on a straight road with areas 10 hexes across, the further one from 55 to 65. */
  function furthest(order, isDone) {
    const game = chase({ ruleset, templates, laid: 7, units: [{ id: 'a' }] });
    drawArea(drawArea(game, 'far', { x: 60, y: 0 }, 10), 'near', { x: -20, y: 0 }, 10);
    for (let turn = 0; turn < 20 && !isDone(game); turn++) play(game, game.unit('a').order ?? order);
    const moves = game.applied.flatMap(({ events }) => events.filter(({ kind }) => kind === 'move'));
    return Math.max(...moves.flatMap(({ poses }) => poses.map(({ x }) => x)));
  }
  const isInFar = expect.toSatisfy((x) => x >= 55 && x <= 65);

  test('Go to pulls up in its area', () => {
    const hasStopped = (game) => !ruleset.card(game.state, game.unit('a')).underWay;
    expect(furthest({ kind: 'go', areas: ['far'] }, hasStopped)).toEqual(isInFar);
  }, 30_000);

  test('Patrol slows for the end of its beat', () => {
    const hasTurned = (game) => game.unit('a').order?.due === 1;
    expect(furthest({ kind: 'patrol', areas: ['far', 'near'] }, hasTurned)).toEqual(isInFar);
  }, 30_000);
});
