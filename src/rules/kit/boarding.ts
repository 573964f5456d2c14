import type { Play } from '../../engine/contract/play';
import { putAshore } from '../../engine/space/resting';
import type { Reader } from '../../engine/store/state';
import type { Unit } from '../../world/unit';
import { type Conditioned, withBoarderConditions, withOwnConditions } from './conditions/held';
import { isShared, personAt } from './crew';

// People who get into and out of vehicles, for rules whose sheets list a crew.

interface Person {
  name: string;
  owner: string | null;
  place?: string | null;
}

/** A person's crew slot identifies them even if they are renamed. Someone who was never seated has only a name. */
const keyOf = ({ place, name }: Person): string => place ?? name;

/** The first of `stem 1`, `stem 2` and so on that no unit has. */
export function freeId(view: Reader, stem: string): string {
  let count = 1;
  while (view.get('unit', `${stem} ${count}`)) count++;
  return `${stem} ${count}`;
}

/** The vehicle, with a note of the figure's picture, colour and notes under `key`. */
export function withBoarder<Sheet>(vehicle: Unit<Sheet>, figure: Unit, key: string): Unit<Sheet> {
  const { name, side, colour, art, notes, formerId: id = figure.id } = figure;
  const others = (vehicle.boarders ?? []).filter((each) => each.key !== key);
  return { ...vehicle, boarders: [...others, { key, id, name, side, colour, art, notes }] };
}

export const boarderOf = ({ boarders }: Unit, key: string): NonNullable<Unit['boarders']>[number] | undefined =>
  boarders?.find((each) => each.key === key);

/** Takes a figure off the map. The rules add them to the crew, with the figure's name and their own crew slot. */
export function takeAboard(play: Play, figure: Unit<{ crew: Person[] } & Conditioned>, vehicleId: string): void {
  const key = keyOf({ ...personAt(figure.sheet, 0), name: figure.name });
  play.put('unit', null, figure.id);
  const vehicle = withBoarder(play.unit(vehicleId), figure, key);
  const sheet = withBoarderConditions(vehicle.sheet as Conditioned, figure.sheet, key);
  play.put('unit', { ...vehicle, sheet }, vehicleId);
}

/** One of a vehicle's people as a unit of their own, on the ground where the vehicle is. They stay their player's. */
export function figureOutOf<Sheet>(
  view: Reader,
  vehicle: Unit<{ crew: Person[] } & Conditioned>,
  person: Person,
  sheet: Sheet,
  footprint: Unit['footprint'],
): Unit<Sheet> {
  const { name, owner } = person;
  const owners = isShared(vehicle.sheet) ? [owner ?? []].flat() : vehicle.owners;
  const pose = { ...vehicle.pose, altitude: 0 };
  const { boarders: _, hovers: __, floats: ___, wear: ____, ...inherited } = vehicle;
  const own = boarderOf(vehicle, keyOf(person));
  return {
    ...inherited,
    id: freeId(view, `${vehicle.id} out`),
    ...(own?.id !== undefined && { formerId: own.id }),
    name,
    // A colour tells friend from foe, so it does not outlast a change of sides.
    colour: own?.side === vehicle.side ? own.colour : vehicle.colour,
    art: own?.art ?? 'figure',
    notes: own?.notes ?? '',
    owners,
    pose,
    footprint,
    sheet: withOwnConditions(sheet, vehicle.sheet, person),
  };
}

/** With no room anywhere near, they are off the map until the GM finds some. Nobody gets a second turn by getting out. */
export function standOutside(play: Play, figure: Unit, hasHadTurn: boolean): void {
  for (const vehicle of play.all('unit')) {
    const aboard = figure.formerId && vehicle.boarders?.find(({ id }) => id === figure.formerId);
    if (!aboard) continue;
    // The vehicle no longer stands for them.
    const { id: _, ...looks } = aboard;
    play.put(
      'unit',
      { ...vehicle, boarders: vehicle.boarders?.map((each) => (each === aboard ? looks : each)) },
      vehicle.id,
    );
  }
  if (!putAshore(play, figure)) play.put('unit', { ...figure, present: false }, figure.id);
  if (play.fight.on && hasHadTurn) play.put('fight', { ...play.fight, done: [...play.fight.done, figure.id] });
}

/** Changes a vehicle to be whoever's the figure was. The autopilot's order for its old side must not outlive that. */
export function capture(vehicle: Unit, { side, colour, owners, order }: Unit): void {
  delete vehicle.order;
  Object.assign(vehicle, { side, colour, owners }, order && { order });
}
