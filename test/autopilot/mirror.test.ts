import { expect, test } from 'vitest';
import { MAX_ROUNDS } from '../../src/autopilot/game';
import { answerTo, awaitedUnit, Pilot } from '../../src/autopilot/pilot';
import { endingOf } from '../../src/engine/commands/fight';
import { RULESETS } from '../../src/rules/registry';
import { randomCommand, randomSource } from '../support/random-play';
import { TestTable } from '../support/table';

const FIGHTS = 10;
const SIDE = 80;

/** Two of the starter's party face their twins across open ground. */
function mirrored(ruleset) {
  const { scene, units } = ruleset.starters[0].build();
  const pair = units.filter(({ side }) => side === 'party').slice(0, 2);
  const line = (side, way) =>
    pair.map(({ template }, place) => {
      const at = { x: SIDE / 2 - 12 * way, y: SIDE / 2 + (place ? 4 : -4) * way, heading: 180 - 90 * way };
      return { id: `${side}-${place}`, name: `${side} ${place}`, template, side, colour: 'sky', at };
    });
  const field = { ...scene, route: undefined, width: SIDE, height: SIDE };
  return { build: () => ({ scene: field, features: [], units: [...line('party', 1), ...line('foe', -1)] }) };
}

function autopilotWins(ruleset, seed) {
  const game = new TestTable(ruleset, mirrored(ruleset), seed);
  const [side, random, pilot] = [seed % 2 ? 'party' : 'foe', randomSource(seed), new Pilot(ruleset)];
  while (game.prompt || (!endingOf(game.state, ruleset) && game.state.fight.round <= MAX_ROUNDS)) {
    const unit = awaitedUnit(game.state);
    const next = unit?.side === side && pilot.next(game.state, unit, { kind: 'attack' });
    if (next) game.run(next.command, next.seat);
    else if (unit) game.run(randomCommand(random, game));
    else game.run({ type: 'answer', prompt: game.prompt.id, answer: answerTo(game.prompt.question) });
  }
  const ending = endingOf(game.state, ruleset);
  // A party that gets away has not lost, but the foes have driven it off.
  return (ending?.why === 'got-away' ? 'foe' : ending?.winner) === side;
}

test.each(RULESETS)(
  'under $title, the autopilot beats a driver who picks at random in at least 90% of mirrored fights',
  (ruleset) => {
    const wins = Array.from({ length: FIGHTS }, (_, seed) => autopilotWins(ruleset, seed + 1)).filter(Boolean);
    expect(wins.length / FIGHTS).toBeGreaterThanOrEqual(0.9);
  },
  180_000,
);
