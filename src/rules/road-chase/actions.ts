import { type Handlers, logMove, nameOf } from '../kit';
import { mandatorySteps } from './advance';
import { armsOf, attack } from './attack';
import { repairCheck, rollCheck } from './check';
import { ACTION, type Cost, MANOEUVRE, pay } from './cost';
import { changeVehicle, setSpeed } from './harm/damage';
import { dismount, mount } from './mounting';
import { addModifier, callCheck } from './offers/gm-actions';
import { setSplit } from './offers/split';
import { speedOf } from './public-sheet';
import { isManned, isMounted } from './sheet';
import { type Action, type ActionOf, HEXES_A_BAND, type RoadPlay } from './task';
import { changeTurn } from './turns';

export const ACTIONS: Handlers<RoadPlay, Action> = {
  mandatory,
  accelerate: (play, { unit }) => changeSpeed(play, unit, 1),
  decelerate: (play, { unit }) => changeSpeed(play, unit, -1),
  advance: beginAdvance,
  ram: beginAdvance,
  attack: fire,
  brace: (play, { unit }) => takeStance(play, unit, 'braced', ' braces for impact'),
  evade: (play, { unit }) => takeStance(play, unit, 'evading', ' evades'),
  repair,
  douse,
  mount(play, { unit }) {
    begin(play, unit, MANOEUVRE);
    mount(play, unit);
  },
  dismount(play, { unit }) {
    begin(play, unit, MANOEUVRE);
    dismount(play, unit, ' dismounts');
  },
  split: setSplit,
  speed: (play, { unit, band }) => setSpeed(play, unit, band, 'is set to'),
  'call-test': callCheck,
  'add-modifier': addModifier,
};

/** Pays for anything but an Advance. That fixes the split of Agility, and gives up what is left of an Advance. */
export function begin(play: RoadPlay, id: string, cost: Cost): void {
  changeTurn(play, id, { splitSettled: true, advance: null });
  pay(play, id, cost);
}

function mandatory(play: RoadPlay, { unit: id }: ActionOf<'mandatory'>): void {
  begin(play, id, {});
  changeTurn(play, id, { driven: true });
  const unit = play.unit(id, isMounted);
  const hexes = speedOf(unit) * HEXES_A_BAND;
  logMove(play, unit, mandatorySteps(play, unit, hexes), `drives its mandatory ${hexes} hexes`);
  play.queue({ kind: 'mandatory', unit: id, hexes });
}

function beginAdvance(play: RoadPlay, { unit: id, steps }: ActionOf<'advance'>): void {
  const { advance } = play.unit(id, isManned).sheet.turn;
  if (!advance) pay(play, id, MANOEUVRE);
  changeTurn(play, id, { splitSettled: true, advanced: true, advance: advance ?? { hexes: 0, turned: false } });
  play.queue({ kind: 'advance', unit: id, steps });
}

function changeSpeed(play: RoadPlay, id: string, by: 1 | -1): void {
  begin(play, id, MANOEUVRE);
  changeTurn(play, id, { changedSpeed: true });
  setSpeed(play, id, speedOf(play.unit(id)) + by, by > 0 ? 'accelerates to' : 'slows to');
}

function takeStance(play: RoadPlay, id: string, stance: 'braced' | 'evading', says: string): void {
  begin(play, id, MANOEUVRE);
  changeTurn(play, id, { [stance]: true });
  play.log({ says: [nameOf(play.unit(id)), says] });
}

function fire(play: RoadPlay, { unit: id, arm: armId, part, target }: ActionOf<'attack'>): void {
  begin(play, id, ACTION);
  const shooter = play.unit(id, isManned);
  const arm = armsOf(shooter.sheet).find((each) => each.id === armId);
  if (arm) attack(play, shooter, arm, play.unit(target), part);
}

function douse(play: RoadPlay, { unit: id }: ActionOf<'douse'>): void {
  changeVehicle(play, id, (vehicle) => {
    vehicle.faults.fire = false;
  });
  play.log({ says: [nameOf(play.unit(id)), ' puts out the fire'] });
}

function repair(play: RoadPlay, { unit: id }: ActionOf<'repair'>): void {
  begin(play, id, ACTION);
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
