import { expect } from 'vitest';
import { ask } from '../../support/files';
import { DONE } from '../harness';

/** What a GM does with the encounters of a table that `playing` or `gathered` has set up. */
export function campaignOf({ server, table, gm }) {
  const call = (path, body = {}) => ask(server, `/api/table/${path}`, table.key, body);
  return {
    call,
    /** A blank field, in the table's rules and at its scale. It gives the id. */
    async add(name, changes = {}) {
      const { grid, scale, route } = gm.view.scene;
      const blank = { kind: 'blank', width: 60, height: 40, ground: 'grass' };
      const map = route ? { kind: 'road', ...route } : blank;
      const wanted = { table: table.id, name, rules: gm.view.game.ruleset, grid, scale, map, ...changes };
      const reply = await ask(server, '/api/encounters', table.key, wanted);
      expect(reply.refused).toBeUndefined();
      return reply.added;
    },
    /** With no list, the party comes along. */
    async show(encounter, bring?) {
      const { units } = await call('units');
      const party = units.flatMap(({ id, side }) => (side === 'party' ? id : []));
      expect(await gm.send({ type: 'show', encounter, bring: bring ?? party })).toEqual(DONE);
    },
    names: async () => (await call('encounters')).encounters.flatMap(({ name, deleted }) => (deleted ? [] : name)),
    checkpoint: async (name) => (await call('checkpoints/save', { name })).checkpoints[0].id,
    goBack: async (id) => {
      expect(await call('checkpoints/return', { id })).toEqual(DONE);
      await gm.caughtUp();
    },
  };
}
