import { personAt, type Unit } from '../kit';
import { spreadRuin } from './damage';
import { MAX_ABOARD, type Vehicle } from './sheet';
import { berthsOf, crewLimitOf, designOf } from './sheet/design';
import { breachesIn } from './sheet/legality';
import { isDown, type Person } from './sheet/person';

// Who sits where, as people come and go.

type Seat = Pick<Person, 'active'> & Partial<Pick<Person, 'berth' | 'segment'>>;

/** Writes down everyone's berth and rank, so that they keep them whoever comes or goes. */
export function holdBerths(sheet: Vehicle): void {
  let rank = Math.max(-1, ...sheet.crew.map((person) => person.rank ?? -1));
  for (const [member, berth] of berthsOf(sheet).entries()) {
    const person = personAt(sheet, member);
    if (berth) person.berth = sheet.equipment.indexOf(berth);
    person.rank ??= ++rank;
  }
}

function withBerthsHeld(vehicle: Vehicle): Vehicle {
  const sheet = structuredClone(vehicle);
  holdBerths(sheet);
  return sheet;
}

/**
 * The sheet with someone more aboard: where they were before they got out of it, or at a free control surface, or in
 * place of one who is down at theirs, or as a passenger.
 */
export function withAboard(
  { id, sheet: vehicle }: Unit<Vehicle>,
  { left, rank, ...person }: Person,
): { sheet: Vehicle; displaced?: number } | undefined {
  const held = withBerthsHeld(vehicle);
  const returns = left?.vehicle === id;
  const later = held.crew.findIndex((each) => returns && (each.rank ?? 0) > (rank ?? Infinity));
  const own = later < 0 ? held.crew.length : later;
  const posts = held.equipment.flatMap(({ kind }, berth) => (kind === 'control' ? { active: true, berth } : []));
  const fallen = held.crew.flatMap((each, member) => (each.active && isDown(each) ? member : []));
  const passengerSeats = Array.from({ length: designOf(held).segments }, (_, i) => ({ active: false, segment: i + 1 }));
  const ways: { seat: Seat; displaced?: number }[] = [
    ...(returns ? [{ seat: { active: left.active, berth: left.berth } }] : []),
    ...[undefined, ...fallen].flatMap((displaced) => posts.map((seat) => ({ seat, displaced }))),
    ...passengerSeats.map((seat) => ({ seat })),
  ];
  for (const { seat, displaced } of ways) {
    const sheet = structuredClone(held);
    const member = displaced ?? own;
    sheet.crew.splice(member, Number(displaced !== undefined), { ...person, ...(returns && { rank }), ...seat });
    spreadRuin(sheet);
    const berths = berthsOf(sheet);
    // Nobody is pushed out of a berth by one who comes before them in the list.
    const kept = sheet.crew.every(({ berth }, i) => berth === undefined || berths[i] === sheet.equipment[berth]);
    const fits = kept && sheet.crew.length <= MAX_ABOARD && breachesIn(sheet).length === 0;
    if (fits && !berths[member]?.destroyed && !isDown(personAt(sheet, member))) return { sheet, displaced };
  }
  return undefined;
}

/** For each person who is fit and has no controls, each control surface that they could take. */
export function openPosts(vehicle: Vehicle): { member: number; berth: number }[] {
  const { crew, equipment } = vehicle;
  const berths = berthsOf(vehicle);
  const mayGrow = crew.filter(({ active }) => active).length < crewLimitOf(vehicle);
  const surfaces = [...equipment.entries()].flatMap(([berth, surface]) => {
    if (surface.kind !== 'control' || surface.destroyed) return [];
    const holders = crew.filter((_, member) => berths[member] === surface);
    return { berth, hasRoom: holders.length < surface.holds, hasFallen: holders.some(isDown) };
  });
  return crew.flatMap((person, member) => {
    if (isDown(person) || (person.active && !berths[member]?.destroyed)) return [];
    const open = surfaces.filter(({ hasRoom, hasFallen }) => hasFallen || (hasRoom && (mayGrow || person.active)));
    return open.map(({ berth }) => ({ member, berth }));
  });
}

/** Whoever is down at that control surface changes places with them. */
export function withPostTaken(vehicle: Vehicle, member: number, berth: number): Vehicle {
  const sheet = withBerthsHeld(vehicle);
  const taker = personAt(sheet, member);
  const fallen = sheet.crew.find((each) => each.berth === berth && isDown(each));
  if (fallen) Object.assign(fallen, { active: taker.active, segment: taker.segment, berth: taker.berth });
  Object.assign(taker, { active: true, berth });
  return sheet;
}
