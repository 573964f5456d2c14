import { openingOf } from '../../src/engine/commands/setup/open';
import { startersOf } from '../../src/engine/contract/ruleset';
import { GRIDS } from '../../src/geometry/grid';
import { RULESETS } from '../../src/rules/registry';
import { numbered, traced } from '../../src/world/scenery';
import { TestTable } from './table';

export const build = (put, erase = []) => ({ type: 'build', put, erase });

/** For each ruleset, a fight on bare ground by day, 100 cells each way, with one unit of a starter at cell (20, 20). */
export const BARE_FIGHTS = RULESETS.map((ruleset) => {
  const [{ starter }] = startersOf([ruleset]);
  const open = (drafts = []) => {
    const { scene, units } = openingOf(starter, undefined);
    const { route: _, sky: __, ...fixed } = scene;
    const grid = GRIDS[scene.grid];
    const mover = {
      ...units[0],
      id: 'mover',
      at: { ...grid.centre({ q: 20, r: 20 }), heading: grid.directions[0].degrees },
    };
    const opening = { scene: { ...fixed, width: 100, height: 100 }, features: numbered(drafts), units: [mover] };
    return new TestTable(ruleset, { build: () => opening });
  };
  return { title: ruleset.title, open };
});

/** Rooms of 10 by 10 cells with a gap in each wall, in segments of a cell: 16 to a room. */
export function warren(segments) {
  const across = Math.ceil(Math.sqrt(segments / 16));
  return Array.from({ length: segments }, (_, i) => {
    const room = Math.floor(i / 16);
    const [x, y, along] = [(room % across) * 10, Math.floor(room / across) * 10, [0, 1, 2, 3, 6, 7, 8, 9][i % 8]];
    return i % 16 < 8 ? traced([x + along, y], [x + along + 1, y]) : traced([x, y + along], [x, y + along + 1]);
  });
}
