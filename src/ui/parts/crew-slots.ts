import type { TableLink } from '../../client/connection/session';
import type { RoomStatus } from '../../protocol/room';
import type { Unit } from '../../world/unit';

/** The crew slots that players can hold, unit by unit. */
export function crewSlotsByUnit({ view, roomStatus }: TableLink): { unit: Unit; crewSlots: RoomStatus['crewSlots'] }[] {
  return view
    .all('unit')
    .map((unit) => ({ unit, crewSlots: roomStatus.crewSlots.filter((slot) => slot.unit === unit.id) }))
    .filter(({ crewSlots }) => crewSlots.length > 0);
}
