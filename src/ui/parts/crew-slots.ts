import type { TableLink } from '../../client/connection/session';
import type { RoomStatus } from '../../protocol/room';
import type { Unit } from '../../world/unit';

/** The places that players can hold, unit by unit. */
export function crewSlotsByUnit({ view, roomStatus }: TableLink): { unit: Unit; places: RoomStatus['places'] }[] {
  return view
    .all('unit')
    .map((unit) => ({ unit, places: roomStatus.places.filter((place) => place.unit === unit.id) }))
    .filter(({ places }) => places.length > 0);
}
