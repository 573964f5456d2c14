import type { Automaton, Gait, MoveInput, Outlook, Passability, Step, Unit } from '../kit';
import {
  areFriends,
  buildAutomaton,
  FORWARD,
  gridOf,
  hasLeaps,
  isTraffic,
  leapOf,
  memo,
  outlookOf,
  slowed,
  stanceOf,
  terrainOf,
  unsteered,
  walkingAutomaton,
  withLeaps,
} from '../kit';
import { whyNotPay } from './cost';
import { speedOf } from './public-sheet';
import type { Manned, Mounted, Sheet } from './sheet';
import type { TableView } from './task';
import { HEXES_A_BAND } from './task';

/** A ramp clears Speed × 2 hexes. */
const flightOf = (speed: number): number => 2 * Math.max(1, speed);

/** What a step needs Dangerous Driving for, if anything. */
export function featOf(step: Step): 'turn' | 'jump' | null {
  if (step.kind === 'turn') return Math.abs(step.by) > 1 ? 'turn' : null;
  return leapOf(step) === 'jump' ? 'jump' : null;
}

interface Steering {
  /** Hexes into the present range band. */
  hexes: number;
  turned: boolean;
  /** A turn of 120° or 180° is still allowed. */
  sharp: boolean;
}

/** A turn may come before each range band, and once more wherever the Advance stops. */
function advanceAutomaton(start: Steering): Automaton {
  return buildAutomaton(start, ({ hexes, turned, sharp }) => {
    if (turned && hexes > 0) return [];
    const ahead: [Step, Steering] = [FORWARD, { hexes: (hexes + 1) % HEXES_A_BAND, turned: false, sharp }];
    const turns = (turned ? [] : sharp ? [-1, 1, -2, 2, 3, -3] : [-1, 1]).map((by): [Step, Steering] => [
      { kind: 'turn', by },
      { hexes, turned: true, sharp: sharp && Math.abs(by) === 1 },
    ]);
    return [ahead, ...turns];
  });
}

/** Allies make way, and are passed through. A neutral is in the way like anything else. */
export function passabilityOf(view: TableView, unit: Unit<Sheet>): Passability {
  const allies = view.all('unit').filter((other) => other.id !== unit.id && other.present && areFriends(unit, other));
  return { through: allies.map(({ id }) => id), terrain: terrainOf(view, unit.sheet.vehicle ? 'driving' : 'walking') };
}

export function hexesLeft({ vehicle, turn }: Manned): number {
  return Math.max(0, (vehicle?.speed ?? 1) * HEXES_A_BAND - (turn.advance?.hexes ?? 0));
}

const automata = memo<Automaton>(200);

function gaitsOf(view: TableView, sheet: Manned): Gait[] {
  const range = { min: 0, max: hexesLeft(sheet) };
  if (!sheet.vehicle) return [{ id: 'safe', label: 'Move', ...range, automaton: walkingAutomaton(gridOf(view.scene)) }];
  const { hexes = 0, turned = false } = sheet.turn.advance ?? {};
  const flight = flightOf(sheet.vehicle.speed);
  const steering = (sharp: boolean, jumps: number): Automaton =>
    automata(`${hexes % HEXES_A_BAND} ${turned} ${sharp} ${flight} ${jumps}`, () =>
      withLeaps(advanceAutomaton({ hexes: hexes % HEXES_A_BAND, turned, sharp }), flight, jumps),
    );
  const safe = { id: 'safe', label: 'Advance', ...range, automaton: steering(false, 0) };
  // There is one action, so one sharp turn or one jump.
  if (whyNotPay(sheet, { action: true, manoeuvre: !sheet.turn.advance })) return [safe];
  const risky = { label: 'Dangerous Driving', ...range, risky: true };
  const jump = hasLeaps(view) ? [{ id: 'jump', ...risky, automaton: steering(false, 1) }] : [];
  return [safe, ...jump, { id: 'sharp', ...risky, automaton: steering(true, 0) }];
}

export function advanceInput(view: TableView, unit: Unit<Manned>, rams: boolean): MoveInput {
  const gaits = gaitsOf(view, unit.sheet).filter(({ risky }) => !(rams && risky));
  const pending = unit.sheet.turn.advance !== null;
  return { kind: 'move', gaits, rams, passing: [], passability: passabilityOf(view, unit), pending, oftenLast: true };
}

export function mandatorySteps(view: TableView, unit: Unit<Mounted>, hexes: number): Step[] {
  const start = stanceOf(gridOf(view.scene), unit.pose);
  return slowed(view, unit, unsteered(view, start, hexes, flightOf(unit.sheet.vehicle.speed)));
}

/** What the mandatory move comes to from where a unit is. Looking a whole Activation `ahead`, moving enemies are ignored, but not traffic, which may not have moved by then. */
export function mandatoryOutlook(view: TableView, unit: Unit<Mounted>, ahead: boolean): Outlook {
  const { through, terrain } = passabilityOf(view, unit);
  const moving = ahead
    ? view.all('unit').flatMap((other) => (speedOf(other) > 0 && !isTraffic(other) ? other.id : []))
    : [];
  const steps = mandatorySteps(view, unit, unit.sheet.vehicle.speed * HEXES_A_BAND);
  return outlookOf(view, unit, steps, { through: [...through, ...moving], terrain });
}
