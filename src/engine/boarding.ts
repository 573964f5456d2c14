import type { Unit } from '../world/unit';
import { putAtRest } from './arrange';
import { isShared } from './places';
import type { Play } from './play';
import type { Reader } from './state';

// People who get into and out of vehicles, for rules whose sheets list a crew.

interface Person {
  name: string;
  owner: string | null;
}

/** The first of `stem 1`, `stem 2` and so on that no unit has. */
export function freeId(view: Reader, stem: string): string {
  let count = 1;
  while (view.get('unit', `${stem} ${count}`)) count++;
  return `${stem} ${count}`;
}

/** One of a vehicle's people as a unit of their own, on the ground where the vehicle is. They stay their player's. */
export function figureOutOf<Sheet>(
  view: Reader,
  vehicle: Unit<{ crew: Person[] }>,
  { name, owner }: Person,
  sheet: Sheet,
  footprint: Unit['footprint'],
): Unit<Sheet> {
  const owners = isShared(vehicle.sheet) ? [owner ?? []].flat() : vehicle.owners;
  const pose = { ...vehicle.pose, altitude: 0 };
  return {
    ...vehicle,
    id: freeId(view, `${vehicle.id} out`),
    name,
    art: 'figure',
    notes: '',
    owners,
    pose,
    footprint,
    sheet,
  };
}

/** With no room anywhere near, they are off the map until the GM finds some. Nobody gets a second turn by getting out. */
export function standOutside(play: Play, figure: Unit, hasHadTurn: boolean): void {
  if (!putAtRest(play, figure)) play.put('unit', { ...figure, present: false }, figure.id);
  if (play.fight.on && hasHadTurn) play.put('fight', { ...play.fight, done: [...play.fight.done, figure.id] });
}

/** Changes a vehicle to be whoever's the figure was. The autopilot's order for its old side must not outlive that. */
export function capture(vehicle: Unit, { side, colour, owners, order }: Unit): void {
  delete vehicle.order;
  Object.assign(vehicle, { side, colour, owners }, order && { order });
}
