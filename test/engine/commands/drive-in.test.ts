import { describe, expect, test } from 'vitest';
import { convoyOf, goingOn } from '../../../src/engine/commands/encounters/convoy';
import { startersOf } from '../../../src/engine/contract/ruleset';
import { overlap } from '../../../src/geometry/polygon';
import { newOpening } from '../../../src/protocol/new-opening';
import { RULESETS } from '../../../src/rules/registry';
import { sceneryObstacles, unitObstacle } from '../../../src/world/obstacle';
import { TestTable } from '../../support/table';

const ROAD = { kind: 'road', direction: 'east', length: 3, pitch: 20, guided: true };
const TOWN = { kind: 'generated', style: 'town', seed: 3, width: 72, height: 48 };

/** Those who would go on from one table, in a new encounter. */
function goOn(from, wanted) {
  const { ruleset, state } = from;
  const opening = newOpening({ grid: 'pointy-hex', scale: 'dm', measure: state.scene.measure, ...wanted });
  const to = new TestTable(ruleset, {
    build: () => ({ ...opening, game: { name: 'Ours', house: state.game.house, designs: [] } }),
  });
  const travellers = goingOn(state, ruleset);
  return to.run({ type: 'arrive', encounter: 'first', travellers, convoy: convoyOf(state, ruleset, travellers) });
}

const inPlay = ({ state }) => state.units().filter(({ present }) => present);
const speedOf = ({ ruleset, state }, id) => ruleset.speedOf(state, state.get('unit', id));
const isMet = (outline, obstacles) => obstacles.some((each) => overlap(each.outline, outline));

/** Nobody stands on anything, nor meets anything in a straight move at their speed. */
function expectClearLanes(game) {
  const scenery = sceneryObstacles(game.state.all('feature'));
  for (const unit of inPlay(game).filter(({ pose }) => pose.altitude === 0)) {
    const others = inPlay(game).flatMap((each) => (each === unit || each.pose.altitude > 0 ? [] : unitObstacle(each)));
    const angle = (unit.pose.heading * Math.PI) / 180;
    for (let run = 0; run <= speedOf(game, unit.id); run += 0.5) {
      const pose = { ...unit.pose, x: unit.pose.x + run * Math.sin(angle), y: unit.pose.y - run * Math.cos(angle) };
      expect(isMet(unitObstacle({ ...unit, pose }).outline, [...scenery, ...others]), `${unit.name} at ${run}`).toBe(
        false,
      );
    }
  }
}

const RACING = startersOf(RULESETS).filter(({ ruleset, starter }) => ruleset.roads && !starter.setup);

describe.each(RACING)('from $starter.title', ({ ruleset, starter }) => {
  const onTheRoad = () => {
    const from = new TestTable(ruleset, starter);
    return [from, goOn(from, { map: ROAD })];
  };

  test('everyone who can drive comes onto a road, the party ahead, each with a clear lane', () => {
    const [from, road] = onTheRoad();
    const along = (party) => inPlay(road).flatMap(({ side, pose }) => ((side === 'party') === party ? pose.x : []));
    expect(road.state.units()).toHaveLength(goingOn(from.state, ruleset).length);
    expect(Math.min(...along(true))).toBeGreaterThan(Math.max(...along(false)));
    expect(road.state.fight.on).toBe(true);
    for (const { id } of inPlay(road)) expect(speedOf(road, id) > 0, id).toBe(speedOf(from, id) > 0);
    expectClearLanes(road);
  });

  test.each(ruleset.grids.flatMap((grid) => ruleset.scales.map((scale) => [grid, scale])))(
    'nobody comes off it into a town (%s, %s) to crash',
    (grid, scale) => {
      const [, road] = onTheRoad();
      const town = goOn(road, { map: TOWN, grid, scale });
      const party = (game) => inPlay(game).flatMap(({ id, side }) => (side === 'party' ? id : []));
      expect(party(town)).toEqual(party(road));
      expectClearLanes(town);
    },
  );
});
