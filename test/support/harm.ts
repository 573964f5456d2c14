import { TABLE_SEAT } from '../../src/engine/store/seat';
import { projectEvents } from '../../src/engine/visibility/projection';
import { GM } from './table';

export const eventsOf = (game, kind, seat = GM) =>
  projectEvents(
    game.applied.flatMap(({ events }) => events),
    seat,
  ).filter((event) => event.kind === kind);

const harmsTo = (game, seat) => eventsOf(game, 'harm', seat).map(({ kind, at, ...harm }) => harm);

/** Every harm that the GM has been shown, without its kind, its place and the players' version that comes with it. */
export const told = (game) => harmsTo(game, GM).map(({ glimpses, ...harm }) => harm);

export const toldToPlayers = (game) => harmsTo(game, TABLE_SEAT);

export const scarsOn = (game, id) => game.unit(id).wear?.scars ?? [];

export const strike = (game, id, amount, more = {}) =>
  game.run({
    type: 'verb',
    units: [id],
    verb: { kind: 'damage', amount, facing: 'left', ignoresArmour: true, cause: 'a mine', ...more },
  });
