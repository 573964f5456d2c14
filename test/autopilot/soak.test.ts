import { describe, expect, test } from 'vitest';
import { Game } from '../../src/autopilot/game';
import { openingOf, openStarter } from '../../src/engine/commands/setup/open';
import { startersOf } from '../../src/engine/contract/ruleset';
import { surroundingsOf } from '../../src/engine/space/move';
import { roadOf } from '../../src/engine/space/scenery';
import { seededStreams } from '../../src/engine/store/dice';
import { MemoryJournal } from '../../src/engine/store/journal';
import { State } from '../../src/engine/store/state';
import { distance } from '../../src/geometry/point';
import { stanceOf } from '../../src/geometry/pose';
import { standsOn } from '../../src/movement/contact';
import { RULESETS } from '../../src/rules/registry';
import { gridOf } from '../../src/world/scene';

const SEEDS = [1, 2];
const recordsOf = (state) =>
  new Map(state.dump().map(({ kind, id, after }) => [`${kind} ${id}`, JSON.stringify(after)]));

function open({ ruleset, starter }, seed) {
  const records = openStarter(ruleset, openingOf(starter, undefined), seededStreams(seed));
  const journal = new MemoryJournal();
  return { journal, game: new Game(ruleset, records, journal) };
}

describe.each(startersOf(RULESETS).filter(({ starter }) => starter.id !== 'own-chase'))('$starter.title', (found) => {
  test.each(SEEDS)('played to its end on autopilot keeps every promise, with seed %i', (seed) => {
    const { journal, game } = open(found, seed);
    const { state } = game.table;
    const replayed = new State(state.dump());
    let entries = 0;
    while (!game.isOver) {
      // This throws if nobody can act, or if the rules refuse what they offered.
      const step = journal.stepsDone;
      const { changes } = game.step();
      for (const unit of state.all('unit').filter(({ present }) => present))
        expect(standsOn(surroundingsOf(state, unit), stanceOf(gridOf(state.scene), unit.pose))).toBeUndefined();
      if (changes.length === 0) continue;
      entries = journal.stepsDone === step ? entries + 1 : 0;
      replayed.apply(JSON.parse(JSON.stringify(journal.entriesOf(journal.stepsDone)[entries].changes)));
      for (const { kind, id } of changes)
        expect(JSON.stringify(replayed.get(kind, id))).toBe(JSON.stringify(state.get(kind, id)));
    }
    expect(recordsOf(replayed)).toEqual(recordsOf(state));
    expect(game.ending).not.toBeNull();
  });
});

test('in Long Road, at least 60% of the hexes driven are on the road', () => {
  const found = startersOf(RULESETS).find(({ starter }) => starter.id === 'long-road');
  const hexes = [3, 4, 5].flatMap((seed) => {
    const { game } = open(found, seed);
    const driven = [];
    while (!game.isOver) {
      for (const { poses = [] } of game.step().events)
        driven.push(...poses.filter((pose, i) => i > 0 && distance(pose, poses[i - 1]) > 0.5));
    }
    const { state } = game.table;
    return driven.map((pose) => roadOf(state).isRoad(gridOf(state.scene).cellAt(pose)));
  });
  expect(hexes.length).toBeGreaterThan(1000);
  expect(hexes.filter(Boolean).length / hexes.length).toBeGreaterThanOrEqual(0.6);
});
