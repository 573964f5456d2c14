import { describe, expect, test } from 'vitest';
import { Pilot } from '../../../src/autopilot/pilot';
import { groundLitBy, lightsIn } from '../../../src/engine/space/light';
import { autopilotFor } from '../../../src/engine/store/seat';
import { isOpenAt } from '../../../src/engine/visibility/fog';
import { isTooDark } from '../../../src/engine/visibility/lookout';
import { viewOf } from '../../../src/engine/visibility/projection';
import { recordSchemas } from '../../../src/formats/record-schemas';
import { rectangle } from '../../../src/geometry/polygon';
import { newHazard } from '../../../src/world/hazard';
import { boundsOf } from '../../../src/world/scene';
import { door, lamp, smoke, traced } from '../../../src/world/scenery';
import { audienceOf, fog, SCREEN } from '../../support/audience';
import { ignite, lights, night, setSky } from '../../support/night';
import { BARE_FIGHTS, build } from '../../support/scenery';
import { BUTTON, writeEvent } from '../../support/script';
import { at, attack, range, untilTurnOf } from '../../support/speed-bands';
import { ahead, PLAYER } from '../../support/table';

const seen = ({ state }) => state.units().flatMap(({ id, side, fogged }) => (side !== 'party' && !fogged ? id : []));
const viewFor = ({ state, ruleset }, seat) => viewOf({ state, ruleset, seat });
const seenByFoes = (game) => viewFor(game, autopilotFor('foe')).get('unit', 'us') !== undefined;
const inSight = (game, ...points) => points.map(([x, y]) => isOpenAt(game.state, 'lit', { x, y }));
const allLights = ({ state, ruleset }, view = state) => lightsIn(view, ruleset, boundsOf(state.scene));
const FAR_EAST = { id: 'far', q: 120, facing: 2 };

describe('under fog by sight', () => {
  const line = [3, 6, 19, 23, 39].map((cells) => ({ id: `at-${cells}`, q: 100 + cells }));
  test.each([
    ['day', [3, 6, 19, 23, 39]],
    ['dusk', [3, 6, 19]],
    ['night', [3]],
  ])('with no light, %s shows those at %j cells', (time, cells) => {
    expect(seen(night(line, { time }))).toEqual(cells.map((each) => `at-${each}`).sort());
  });

  test('close is three times as many cells where a cell is a metre', () => {
    const figures = [9, 20].map((cells) => ({ id: `at-${cells}`, q: 100 + cells, template: 'bike' }));
    expect(seen(night(figures, { scale: 'm' }))).toEqual(['at-9']);
  });

  test('headlights show what is ahead within 10 cells, and nothing beside or beyond', () => {
    const others = [
      { id: 'ahead', r: 91 },
      { id: 'beyond', r: 87 },
      { id: 'beside', q: 108 },
    ];
    const game = night(others, { lit: ['us'] });
    expect(seen(game)).toEqual(['ahead']);
    expect(inSight(game, [100.5, 92], [100.5, 88], [107, 100.5], [102.5, 100.5])).toEqual([true, false, false, true]);
  });

  test('whoever has lights on is seen as far as by day, but not past a wall, and by every side', () => {
    const others = [FAR_EAST, { id: 'too-far', q: 145 }, { id: 'walled', q: 80 }];
    const game = night(others, { lit: others.map(({ id }) => id), scenery: [traced([90, 80], [90, 120])] });
    expect([seen(game), seenByFoes(game)]).toEqual([['far'], false]);
    game.run(lights('us', true)).run(lights('far', false));
    expect([seen(game), seenByFoes(game)]).toEqual([[], true]);
    game.run({ type: 'undo' }).run({ type: 'undo' });
    expect([seen(game), seenByFoes(game)]).toEqual([['far'], false]);
  });

  test('a lamp shows what it reaches, unless it is off or a wall shades it', () => {
    const shade = traced([119, 98], [123, 98]);
    const scenery = [lamp([120.5, 99], 4), shade];
    const game = night([FAR_EAST, { id: 'shaded', q: 121, r: 96 }], { scenery });
    expect(seen(game)).toEqual(['far']);
    expect(inSight(game, [118, 99], [121, 96], [115, 99])).toEqual([true, false, false]);
    expect(seen(game.run(build([], ['0002-wall'])))).toEqual(['far', 'shaded']);
    game.run(build([{ ...game.state.get('feature', '0001-lamp'), off: true }]));
    expect([seen(game), inSight(game, [118, 99])]).toEqual([[], [false]]);
  });

  test('lit ground behind a wall stays in the fog', () => {
    const game = night([FAR_EAST], { scenery: [lamp([120.5, 99], 4), traced([110, 80], [110, 120])] });
    expect([seen(game), inSight(game, [118, 99])]).toEqual([[], [false]]);
  });

  test.each([
    [false, ['far']],
    [true, []],
  ])('a fire lights its surroundings, unless it is hidden (%s)', (hidden, expected) => {
    const fire = newHazard('fire', rectangle({ x: 120.5, y: 97.5 }, 1, 1, 0), { hidden });
    expect(seen(night([FAR_EAST], { scenery: [fire] }))).toEqual(expected);
  });

  test('a burning unit is seen, and so is its neighbour', () => {
    const game = night([FAR_EAST, { id: 'near', q: 120, r: 98 }, { id: 'off', q: 120, r: 92 }]);
    expect(seen(ignite(game, 'far'))).toEqual(['far', 'near']);
  });

  test('a unit is shown by the headlights of one that is seen, and not of one that is not', () => {
    const others = [
      { id: 'caught', q: 120 },
      { id: 'lamps', q: 120, r: 108 },
    ];
    expect(seen(night(others, { lit: ['lamps'] }))).toEqual(['caught', 'lamps']);
    expect(seen(night(others, { lit: ['lamps'], scenery: [traced([117, 104], [117, 112])] }))).toEqual([]);
  });

  test('ground that the headlights swept on the way is remembered', () => {
    const game = night([], { lit: ['us'] });
    game.edit('us', 'motion', { ...game.unit('us').sheet.motion, ...at('cruising', 9).motion });
    const { id, input } = game.ruleset.offers(game.state, game.unit('us')).find(({ input }) => input.kind === 'move');
    const gait = input.gaits.find(({ max }) => max >= 7);
    game.move('us', id, gait.id, ahead(Math.max(7, gait.min)));
    // Three cells on, the cone is over 3 cells to each side at 9 cells ahead.
    const swept = { x: 103.2, y: 88.4 };
    expect([isOpenAt(game.state, 'explored', swept), isOpenAt(game.state, 'lit', swept)]).toEqual([true, false]);
  });

  test('a shot gives its unit away for that round and the next', () => {
    const game = fog(setSky(range(), 'night'), { kind: 'mode', mode: 'sight' }).run(lights('gun', false));
    const isSeen = () => viewFor(game, autopilotFor('foe')).get('unit', 'gun') !== undefined;
    expect(isSeen()).toBe(false);
    game.seats[0].ownDice = false;
    attack(game, 'gun', '0.mount0:standard', 'target');
    expect([isSeen(), untilTurnOf(game, 'gun') && isSeen(), untilTurnOf(game, 'gun') && isSeen()]).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('the sight tool blames the dark only where nothing else is in the way', () => {
    const game = night([FAR_EAST], { scenery: [lamp([100, 120], 4), traced([90, 80], [90, 120])] });
    const ends = [game.unit('far'), { x: 102, y: 100 }, { x: 100, y: 118 }, { x: 100, y: 110 }, { x: 80, y: 100 }];
    const answers = () => ends.map((to) => isTooDark(game.state, game.ruleset, game.unit('us'), to));
    expect(answers()).toEqual([true, false, false, true, false]);
    setSky(game, 'day');
    expect(answers()).not.toContain(true);
  });
});

describe('what players are sent', () => {
  // A closed room to the east, with a lamp in it whose reach takes in ground that the party sees.
  const room = [traced([103, 90], [103, 100]), door([103, 100], [103, 101]), traced([103, 101], [103, 110])];
  const lampsOf = (view) => view.featuresOf('lamp').length;

  test.each([0, 600])('a lamp, once its light reaches explored ground (among %i other walls)', (count) => {
    const crowd = Array.from({ length: count }, (_, i) => traced([i / 2, 300], [i / 2, 301]));
    const game = night([], { scenery: [...room, lamp([107, 103], 8), ...crowd] });
    const audience = audienceOf(game);
    const counts = () => [audience.view(), viewFor(game, PLAYER)].map(lampsOf);
    expect(counts()).toEqual([0, 0]);
    game.run(build([{ ...game.state.get('feature', '0002-wall'), open: true }]));
    expect(counts()).toEqual([1, 1]);
    game.run({ type: 'undo' });
    expect(counts()).toEqual([0, 0]);
  });

  test('a lamp whose light comes through a door that is opened under painted fog', () => {
    const game = night([], { scenery: [...room, lamp([107, 100.5], 8)] });
    fog(fog(game, { kind: 'mode', mode: 'painted' }), {
      kind: 'stroke',
      reveal: true,
      radius: 1,
      points: [{ x: 101, y: 100.5 }],
    });
    const audience = audienceOf(game);
    expect(lampsOf(audience.view())).toBe(0);
    game.run(build([{ ...game.state.get('feature', '0002-wall'), open: true }]));
    expect(lampsOf(audience.view())).toBe(1);
  });

  // The lurker's cone and firelight would fall on ground in the party's line of sight, and on a foe that stands there.
  const lurking = () =>
    night(
      [
        { id: 'caught', q: 120, r: 103 },
        { id: 'lurker', q: 120, r: 106 },
      ],
      { scenery: [traced([119, 105], [119, 112])] },
    );
  const hide = (game) => game.run({ type: 'hide-group', units: ['lurker'], hidden: true });
  test.each([
    ['behind a wall', lurking],
    ['hidden in the open', () => hide(lurking()).run(build([], ['0001-wall']))],
  ])('nothing of the lights, the switch or the fire of a unit %s', (_, open) => {
    const [plain, other] = [open(), open()];
    const audiences = [plain, other].map(audienceOf);
    ignite(other.run(lights('lurker', true)), 'lurker');
    for (const game of [plain, other])
      game.run(lights('us', true)).run({ type: 'place', unit: 'us', at: { x: 101.5, y: 100.5, heading: 0 } });
    expect(audiences[1].news()).toEqual(audiences[0].news());
    expect(allLights(other, viewFor(other, PLAYER)).map(({ id }) => id)).toEqual(['us']);
  });

  test('the same refusal for an unseen unit as for none', () => {
    const game = lurking();
    expect(game.attempt(lights('lurker', true), SCREEN)).toBe(game.attempt(lights('nobody', true), SCREEN));
  });
});

describe('lights', () => {
  test('a lamp’s ground is worked out again only when the solids near it change', () => {
    const game = night([], { scenery: [lamp([20, 20], 4)] });
    const ground = () => groundLitBy(game.state, allLights(game)[0]);
    const first = ground();
    game.run(
      build([
        { id: 'far', ...traced([40, 40], [41, 40]) },
        { id: 'smoke', ...smoke([22, 20], 1) },
      ]),
    );
    expect(ground()).toBe(first);
    game.run(build([{ id: 'near', ...traced([21, 19], [21, 21]) }]));
    expect(ground().faces).toHaveLength(1);
  });

  test.each(BARE_FIGHTS)(
    'in $title, a vehicle has headlights after dark, and gives firelight as it burns',
    ({ open }) => {
      const game = open().edit('mover', 'art', 'car', 'profile');
      const kinds = () => allLights(game, viewFor(game, PLAYER)).map(({ kind }) => kind);
      const tags = () => game.ruleset.card(game.state, game.unit('mover')).tags.map(({ text }) => text);
      expect(kinds()).toEqual([]);
      setSky(game, 'dusk');
      expect([kinds(), tags().includes('Lights off')]).toEqual([['headlights'], false]);
      ignite(game.run(lights('mover', false)), 'mover');
      expect([kinds(), tags().includes('Lights off')]).toEqual([['fire'], true]);
    },
  );

  test.each(['figure', 'wagon', 'ballista', 'base'])('a %s has none', (art) => {
    const game = night([], { lit: ['us'] }).edit('us', 'art', art, 'profile');
    expect([allLights(game), game.attempt(lights('us', false))]).toEqual([[], 'us has no lights to switch.']);
  });

  test('a player switches them in their own turn, and once on they burn for the round', () => {
    const game = night([{ id: 'friend', q: 102, side: 'party' }, FAR_EAST]);
    expect(game.attempt(lights('us', true), PLAYER)).toMatch(/not a unit that you can play/);
    expect(game.attempt(lights('friend', true), SCREEN)).toMatch(/your own turn/);
    game.run(lights('us', true), SCREEN);
    expect(game.attempt(lights('us', false), SCREEN)).toMatch(/until the next round/);
    expect(game.attempt({ type: 'undo' }, SCREEN)).toMatch(/revealed/);
    untilTurnOf(game, 'us').run(lights('us', false), SCREEN).run({ type: 'undo' }, SCREEN);
    expect(game.unit('us').dark).toBeUndefined();
    game.run({ type: 'fight', on: false }).run(lights('friend', true), SCREEN).run(lights('friend', false), SCREEN);
    expect(setSky(game, 'day').attempt(lights('us', false), SCREEN)).toMatch(/by day/);
  });

  test.each([
    [{ kind: 'flee' }, 'lights'],
    [{ kind: 'hold', holdsFire: true }, 'lights'],
    [{ kind: 'attack' }, 'act'],
  ])('the autopilot, seeing nobody under the order %j, begins with %s', (order, type) => {
    const game = untilTurnOf(night([FAR_EAST], { lit: ['far'] }), 'far');
    const [pilot, start] = [new Pilot(game.ruleset), game.unit('far').pose];
    const types = [];
    while (game.state.fight.active === 'far') {
      const { command, seat } = pilot.next(game.state, game.unit('far'), order);
      types.push(game.run(command, seat) && command.type);
    }
    expect([types[0], types.lastIndexOf('lights') > 0]).toEqual([type, false]);
    expect(game.unit('far').pose.x === start.x && game.unit('far').pose.y === start.y).toBe(order.kind === 'hold');
  });
});

describe('the sky', () => {
  test('is the GM’s, is undone, and is not stored for a clear day', () => {
    const game = setSky(night([]), 'dusk', 'rain');
    expect(game.attempt({ type: 'sky', sky: { time: 'day' } }, SCREEN)).toBe('Only the GM can do that.');
    expect(setSky(game, 'day').state.scene).not.toHaveProperty('sky');
    expect(audienceOf(game.run({ type: 'undo' })).view().scene.sky).toEqual({ time: 'dusk', weather: 'rain' });
  });

  test('is kept, with lamps and lights, by the schemas that read a file', () => {
    const game = setSky(night([FAR_EAST], { scenery: [lamp([20, 20], 4)] }), 'night', 'rain');
    const schemas = recordSchemas(game.ruleset);
    for (const { kind, after } of game.run(lights('us', true), SCREEN).state.dump())
      if (['scene', 'feature', 'unit', 'watch'].includes(kind)) expect(schemas[kind].parse(after)).toEqual(after);
  });

  test('an event changes it, and the fog follows', () => {
    const game = writeEvent(night([FAR_EAST]), 'dawn', BUTTON, [
      { kind: 'sky', sky: { time: 'day', weather: 'dust' } },
    ]);
    game.run({ type: 'press', event: 'dawn' });
    expect([game.state.scene.sky, seen(game)]).toEqual([{ time: 'day', weather: 'dust' }, ['far']]);
  });
});
