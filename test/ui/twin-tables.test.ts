import { expect, test } from 'vitest';
import { startersOf } from '../../src/engine/contract/ruleset';
import { State } from '../../src/engine/store/state';
import { Feed } from '../../src/engine/visibility/feed';
import { RULESETS } from '../../src/rules/registry';
import { soundsOf } from '../../src/ui/sound/score';
import { fog, SCREEN, whole } from '../support/audience';
import { randomCommand, randomSource } from '../support/random-play';
import { GM, TestTable } from '../support/table';

test('under fog, the GM’s screen plays just what the table screen does, in every starter', () => {
  let [sounds, secrets] = [0, 0];
  for (const { ruleset, starter } of startersOf(RULESETS)) {
    const [game, random] = [new TestTable(ruleset, starter), randomSource(1)];
    fog(game, { kind: 'mode', mode: 'sight', range: 12 });
    const feeds = [GM, SCREEN].map((seat) => new Feed(game.table, seat));
    const views = feeds.map((feed) => new State(whole(feed.snapshot()).puts));
    for (let count = 0; count < 25; count++) {
      const command = randomCommand(random, game, GM);
      if (!command || game.attempt(command)) continue;
      const [gm, screen] = feeds.map((feed, i) => {
        const { puts, events } = whole(feed.update(game.applied.at(-1)) ?? { puts: [], events: [] });
        views[i].apply(puts);
        return events.flatMap((event) => soundsOf(views[i], { event, ms: 500 }));
      });
      expect(gm).toEqual(screen);
      sounds += screen.length;
      secrets += game.applied.at(-1).events.filter(({ secret }) => secret).length;
    }
  }
  expect(Math.min(sounds, secrets)).toBeGreaterThan(20);
});
