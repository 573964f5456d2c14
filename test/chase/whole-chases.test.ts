import { describe, expect, test } from 'vitest';
import { gameOf } from '../../src/autopilot/simulation';
import { chaseOpening, startingGrid } from '../../src/chase/setup';
import { openStarter } from '../../src/engine/commands/setup/open';
import { seededStreams } from '../../src/engine/store/dice';
import { RACERS } from '../support/racers';
import { heldToItsSchemas } from '../support/rulesets';

const SETUP = { direction: 'south', length: 4, pitch: 14, guided: true, seed: null };
const entrants = (template, ...names) => names.map((name) => ({ name, template }));

describe.each(RACERS)('$ruleset.title on the rolling road', ({ ruleset, templates, measure }) => {
  test('the autopilot plays whole chases to their ends, and some riders get there', () => {
    const endings = [1, 2].map((seed) => {
      const [riders, pursuers] = [entrants('vehicle', 'One', 'Two'), entrants('pursuer', 'Three', 'Four')];
      const setup = { ...SETUP, riders, pursuers };
      const opening = chaseOpening('Race', setup, startingGrid(setup, templates));
      Object.assign(opening.scene, measure && { measure });
      const game = gameOf(heldToItsSchemas(ruleset), openStarter(ruleset, opening, seededStreams(seed)), seed, 0);
      while (!game.isOver) game.step();
      const { state } = game.table;
      expect([game.ending?.why, state.get('agenda')]).toEqual([expect.any(String), undefined]);
      if (game.ending.why === 'finish') expect(state.get('pack').tilesLaid).toBeGreaterThanOrEqual(SETUP.length);
      return game.ending.why;
    });
    expect(endings).toContain('finish');
  }, 60_000);
});
