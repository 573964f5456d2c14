import { TABLE_SEAT } from '../../src/engine/store/seat';
import { projectEvents } from '../../src/engine/visibility/projection';
import { GM } from './table';

export const eventsOf = (game, kind, seat = GM) =>
  projectEvents(
    game.applied.flatMap(({ events }) => events),
    seat,
  ).filter((event) => event.kind === kind);

/** Every harm that the GM has been shown, without its kind and place. */
export const told = (game, seat = GM) => eventsOf(game, 'harm', seat).map(({ kind, at, ...harm }) => harm);

export const toldToPlayers = (game) => told(game, TABLE_SEAT);

export const scarsOn = (game, id) => game.unit(id).wear?.scars ?? [];

export const strike = (game, id, amount, more = {}) =>
  game.run({
    type: 'verb',
    units: [id],
    verb: { kind: 'damage', amount, facing: 'left', ignoresArmour: true, cause: 'a mine', ...more },
  });
