import { expect, test } from 'vitest';
import { Game } from '../../src/autopilot/game';
import { openingOf, openStarter } from '../../src/engine/commands/setup/open';
import { seededStreams } from '../../src/engine/store/dice';
import { RULESETS } from '../../src/rules/registry';
import { LANDS } from '../../src/world/lands/land';
import { IS_LONG } from '../support/mutation';
import { carsIn, misplacedIn } from '../support/traffic';
import { statesAlong, TILES } from '../support/traffic-routes';

const ROUTES = IS_LONG ? 1000 : 8;

test.each(LANDS)(
  `over ${ROUTES} routes through %s, no traffic overlaps anything or leaves the road`,
  (land) => {
    let seen = 0;
    for (let seed = 1; seed <= ROUTES; seed++) {
      for (const state of statesAlong(land, seed + ROUTES * LANDS.indexOf(land))) {
        expect(misplacedIn(state), `route ${seed}`).toEqual([]);
        seen += carsIn(state).length;
      }
    }
    // Heavy traffic is more than four vehicles to a tile of highway.
    expect(seen / (2 * TILES * ROUTES)).toBeGreaterThan(4);
  },
  60_000 + 1000 * ROUTES,
);

const races = RULESETS.flatMap((ruleset) =>
  ruleset.starters.flatMap((starter) => (starter.setup?.initial.riders ? { id: starter.id, ruleset, starter } : [])),
);

test.each(races)('the autopilot plays $id out in heavy traffic, which never overlaps', ({ ruleset, starter }) => {
  const opening = openingOf(starter, { ...starter.setup.initial, length: 4, traffic: 'heavy' });
  const game = new Game(ruleset, openStarter(ruleset, opening, seededStreams(1)));
  const seen = new Set();
  while (!game.isOver) {
    game.step();
    const { state } = game.table;
    expect(misplacedIn(state, ruleset).filter((fault) => fault.includes(' is on '))).toEqual([]);
    for (const { id } of carsIn(state)) seen.add(id);
  }
  expect(game.ending).not.toBeNull();
  expect(seen.size).toBeGreaterThan(8);
});
