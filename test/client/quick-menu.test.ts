import { describe, expect, test } from 'vitest';
import { previewHarm } from '../../src/client/harm-preview';
import { nextSpeed, speedNow } from '../../src/client/speeds';
import { ShoveTool } from '../../src/client/tools/shove';
import { roadChase } from '../../src/rules/road-chase';
import { segments } from '../../src/rules/segments';
import { speedBands } from '../../src/rules/speed-bands';
import { boardOn } from '../support/board';
import { PLAYER, TestTable } from '../support/table';

const opened = (ruleset) => new TestTable(ruleset, ruleset.starters[0]);

function crossroads(seat?) {
  const game = opened(speedBands).run({ type: 'fight', on: false });
  game.edit('bulwark', 'modifiers', [{ label: 'Ready', amount: 50, roll: 'initiative', once: true }]);
  game.run({ type: 'fight', on: true });
  return { game, truck: game.unit('raider-truck'), ...boardOn(game, seat) };
}

describe('opening it', () => {
  const openOn = ({ quickMenu }) => quickMenu.units.value.map(({ id }) => id);

  test('a right click opens it without changing the selection, and it does not outlast its unit', async () => {
    const { board, tap, truck } = crossroads();
    tap(truck.pose, { button: 'menu' });
    expect([openOn(board), board.selection.unit.value.id]).toEqual([[truck.id], 'bulwark']);
    await board.link.send({ type: 'remove', unit: truck.id });
    await board.link.send({ type: 'undo' });
    expect(openOn(board)).toEqual([]);
  });

  test('a player has none', () => {
    const { board, tap, truck } = crossroads(PLAYER);
    tap(truck.pose, { button: 'menu' });
    expect(openOn(board)).toEqual([]);
  });

  test('while a move is being planned, a right click on a unit pins a waypoint', () => {
    const { game, board, tap, drag, truck } = crossroads();
    const { pose } = game.unit('bulwark');
    drag(pose, { x: pose.x, y: pose.y - 10 });
    tap(truck.pose, { button: 'menu' });
    expect([openOn(board), board.plan.machine.constraints.value.waypoints.length]).toEqual([[], 1]);
  });

  test('a long press opens it, unless the finger has moved', () => {
    const { board, pixel, truck } = crossroads();
    const at = pixel(truck.pose);
    board.pointers.down(1, at, 'main');
    board.pointers.move(1, { x: at.x + 10, y: at.y });
    board.pointers.hold(1);
    expect(openOn(board)).toEqual([]);
    board.pointers.down(1, at, 'main');
    board.pointers.hold(1);
    expect([openOn(board), board.pointers.gripping]).toEqual([[truck.id], false]);
  });
});

describe('the preview of damage', () => {
  const preview = (game, unit, least, most = least, ignoresArmour = false) => {
    const verb = { kind: 'damage', amount: 1, facing: 'left', ignoresArmour, cause: 'a mine' } as const;
    return previewHarm(game.state, game.ruleset, unit, verb, { least, most });
  };

  test('dice give a range, and say that a critical may follow', () => {
    // Integrity 38, side armour 12, Toughness Bonus 5.
    const { game, truck } = crossroads();
    expect(preview(game, truck, 24, 60)).toMatchObject({
      sum: '(24 to 60) − 12 left armour − 5 tough',
      result: '7–43 damage',
      track: { left: { value: 38 }, after: { least: 0, most: 31 } },
      next: 'A roll may follow',
    });
    expect(preview(game, truck, 9, 9, true)).toMatchObject({ sum: '9 − 5 tough', result: '4 damage', next: null });
  });

  test('where a die picks the segment, it covers them all, and changes nothing', () => {
    const game = opened(segments);
    const { id } = game.state.all('unit').find(({ sheet }) => sheet.kind === 'vehicle');
    game.edit(id, 'damage.s2', 30);
    const before = game.snapshot();
    const { track } = preview(game, game.unit(id), 90, 90, true);
    // Each of its four segments has 37 Hull Points, and no more than a segment's is lost to one hit.
    expect(track).toMatchObject({ left: { value: 118 }, after: { least: 118 - 37, most: 118 - 7 } });
    expect(game.snapshot()).toEqual(before);
  });
});

test('in a road chase, a speed steps by a band of 5 hexes, up to the top speed', () => {
  const game = opened(roadChase);
  const unit = game.state.all('unit').find(({ name }) => name === 'Magpie');
  const next = (from, way) => nextSpeed(game.state, roadChase, unit, from, way);
  game.run({ type: 'verb', units: [unit.id], verb: { kind: 'set-speed', cells: next(10, 1) } });
  expect(speedNow(game.state, roadChase, game.unit(unit.id))).toMatchObject({ cells: 15, value: 3 });
  expect([next(15, 1), next(0, -1)]).toEqual([null, null]);
});

test('a shove is aimed along the nearest direction, and ends where its preview did', () => {
  const { game, board, truck } = crossroads();
  const tool = new ShoveTool(board, truck.id);
  // There is a house to the west.
  tool.tap({ x: truck.pose.x - 7, y: truck.pose.y + 1 });
  const { way, steps, end, cells, stopper } = tool.plan;
  expect([steps, end.y, stopper === null, cells < 7]).toEqual([7, truck.pose.y, false, true]);
  expect(game.run({ type: 'shove', unit: truck.id, way, steps }).unit(truck.id).pose).toEqual(end);
});
