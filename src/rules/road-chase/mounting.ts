import type { Reader, Unit } from '../kit';
import { boarderOf, freeId, isInPlay, MAX_NOTE_LETTERS, nameOf, putAshore, spanBetween, withBoarder } from '../kit';
import { faultsAmong } from './conditions';
import type { PublicSheet } from './public-sheet';
import { footprint, publicSheetOf } from './public-sheet';
import { FRESH_TURN, isManned, isMounted, type Sheet } from './sheet';
import type { RoadPlay, SeenUnit } from './task';

// The unit is always the rider. A vehicle is a unit of its own only while nobody is on it.

/** While the two are one unit, what each had as a unit of its own is kept under these. */
const RIDER = 'rider';
const VEHICLE = 'vehicle';

/** While a vehicle is ridden, its notes are shown after its rider's. */
const joinNotes = (rider: string, vehicle: string): string =>
  [rider, vehicle].filter(Boolean).join('\n').slice(0, MAX_NOTE_LETTERS);

export function dismount(play: RoadPlay, id: string, how: string): void {
  const { boarders: _, order, ...unit } = play.unit(id, isMounted);
  const [rider, own] = [RIDER, VEHICLE].map((key) => boarderOf(play.unit(id), key));
  const { vehicle } = unit.sheet;
  const empty: Sheet = {
    ...unit.sheet,
    rider: null,
    vehicle: { ...vehicle, speed: 0 },
    modifiers: [],
    conditions: faultsAmong(unit.sheet),
    turn: FRESH_TURN,
  };
  const parked = {
    ...unit,
    id: freeId(play, `${id} parked`),
    ...(own?.id !== undefined && { formerId: own.id }),
    name: own?.name ?? vehicle.model,
    // A colour tells friend from foe, so it does not outlast a change of sides.
    colour: own?.side === unit.side ? own.colour : unit.colour,
    notes: own?.notes ?? '',
    owners: [],
    sheet: empty,
  };
  play.put('unit', parked, parked.id);

  const onFoot: Sheet = { ...unit.sheet, vehicle: null, turn: { ...unit.sheet.turn, advance: null } };
  // Notes that the GM changed during the ride stay with the rider, whole.
  const notes = rider && unit.notes === joinNotes(rider.notes, parked.notes) ? rider.notes : unit.notes;
  const art = rider?.art ?? 'figure';
  const { wear: __, ...unworn } = unit;
  putAshore(play, { ...unworn, ...(order && { order }), art, notes, footprint: footprint(onFoot), sheet: onFoot });
  play.log({ says: [nameOf(unit), how] }, unit);
}

/** An empty vehicle in the next hex. One that works is preferred, and then the one that the rider got off. */
export function mountBeside<Known extends Sheet | PublicSheet>(
  view: Reader<Known>,
  rider: SeenUnit,
): Unit<Known> | undefined {
  const rank = (unit: SeenUnit): number =>
    2 * Number(publicSheetOf(unit).vehicle?.state === 'disabled') + Number(!unit.id.startsWith(`${rider.id} parked`));
  return view
    .all('unit')
    .filter((unit) => {
      const { vehicle, rider: aboard } = publicSheetOf(unit);
      const empty = isInPlay(unit) && !aboard && vehicle?.state !== 'destroyed';
      return empty && spanBetween(view, unit, rider) <= 1;
    })
    .sort((a, b) => rank(a) - rank(b))[0];
}

export function mount(play: RoadPlay, id: string): void {
  const parked = mountBeside(play, play.unit(id));
  if (!parked) return;
  const { name, side, colour, art, notes, pose } = parked;
  play.put('unit', null, parked.id);
  const unit = play.update(id, isManned, (rider) => {
    const { boarders = [] } = withBoarder({ ...rider, boarders: [] }, rider, RIDER);
    rider.boarders = [...boarders, { key: VEHICLE, id: parked.formerId ?? parked.id, name, side, colour, art, notes }];
    rider.sheet.vehicle = parked.sheet.vehicle;
    if (parked.sheet.conditions) rider.sheet.conditions = { ...parked.sheet.conditions, ...rider.sheet.conditions };
    rider.sheet.turn.driven = true;
    rider.wear = parked.wear;
    Object.assign(rider, { art, pose, notes: joinNotes(rider.notes, notes), footprint: footprint(rider.sheet) });
  });
  play.log({ says: [nameOf(unit), ' mounts ', nameOf(parked)] }, unit);
}
