import { describe, expect, test } from 'vitest';
import { crewSlotsAt } from '../../../src/engine/commands/seating';
import { chase } from '../../support/chase';
import { at, fight, person, range } from '../../support/speed-bands';
import { ahead, PLAYER } from '../../support/table';

const OTHER = { ...PLAYER, id: 'other', name: 'Other' };
const [UNDO, REDO] = [{ type: 'undo' }, { type: 'redo' }];
const act = (unit, offer, choice = { kind: 'none' }) => ({ type: 'act', unit, offer, choice });
const crewSlots = (game) => crewSlotsAt(game.ruleset, game.state, new Map());

/** Gives the party's crew slots, in order, to these seats. */
function seat(game, ...holders) {
  if (!game.seats.some(({ id }) => id === OTHER.id)) game.seats.push({ ...OTHER });
  const claims = crewSlots(game).flatMap(({ id }, index) => (holders[index] ? [[id, holders[index].id]] : []));
  game.table.reseat(game.seats, new Map(claims), () => {});
  return game;
}

const riders = () =>
  chase({
    units: [
      { id: 'rider', speed: 1 },
      { id: 'foe', q: 12, r: 2 },
    ],
  });

const crew = [person('Driver', 'operator commander'), person('Gunner', 'gunner')];
const crewed = (options = {}) => range({ shooter: { crew, ...at('slow', 2) }, ...options });
const shot = act('gun', 'attack', { kind: 'target', target: '1.mount0:standard - target' });

describe('claims', () => {
  test('the crew slots are those of the party’s units that are not hidden', () => {
    const game = seat(riders(), PLAYER);
    expect(crewSlots(game)).toEqual([{ id: 'rider', unit: 'rider', member: null }]);
    game.edit('rider', 'hidden', true, 'profile');
    expect([crewSlots(game), game.unit('rider').owners]).toEqual([[], []]);
    expect(game.edit('rider', 'hidden', false, 'profile').unit('rider').owners).toEqual([PLAYER.id]);
  });

  test('undo neither takes a seat away nor gives one back, and a claim keeps what can be redone', () => {
    const game = seat(riders().act('rider', 'mandatory'), PLAYER);
    expect(game.table.undoSteps().undo.label).toMatch(/^rider/);
    expect(game.run(UNDO).unit('rider').owners).toEqual([PLAYER.id]);
    expect(seat(game, OTHER).run(REDO).unit('rider').owners).toEqual([OTHER.id]);
    game.run(act('rider', 'decelerate'), OTHER);
    expect(seat(game).run(UNDO).unit('rider').owners).toEqual([]);
  });

  test('a rider stays their player’s on foot and on mounting, and the parked vehicle is no place', () => {
    const game = seat(riders(), PLAYER);
    for (const offer of ['mandatory', 'decelerate', 'dismount', 'end-turn']) game.run(act('rider', offer), PLAYER);
    expect(game.state.all('unit').map(({ owners }) => owners)).toEqual([[], [PLAYER.id], []]);
    expect(crewSlots(game).map(({ id }) => id)).toEqual(['rider']);
    game.act('foe', 'end-turn').run(act('rider', 'mount'), PLAYER);
    expect(game.unit('rider')).toMatchObject({ art: 'hoverbike', owners: [PLAYER.id] });
  });

  test('someone who gets out takes their place along', () => {
    const game = seat(crewed(), PLAYER, OTHER).run(act('gun', '1 leave'), OTHER);
    const owners = Object.fromEntries(game.state.all('unit').map(({ name, owners }) => [name, owners]));
    expect(owners).toEqual({ gun: [PLAYER.id], 'gun’s Gunner': [OTHER.id], target: [] });
  });

  test('an open question passes to whoever takes its place, and no die is rolled for it', () => {
    const game = seat(crewed(), PLAYER).run(shot);
    const [{ id }, dice] = [game.prompt, game.state.get('dice')];
    const roll = { type: 'answer', prompt: id, answer: { faces: [100] } };
    seat(game, PLAYER, OTHER);
    expect(game.state.get('dice')).toEqual(dice);
    expect([game.attempt(roll, PLAYER), game.attempt(roll, OTHER)]).toEqual([
      'That is not yours to answer.',
      undefined,
    ]);
  });

  test('claims that cannot be saved change nothing', () => {
    const game = seat(riders(), PLAYER);
    const full = () => {
      throw new Error('The disk is full.');
    };
    expect(() => game.table.reseat(game.seats, new Map(), full)).toThrow('full');
    expect(game.act('rider', 'mandatory').unit('rider').owners).toEqual([PLAYER.id]);
  });
});

describe('a player’s undo', () => {
  const steer = (game, cells = 2) => game.moveCommand('gun', 'steer', 'slow', ahead(cells));
  const driving = (options) => seat(crewed(options), PLAYER, PLAYER);
  const fog = (change) => ({ type: 'fog', change });

  test('takes back their own move, and no more than that', () => {
    const game = driving();
    const before = game.snapshot();
    game.run(steer(game), PLAYER);
    expect(game.attempt(UNDO, OTHER)).toMatch(/not yours/);
    expect(game.run(UNDO, PLAYER).snapshot()).toEqual(before);
    expect([game.attempt(UNDO, PLAYER), game.attempt(REDO, PLAYER)]).toEqual([
      'The last step was not yours, so only the GM can undo it.',
      'Only the GM can redo.',
    ]);
  });

  test('is refused once the program has rolled', () => {
    expect(driving().run(shot, PLAYER).attempt(UNDO, PLAYER)).toMatch(/die has been rolled/);
  });

  test('is allowed while a real die is awaited, and refused once it is typed in', () => {
    const game = driving();
    game.seats[1].ownDice = true;
    game.run(shot, PLAYER).run(UNDO, PLAYER).run(shot, PLAYER);
    game.run({ type: 'answer', prompt: game.prompt.id, answer: { faces: [100] } }, PLAYER);
    expect(game.attempt(UNDO, PLAYER)).toMatch(/die has been rolled/);
  });

  test('is refused once another seat has answered', () => {
    const game = driving();
    game.seats[1].ownDice = true;
    expect(game.run(shot, PLAYER).roll(100).attempt(UNDO, PLAYER)).toMatch(/Someone else has answered/);
  });

  test('is refused once a unit has come into view', () => {
    const units = [
      { id: 'gun', sheet: { crew, ...at('slow', 2) } },
      { id: 'foe', r: 89 },
    ];
    const game = seat(fight({ units }), PLAYER, PLAYER);
    game.run(fog({ kind: 'mode', mode: 'sight' })).run(fog({ kind: 'range', range: 10 }));
    game.run(fog({ kind: 'all', reveal: true }));
    expect(game.unit('foe').fogged).toBe(true);
    expect(game.run(steer(game), PLAYER).attempt(UNDO, PLAYER)).toMatch(/has been revealed/);
  });

  test.each([
    [false, 'Something has been revealed, so only the GM can undo it.'],
    [true, undefined],
  ])('under fog, depends on whether the ground was explored before (%s)', (explored, reply) => {
    const game = driving().run(fog({ kind: 'mode', mode: 'sight' }));
    if (explored) game.run(fog({ kind: 'all', reveal: true }));
    expect(game.run(steer(game), PLAYER).attempt(UNDO, PLAYER)).toBe(reply);
  });

  test('is allowed after getting out, which makes a unit but reveals none', () => {
    const game = driving().run(act('gun', '1 leave'), PLAYER).run(UNDO, PLAYER);
    expect(game.unit('gun').sheet.crew).toHaveLength(2);
  });

  test('is a table screen’s only while touch is on', () => {
    const screen = { id: 'screen', role: 'screen', name: 'Table screen', ownDice: false, touch: true };
    const game = driving();
    game.run(steer(game), screen);
    expect(game.attempt(UNDO, { ...screen, touch: false })).toMatch(/not switched on/);
    expect(game.run(UNDO, screen).stance('gun').r).toBe(100);
  });
});
