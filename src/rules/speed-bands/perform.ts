import { runTheGauntlet } from '../../chase/roadside';
import { runChaseTask } from '../../chase/survey';
import { nameOf } from '../../engine/log';
import { stridesFrom } from '../../engine/move';
import type { Choice, MoveChoice } from '../../engine/offer';
import { distanceOf } from '../../movement/step';
import { attack } from './attack';
import { BAND_LABEL, type Band } from './bands';
import { addModifier, callTest } from './calls';
import { noteLostControl, operateTest, rollTest, verdictsOf } from './d100';
import { impact } from './impact';
import { GEAR_LABEL, gearIn, setGear } from './motion';
import { PACES } from './paces';
import { react } from './reaction';
import { hitTerrain, jump } from './road';
import type { Sheet, Vehicle } from './sheet';
import type { BandPlay, Task } from './task';
import { coast, travel } from './travel';
import { changeTurn, chaseRules, endTurn, settle } from './turns';

export function perform(play: BandPlay, id: string, offer: string, choice: Choice): void {
  if (choice.kind === 'form') {
    (offer === 'call-test' ? callTest : addModifier)(play, id, choice.values);
    return;
  }
  if (choice.kind === 'move') (offer === 'walk' ? walk : drive)(play, id, choice, offer === 'run-down');
  else if (choice.kind === 'target') fire(play, id, choice.target);
  else if (offer === 'floor-it') floorIt(play, id);
  else if (offer === 'end-turn') play.queue({ kind: 'coast', unit: id }, { kind: 'end-turn', unit: id });
  else setStartingSpeed(play, id, offer.replace('speed ', '') as Band);
  play.queue({ kind: 'settle' });
}

export function run(play: BandPlay, task: Task): void {
  if (task.kind === 'settle') settle(play);
  else if (task.kind === 'coast') coast(play, task.unit);
  else if (task.kind === 'end-turn') endTurn(play, task.unit);
  else if (task.kind === 'travel') travel(play, task.drive);
  else if (task.kind === 'react') react(play, task);
  else if (task.kind === 'impact') impact(play, task);
  else if (task.kind === 'jump') jump(play, task.unit);
  else if (task.kind === 'hit-terrain') hitTerrain(play, task.unit);
  else if (task.kind === 'gauntlet') runTheGauntlet(play, task.unit, task.poses, task.closing, chaseRules(play));
  else if (task.kind === 'survey' || task.kind === 'lay-tile') runChaseTask(play, task, chaseRules(play));
}

function spend(play: BandPlay, id: string, halfActions: number): void {
  changeTurn(play, id, { halfActions: Math.max(0, play.unit<Sheet>(id).sheet.turn.halfActions - halfActions) });
}

function drive(play: BandPlay, id: string, { gait, steps }: MoveChoice, rams: boolean): void {
  const gear = gearIn(gait);
  const { rest } = play.unit<Vehicle>(id).sheet.turn;
  const distance = distanceOf(stridesFrom(play.scene, play.unit(id), steps));
  if (!rest) spend(play, id, rams ? 2 : 1);
  const unit = play.update<Vehicle>(id, ({ sheet }) => {
    setGear(sheet, gear, distance + (rest?.driven ?? 0));
    sheet.turn = { ...sheet.turn, moved: true, floorIt: 'none', rest: null, attacked: sheet.turn.attacked || rams };
  });
  const far = `${distance} ${play.scene.scale}`;
  const how = rest ? `the last ${far}` : gear === 'reverse' ? `${far} in reverse` : `${far} at ${GEAR_LABEL[gear]}`;
  const says = gear === 'stationary' ? ' brakes to a stop' : rams ? ` begins a Run Down, ${how}` : ` steers ${how}`;
  play.log({ says: [nameOf(unit), says] });
  play.queue({ kind: 'travel', drive: { unit: id, steps, test: rest?.test ?? (rams ? 'due' : 'failed') } });
}

function walk(play: BandPlay, id: string, { gait, steps }: MoveChoice): void {
  const unit = play.unit(id);
  spend(play, id, PACES.find((pace) => pace.id === gait)?.halfActions ?? 2);
  changeTurn(play, id, { moved: true });
  play.log({ says: [nameOf(unit), ` moves ${distanceOf(stridesFrom(play.scene, unit, steps))} ${play.scene.scale}`] });
  play.queue({ kind: 'travel', drive: { unit: id, steps, test: 'failed' } });
}

function fire(play: BandPlay, id: string, target: string): void {
  const [weapon, ...unit] = target.split(' ');
  spend(play, id, 1);
  changeTurn(play, id, { attacked: true });
  attack(play, id, Number(weapon), play.unit(unit.join(' ')));
}

function floorIt(play: BandPlay, id: string): void {
  const unit = play.unit<Vehicle>(id);
  const result = rollTest(play, unit, 'Floor It', operateTest(unit.sheet));
  spend(play, id, 2);
  const stalls = !result.passed && unit.sheet.motion.band === 'stationary';
  changeTurn(play, id, stalls ? { moved: true } : { floorIt: result.passed ? 'passed' : 'failed' });
  play.log({ says: [nameOf(unit), ' floors it'], ...verdictsOf(result), sums: [result.sum] });
  // Only a vehicle in motion can go Out of Control.
  if (!stalls) noteLostControl(play, unit, result);
}

function setStartingSpeed(play: BandPlay, id: string, band: Band): void {
  const unit = play.update<Vehicle>(id, ({ sheet }) => setGear(sheet, band));
  play.log({ says: [nameOf(unit), ` is set to ${BAND_LABEL[band]}`] }, unit);
}
