import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openStarter } from '../../../src/engine/commands/setup/open';
import { Table } from '../../../src/engine/commands/table';
import { seededStreams } from '../../../src/engine/store/dice';
import { MemoryJournal } from '../../../src/engine/store/journal';
import { State } from '../../../src/engine/store/state';
import { Feed } from '../../../src/engine/visibility/feed';
import { projectKinds } from '../../../src/engine/visibility/projection';
import { speedBands } from '../../../src/rules/speed-bands';
import { GM } from '../../formats/sample';
import { whole } from '../../support/audience';
import { openingFrom } from '../../support/large-map';
import { PLAYER } from '../../support/table';
import { irregular } from '../../support/universal-vtt';

const opening = { ...openingFrom(irregular(1500), { left: 0, top: 0, right: 100, bottom: 100 }), fog: 'painted' };

const fog = (change) => ({ type: 'fog', change });
const point = fc.record({ x: fc.nat(100), y: fc.nat(100) });
const command = fc.oneof(
  fc.constantFrom('off', 'painted', 'sight').map((mode) => fog({ kind: 'mode', mode })),
  fc.boolean().map((reveal) => fog({ kind: 'all', reveal })),
  fc.tuple(fc.boolean(), point, point).map(([reveal, ...points]) => fog({ kind: 'stroke', reveal, radius: 5, points })),
  fc.constant({ type: 'undo' }),
);

const groundOf = (puts) => new Map(puts.flatMap(({ id, after }) => (after ? [[id, JSON.stringify(after)]] : [])));
const KINDS = ['feature', 'fogChunk'];

test('however late a backlog is worked off, it brings a screen to what the seat could see at the time', () => {
  const script = fc.array(fc.tuple(command, fc.boolean()), { minLength: 6, maxLength: 10 });
  const play = (commands) => {
    const state = new State(openStarter(speedBands, opening, seededStreams(1)));
    const table = new Table(speedBands, state, new MemoryJournal());
    const [feed, view] = [new Feed(table, PLAYER), new State()];
    const visible = () => groundOf(projectKinds(KINDS, { seat: PLAYER, ruleset: speedBands, state }));
    const waiting = [[feed.snapshot(), visible()]];
    const catchUp = () => {
      for (const [update, then] of waiting.splice(0)) {
        if (update) view.apply(whole(update).puts);
        const shown = groundOf(view.dump().filter(({ kind }) => KINDS.includes(kind)));
        expect([...shown].sort().join()).toBe([...then].sort().join());
      }
    };
    for (const [i, [each, catchesUp]] of commands.entries()) {
      const applied = table.execute(GM, [GM], `command-${i}`, each);
      if (!('refused' in applied)) waiting.push([feed.update(applied), visible()]);
      if (catchesUp) catchUp();
    }
    catchUp();
  };
  fc.assert(fc.property(script, play), { seed: 1, numRuns: 12 });
});
