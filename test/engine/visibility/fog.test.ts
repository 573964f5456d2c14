import { describe, expect, test } from 'vitest';
import { Animation } from '../../../src/client/animation';
import { outcomeOf } from '../../../src/engine/commands/fight';
import { isOpenAt } from '../../../src/engine/visibility/fog';
import { GRID_KINDS } from '../../../src/geometry/grid';
import { speedBands } from '../../../src/rules/speed-bands';
import { audienceOf, fog, SCREEN } from '../../support/audience';
import { at, fight } from '../../support/speed-bands';
import { ahead, PLAYER, TestTable } from '../../support/table';

const crossroads = () => new TestTable(speedBands, speedBands.starters[0]);
const mode = (game, mode) => fog(game, { kind: 'mode', mode });
const dab = (game, reveal, radius, ...points) =>
  fog(game, { kind: 'stroke', reveal, radius, points: points.map(([x, y]) => ({ x, y })) });
const place = (game, unit, x, y) => game.run({ type: 'place', unit, at: { x, y, heading: 0 } });
const idsIn = (view, kind) => view.all(kind).map(({ id }) => id);
const namesIn = (view) => view.all('feature').map(({ name }) => name);
const logOf = (view) => view.all('log').map(({ says }) => says.map((part) => part.name ?? part).join(''));
const PARTY = ['bulwark', 'longshanks', 'sentry', 'wasp'];

describe('painted fog', () => {
  test.each(GRID_KINDS)('shows players only what the GM has revealed, on %s cells, and can be undone', (grid) => {
    const game = crossroads().run({ type: 'edit', subject: { kind: 'scene' }, path: ['grid'], value: grid });
    const audience = audienceOf(mode(game, 'painted'));
    expect([idsIn(audience.view(), 'unit'), namesIn(audience.view())]).toEqual([PARTY, []]);
    dab(game, true, 2, [52.5, 20], [52.5, 23]);
    expect(idsIn(audience.view(), 'unit')).toEqual([...PARTY, 'raider-truck'].sort());
    expect(namesIn(audience.view())).toContain('Warehouse');
    expect(namesIn(audience.view())).not.toContain('Chapel');
    game.run({ type: 'undo' });
    expect([idsIn(audience.view(), 'unit'), namesIn(audience.view())]).toEqual([PARTY, []]);
    expect(audience.view().fight.order.toSorted()).toEqual(PARTY);
  });

  test('a stroke opens the ground within its radius, across chunks and left of the origin', () => {
    const game = mode(
      new TestTable(
        speedBands,
        speedBands.starters.find(({ id }) => id === 'own-race'),
      ),
      'painted',
    );
    dab(game, true, 3, [-20, -1], [20, -1]);
    const points = [
      [-22.6, -1],
      [-16, 1.6],
      [0, -3.6],
      [16, 0],
      [-23.6, -1],
      [0, 2.6],
      [16, -4.6],
      [23.6, -1],
    ];
    expect(points.map(([x, y]) => isOpenAt(game.state, 'painted', { x, y }))).toEqual([
      ...[true, true, true, true],
      ...[false, false, false, false],
    ]);
  });

  test('revealing all stores no chunk, and a dab then changes only its own', () => {
    const game = fog(dab(mode(crossroads(), 'painted'), true, 8, [30, 30]), { kind: 'all', reveal: true });
    expect(game.state.all('fogChunk')).toEqual([]);
    dab(game, false, 1, [52.5, 22.5]);
    expect(
      game.applied
        .at(-1)
        .changes.map(({ kind, id }) => `${kind} ${id}`)
        .sort(),
    ).toEqual(['fogChunk painted 3,1', 'unit raider-truck']);
  });

  test('is the GM’s alone, and a stroke has a greatest length', () => {
    const game = crossroads();
    const stroke = (x) => ({
      type: 'fog',
      change: {
        kind: 'stroke',
        reveal: true,
        radius: 1,
        points: [
          { x: 0, y: 0 },
          { x, y: 0 },
        ],
      },
    });
    expect(game.attempt(stroke(1))).toBe('Turn the fog on first.');
    expect(mode(game, 'painted').attempt(stroke(1), PLAYER)).toBe('Only the GM can do that.');
    expect(game.attempt(stroke(9e5))).toMatch(/too long/);
  });
});

describe('fog from the party’s sight', () => {
  /** Only Bulwark is left to look, up the main street. The Town hall stands between it and Raider truck. */
  function scouting() {
    const game = crossroads();
    for (const unit of ['wasp', 'longshanks', 'sentry']) game.run({ type: 'remove', unit });
    return mode(game, 'sight');
  }

  test('a building hides what is behind it, and is seen whole itself', () => {
    const game = scouting();
    const view = audienceOf(game).view();
    expect([view.get('unit', 'gun-wagon')?.name, view.get('unit', 'raider-truck')]).toEqual(['Gun wagon', undefined]);
    const [street, chapelRoof, pond] = [
      { x: 42, y: 25 },
      { x: 47.5, y: 41 },
      { x: 57, y: 41 },
    ];
    expect([street, chapelRoof, pond].map((point) => isOpenAt(view, 'lit', point))).toEqual([true, true, false]);
  });

  test('ground that is left behind is remembered, without the enemies on it', () => {
    const game = scouting();
    const audience = audienceOf(game);
    place(game, 'bulwark', 55.5, 46.5);
    const view = audience.view();
    const { pose } = game.unit('gun-wagon');
    expect([isOpenAt(view, 'explored', pose), isOpenAt(view, 'lit', pose)]).toEqual([true, false]);
    expect(view.get('unit', 'gun-wagon')).toBeUndefined();
    expect(namesIn(view)).toContain('Town hall');
  });

  test('nothing is seen beyond the range, or by a wreck', () => {
    const game = scouting();
    const foggedAt = (range) => fog(game, { kind: 'range', range }).unit('gun-wagon').fogged;
    // It is 18 north and 1 west of Bulwark.
    expect([foggedAt(18), foggedAt(19)]).toEqual([true, false]);
    expect(game.edit('bulwark', 'harm.destroyed', true).unit('gun-wagon').fogged).toBe(true);
  });

  test('turning it off shows everything but what is hidden', () => {
    const game = scouting();
    const audience = audienceOf(game);
    mode(game, 'off');
    expect(idsIn(audience.view(), 'unit')).toEqual(['bulwark', 'gun-wagon', 'lookout', 'outrider', 'raider-truck']);
    expect(audience.view().all('feature')).toEqual(game.state.all('feature'));
  });
});

describe('something under the fog', () => {
  const covered = (units) => mode(fight({ units }), 'painted');

  test('that fires on the party is not named or placed, but its hit is told', () => {
    const game = covered([
      { id: 'foe', template: 'pickup', side: 'foe' },
      { id: 'tank', side: 'party', r: 95 },
    ]);
    const audience = audienceOf(game.typeDice());
    audience.news();
    const { id } = game.offer('foe', 'attack').input.targets.find(({ refusal }) => !refusal);
    game.act('foe', 'attack', { kind: 'target', target: id }).roll(20);
    expect(audience.view().all('log')[0]).toMatchObject({ verdict: { text: 'Hit, rear' }, sums: [] });
    expect(logOf(audience.view())[0]).toMatch(/^Something unseen fires its .* at tank$/);
    expect(audience.events()).toEqual([{ kind: 'impact', unit: 'tank', at: game.unit('tank').pose }]);
    expect(audience.text()).not.toContain('foe');
  });

  test('interrupts a move without refusing it, and is then seen', () => {
    const game = covered([
      { id: 'tank', side: 'party', sheet: at('slow', 3) },
      { id: 'truck', template: 'truck', side: 'foe', r: 96 },
    ]);
    const audience = audienceOf(game);
    game.run(game.moveCommand('tank', 'steer', 'slow', ahead(8)), SCREEN);
    expect([game.stance('tank').r, audience.view().get('unit', 'truck')?.name]).toEqual([97, 'truck']);
  });

  test('that crosses open ground is animated there, and nowhere else', () => {
    const game = covered([
      { id: 'foe', template: 'pickup', side: 'foe', sheet: at('slow', 3) },
      { id: 'tank', side: 'party', q: 120 },
    ]);
    const audience = audienceOf(dab(game, true, 1.5, [100.5, 96.5]));
    audience.news();
    game.move('foe', 'steer', 'slow', ahead(8));
    expect(audience.events().map(({ poses }) => poses.map(({ y }) => y))).toEqual([[97.5, 96.5, 95.5]]);
    expect(audience.view().dump()).toEqual([]);

    const animation = new Animation();
    animation.follow({ puts: [{ kind: 'unit', id: 'foe', after: null }], events: audience.events() });
    expect(animation.moment.value.passers.get('foe').art).toBe('pickup');
  });
});

test('a building under the fog interrupts a move without refusing it, and is then seen', () => {
  const game = mode(crossroads().run({ type: 'fight', on: false }), 'painted');
  game.edit('bulwark', 'modifiers', [{ label: 'Ready', amount: 50, roll: 'initiative', once: true }]);
  const audience = audienceOf(place(game, 'bulwark', 46.5, 47.5).run({ type: 'fight', on: true }));
  expect(namesIn(audience.view())).toEqual([]);
  game.run(game.moveCommand('bulwark', 'steer', 'slow', ahead(5)), SCREEN);
  expect(namesIn(audience.view())).toContain('Chapel');
});

test('a hidden enemy does not keep a fight going, and the GM is reminded of it', () => {
  const game = crossroads();
  for (const unit of ['gun-wagon', 'raider-truck', 'outrider', 'lookout']) game.run({ type: 'remove', unit });
  expect(outcomeOf(game.state, speedBands)).toBe('The party holds the field, with 1 unit still hidden');
  expect(outcomeOf(game.edit('ambusher', 'hidden', false, 'profile').state, speedBands)).toBeNull();
});

describe('when a fight is ended, the players', () => {
  const FOES = ['gun-wagon', 'raider-truck', 'outrider'];
  function ended(prepare) {
    const game = crossroads();
    const audience = audienceOf(game);
    game.run({ type: 'remove', unit: 'lookout' });
    prepare(game);
    game.run({ type: 'fight', on: false });
    return { game, audience };
  }
  const wreck = (game) => {
    for (const foe of FOES) game.edit(foe, 'harm.destroyed', true);
  };

  test('are told who won, with no hint of anyone who is still hidden, until the next fight', () => {
    const { game, audience } = ended(wreck);
    expect(audience.view().fight.outcome).toBe('The party holds the field');
    expect(audience.view().all('log').at(-1).verdict.text).toBe('The party holds the field');
    expect(audience.text()).not.toContain('still hidden');
    game.run({ type: 'fight', on: true });
    expect(audience.view().fight.outcome).toBeUndefined();
  });

  test('are told of no winner while both sides stand, or if they have seen no foe', () => {
    const unseen = (game) => {
      for (const foe of FOES) game.edit(foe, 'hidden', true, 'profile');
    };
    for (const prepare of [() => {}, unseen]) expect(ended(prepare).audience.view().fight.outcome).toBeUndefined();
  });
});

test('line of sight that is begun with a range explores no further', () => {
  const game = fog(fight({ units: [{ id: 'tank' }] }), { kind: 'mode', mode: 'sight', range: 5 });
  expect([104, 107].map((x) => isOpenAt(game.state, 'explored', { x, y: 100.5 }))).toEqual([true, false]);
});
