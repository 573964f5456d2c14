import type { TableLink } from '../../client/connection/session';
import type { Company } from '../../protocol/room';
import type { Unit } from '../../world/unit';

/** The places that players can hold, unit by unit. */
export function placesByUnit({ view, company }: TableLink): { unit: Unit; places: Company['places'] }[] {
  return view
    .all('unit')
    .map((unit) => ({ unit, places: company.places.filter((place) => place.unit === unit.id) }))
    .filter(({ places }) => places.length > 0);
}
