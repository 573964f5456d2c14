import { errorsIn } from '../../src/engine/contract/schema-errors';
import { GRIDS } from '../../src/geometry/grid';
import { segments } from '../../src/rules/segments';
import { templateOf } from '../../src/rules/segments/templates';
import { numbered } from '../../src/world/scenery';
import { merge, TestTable } from './table';

const SCENE = { name: 'Range', grid: 'flat-hex', scale: 'dm', width: 60, height: 80, ground: 'grass', seed: 1 };

/** A point so many hexes north of where the first unit stands. */
export const north = (hexes, east = 0) => GRIDS['flat-hex'].centre({ q: 30 + east, r: 40 - hexes });

export const design = (template, changes = {}) => merge(templateOf(template).sheet, changes);

export const reasonsAgainst = (sheet) => errorsIn(segments.sheetSchema, sheet).map(({ text }) => text);

export const statsOf = (sheet) =>
  Object.fromEntries(segments.derive(sheet, segments.defaultHouse).map(({ label, value }) => [label, value]));

/** A roll of `dice` dice with this many successes and no 6, or with a 6 on the chronicle die. */
export const pool = (dice, successes, chronicle = false) =>
  Array.from({ length: dice }, (_, die) => (chronicle && die === 0 ? 6 : die < successes - Number(chronicle) ? 4 : 1));

/** `us` has the first turn, facing north, and `them` is `hexes` ahead. All dice are typed. */
export function duel(ours, theirs, hexes, { us = {}, them = {}, scenery = [], space = false } = {}) {
  const first = { modifiers: [], turn: { initiative: 9 } };
  const place = (id, template, changes, side, at) => ({
    id,
    name: id === 'us' ? 'Us' : 'Them',
    side,
    colour: 'sky',
    template: { ...templateOf(template), sheet: segments.sheetSchema.parse(design(template, changes)) },
    at: { ...at, heading: 0 },
  });
  const units = [
    place('us', ours, { ...first, ...us }, 'party', north(0)),
    place('them', theirs, { turn: { initiative: 1 }, ...them }, 'foe', north(hexes)),
  ];
  const ruleset = { ...segments, defaultHouse: { ...(segments.defaultHouse as object), space } };
  return new Duel(ruleset, { build: () => ({ scene: SCENE, features: numbered(scenery), units }) }).typeDice();
}

class Duel extends TestTable {
  sheet(id) {
    return this.unit(id).sheet;
  }

  aim(offer, attackMode, id = 'us') {
    return this.offer(id, offer).input.targets.find((target) => target.attackMode === attackMode);
  }

  diceFor(attackMode, id = 'us') {
    return parseInt(
      this.offer(id, 'attack')
        .input.attackModes.find((each) => each.id === attackMode)
        .label.split(', ')[1],
      10,
    );
  }

  use(offer, attackMode, id = 'us') {
    return this.act(id, offer, { kind: 'target', target: this.aim(offer, attackMode, id).id });
  }

  /** Answers the open roll with this many successes. */
  score(successes, chronicle = false) {
    return this.roll(...pool(this.prompt.question.dice.length, successes, chronicle));
  }

  fire(successes, { attackMode = 'group-1 0 plain', chronicle = false } = {}) {
    return this.use('attack', attackMode).score(successes, chronicle);
  }

  nextRound() {
    return this.act('us', 'end-turn').act('them', 'end-turn');
  }

  set(id, path, value) {
    const keys = path.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key));
    return this.run({ type: 'edit', subject: { kind: 'sheet', id }, path: keys, value });
  }

  condition(id) {
    return this.ruleset.card(this.state, this.unit(id)).condition;
  }

  destroyed(id) {
    const { equipment, weapons } = this.sheet(id);
    return [...equipment, ...weapons].filter(({ destroyed }) => destroyed).map(({ name }) => name);
  }
}
