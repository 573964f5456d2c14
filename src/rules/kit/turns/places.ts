import type { Place } from '../../../engine/store/records';
import type { Unit } from '../../../world/unit';
import type { BasicSheet } from '../play';

// The order that the GM has arranged. It stays sorted by `countsAs`, so where a newcomer falls among
// the units in sight never depends on those that are not.

/** Above any initiative. */
const FIRST = 1e6;

const initiativeOf = ({ sheet }: Unit<BasicSheet>): number => sheet.turn.initiative ?? 0;

/** `places`, with any of `ranked` who are new, or whose initiative has changed since, put in by their initiative. */
export function placesFor(places: readonly Place[], ranked: readonly Unit<BasicSheet>[]): Place[] {
  const isOutdated = ({ unit, initiative }: Place): boolean =>
    ranked.some((each) => each.id === unit && initiativeOf(each) !== initiative);
  const result = places.filter((place) => !isOutdated(place));
  for (const [rank, unit] of ranked.entries()) {
    if (result.some((place) => place.unit === unit.id)) continue;
    const initiative = initiativeOf(unit);
    // The rules break a tie, unless the GM put the other there.
    const winsTie = (place: Place): boolean =>
      place.countsAs !== place.initiative || ranked.slice(0, rank).some(({ id }) => id === place.unit);
    const isAhead = (place: Place): boolean =>
      place.countsAs > initiative || (place.countsAs === initiative && winsTie(place));
    const index = result.findLastIndex(isAhead) + 1;
    result.splice(index, 0, { unit: unit.id, initiative, countsAs: initiative });
  }
  return result;
}

/** With no `after`, the unit goes first. */
export function withMoved(places: readonly Place[], unit: Unit<BasicSheet>, after: string | null): Place[] {
  const others = places.filter((place) => place.unit !== unit.id);
  const index = others.findIndex((place) => place.unit === after);
  const countsAs = others[index]?.countsAs ?? FIRST;
  return others.toSpliced(index + 1, 0, { unit: unit.id, initiative: initiativeOf(unit), countsAs });
}
