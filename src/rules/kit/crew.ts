import { Gone } from '../../engine/contract/play';
import type { CrewSlot, Owned } from '../../engine/store/seat';
import type { Unit } from '../../world/unit';

/** A sheet that lists its people, so that they can be shared among players. */
interface Sheet {
  kind: 'figure' | 'vehicle';
  crew: { name: string; place?: string | null; owner: string | null }[];
}

/**
 * The id of each person's crew slot, by which a player claims them. It is stored in `place`, so that it stays the same when
 * people move between units. Someone with none yet gets the unit's id and their index. Once others have slots, a "+" is
 * added, since the plain id may belong to a person who has got out.
 */
function slotIds({ id, sheet: { crew } }: Unit<Sheet>): string[] {
  const taken = new Set(crew.flatMap(({ place }) => place ?? []));
  const suffix = taken.size > 0 ? '+' : '';
  return crew.map(({ place: slot }, member) => {
    let fresh = `${id}/${member}${suffix}`;
    while (taken.has(fresh)) fresh += '+';
    return slot ?? fresh;
  });
}

export function crewSlotsOf(unit: Unit<Sheet>): CrewSlot[] {
  const { kind, crew } = unit.sheet;
  return slotIds(unit).map((id, member) => ({
    id,
    unit: unit.id,
    member: kind === 'figure' ? null : (crew[member]?.name ?? null),
  }));
}

/** The sheet, with each person's slot and owner. A crew that is all one player's, or all the GM's, is not shared out. */
export function seated<Own extends Sheet>(unit: Unit<Own>, holderOf: (slot: string) => string | null): Own {
  const slots = slotIds(unit);
  const shared = new Set(slots.map(holderOf)).size > 1;
  const crew = unit.sheet.crew.map((person, member) => {
    const slot = slots[member] as string;
    return { ...person, place: slot, owner: shared ? holderOf(slot) : null };
  });
  return { ...unit.sheet, crew };
}

export interface Crewed {
  crew: readonly { owner: string | null }[];
}

export const isShared = ({ crew }: Crewed): boolean => crew.some(({ owner }) => owner !== null);

/** Who may play a person: a seat, null for the GM alone, or undefined for whoever plays the unit. */
export const ownerOf = (sheet: Crewed, member: number | undefined): Owned['owner'] =>
  member !== undefined && isShared(sheet) ? (sheet.crew[member]?.owner ?? null) : undefined;

/** The GM may take someone off a sheet while a task that names them waits. That task is then dropped. */
export function personAt<Person>({ crew }: { crew: readonly Person[] }, member: number): Person {
  const person = crew[member];
  if (!person) throw new Gone(`The crew has no member ${member}.`);
  return person;
}
