import { describe, expect, test } from 'vitest';
import { PIECES } from '../../../src/client/tools/edit/pieces';
import { buildCommand } from '../../../src/client/tools/edit/send';
import { tileId } from '../../../src/road-tiles/lattice';
import { isDoor } from '../../../src/world/feature';
import { door, numbered, traced, wall } from '../../../src/world/scenery';
import { audienceOf, fog, SCREEN } from '../../support/audience';
import { boardOn } from '../../support/board';
import { chase } from '../../support/chase';
import { ALL_RULESETS } from '../../support/rulesets';
import { build } from '../../support/scenery';
import { fight } from '../../support/speed-bands';
import { TestTable } from '../../support/table';

const doorOf = (game) => game.state.all('feature').find(isDoor);
const change = (game, changes) => game.run(build([{ ...doorOf(game), ...changes }]));
const doorOffers = (game, id) => game.ruleset.offers(game.state, game.unit(id)).filter(({ icon }) => icon === 'door');
const use = (game, id = 'scout') =>
  game.attempt(
    { type: 'act', unit: id, offer: doorOffers(game, id)[0]?.id ?? 'door', choice: { kind: 'none' } },
    SCREEN,
  );

const figureOf = ({ templates }) => templates.find(({ art }) => art === 'figure');

/** A scout south of a door, and a foe out of sight to the north. */
function corridor(ruleset, template = figureOf(ruleset)) {
  const scene = {
    name: 'Test',
    grid: ruleset.grids[0],
    scale: ruleset.scales[0],
    width: 40,
    height: 40,
    ground: 'grass',
    seed: 0,
  };
  const place = (id, side, y, kind) => ({
    id,
    name: id,
    template: kind,
    side,
    colour: 'sky',
    at: { x: 10.5, y, heading: 0 },
  });
  const units = [place('scout', 'party', 20.5, template), place('lurker', 'foe', 15.5, figureOf(ruleset))];
  const game = new TestTable(ruleset, { build: () => ({ scene, features: [], units }) });
  game.run({ type: 'fight', on: false });
  const { pose, footprint } = game.unit('scout');
  const y = pose.y - footprint.length / 2 - 0.4;
  const [left, right] = [pose.x - 1, pose.x + 1];
  game.run(build(numbered([traced([0, y], [left, y]), door([left, y], [right, y]), traced([right, y], [40, y])])));
  return fog(game, { kind: 'mode', mode: 'sight' });
}

test.each(ALL_RULESETS)('under $title, a figure opens and shuts a door, and sight follows', (ruleset) => {
  const game = corridor(ruleset);
  const states = [1, 2].map(() => [use(game), doorOf(game).open, game.unit('lurker').fogged]);
  expect(states).toEqual([
    [undefined, true, false],
    [undefined, false, true],
  ]);
  expect(doorOffers(corridor(ruleset, ruleset.templates[0]), 'scout')).toEqual([]);
});

test('in a fight it is done on the figure’s own turn, and only from beside the door', () => {
  const game = corridor(ALL_RULESETS[0]).run({ type: 'fight', on: true });
  for (let turn = 0; turn < 2; turn++) {
    const { active } = game.state.fight;
    expect(use(game)).toBe(active === 'scout' ? undefined : 'Not its turn');
    game.act(active, 'end-turn');
  }
  game.run({ type: 'place', unit: 'scout', at: { x: 10.5, y: 22.5, heading: 0 } });
  expect(doorOffers(game, 'scout')).toEqual([]);
});

test('a lock is learnt only by trying', () => {
  const [plain, locked] = [corridor(ALL_RULESETS[0]), change(corridor(ALL_RULESETS[0]), { locked: true })];
  const audiences = [plain, locked].map(audienceOf);
  expect(audiences[1].news()).toEqual(audiences[0].news());
  change(plain, { locked: true });
  expect(audiences[0].news()).toEqual([[], []]);
  expect([use(locked), doorOf(locked).open, locked.log().at(-1)]).toEqual([
    undefined,
    false,
    'scout tries Door: Locked',
  ]);
});

describe('a secret door', () => {
  const WALLS = { brick: wall('brick', 'dm', [96, 98], [104, 98]), traced: [traced([96, 98], [104, 98])] };
  const walled = (style) => fight({ features: numbered(WALLS[style]), units: [{ id: 'tank' }, { id: 'foe', r: 95 }] });
  function draw(game, label, from, to) {
    const { board, drag } = boardOn(game);
    board.pick('edit');
    board.tools.edit.choose(PIECES.find((piece) => piece.label === label));
    drag({ x: from, y: 98 }, { x: to, y: 98 });
    return game;
  }
  const sentOf = (game) => JSON.stringify(audienceOf(game).view().all('feature'));
  const PLACES = [
    ['brick', 'inside a panel', 100.5, 101.5],
    ['brick', 'at the end of a panel', 100, 101],
    ['brick', 'across two panels', 99, 101],
    ['brick', 'in place of a panel', 100, 102],
    ['brick', 'at the end of the wall', 96, 97],
    ['traced', 'in a long segment', 100, 101],
  ];

  test.each(PLACES)('in %s, %s, is sent as the wall that was there', (style, _, from, to) => {
    const plain = sentOf(walled(style));
    expect(sentOf(draw(walled(style), 'Secret door', from, to))).toBe(plain);
    const game = draw(walled(style), 'Door', from, to);
    expect(doorOf(game)).toMatchObject({ from: { x: from }, to: { x: to } });
    for (let again = 0; again < 2; again++) {
      expect(sentOf(change(game, { secret: true }))).toBe(plain);
      expect(sentOf(change(game, { secret: false }))).toContain('"door"');
    }
  });

  test('twin tables send the same messages under fog, while the wall is shot at', () => {
    const sent = [walled('brick'), draw(walled('brick'), 'Secret door', 100, 101)].map((game) => {
      const audience = audienceOf(game);
      const choice = { kind: 'target', target: '1.mount0:standard', at: { x: 100.5, y: 98 } };
      game.attempt({ type: 'fog', change: { kind: 'mode', mode: 'sight' } }, undefined, 'fog');
      expect(game.attempt({ type: 'act', unit: 'tank', offer: 'attack', choice }, SCREEN, 'shot')).toBeUndefined();
      return audience.news();
    });
    expect(sent[1]).toEqual(sent[0]);
  });

  test('on a rolling road, neither it nor a lock is sent with its tile', () => {
    const onTile = (name, feature) => ({ ...feature, id: `${tileId({ q: 0, r: 0 })}/${name}` });
    const [plain, hidden] = [onTile('plain', door([2, 3], [3, 3])), onTile('hidden', door([4, 3], [5, 3]))];
    const game = chase({ units: [{ id: 'bike' }] }).run(build([onTile('wall', traced([3, 3], [7, 3])), plain]));
    const audience = audienceOf(game);
    const before = audience.news();
    game.run(
      build([
        { ...plain, locked: true },
        { ...hidden, secret: true },
      ]),
    );
    expect([audience.news(), audienceOf(game).news()]).toEqual([[[], []], before]);
  });

  test('with no wall in line, it is sent as a wall that the editor drew, with nothing of the id that it came with', () => {
    const game = fight({ features: numbered([door([100, 98], [101, 98])]), units: [{ id: 'tank' }] });
    game.run(buildCommand(game.state, [{ ...doorOf(game), secret: true }], []));
    const sent = audienceOf(game).view().all('feature');
    expect(sent).toMatchObject([{ style: 'brick', id: expect.stringMatching(/^e[0-9a-z]{9,}-0$/) }]);
  });

  test('goes with its wall when that is moved, and stays when it is only made longer', () => {
    const game = draw(walled('traced'), 'Secret door', 100, 101);
    const reshape = (from, to) =>
      game.run(build([{ ...game.state.all('feature').find((each) => !isDoor(each)), from, to }]));
    reshape({ x: 96, y: 98 }, { x: 112, y: 98 });
    expect(doorOf(game)).toMatchObject({ from: { x: 100, y: 98 }, to: { x: 101, y: 98 }, secret: true });
    reshape({ x: 90, y: 60 }, { x: 90, y: 76 });
    expect(doorOf(game)).toMatchObject({ from: { x: 90, y: 64 }, to: { x: 90, y: 65 }, secret: true });
  });

  test('opening it cuts the wall, as one step', () => {
    const game = fog(draw(walled('traced'), 'Secret door', 100, 101), { kind: 'mode', mode: 'sight' });
    const before = game.snapshot();
    change(game, { open: true });
    expect([doorOf(game).secret, game.unit('foe').fogged]).toEqual([undefined, false]);
    expect(game.run({ type: 'undo' }).snapshot()).toEqual(before);
  });
});
