import { describe, expect, test } from 'vitest';
import { differencesIn } from '../../../src/engine/commands/players/sheet-changes';
import { crewSlotsAt } from '../../../src/engine/commands/seating';
import { shapeOf, valueAt } from '../../../src/engine/contract/schema-errors';
import { viewOf } from '../../../src/engine/visibility/projection';
import { RULESETS } from '../../../src/rules/registry';
import { randomCommand, randomSource } from '../../support/random-play';
import { PLAYER, TestTable } from '../../support/table';

const ANA = { ...PLAYER, id: 'ana', name: 'Ana', editsSheets: true };
const BEN = { ...PLAYER, id: 'ben', name: 'Ben', editsSheets: true };

const pathOf = (text) => text.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key));

/** Ana holds the party's first vehicle, apart from the crew slots that are given to Ben. */
function seated(rules = 'speed-bands', bens = []) {
  const ruleset = RULESETS.find(({ id }) => id === rules);
  const game = new TestTable(ruleset, ruleset.starters[0]).run({ type: 'fight', on: false });
  game.seats.push(ANA, BEN);
  const { id } = game.state.all('unit').find(({ side, sheet }) => side === 'party' && sheet.kind !== 'figure');
  const slots = crewSlotsAt(ruleset, game.state, new Map()).filter(({ unit }) => unit === id);
  game.table.reseat(game.seats, new Map(slots.map((slot, i) => [slot.id, bens.includes(i) ? 'ben' : 'ana'])), () => {});
  const read = (path) => valueAt(game.unit(id).sheet, pathOf(path));
  const edit = (path, value, seat = ANA, unit = id) =>
    game.attempt({ type: 'edit', subject: { kind: 'sheet', id: unit }, path: pathOf(path), value }, seat);
  const notice = () => game.state.all('notice')[0];
  const review = (keep) => game.attempt({ type: 'review', notice: notice().id, latest: notice().latest, keep });
  return { game, id, read, edit, notice, review, ruleset };
}

// biome-ignore format: a table
const FIELDS = [
  // rules, a field of the design, its title, and then damage, speed or stance, and the turn
  ['speed-bands',  'armour.front',        'Armour, Front',       { lost: 1, 'motion.band': 'fast', 'turn.moved': true, 'hardpoints.0.fired': true }],
  ['road-chase',   'vehicle.armour',      'Vehicle, Armour',     { 'vehicle.trauma': 1, 'rider.roadside': true, 'turn.acted': true, rider: null }],
  ['damage-track', 'driver.drive',        'Driver, Drive',       { damage: 1, speed: 1, 'turn.moved': true, 'driver.owner': 'ben' }],
  ['zones',        'armour.side',         'Armour, Side and rear', { 'crew.0.taken': 1, 'harm.nextHit': 'side', 'crew.0.acted': true, 'crew.0.place': 'x' }],
  ['segments',     'weapons.0.damage',    'Damage',              { 'damage.s1': 1, 'state.prone': true, 'crew.0.turn.spent': 1, 'crew.0.owner': 'ben' }],
];

describe.each(FIELDS)('a player’s own sheet under %s', (rules, path, title, locked) => {
  test('a change is logged with both values, and one undo takes it and its notice back', () => {
    const { game, read, edit, notice } = seated(rules);
    const [before, old] = [game.snapshot(), read(path)];
    expect(edit(path, old + 1)).toBeUndefined();
    expect(read(path)).toBe(old + 1);
    expect(game.log().at(-1)).toMatch(new RegExp(`^Ana changes .*${title} from ${old} to ${old + 1}$`));
    expect(notice().changes.map(({ words }) => [words.before, words.after])).toEqual([[`${old}`, `${old + 1}`]]);
    expect(game.run({ type: 'undo' }).snapshot()).toEqual(before);
  });

  test('what play records, and the GM’s rulings, are refused', () => {
    const { game, edit, ruleset } = seated(rules);
    const shape = shapeOf(ruleset.sheetSchema);
    const modifiers = (shape.oneOf?.[0] ?? shape).properties.modifiers.items.examples;
    const before = game.snapshot();
    for (const [field, value] of Object.entries({ ...locked, modifiers }))
      expect(edit(field, value), field).toMatch(/only the GM/i);
    expect(game.snapshot()).toEqual(before);
  });

  test('the card gives every seat the party’s weapons and people, and none of a foe’s', () => {
    const { game, id, ruleset } = seated(rules);
    const view = viewOf({ seat: BEN, ruleset, state: game.state });
    const { weapons, people } = ruleset.card(view, view.get('unit', id)).loadout;
    const all = [...weapons, ...people.flatMap((person) => person.weapons)];
    expect([all.length > 0, people[0].skills.length > 0]).toEqual([true, true]);
    expect(JSON.stringify([all, people])).not.toMatch(/undefined|NaN|false/);
    const foe = game.state.all('unit').find(({ side }) => side === 'foe');
    expect(ruleset.card(game.state, foe).loadout).toBeUndefined();
  });
});

test.each(RULESETS)('of all that play writes on a sheet, a player may change only ammunition: $title', (ruleset) => {
  const open = new Set();
  const [game, random] = [new TestTable(ruleset, ruleset.starters[0]), randomSource(1)];
  for (let count = 0; count < 50; count++) {
    const command = randomCommand(random, game);
    if (!command || !['act', 'answer'].includes(command.type)) continue;
    for (const { kind, before, after } of game.run(command).applied.at(-1).changes) {
      // People who get in or out take another's place in the list.
      if (kind !== 'unit' || !before || !after || before.sheet.crew?.length !== after.sheet.crew?.length) continue;
      for (const { gmOnly, path } of differencesIn(shapeOf(ruleset.sheetSchema), before.sheet, after.sheet))
        if (!gmOnly && !['loaded', 'oil', 'mines', 'smoke'].includes(path.at(-1))) open.add(path.join('.'));
    }
  }
  expect([...open]).toEqual([]);
});

test('a weapon’s row has its dice, its range, its arc and what is loaded', () => {
  const { game, id, read, edit, ruleset } = seated();
  const weapon = { ...read('hardpoints.0.weapon'), dice: 3, bonus: 5, range: 250, clip: 6, loaded: 4 };
  edit('hardpoints.0', { ...read('hardpoints.0'), mounting: 'hull', facing: 'left', weapon });
  expect(ruleset.card(game.state, game.unit(id)).loadout.weapons[0]).toMatchObject({
    damage: '3d10+5',
    range: '250 m',
    arc: `${game.state.game.house.arcs.hull}° left`,
    ammunition: { value: 4, of: 6 },
  });
});

test('only a holder may edit, only while allowed, only the sheet, and not during a question', () => {
  const { game, id, edit } = seated();
  const foe = game.state.all('unit').find(({ side }) => side === 'foe');
  expect(edit('size', 3, { ...ANA, editsSheets: false })).toMatch(/Only the GM/);
  expect(edit('size', 3, BEN)).toMatch(/that you hold/);
  expect(edit('size', 3, ANA, foe.id)).toBe(edit('size', 3, ANA, 'nothing'));
  const profile = { type: 'edit', subject: { kind: 'profile', id }, path: ['side'], value: 'foe' };
  expect(game.attempt(profile, ANA)).toMatch(/Only the GM/);
  game.typeDice().run({ type: 'fight', on: true });
  expect(edit('armour.front', 1)).toMatch(/waiting for an answer/);
});

test('in a shared crew each changes their own person, and nobody adds, removes or swaps people', () => {
  const { read, edit } = seated('speed-bands', [1]);
  const crew = read('crew');
  expect(edit('crew.1.wounds', 40)).toBe(`${crew[1].name} is not yours to change.`);
  expect(edit('crew.1.weapons', [read('hardpoints.0.weapon')])).toMatch(/not yours/);
  expect(edit('crew', crew.toSpliced(1, 1))).toMatch(/only the GM can remove a person/);
  expect(edit('crew', [...crew, crew[0]])).toMatch(/only the GM can add a person/);
  expect(edit('crew', crew.toReversed())).toBeDefined();
  expect([edit('crew.0.wounds', 40), edit('crew.1.wounds', 41, BEN)]).toEqual([undefined, undefined]);
});

test('a jammed gun cannot be swapped for a fresh one', () => {
  const { game, id, read, edit } = seated();
  const last = read('hardpoints').length - 1;
  game.run({ type: 'edit', subject: { kind: 'sheet', id }, path: ['hardpoints', last, 'state'], value: 'jammed' });
  expect(edit('hardpoints', read('hardpoints').slice(0, -1))).toMatch(/used or damaged/);
});

test('an edit never moves a unit, and in a fight never resizes it', () => {
  const { game, id, edit } = seated();
  const { pose } = game.unit(id);
  expect(edit('length', 7)).toBeUndefined();
  game.run({
    type: 'add',
    template: game.ruleset.templates[0].id,
    side: 'neutral',
    at: { x: pose.x, y: pose.y, heading: 0 },
  });
  expect([edit('length', 30), edit('width', 30)].join()).toMatch(/no longer fit/);
  expect(game.unit(id).pose).toEqual(pose);
  game.run({ type: 'fight', on: true });
  while (game.prompt) game.choose(game.prompt.question.options[0].id);
  expect(edit('length', 6)).toMatch(/size, which in a fight/);
});

test('the notice holds the net change, and goes when the field is put back', () => {
  const { read, edit, notice } = seated();
  const old = read('armour.rear');
  for (const value of [90, 91]) edit('armour.rear', value);
  expect(notice().changes.map(({ words }) => words)).toEqual([
    { field: 'Armour, Rear', before: `${old}`, after: '91' },
  ]);
  edit('armour.rear', old);
  expect(notice()).toBeUndefined();
});

test('taking changes back restores fields and lists, and leaves the damage and the GM’s edits that came since', () => {
  const { game, id, read, edit, notice, review } = seated();
  const original = game.unit(id).sheet;
  edit('armour.rear', 90);
  edit('armour.left', 90);
  edit('hardpoints', read('hardpoints').slice(0, -1));
  edit('equipment', [...read('equipment'), { name: 'Plough', changes: 'front armour', amount: 4, fits: 'any' }]);
  expect(game.log().at(-1)).toMatch(/Special equipment gains Plough \(Changes Front armour, By 4, Fits Any type\)/);
  edit(`equipment.${original.equipment.length}.amount`, 9);
  game.edit(id, 'lost', 5).edit(id, 'armour.left', 7).reload();
  expect([review(false), notice()]).toEqual([undefined, undefined]);
  expect(game.unit(id).sheet).toEqual({ ...original, lost: 5, armour: { ...original.armour, left: 7 } });
  expect(game.log().at(-1)).toMatch(/apart from what has changed again since: Armour, Left$/);
});

test('a change is taken back from the right person after another has left the list', () => {
  const { game, id, read, edit, review } = seated();
  const old = read('crew.1.wounds');
  edit('crew.1.wounds', 77);
  game.edit(id, 'crew', read('crew').slice(1));
  expect([review(false), read('crew.0.wounds')]).toEqual([undefined, old]);
});

test('the GM does not keep, unseen, a change that crossed their answer', () => {
  const { game, edit, notice } = seated();
  edit('armour.rear', 90);
  const { id, latest } = notice();
  edit('armour.front', 200);
  expect(game.attempt({ type: 'review', notice: id, latest, keep: true })).toMatch(/just changed more/);
  expect(game.attempt({ type: 'review', notice: id, latest: notice().latest, keep: true }, ANA)).toMatch(/Only the GM/);
});
