import type { Choice, MoveChoice } from '../kit';
import {
  addModifier,
  distanceOf,
  logMove,
  nameOf,
  posesOf,
  runChaseTask,
  runTheGauntlet,
  splitId,
  stridesFrom,
} from '../kit';
import { ALTITUDES } from './altitude';
import { evade } from './attack/evade';
import { enlist, strike } from './attack/melee';
import { fire } from './attack/offer';
import { landHit, shoot } from './attack/resolve';
import { BAND_LABEL, type Band, shiftBand } from './bands';
import { type Subtype, spend } from './crew/actions';
import { doDeed } from './crew/deeds';
import { operateTest, reportOf, riskControl, rollTest } from './d100';
import { callTest } from './gm-actions';
import { career, loseControl, shakeCrew } from './harm/control';
import { hitTheGround, setDown } from './harm/crash';
import { critical } from './harm/criticals';
import { burn } from './harm/fire';
import { pullOut } from './harm/freefall';
import { changePeople } from './harm/people';
import { repair } from './harm/repair';
import { changeHarm } from './harm/vehicle';
import { impact } from './impact';
import { GEAR_LABEL, gearIn, setGear } from './motion';
import { costOf } from './operator';
import { PACES } from './paces';
import { react } from './reaction';
import { hitTerrain, jump } from './road';
import { modifierSchema } from './sheet/modifier';
import { holderOf } from './sheet/numbers';
import type { BandPlay, Task } from './task';
import { coast, travel } from './travel';
import { changeTurn, chaseRules, endTurn, finish, openRound, settle } from './turns';

const FORMS = {
  'call-test': callTest,
  'add-modifier': (play: BandPlay, id: string, values: unknown) =>
    addModifier(play, { unit: id, values: modifierSchema.parse(values) }),
  repair,
};

export function perform(play: BandPlay, id: string, offer: string, choice: Choice): void {
  const [name, detail] = splitId(offer);
  if (choice.kind === 'form') FORMS[offer as keyof typeof FORMS](play, id, choice.values);
  else if (choice.kind === 'move') (name === 'walk' ? walk : drive)(play, id, choice, offer);
  else if (choice.kind === 'target') fire(play, id, choice.target);
  else if (name === 'floor-it') floorIt(play, id);
  else if (name === 'climb' || name === 'descend') changeAltitude(play, id, name === 'climb' ? 1 : -1);
  else if (name === 'speed-up' || name === 'slow-down') shift(play, id, name === 'speed-up' ? 1 : -1);
  else if (name === 'rise') rise(play, id);
  else if (name === 'end-turn') finish(play, id, detail || null);
  else if (name === 'speed') setStartingSpeed(play, id, detail as Band);
  else doDeed(play, id, offer);
  // The GM's calls may come in the middle of anything, and must not move the turn on.
  if (choice.kind !== 'form' || name === 'repair') play.queue({ kind: 'settle' });
}

type TaskOf<Kind> = Task & { kind: Kind };

const TASKS: { [Kind in Task['kind']]: (play: BandPlay, task: TaskOf<Kind>) => void } = {
  settle,
  'open-round': openRound,
  coast: (play, { unit }) => coast(play, unit),
  'end-turn': (play, { unit }) => endTurn(play, unit),
  travel: (play, { drive }) => travel(play, drive),
  react,
  impact,
  jump: (play, { unit }) => jump(play, unit),
  'hit-terrain': (play, { drive }) => hitTerrain(play, drive),
  gauntlet: (play, { unit, poses, closing }) => runTheGauntlet(play, unit, poses, closing, chaseRules(play)),
  'roll-tile': (play, task) => runChaseTask(play, task, chaseRules(play)),
  'lay-tile': (play, task) => runChaseTask(play, task, chaseRules(play)),
  strike,
  shoot: (play, { shot }) => shoot(play, shot),
  evade: (play, { hit, count }) => evade(play, hit, count),
  hit: (play, { hit }) => landHit(play, hit),
  critical,
  'lose-control': (play, { unit }) => loseControl(play, unit),
  career: (play, { unit }) => career(play, unit),
  'pull-out': (play, { unit }) => pullOut(play, unit),
  'hit-the-ground': (play, { unit, fast }) => hitTheGround(play, unit, fast),
  'shake-crew': (play, { unit }) => shakeCrew(play, unit),
  burn: (play, { unit }) => burn(play, unit),
};

export function run(play: BandPlay, task: Task): void {
  (TASKS[task.kind] as (play: BandPlay, task: Task) => void)(play, task);
}

function operate(play: BandPlay, id: string, halfActions: number, subtype?: Subtype): void {
  const { sheet } = play.unit(id, 'vehicle');
  spend(play, id, holderOf(sheet, 'operator') ?? 0, costOf(sheet, halfActions), subtype);
}

const MANEUVERS: Record<string, string> = {
  'run-down': 'a Run Down',
  charge: 'a Charge',
  'hit-and-run': 'a Hit and Run',
};

function drive(play: BandPlay, id: string, { gait, steps }: MoveChoice, offer: string): void {
  const before = play.unit(id, 'vehicle');
  const { rest, floorIt } = before.sheet.turn;
  const poses = posesOf(play.scene, before, steps);
  const maneuver = offer === 'charge' || offer === 'hit-and-run' ? offer : null;
  const arm = maneuver && enlist(play, before, maneuver, MANEUVERS[maneuver] as string, poses);
  if (maneuver && !arm) return;

  const gear = gearIn(gait);
  const distance = distanceOf(stridesFrom(play.scene, before, steps));
  if (!rest && floorIt === 'none')
    operate(play, id, offer === 'steer' ? 1 : 2, offer === 'steer' ? undefined : 'attack');
  play.update(id, 'vehicle', ({ sheet }) => setGear(sheet, gear, distance + (rest?.driven ?? 0)));
  changeTurn(play, id, { moved: true, climbed: false, floorIt: 'none', rest: null });
  const far = `${distance} ${play.scene.scale}`;
  const how = rest ? `the last ${far}` : gear === 'reverse' ? `${far} in reverse` : `${far} at ${GEAR_LABEL[gear]}`;
  const says =
    gear === 'stationary'
      ? 'brakes to a stop'
      : offer === 'steer'
        ? `steers ${how}`
        : `begins ${MANEUVERS[offer]}, ${how}`;
  logMove(play, before, steps, says);
  play.queue({
    kind: 'travel',
    drive: { unit: id, steps, test: rest?.test ?? (offer === 'run-down' ? 'due' : 'none') },
  });
  if (maneuver && arm) play.queue({ kind: 'strike', unit: id, arm: arm.id, maneuver, poses });
}

function walk(play: BandPlay, id: string, { gait, steps }: MoveChoice): void {
  spend(play, id, 0, PACES.find((pace) => pace.id === gait)?.halfActions ?? 2);
  changeTurn(play, id, { moved: true });
  const unit = changePeople(play, id, [0], ({ state }) => Object.assign(state, { braced: false }));
  logMove(play, unit, steps, `moves ${distanceOf(stridesFrom(play.scene, unit, steps))} ${play.scene.scale}`);
  play.queue({ kind: 'travel', drive: { unit: id, steps, test: 'none' } });
}

function floorIt(play: BandPlay, id: string): void {
  const unit = play.unit(id, 'vehicle');
  const result = rollTest(play, unit, 'Floor It', operateTest(unit.sheet));
  operate(play, id, 2);
  const stalls = !result.passed && unit.sheet.motion.band === 'stationary';
  changeTurn(play, id, stalls ? { moved: true, climbed: false } : { floorIt: result.passed ? 'passed' : 'failed' });
  play.log({ says: [nameOf(unit), ' floors it'], ...reportOf(result) });
  riskControl(play, id, result);
}

function changeAltitude(play: BandPlay, id: string, by: number): void {
  const unit = play.unit(id, 'vehicle');
  operate(play, id, 1);
  changeTurn(play, id, { climbed: true });
  setDown(play, id, unit.pose.altitude + by);
  play.log({ says: [nameOf(unit), ` ${by > 0 ? 'climbs' : 'descends'} to ${ALTITUDES[unit.pose.altitude + by]}`] });
}

function shift(play: BandPlay, id: string, by: number): void {
  const band = shiftBand(play.unit(id, 'vehicle').sheet.motion.band, by) as Band;
  operate(play, id, 1);
  changeTurn(play, id, { climbed: false });
  const unit = play.update(id, 'vehicle', ({ sheet }) => setGear(sheet, band));
  const does = band === 'stationary' ? ' brakes to a stop' : ` steers again, and is at ${BAND_LABEL[band]}`;
  play.log({ says: [nameOf(unit), does] });
}

function rise(play: BandPlay, id: string): void {
  operate(play, id, 2);
  changeHarm(play, id, { fallen: 'no' });
  play.log({ says: [nameOf(play.unit(id)), ' gets back on its feet'] });
}

function setStartingSpeed(play: BandPlay, id: string, band: Band): void {
  const unit = play.update(id, 'vehicle', ({ sheet }) => setGear(sheet, band));
  play.log({ says: [nameOf(unit), ` is set to ${BAND_LABEL[band]}`] }, unit);
}
