import type { Unit } from '../world/unit';
import type { Place } from './seat';

/** A sheet that lists its people, so that they can be shared among players. */
interface Sheet {
  kind: 'figure' | 'vehicle';
  crew: { name: string; place: string | null; owner: string | null }[];
}

/** A person keeps the place that they had when first seated. Someone added later must not get one that has moved on. */
function placeIds({ id, sheet: { crew } }: Unit<Sheet>): string[] {
  const taken = new Set(crew.flatMap(({ place }) => place ?? []));
  const later = taken.size > 0 ? '+' : '';
  return crew.map(({ place }, member) => {
    let fresh = `${id}/${member}${later}`;
    while (taken.has(fresh)) fresh += '+';
    return place ?? fresh;
  });
}

export function placesOf(unit: Unit<Sheet>): Place[] {
  const { kind, crew } = unit.sheet;
  return placeIds(unit).map((id, member) => ({
    id,
    unit: unit.id,
    member: kind === 'figure' ? null : (crew[member]?.name ?? null),
  }));
}

/** A crew that is all one player's, or all the GM's, is not shared out. */
export function seated(unit: Unit<Sheet>, holderOf: (place: string) => string | null): Sheet {
  const places = placeIds(unit);
  const shared = new Set(places.map(holderOf)).size > 1;
  const crew = unit.sheet.crew.map((person, member) => {
    const place = places[member] as string;
    return { ...person, place, owner: shared ? holderOf(place) : null };
  });
  return { ...unit.sheet, crew };
}
