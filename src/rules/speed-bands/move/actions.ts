import { distanceAlong, logMove, nameOf, posesOf } from '../../kit';
import { enlist } from '../attack/melee';
import { BAND_LABEL, type Band, PACES, shiftBand } from '../bands';
import { type Subtype, spend } from '../crew/actions';
import { riskControl } from '../d100';
import { setDown } from '../harm/crash';
import { changePeople } from '../harm/people';
import { changeHarm } from '../harm/vehicle';
import { GEAR_LABEL, gearIn, setGear } from '../motion';
import { holderOf } from '../sheet/numbers';
import type { ActionOf, BandPlay, Maneuver } from '../task';
import { changeTurn } from '../turns';
import { ALTITUDES } from './altitude';
import { costOf, rollOperate } from './operator';

function operate(play: BandPlay, id: string, halfActions: number, subtype?: Subtype): void {
  const { sheet } = play.unit(id, 'vehicle');
  spend(play, id, holderOf(sheet, 'operator') ?? 0, costOf(sheet, halfActions), subtype);
}

const MANEUVERS = { 'run-down': 'a Run Down', charge: 'a Charge', 'hit-and-run': 'a Hit and Run' };

export function drive(play: BandPlay, action: ActionOf<'steer' | 'run-down' | Maneuver>): void {
  const { kind, unit: id, gait, steps } = action;
  const before = play.unit(id, 'vehicle');
  const { rest, floorIt } = before.sheet.turn;
  const poses = posesOf(play.scene, before, steps);
  const maneuver = kind === 'charge' || kind === 'hit-and-run' ? kind : null;
  const arm = maneuver && enlist(play, before, maneuver, MANEUVERS[maneuver], poses);
  if (maneuver && !arm) return;

  const gear = gearIn(gait);
  const distance = distanceAlong(play, before, steps);
  if (!rest && floorIt === 'none') operate(play, id, kind === 'steer' ? 1 : 2, kind === 'steer' ? undefined : 'attack');
  play.update(id, 'vehicle', ({ sheet }) => setGear(sheet, gear, distance + (rest?.driven ?? 0)));
  changeTurn(play, id, { moved: true, climbed: false, floorIt: 'none', rest: null });
  const far = `${distance} ${play.scene.scale}`;
  const how = rest ? `the last ${far}` : gear === 'reverse' ? `${far} in reverse` : `${far} at ${GEAR_LABEL[gear]}`;
  const moves = kind === 'steer' ? `steers ${how}` : `begins ${MANEUVERS[kind]}, ${how}`;
  logMove(play, before, steps, gear === 'stationary' ? 'brakes to a stop' : moves);
  const test = rest?.test ?? (kind === 'run-down' ? 'due' : 'none');
  play.queue({ kind: 'travel', drive: { unit: id, steps, test } });
  if (maneuver && arm) play.queue({ kind: 'strike', unit: id, arm: arm.id, maneuver, poses });
}

export function walk(play: BandPlay, { unit: id, gait, steps }: ActionOf<'walk'>): void {
  spend(play, id, 0, PACES.find((pace) => pace.id === gait)?.halfActions ?? 2);
  changeTurn(play, id, { moved: true });
  const unit = changePeople(play, id, [0], ({ state }) => Object.assign(state, { braced: false }));
  logMove(play, unit, steps, `moves ${distanceAlong(play, unit, steps)} ${play.scene.scale}`);
  play.queue({ kind: 'travel', drive: { unit: id, steps, test: 'none' } });
}

export function floorIt(play: BandPlay, { unit: id }: ActionOf<'floor-it'>): void {
  const unit = play.unit(id, 'vehicle');
  const result = rollOperate(play, id, 'Floor It', ' floors it');
  operate(play, id, 2);
  const stalls = !result.passed && unit.sheet.motion.band === 'stationary';
  changeTurn(play, id, stalls ? { moved: true, climbed: false } : { floorIt: result.passed ? 'passed' : 'failed' });
  riskControl(play, id, result);
}

export function changeAltitude(play: BandPlay, { kind, unit: id }: ActionOf<'climb' | 'descend'>): void {
  const by = kind === 'climb' ? 1 : -1;
  const unit = play.unit(id, 'vehicle');
  operate(play, id, 1);
  changeTurn(play, id, { climbed: true });
  setDown(play, id, unit.pose.altitude + by);
  play.log({ says: [nameOf(unit), ` ${by > 0 ? 'climbs' : 'descends'} to ${ALTITUDES[unit.pose.altitude + by]}`] });
}

export function changeBand(play: BandPlay, { kind, unit: id }: ActionOf<'speed-up' | 'slow-down'>): void {
  const band = shiftBand(play.unit(id, 'vehicle').sheet.motion.band, kind === 'speed-up' ? 1 : -1) as Band;
  operate(play, id, 1);
  changeTurn(play, id, { climbed: false });
  const unit = play.update(id, 'vehicle', ({ sheet }) => setGear(sheet, band));
  const does = band === 'stationary' ? ' brakes to a stop' : ` steers again, and is at ${BAND_LABEL[band]}`;
  play.log({ says: [nameOf(unit), does] });
}

export function rise(play: BandPlay, { unit: id }: ActionOf<'rise'>): void {
  operate(play, id, 2);
  changeHarm(play, id, { fallen: 'no' });
  play.log({ says: [nameOf(play.unit(id)), ' gets back on its feet'] });
}
