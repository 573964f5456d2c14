import { describe, expect, test } from 'vitest';
import { gameOf } from '../../../src/autopilot/simulation';
import { openingOf, openStarter } from '../../../src/engine/commands/setup/open';
import { startersOf } from '../../../src/engine/contract/ruleset';
import { seededStreams } from '../../../src/engine/store/dice';
import { showsNumbers, TABLE_SEAT } from '../../../src/engine/store/seat';
import { projectEvents } from '../../../src/engine/visibility/projection';
import { witnessedSchema } from '../../../src/formats/record-schemas';
import { RULESETS } from '../../../src/rules/registry';

const STEPS = 90;

describe.each(startersOf(RULESETS).filter(({ starter }) => !starter.setup))(
  '$starter.title',
  ({ ruleset, starter }) => {
    test('every loss of health is told once, and to the players without a hidden number', () => {
      const game = gameOf(ruleset, openStarter(ruleset, openingOf(starter, undefined), seededStreams(1)), 1, 1);
      const { state } = game.table;
      const healthOf = (unit) => ruleset.card(state, unit).tracks[0];
      let losses = 0;
      for (let step = 0; (step < STEPS || losses < 2) && !game.isOver; step++) {
        const before = state.all('unit');
        const { events } = game.step();
        for (const event of events) expect(witnessedSchema.safeParse(event).error).toBeUndefined();
        for (const was of before) {
          const now = state.get('unit', was.id);
          if (!now?.present || now === was) continue;
          const [had, has] = [healthOf(was), healthOf(now)];
          // Someone has got in or out.
          if (!had.left || had.label !== has.label || had.left.of !== has.left?.of) continue;
          const about = (event) => event.kind === 'harm' && event.unit === was.id;
          // A rider's wounds are on a track of their own.
          const harms = events
            .filter(about)
            .filter(({ words }) => ruleset.id !== 'road-chase' || words !== 'Rider hit');
          const riderIsDown = ruleset.id === 'road-chase' && now.sheet.vehicle && !ruleset.canAct(now);
          const total = harms.reduce((sum, { amount = 0, healed }) => sum + (healed ? -amount : amount), 0);
          if (!riderIsDown) expect(total).toBe(had.left.value - has.left.value);
          if (total > 0) losses++;
          if (ruleset.howHurt(now.sheet) > 0) expect(now.wear.scars.length).toBeGreaterThan(0);
          // Segments logs what the party's own weapons do.
          if (showsNumbers(now) || ruleset.id === 'segments') continue;
          for (const harm of projectEvents(events, TABLE_SEAT).filter(about)) expect(harm.amount).toBeUndefined();
        }
      }
      expect(losses).toBeGreaterThan(0);
    }, 120_000);
  },
);
