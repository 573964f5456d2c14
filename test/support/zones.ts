import { zones } from '../../src/rules/zones';
import { templateOf } from '../../src/rules/zones/templates';
import { merge, TestTable } from './table';

export const zone = (id, [left, top, across, down], more = {}) => ({
  kind: 'zone',
  id,
  name: id,
  foot: true,
  vehicles: 'monstrous',
  flyers: true,
  cover: 'none',
  linked: [],
  cut: [],
  outline: [
    { x: left, y: top },
    { x: left + across, y: top },
    { x: left + across, y: top + down },
    { x: left, y: top + down },
  ],
  ...more,
});

/** Six zones in a row, A to F, each 20 m square. `changes` is by name. */
export const street = (changes = {}) => [...'ABCDEF'].map((id, i) => zone(id, [20 * i, 0, 20, 20], changes[id]));

/** Everyone aboard has these skills, 12 Wounds and no armour. `sheet` changes the rest, and its `crew` each person. */
export function unit(id, template, x, { y = 10.5, heading = 90, side = 'party', crew = [], ...sheet } = {}) {
  const made = structuredClone(templateOf(template));
  const plain = {
    skills: { pilot: 45, ranged: 50, melee: 40, dodge: 30 },
    armour: { head: 0, arms: 0, body: 0, legs: 0 },
  };
  made.sheet.crew = made.sheet.crew.map((person, i) => merge({ ...person, ...plain, wounds: 12 }, crew[i] ?? {}));
  if (made.sheet.kind === 'vehicle') made.sheet.handling = 0;
  merge(made.sheet, sheet);
  return { id, name: id, template: made, side, colour: 'sky', at: { x, y, heading } };
}

export const foe = (id, template, x, more = {}) => unit(id, template, x, { side: 'foe', heading: 270, ...more });

export const gun = (damage, more = {}) => ({
  name: 'Gun',
  range: 'long',
  damage,
  penetration: 0,
  spread: false,
  ...more,
});

export const shooter = (x, weapon, more = {}) =>
  unit('shooter', 'warden', x, { crew: [{ weapons: [weapon] }], ...more });

/** A fight with typed dice, in which the units act in the order given. */
export class ZoneTable extends TestTable {
  constructor(units, features = street(), grid = 'square') {
    for (const [i, { template }] of units.entries())
      template.sheet.turn = { ...template.sheet.turn, initiative: 50 - i };
    const scene = { name: 'Street', grid, scale: 'm', width: 120, height: 20, ground: 'scrub', seed: 1 };
    super(zones, { build: () => ({ scene, features, units }) });
    this.typeDice();
  }

  sheet(id) {
    return this.unit(id).sheet;
  }

  goCommand(unit, x, y = 10.5, heading = 90) {
    return { type: 'act', unit, offer: 'move', choice: { kind: 'destination', at: { x, y, heading } } };
  }

  go(...where) {
    return this.run(this.goCommand(...where));
  }

  attack(unit, target, arm = '0.0') {
    return this.act(unit, 'attack', { kind: 'target', target: `${arm} ${target}` });
  }

  ram(unit, target) {
    return this.act(unit, 'ram', { kind: 'target', target });
  }

  target(unit, offer, id) {
    return this.offer(unit, offer).input.targets.find((each) => each.unit === id);
  }

  fell(id, member) {
    return this.run({ type: 'edit', subject: { kind: 'sheet', id }, path: ['crew', member, 'taken'], value: 12 });
  }

  end() {
    return this.act(this.state.fight.active, 'end-turn');
  }

  get asked() {
    return this.prompt?.question.title;
  }
}
