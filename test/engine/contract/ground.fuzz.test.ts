import { describe, expect, test } from 'vitest';
import { answerTo, awaitedUnit, Pilot } from '../../../src/autopilot/pilot';
import { endingOf } from '../../../src/engine/commands/fight';
import { startersOf } from '../../../src/engine/contract/ruleset';
import { actsOn, hazardsAt } from '../../../src/engine/space/hazards';
import { featureOf, tileIdFor } from '../../../src/engine/space/scenery';
import { recordSchemas } from '../../../src/formats/record-schemas';
import { toward } from '../../../src/geometry/angle';
import { RULESETS } from '../../../src/rules/registry';
import { HAZARDS, newHazard } from '../../../src/world/hazard';
import { audienceOf, fog } from '../../support/audience';
import { randomSource } from '../../support/random-play';
import { build } from '../../support/scenery';
import { TestTable } from '../../support/table';

// The autopilot fights over hazards that are strewn in its way, with and without fog.

const SEEDS = [2, 3];
const STEPS = 50;

function strewn(random, state, hidden) {
  return state.all('unit').flatMap(({ pose, footprint }, index) => {
    const centre = toward(pose, pose.heading + random.int(-30, 30), footprint.length + random.int(3, 9));
    const radius = random.int(1, 2) + 0.3;
    const outline = [45, 135, 225, 315].map((degrees) => toward(centre, degrees, radius));
    const hazard = newHazard(random.pick(HAZARDS), outline, hidden ? { hidden } : {});
    const id = [tileIdFor(state, hazard), `${hidden ? 'secret' : 'open'}-${index}`].filter(Boolean).join('/');
    return random.int(0, 2) > 0 ? { ...hazard, id } : [];
  });
}

const isAfloat = (state, unit) =>
  unit.present && hazardsAt(state, unit.pose).some((hazard) => hazard.style === 'deep-water' && actsOn(hazard, unit));

describe.each(startersOf(RULESETS).filter(({ starter }) => !starter.setup))(
  '$starter.title',
  ({ ruleset, starter }) => {
    const schemas = recordSchemas(ruleset);

    test.each(SEEDS)('play goes on, and hidden ground tells nothing until it is met (seed %i)', (seed) => {
      const [random, pilot] = [randomSource(seed), new Pilot(ruleset)];
      const [game, twin] = [new TestTable(ruleset, starter, seed), new TestTable(ruleset, starter, seed)];
      const [open, secret] = [strewn(random, game.state, false), strewn(random, game.state, true)];
      for (const each of [game, twin]) {
        if (seed % 2 === 0) fog(each, { kind: 'mode', mode: 'sight' });
        for (const hazard of open) each.attempt(build([hazard]));
      }
      const laid = secret.filter((hazard) => !game.attempt(build([hazard]), undefined, hazard.id));
      const [audience, twinAudience] = [audienceOf(game), audienceOf(twin)];
      const isMet = ({ id }) => !featureOf(game.state, id).hidden;
      const inWater = new Set(game.state.all('unit').flatMap((unit) => (isAfloat(game.state, unit) ? unit.id : [])));
      let areAlike = true;

      for (let step = 0; step < STEPS && (game.prompt || !endingOf(game.state, ruleset)); step++) {
        const { prompt, state } = game;
        const unit = awaitedUnit(state);
        const { command, seat } =
          prompt && !unit
            ? { command: { type: 'answer', prompt: prompt.id, answer: answerTo(prompt.question) } }
            : pilot.next(state, unit, { kind: 'attack' });
        expect(game.attempt(command, seat, `step-${step}`)).toBeUndefined();
        for (const { kind, after } of game.applied.at(-1).changes)
          if (after) expect(schemas[kind].safeParse(JSON.parse(JSON.stringify(after))).error).toBeUndefined();
        // A wreck may fall into it.
        const sunk = state
          .all('unit')
          .filter((each) => ruleset.canAct(each) && isAfloat(state, each) && !inWater.has(each.id));
        expect(
          sunk.map(({ name }) => name),
          game.log().slice(-6).join('\n'),
        ).toEqual([]);

        // What acts on an unseen unit stays hidden, and the games part there too.
        areAlike &&= !laid.some(isMet) && !twin.attempt(command, seat, `step-${step}`);
        areAlike &&= state
          .all('unit')
          .every((each) => !each.fogged || JSON.stringify(each) === JSON.stringify(twin.unit(each.id)));
        if (areAlike) expect(audience.news()).toEqual(twinAudience.news());
      }
      expect(laid.length).toBeGreaterThan(0);
    });
  },
);
