import { belongsToPlayers, isDefaultSide, playsFor, sharesPlayersSight } from '../../world/sides';
import type { Side, Unit } from '../../world/unit';

/** Someone at the table. Seats are not game records: undo never touches them. */
export interface Seat {
  id: string;
  role: 'gm' | 'player' | 'screen' | 'autopilot';
  name: string;
  /** This seat types in real dice, in place of the program's. */
  ownDice: boolean;
  /** For a table screen: the GM lets the party be played on it. */
  touch?: boolean;
  /** For a player: the GM lets them change their own sheets, and bring vehicles. */
  editsSheets?: boolean;
  /** For the autopilot: the side that it plays, and knows as much as. */
  side?: Side;
}

/** It holds no unit, so it knows only what the whole table does. */
export const TABLE_SEAT: Seat = { id: 'table', role: 'screen', name: 'Table screen', ownDice: false };

export const autopilotFor = (side: Side): Seat => ({
  id: 'autopilot',
  role: 'autopilot',
  name: 'Autopilot',
  ownDice: false,
  side,
});

/** The fog, and the openness of the party's numbers, are the players' affair. */
export const isOutsider = ({ side }: Seat): boolean => side !== undefined && !sharesPlayersSight({ side });

/** Something that a player can hold: a whole unit, or one of its crew. Its id lasts when a person changes vehicle. */
export interface CrewSlot {
  id: string;
  unit: string;
  /** Null for a whole unit. */
  member: string | null;
}

export const mayPlay = (seat: Seat, unit: Unit): boolean =>
  seat.role === 'gm' ||
  playsFor(seat.side, unit) ||
  unit.owners.includes(seat.id) ||
  (seat.touch === true && belongsToPlayers(unit) && !unit.hidden);

/** Where a unit is shared out, something may be one seat's alone, or with null, the GM's. */
export interface Owned {
  owner?: string | null;
}

/** For a seat that may play the unit: whether this part of it is theirs. */
export const owns = (seat: Seat, { owner }: Owned): boolean =>
  seat.role !== 'player' || owner === undefined || owner === seat.id;

export function mayAnswer(seat: Seat, unit: Unit | undefined, question: Owned): boolean {
  if (seat.role === 'gm' || seat.role === 'autopilot') return true;
  return unit !== undefined && mayPlay(seat, unit) && owns(seat, question);
}

export const NOT_YOURS = 'Another player’s';

export const maySee = (seat: Seat, unit: Unit): boolean =>
  !(unit.hidden || (unit.fogged && !isOutsider(seat))) || mayPlay(seat, unit);

/** A further side is a secret for as long as all of its units are. */
export const knowsSide = (seat: Seat, units: readonly Unit[], side: Side): boolean =>
  isDefaultSide(side) || units.some((unit) => unit.side === side && maySee(seat, unit));

/** The party's numbers are open to the whole table. */
export const isOpen = (unit: Unit): boolean => sharesPlayersSight(unit) && !unit.hidden;

/** So are those of any other unit in sight, once the GM has revealed them. */
export const showsNumbers = (unit: Unit): boolean => isOpen(unit) || (unit.revealed && !unit.hidden && !unit.fogged);

export const mayKnow = (seat: Seat, unit: Unit): boolean =>
  (showsNumbers(unit) && !isOutsider(seat)) || mayPlay(seat, unit);

/** The seat that rolls for a unit: its first owner, or else the GM. */
export function rollerFor(seats: readonly Seat[], unit: Unit | undefined, { owner }: Owned): Seat | undefined {
  return (
    seats.find(({ id }) => unit?.owners.includes(id) && (owner === undefined || owner === id)) ??
    seats.find(({ role }) => role === 'gm')
  );
}
