import { describe, expect, test } from 'vitest';
import { crewOf, fight, person, set, sheetOf } from '../../support/speed-bands';
import { PLAYER } from '../../support/table';

const parked = (template, sheet = {}, ...others) =>
  fight({ units: [{ id: 'it', template, sheet }, ...others] }).run({ type: 'fight', on: false });
const memberOf = (game, name) => sheetOf(game, 'it').crew.findIndex((each) => each.name === name);
const figureOf = (game, name) => game.state.all('unit').find((unit) => unit.name === `it’s ${name}`).id;
const getOut = (game, ...names) => names.reduce((_, name) => game.act('it', `${memberOf(game, name)} leave`), game);
const getIn = (game, ...names) => names.reduce((_, name) => game.act(figureOf(game, name), '0 board-it'), game);
const postsOf = (game) =>
  Object.fromEntries(crewOf(game, 'it', ({ name, posts, strappedIn }) => [name, { ...posts, strappedIn }]));
const offered = (game, name) =>
  game.ruleset
    .offers(game.state, game.unit('it'))
    .flatMap(({ id }) => id.match(`^${memberOf(game, name)} take-(.*)`)?.[1] ?? []);

/** Who fires each hardpoint. */
function gunsOf(game) {
  const { attackModes } = game.run({ type: 'fight', on: true }).offer('it', 'attack').input;
  game.run({ type: 'fight', on: false });
  return attackModes.flatMap(({ id, group }) => (/mount\d:standard$/.test(id) ? group.match(/\((.*)\)/)[1] : []));
}

describe('getting out and in again', () => {
  test.each([
    ['tank', ['Commander'], ['Commander']],
    ['tank', ['Commander', 'Driver', 'Gunner'], ['Gunner', 'Driver', 'Commander']],
    ['tank', ['Commander', 'Driver'], ['Commander', 'Driver']],
    ['rig', ['Driver', 'Mate'], ['Mate', 'Driver']],
    ['walker', ['Pilot'], ['Pilot']],
  ])('of a %s by %j, who return as %j, leaves names, posts and straps as they were', (template, out, back) => {
    const game = parked(template, { length: 6 });
    const before = postsOf(game);
    expect(postsOf(getIn(getOut(game, ...out), ...back))).toEqual(before);
  });

  test('leaves each sponson gunner their own gun, also while the other is out or Down', () => {
    const game = getOut(parked('bus'), 'Left gunner');
    expect(offered(game, 'Rifleman')).toEqual(['gunner0', 'loader']);
    expect(gunsOf(getIn(game, 'Left gunner'))).toEqual(['Left gunner', 'Right gunner']);
    const down = set(parked('bus'), 'it', 'crew.1.lost', 12).act('it', '3 take-gunner0');
    expect(gunsOf(down)).toEqual(['Rifleman', 'Right gunner']);
  });

  test('does not unseat whoever has taken the post since', () => {
    const game = getIn(getOut(parked('tank'), 'Driver').act('it', '0 take-operator'), 'Driver');
    expect(crewOf(game, 'it', ({ name, posts }) => posts.operator && name).filter(Boolean)).toEqual(['Gunner']);
    expect(offered(game, 'Driver')).toEqual(['gunner0', 'gunner1']);
  });
});

test('every empty post is offered, and so is a command that someone only stands in for', () => {
  const game = parked('tank', { assistants: 1, crew: [person('First'), person('Second')] });
  expect(offered(game, 'Second')).toEqual(['commander', 'operator', 'assistant', 'gunner0', 'gunner1', 'loader']);
  game.act('it', '1 take-commander').act('it', '1 take-loader');
  expect(postsOf(game)).toMatchObject({ First: { commander: false }, Second: { commander: true, loader: true } });
  expect(offered(game, 'First')).toEqual(['operator', 'assistant', 'gunner0', 'gunner1']);
});

describe('a talent', () => {
  const KEEN = { label: 'Keen', amount: 10, roll: 'any test', once: false };
  function needs(game, id, who) {
    const values = { test: 'perception', who, modifier: 0, label: '', secret: false };
    return game.act(id, 'call-test', { kind: 'form', values }).lastSum().total.value;
  }

  test('is its owner’s alone, aboard and on foot', () => {
    const game = parked('tank', { crew: { 1: { talents: [KEEN] } } });
    expect([needs(game, 'it', '0'), needs(game, 'it', '1')]).toEqual([35, 45]);
    expect(needs(getOut(game, 'Gunner'), figureOf(game, 'Gunner'), 'unit')).toBe(45);
    expect([needs(getIn(game, 'Gunner'), 'it', '1'), needs(game, 'it', '2')]).toEqual([35, 45]);
  });

  test('is made of a figure’s own modifiers when it boards', () => {
    const game = parked('tank', {}, { id: 'man', template: 'rifleman', r: 101, side: 'party' });
    game.act('man', 'add-modifier', { kind: 'form', values: KEEN }).act('man', '0 board-it');
    expect([needs(game, 'it', '0'), needs(game, 'it', '3')]).toEqual([35, 45]);
  });

  test('for one roll is spent only by its owner', () => {
    const game = parked('tank', { crew: { 1: { talents: [{ ...KEEN, once: true }] } } });
    expect(['0', '1', '1'].map((who) => needs(game, 'it', who))).toEqual([35, 45, 35]);
  });

  test('adds to a vehicle’s +10, which reaches each of the crew, though a fixed rating does not', () => {
    const rated = (perception) => parked('tank', { characteristics: { perception }, crew: { 1: { talents: [KEEN] } } });
    expect(['+10', '−20', '60', '0'].map((rating) => needs(rated(rating), 'it', '1'))).toEqual([55, 25, 45, 45]);
  });
});

describe('outside a fight', () => {
  const TROUBLE = {
    harm: { burning: 2, leak: true },
    hardpoints: { 0: { weapon: { loaded: 0, reload: 6 } } },
    crew: { 1: { state: { onFire: true } } },
  };

  test('reloading, putting out fires and sealing a leak take no time and no roll', () => {
    const game = parked('tank', TROUBLE).typeDice();
    for (const deed of ['1 reload-mount0', '1 douse', '1 douse', '1 seal']) game.act('it', deed);
    expect(sheetOf(game, 'it')).toMatchObject({
      harm: { burning: 0, leak: false },
      hardpoints: [{ weapon: { loaded: 1 } }, {}],
      crew: [{}, { state: { onFire: false } }, {}],
    });
  });

  test('no offer names a cost in actions', () => {
    const game = parked('tank', TROUBLE, { id: 'man', template: 'tank-hunter', r: 101, side: 'party' });
    const offers = ['it', 'man'].flatMap((id) => game.ruleset.offers(game.state, game.unit(id)));
    expect(offers.filter(({ note }) => /half|action/i.test(note))).toEqual([]);
  });
});

test('only the End turn that makes a vehicle coast says so', () => {
  const crew = { 0: { owner: PLAYER.id }, 1: { owner: 'gunner' }, 2: { owner: 'gunner' } };
  const game = fight({ units: [{ id: 'it', sheet: { crew, motion: { band: 'cruising', distance: 10 } } }] });
  const notes = () => [PLAYER.id, 'gunner'].map((owner) => game.offer('it', `end-turn ${owner}`).note);
  expect(notes()).toEqual(['Coasts 10 dm', '']);
  set(game, 'it', 'crew.0.state.stunned', 2);
  expect(notes()[1]).toBe('Coasts 10 dm');
});

describe('the summary', () => {
  const twoDown = { crew: { 0: { lost: 12 }, 1: { lost: 12 } } };

  test('counts the crew who are Down', () => {
    expect([twoDown, { ...twoDown, lost: 3 }].map((sheet) => parked('tank', sheet).log().at(-2))).toEqual([
      'it: 2 crew Down',
      'it: Lightly damaged, 2 crew Down',
    ]);
  });

  test('tells players only how a foe looks from outside', () => {
    const game = parked('tank', {}, { id: 'foe', q: 90, sheet: twoDown });
    const { verdict, gmVerdict } = game.state.all('log').findLast(({ says }) => says[0].name === 'foe');
    expect([verdict.text, gmVerdict.text]).toEqual(['Looks undamaged', '2 crew Down']);
  });
});
