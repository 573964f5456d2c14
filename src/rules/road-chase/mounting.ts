import { putAtRest } from '../../engine/arrange';
import { boarderOf, freeId, withBoarder } from '../../engine/boarding';
import { nameOf } from '../../engine/log';
import type { Reader } from '../../engine/state';
import { isInPlay, spanBetween } from '../../engine/units';
import { MOST_NOTE_LETTERS, type Unit } from '../../world/unit';
import { looksOf } from './outward';
import { FRESH_TURN, type Manned, type Mounted, type Sheet } from './sheet';
import type { RoadPlay } from './task';

// The unit is always the rider. A vehicle is a unit of its own only while nobody is on it.

/** What a rider's own picture is kept under while the unit shows their vehicle's. */
const RIDER = 'rider';

export function dismount(play: RoadPlay, id: string, how: string): void {
  const unit = play.unit<Mounted>(id);
  const { vehicle } = unit.sheet;

  const sheet: Sheet = {
    ...unit.sheet,
    rider: null,
    vehicle: { ...vehicle, speed: 0 },
    modifiers: [],
    turn: FRESH_TURN,
  };
  const parked = { ...unit, id: freeId(play, `${id} parked`), name: vehicle.model, notes: '', owners: [], sheet };
  play.put('unit', parked, parked.id);
  putAtRest(play, {
    ...unit,
    art: boarderOf(unit, RIDER)?.art ?? 'figure',
    sheet: { ...unit.sheet, vehicle: null, turn: { ...unit.sheet.turn, advance: null } },
  });
  play.log({ says: [nameOf(unit), how] }, unit);
}

/** An empty vehicle in the next hex. */
export function mountBeside(view: Reader, rider: Unit): Unit | undefined {
  return view.all('unit').find((unit) => {
    const { vehicle, rider: aboard } = looksOf(unit);
    const empty = isInPlay(unit) && !aboard && vehicle?.condition !== 'Destroyed';
    return empty && spanBetween(view, unit, rider) <= 1;
  });
}

export function mount(play: RoadPlay, id: string): void {
  const parked = mountBeside(play, play.unit(id)) as Unit<Sheet>;
  play.put('unit', null, parked.id);
  const unit = play.update<Manned>(id, (rider) => {
    rider.sheet.vehicle = parked.sheet.vehicle;
    rider.sheet.turn.driven = true;
    rider.boarders = withBoarder(rider, rider, RIDER).boarders;
    rider.notes = [rider.notes, parked.notes].filter(Boolean).join('\n').slice(0, MOST_NOTE_LETTERS);
    rider.art = parked.art;
    rider.pose = parked.pose;
  });
  play.log({ says: [nameOf(unit), ' mounts ', nameOf(parked)] }, unit);
}
