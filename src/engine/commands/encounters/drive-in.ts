import { toward } from '../../../geometry/angle';
import type { Point } from '../../../geometry/point';
import { gridOf, isRollingRoad, type Scene } from '../../../world/scene';
import { type StartArea, startOutline } from '../../../world/start-area';
import type { Unit } from '../../../world/unit';
import { writeLog } from '../../contract/play';
import { type Ruleset, speedUnitOf } from '../../contract/ruleset';
import { ArrivalGround } from '../../space/arrival-ground';
import { areaFor, MIN_LEAD } from '../../space/formation';
import type { GroundMap } from '../../space/open-ground';
import { isOnMap } from '../../space/scenery';
import type { Convoy, Standing } from '../../store/convoy';
import { nameOf } from '../../store/log';
import type { ScriptEvent } from '../../store/script/event';
import { scriptOf } from '../../store/script/queries';
import { MAX_EVENTS } from '../../store/script/script';
import type { Reader, Transaction } from '../../store/state';
import { layBackTo } from '../scenery/lands';
import { carriedOver } from '../setup/remeasure';
import { freshSheet } from './travelling-sheet';

// A convoy comes into an encounter in the order, at the gaps and at the speeds that it had.

/** In cells: the longest gap that is kept on a road. */
const MAX_ROAD_GAP = 60;
const MAX_ROUNDS_LATE = 3;

interface Arrival extends Standing {
  unit: Unit;
}

/** `ahead` is in cells from the start area's centre. */
interface Slot extends Arrival {
  ahead: number;
  roundsLate: number;
}

/** The same reading on the gauge: so many km/h, feet a turn or bands. */
function speedIn(ruleset: Ruleset, cells: number, from: Scene, to: Scene): number {
  if (to.measure) return carriedOver(cells, from, to);
  return (cells / (speedUnitOf(ruleset, from)?.cells ?? 1)) * (speedUnitOf(ruleset, to)?.cells ?? 1);
}

const isKnown = ({ unit, unseen }: Arrival): boolean => !unit.hidden && !unseen;

/** From the front. Those whom the players do not know of come last, so that no place in the line tells of them. */
function slotsFor(view: Reader, area: StartArea, arrivals: readonly Arrival[], enemiesLead: boolean): Slot[] {
  const isRoad = isRollingRoad(view.scene);
  const known = arrivals.filter(isKnown);
  const [friends, enemies] = [known.filter(({ isEnemy }) => !isEnemy), known.filter(({ isEnemy }) => isEnemy)];
  const lead = Math.max(MIN_LEAD, ...known.map(({ unit }) => Math.ceil(unit.footprint.length) + 1));
  const front = Math.floor(area.length / 2) - 1;
  // On a map the party closes up to fit its start area.
  const squeeze = Math.min(1, (isRoad ? MAX_ROAD_GAP : 2 * front) / Math.max(1, ...friends.map(({ gap }) => gap)));
  const slots: Slot[] = [];
  for (const each of friends) {
    const next = (slots.at(-1)?.ahead ?? Infinity) - Math.ceil(each.unit.footprint.length);
    slots.push({ ...each, ahead: Math.min(next, front - Math.round(each.gap * squeeze)), roundsLate: 0 });
  }
  const tail = slots.at(-1)?.ahead ?? front;
  const roundsBehind = ({ gap, speed }: Arrival): number =>
    Math.min(MAX_ROUNDS_LATE, Math.floor(gap / Math.max(speed, 2 * lead)));
  // A street has few lanes, and a quarry that filled them just ahead would slow the party.
  const least = enemiesLead && !isRoad ? lead + Math.max(0, ...friends.map(({ speed }) => Math.ceil(speed))) : lead;
  for (const each of enemies) {
    const gap = Math.max(least, Math.round(Math.min(each.gap, isRoad ? MAX_ROAD_GAP : each.speed)));
    const roundsLate = isRoad || enemiesLead ? 0 : roundsBehind(each);
    slots.push({ ...each, ahead: enemiesLead ? front + gap : tail - gap, roundsLate });
  }
  slots.sort((a, b) => b.ahead - a.ahead);
  // No road is laid beyond its start, so there the head of the line is at the start, whoever that is.
  const shift = isRoad ? (slots[0]?.ahead ?? front) - front : 0;
  const last = (slots.findLast(({ roundsLate }) => roundsLate === 0)?.ahead ?? front) - lead;
  const unknown = arrivals
    .filter((each) => !isKnown(each))
    .map((each): Slot => ({ ...each, ahead: last, roundsLate: each.unit.hidden ? 0 : roundsBehind(each) || 1 }));
  return [...slots, ...unknown].map((slot) => ({ ...slot, ahead: slot.ahead - shift }));
}

/** As near to `cells` a turn as it can go without going further than `run`. */
function sheetWithin(view: Reader, ruleset: Ruleset, unit: Unit, cells: number, run: number): unknown {
  for (let speed = Math.min(cells, run); ; speed = Math.max(0, Math.ceil(speed) - 1)) {
    const sheet = freshSheet(view, ruleset, unit, speed);
    if (speed === 0 || ruleset.speedOf(view, { ...unit, sheet }) <= run) return sheet;
  }
}

/** It is written as an event, so that the GM can read it and change it. With a full script, the GM must bring it on. */
function bringOnLater(transaction: Transaction, unit: Unit, roundsLate: number): void {
  const [script, { on, round: now }] = [scriptOf(transaction), transaction.fight];
  const round = (on ? Math.max(1, now) : 1) + roundsLate;
  const event: ScriptEvent = {
    id: `late ${unit.id}`.slice(0, 100),
    when: { kind: 'round', round },
    effects: [{ kind: 'bring-on', whom: { kind: 'unit', id: unit.id } }],
    repeats: false,
  };
  const others = script.events.filter(({ id }) => id !== event.id);
  const hasRoom = others.length < MAX_EVENTS;
  if (hasRoom) transaction.put('script', { ...script, events: [...others, event] });
  transaction.put('unit', { ...unit, hidden: true, present: false }, unit.id);
  writeLog(transaction, {
    says: [nameOf(unit), hasRoom ? ` will arrive in round ${round}` : ' waits off the map'],
    secret: true,
  });
}

/** Each is given a lane that is clear for a whole move, and where there is none, is slowed until it has one. */
export function driveIn(
  transaction: Transaction,
  ruleset: Ruleset,
  units: readonly Unit[],
  { from, standings }: Convoy,
  mapped?: GroundMap,
): void {
  const { scene } = transaction;
  const arrivals = standings.flatMap((standing): Arrival[] => {
    const unit = units.find(({ id }) => id === standing.id);
    const [gap, speed] = [carriedOver(standing.gap, from, scene), speedIn(ruleset, standing.speed, from, scene)];
    return unit ? [{ ...standing, unit, gap, speed }] : [];
  });
  if (arrivals.length === 0) return;
  const seen = arrivals.filter(isKnown).map(({ unit }) => unit);
  const area = areaFor(transaction, false, seen.length > 0 ? seen : units, mapped);
  const slots = slotsFor(transaction, area, arrivals, (scene.route ?? from.route)?.partyPursues ?? false);
  const pointAt = (ahead: number): Point => toward(area.centre, area.heading, ahead);
  // The room for those who are not known of is always there, so that the road's length tells nothing.
  const rearmost = Math.min(0, ...slots.filter(isKnown).map(({ ahead }) => ahead)) - 2 * MIN_LEAD;
  layBackTo(transaction, pointAt(rearmost));
  const ground = new ArrivalGround(transaction, area, false, scene.start ? startOutline(area) : null);

  const late: [Unit, number][] = [];
  let previous = Infinity;
  for (const { unit, ahead, speed, isEnemy, roundsLate: behind } of slots) {
    const hasNoRoom = ahead < 0 && !isOnMap(transaction, gridOf(scene).cellAt(pointAt(ahead)));
    const roundsLate = behind || Number(isEnemy && hasNoRoom && !unit.hidden);
    const keepsPlace = (at: Point): boolean =>
      ground.ahead(at) <= previous && Math.abs(ground.ahead(at) - ahead) <= Math.max(1, unit.footprint.length / 2);
    const at = ground.take(unit.footprint, pointAt(ahead), keepsPlace, speed);
    const run = at && unit.pose.altitude === 0 ? ground.runFrom(unit.footprint, at, speed) : Infinity;
    const pose = { ...(at ?? area.centre), heading: ground.heading, altitude: unit.pose.altitude };
    const placed = { ...unit, pose, present: !!at, sheet: sheetWithin(transaction, ruleset, unit, speed, run) };
    transaction.put('unit', placed, unit.id);
    if (roundsLate > 0) late.push([placed, roundsLate]);
    else if (at) previous = ground.ahead(at);
  }
  for (const [unit, roundsLate] of late) bringOnLater(transaction, unit, roundsLate);

  // In a chase that has begun, a stranger to the pack would be sent to the back of it.
  const pack = transaction.get('pack');
  const members = Object.fromEntries(units.map(({ id }) => [id, 0]));
  if (pack) transaction.put('pack', { ...pack, members: { ...members, ...pack.members } });
}
