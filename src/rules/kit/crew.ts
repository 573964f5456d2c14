import { Gone } from '../../engine/contract/play';
import type { CrewSlot, Owned } from '../../engine/store/seat';
import type { Unit } from '../../world/unit';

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

export function crewSlotsOf(unit: Unit<Sheet>): CrewSlot[] {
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

interface Crewed {
  crew: readonly { owner: string | null }[];
}

export const isShared = ({ crew }: Crewed): boolean => crew.some(({ owner }) => owner !== null);

/** Who may play a person: a seat, null for the GM alone, or undefined for whoever plays the unit. */
export const ownerOf = (sheet: Crewed, member: number | undefined): Owned['owner'] =>
  member !== undefined && isShared(sheet) ? (sheet.crew[member]?.owner ?? null) : undefined;

/** The GM may take someone off a sheet while a task that names them waits. That task is then dropped. */
export function personAt<Person>({ crew }: { crew: readonly Person[] }, member: number): Person {
  const person = crew[member];
  if (!person) throw new Gone(`Nobody is at place ${member} of the crew.`);
  return person;
}
