import { type Choice, fireInPassing, logMove, nameOf, runChaseTask } from '../kit';
import { mandatorySteps } from './advance';
import { armsOf, attack, type Part } from './attack';
import { repairCheck, rollCheck } from './check';
import { collide, rideOut, takeAnyFacing } from './collision';
import { ACTION, MANOEUVRE, pay } from './cost';
import { critical, injury } from './criticals';
import { changeVehicle } from './damage';
import { addModifier, callCheck } from './gm-actions';
import { dismount, mount } from './mounting';
import { speedOf } from './public-sheet';
import { isManned, isMounted } from './sheet';
import { setSplit } from './split';
import { HEXES_A_BAND, type RoadPlay, riderOf, type Task } from './task';
import { advance, mandatoryMove } from './travel';
import { changeTurn, chaseRules, endActivation, settle } from './turns';

const MANOEUVRES: Record<string, (play: RoadPlay, id: string) => void> = {
  accelerate: (play, id) => changeSpeed(play, id, 1),
  decelerate: (play, id) => changeSpeed(play, id, -1),
  brace: (play, id) => takeStance(play, id, 'braced', ' braces for impact'),
  evade: (play, id) => takeStance(play, id, 'evading', ' evades'),
  dismount: (play, id) => dismount(play, id, ' dismounts'),
  mount,
};

export function perform(play: RoadPlay, id: string, offer: string, choice: Choice): void {
  const [name = '', amount] = offer.split(' ');
  if (choice.kind === 'form') (name === 'call-test' ? callCheck : addModifier)(play, id, choice.values);
  else if (name === 'split') setSplit(play, id, Number(amount));
  else if (name === 'speed') setSpeed(play, id, Number(amount), ' is set to');
  else {
    act(play, id, name, choice);
    play.queue({ kind: 'settle' });
  }
}

function act(play: RoadPlay, id: string, name: string, choice: Choice): void {
  const unit = riderOf(play, id);
  changeTurn(play, id, { splitSettled: true });
  if (choice.kind === 'move') {
    if (!unit.sheet.turn.advance) pay(play, id, MANOEUVRE);
    changeTurn(play, id, { advanced: true, advance: unit.sheet.turn.advance ?? { hexes: 0, turned: false } });
    play.queue({ kind: 'advance', unit: id, steps: choice.steps });
    return;
  }
  // Doing anything else gives up what is left of an Advance.
  changeTurn(play, id, { advance: null });
  if (choice.kind === 'target') fire(play, id, choice.target);
  else if (name === 'repair') repair(play, id);
  else if (name === 'douse') douse(play, id);
  else if (name === 'end-turn') play.queue({ kind: 'end-turn', unit: id });
  else if (name === 'mandatory') {
    const hexes = speedOf(unit) * HEXES_A_BAND;
    changeTurn(play, id, { driven: true });
    logMove(play, unit, mandatorySteps(play, play.unit(id, isMounted), hexes), `drives its mandatory ${hexes} hexes`);
    play.queue({ kind: 'mandatory', unit: id, hexes });
  } else {
    pay(play, id, MANOEUVRE);
    MANOEUVRES[name]?.(play, id);
  }
}

export function run(play: RoadPlay, task: Task): void {
  if (task.kind === 'settle') settle(play);
  else if (task.kind === 'mandatory') mandatoryMove(play, task.unit, task.hexes);
  else if (task.kind === 'advance') advance(play, task.unit, task.steps);
  else if (task.kind === 'roadside-shot') fireInPassing(play, task.shooter, task.unit, task.pose, chaseRules(play));
  else if (task.kind === 'collide') collide(play, task.unit, task.target, task.into);
  else if (task.kind === 'ride-out') rideOut(play, task.unit, task.speed);
  else if (task.kind === 'face') takeAnyFacing(play, task.unit);
  else if (task.kind === 'critical') critical(play, task);
  else if (task.kind === 'injury') injury(play, task.unit, task.cause);
  else if (task.kind === 'end-turn') endActivation(play, task.unit);
  else runChaseTask(play, task, chaseRules(play));
}

function setSpeed(play: RoadPlay, id: string, speed: number, how: string): void {
  changeVehicle(play, id, (vehicle) => {
    vehicle.speed = speed;
  });
  play.log({ says: [nameOf(play.unit(id)), `${how} Speed ${speed}`] }, play.unit(id));
}

function changeSpeed(play: RoadPlay, id: string, by: number): void {
  changeTurn(play, id, { changedSpeed: true });
  setSpeed(play, id, speedOf(play.unit(id)) + by, by > 0 ? ' accelerates to' : ' slows to');
}

function takeStance(play: RoadPlay, id: string, stance: 'braced' | 'evading', says: string): void {
  changeTurn(play, id, { [stance]: true });
  play.log({ says: [nameOf(play.unit(id)), says] });
}

function fire(play: RoadPlay, id: string, target: string): void {
  const [armId, part, ...unit] = target.split(' ');
  pay(play, id, ACTION);
  const { sheet } = play.unit(id, isManned);
  const arm = armsOf(sheet).find((each) => each.id === armId);
  if (arm) attack(play, play.unit(id, isManned), arm, play.unit(unit.join(' ')), part as Part);
}

function douse(play: RoadPlay, id: string): void {
  changeVehicle(play, id, (vehicle) => {
    vehicle.faults.fire = false;
  });
  play.log({ says: [nameOf(play.unit(id)), ' puts out the fire'] });
}

function repair(play: RoadPlay, id: string): void {
  if (!riderOf(play, id).sheet.vehicle) return;
  pay(play, id, ACTION);
  const unit = play.unit(id, isMounted);
  const { passed, successes, shown } = rollCheck(play, unit, 'Repair', repairCheck(unit.sheet));
  const mended = Math.min(unit.sheet.vehicle.strain, Math.max(0, successes));
  changeVehicle(play, id, (vehicle) => {
    vehicle.strain -= mended;
    vehicle.faults.fire &&= !passed;
  });
  const gmVerdict = passed ? { ...shown.verdict, text: `${mended} strain off` } : shown.verdict;
  play.log({
    says: [nameOf(unit), ' makes repairs'],
    pool: shown.pool,
    verdict: shown.pool.gmOnly ? shown.verdict : gmVerdict,
    gmVerdict,
  });
}
