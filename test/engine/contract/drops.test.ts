import { describe, expect, test } from 'vitest';
import { designOf } from '../../../src/engine/commands/setup/design';
import { hazardsAt } from '../../../src/engine/space/hazards';
import { featuresNear } from '../../../src/engine/space/scenery';
import { autopilotFor } from '../../../src/engine/store/seat';
import { viewOf } from '../../../src/engine/visibility/projection';
import { middleOf } from '../../../src/world/feature';
import { audienceOf, fog } from '../../support/audience';
import { HazardTable } from '../../support/hazards';
import { randomCommand, randomSource } from '../../support/random-play';
import { ALL_RULESETS } from '../../support/rulesets';
import { TestTable } from '../../support/table';

const dropped = (view, { pose }) => featuresNear(view, pose, 12).filter(({ id }) => /(oil|mines|smoke)_/.test(id));
const viewFor = ({ ruleset, state }, side) => viewOf({ seat: autopilotFor(side), ruleset, state });

describe.each(ALL_RULESETS)('$title', (ruleset) => {
  test.each(['oil', 'mines', 'smoke'])('%s is dropped behind a vehicle, once a turn, while it has any', (what) => {
    const game = new HazardTable(ruleset);
    expect(game.offer('us', `drop ${what}`)).toBeUndefined();
    const before = game.carry('us', what, 2).snapshot();
    const unit = game.act('us', `drop ${what}`).unit('us');
    const [drop, ...others] = dropped(game.state, unit);
    expect([middleOf(drop).y > unit.pose.y + unit.footprint.length / 2, others]).toEqual([true, []]);
    expect(hazardsAt(game.state, unit.pose)).toEqual([]);
    expect(hazardsAt(game.state, middleOf(drop))).toHaveLength(what === 'smoke' ? 0 : 1);
    expect(game.offer('us', `drop ${what}`)).toMatchObject({ note: '1 left', refusal: 'Once a turn' });
    expect(JSON.stringify(designOf(ruleset, unit))).toContain(`"${what}":1`);
    expect(game.run({ type: 'undo' }).snapshot()).toEqual(before);
  });

  test('mines are known only to the side that dropped them', () => {
    const game = new HazardTable(ruleset).carry('us', 'mines', 1).carry('them', 'mines', 1);
    const audience = audienceOf(game);
    game.act('us', 'drop mines').activate('them').act('them', 'drop mines');
    const known = (view) => ['us', 'them'].map((id) => dropped(view, game.unit(id)).length);
    expect([audience.view(), viewFor(game, 'party'), viewFor(game, 'foe')].map(known)).toEqual([
      [1, 0],
      [1, 0],
      [0, 1],
    ]);
    expect(
      audience
        .view()
        .all('log')
        .filter(({ says }) => says.includes(' drops mines')),
    ).toHaveLength(1);
  });

  test.each(['oil', 'smoke'])('%s that is dropped under the fog shows only once the place is seen', (what) => {
    const game = new HazardTable(ruleset).carry('them', what, 1);
    fog(game, { kind: 'mode', mode: 'sight' });
    fog(game, { kind: 'range', range: 200 });
    fog(game, { kind: 'range', range: 20 }).activate('them');
    const audience = audienceOf(game);
    audience.news();
    game.act('them', `drop ${what}`);
    expect(audience.news()).toEqual([[], []]);
    fog(game, { kind: 'range', range: 200 }).act('them', 'end-turn');
    expect(dropped(audienceOf(game).view(), { pose: { x: 110, y: 72 } })).toHaveLength(1);
  });

  test('smoke clears as the third round after it begins', () => {
    const game = new HazardTable(ruleset, { speed: 0 }).carry('us', 'smoke', 1).act('us', 'drop smoke');
    const clouds = [];
    while (game.state.fight.round < 4) {
      game.act(game.state.fight.active, 'end-turn');
      clouds[game.state.fight.round - 1] = game.state.featuresOf('screen').length;
    }
    expect(clouds.slice(1)).toEqual([1, 1, 0]);
  });
});

test('on a rolling road, mines go into their tile, and only their side is sent them', () => {
  const ruleset = ALL_RULESETS.find(({ id }) => id === 'road-chase');
  const game = new TestTable(ruleset, ruleset.starters[0]);
  const random = randomSource(1);
  const active = () => game.unit(game.state.fight.active ?? '');
  while (game.prompt || active()?.side !== 'foe' || !active().sheet.vehicle) game.run(randomCommand(random, game));
  const { id } = active();
  game.edit(id, 'vehicle.mines', 1);
  const audience = audienceOf(game);
  audience.news();
  game.act(id, 'drop mines');
  expect(
    [game.state, viewFor(game, 'foe'), viewFor(game, 'party')].map((view) => dropped(view, game.unit(id)).length),
  ).toEqual([1, 1, 0]);
  expect([game.state.featuresOf('hazard'), audience.news()]).toEqual([[], [[], []]]);
});
