import type { Automaton, MoveInput, Offer, Step, Unit } from '../../kit';
import {
  firstOf,
  gridOf,
  inHexes,
  leavesMap,
  obstacleName,
  PLAIN_PASSABILITY,
  standsOn,
  stridesFrom,
  sum,
  surroundingsOf,
  touchedBy,
  walkingAutomaton,
} from '../../kit';
import { FULL, type Operator, operatorsOf, TACTICAL } from '../crew';
import { priced } from '../offering';
import { isAloft } from '../public-sheet';
import type { Sheet, Vehicle } from '../sheet';
import { fitted, moveNow, moveOf, working } from '../sheet/design';
import { actionsLeft } from '../sheet/person';
import type { SeenUnit, TableView } from '../task';
import { hasLostEngine, isAirborne, RUNWAY, STRAIGHT_RUN } from './flight';
import { flyingAutomaton, runwayAutomaton, vaultAutomaton } from './gaits';

// The offers that take a unit somewhere.

const LONGEST_VAULT = 3;

const inputOf = (label: string, min: number, max: number, automaton: Automaton): MoveInput => ({
  kind: 'move',
  gaits: [{ id: 'move', label, min, max, automaton }],
  rams: false,
  passing: [],
  passability: PLAIN_PASSABILITY,
});

const whyStuck = ({ state }: Sheet): string | undefined =>
  firstOf(state.held && 'Held', state.prone && 'Prone', state.slowedTo === 0 && 'Stopped');

/** A drive is equipment, and so is used once a turn. A craft with no engine glides until it crashes. */
function whyNoDrive(view: TableView, sheet: Sheet): string | undefined {
  if (sheet.kind === 'figure') return firstOf(sheet.speed === 0 && 'Cannot move');
  const drives = working(sheet, 'drive', 'engine');
  const lacking = fitted(sheet, 'drive', 'engine').length > 0 ? 'Drive destroyed' : 'No drive';
  return firstOf(
    drives.length === 0 && !isAirborne(view, sheet) && lacking,
    sheet.turn.moved && 'Has moved',
    drives.length > 0 && drives.every(({ used }) => used) && 'Drive used',
  );
}

export function moveOffer(view: TableView, unit: Unit<Sheet>, pilot: Operator | undefined): Offer {
  const { sheet } = unit;
  const grid = gridOf(view.scene);
  const [most, airborne] = [moveNow(sheet), isAirborne(view, sheet)];
  const label = isAloft(sheet.state) ? 'Fly' : 'Move';
  const input: MoveInput = airborne
    ? inputOf('Flight', STRAIGHT_RUN, most, flyingAutomaton(grid))
    : inputOf('A move', 0, most, walkingAutomaton(grid));
  input.oftenLast = sum(operatorsOf(sheet).map(({ person }) => actionsLeft(person))) === TACTICAL;
  const note = airborne ? `Up to ${most}, ${STRAIGHT_RUN} straight` : `Up to ${inHexes(most)}`;
  const offer = { id: 'move', label, icon: sheet.kind === 'figure' ? 'walk' : 'steer', note, input } as const;
  const grounded = sheet.kind === 'vehicle' && sheet.type === 'craft' && !isAloft(sheet.state);
  return priced(
    view,
    unit,
    pilot,
    TACTICAL,
    offer,
    grounded && 'Take off first',
    whyStuck(sheet),
    whyNoDrive(view, sheet),
  );
}

export function vaultOffer(view: TableView, unit: Unit<Sheet>, pilot: Operator | undefined): Offer {
  const { sheet } = unit;
  const input = inputOf('A vault', 2, sheet.kind === 'figure' ? 2 : LONGEST_VAULT, vaultAutomaton(gridOf(view.scene)));
  const offer = { id: 'vault', label: 'Vault', icon: 'climb', note: 'Over an obstacle', input } as const;
  const gear = working(sheet, 'jump');
  const spent = gear.every(({ used }) => used) && (gear.length > 0 ? 'Used this turn' : 'Needs jump gear');
  return priced(view, unit, pilot, TACTICAL, offer, sheet.kind === 'vehicle' && spent, whyStuck(sheet));
}

const onTheGround = (unit: SeenUnit): SeenUnit => ({ ...unit, pose: { ...unit.pose, altitude: 0 } });

/** The runway is the 15 hexes ahead of the craft. */
function runwayError(view: TableView, unit: SeenUnit, steps: Step[]): string | null {
  const around = surroundingsOf(view, onTheGround(unit));
  const strides = stridesFrom(view.scene, unit, steps).filter(({ length }) => length > 0);
  if (strides.some((stride) => leavesMap(view.scene, stride))) return 'The runway must be on the map.';
  const [obstacle] = strides.flatMap(({ from, to, step }, index) =>
    index === 0 ? (standsOn(around, to) ?? []) : touchedBy(around, from, step),
  );
  return obstacle
    ? `A runway needs ${RUNWAY} clear hexes, and ${obstacleName(view, obstacle.id)} is in the way.`
    : null;
}

/** Landing, or taking off. Ruling: the two have the same needs. */
export function runwayOffer(view: TableView, unit: Unit<Vehicle>, pilot: Operator | undefined): Offer {
  const { sheet } = unit;
  const landing = isAloft(sheet.state);
  const basics = landing
    ? ({ id: 'land', label: 'Land', icon: 'descend', worth: sheet.state.crashIn > 0 ? 0.9 : 0 } as const)
    : ({ id: 'take-off', label: 'Take off', icon: 'climb', worth: 0.05, effect: { kind: 'altitude', to: 1 } } as const);
  const whyNot = firstOf(
    landing && view.house.space && 'Nowhere to land',
    landing && sheet.state.jet && 'Leave jet mode first',
    !landing && hasLostEngine(sheet) && 'Engine lost',
    whyStuck(sheet),
  );
  const gear = working(sheet, 'landing');
  if (gear.length > 0) {
    const offer = { ...basics, note: 'On the spot' };
    return priced(view, unit, pilot, TACTICAL, offer, whyNot, gear.every(({ used }) => used) && 'Used this turn');
  }
  const run = inputOf('A runway', RUNWAY, RUNWAY, runwayAutomaton(gridOf(view.scene)));
  const input = { ...run, error: (steps: Step[]) => runwayError(view, unit, steps) };
  const offer = { ...basics, note: `Full, ${RUNWAY} clear hexes`, input };
  return priced(view, unit, pilot, FULL, offer, whyNot, sheet.turn.moved && 'Has moved');
}

export function jetOffer(view: TableView, unit: Unit<Vehicle>, pilot: Operator | undefined): Offer {
  const { jet, flight } = unit.sheet.state;
  const note = `Move becomes ${moveOf(unit.sheet, !jet)}`;
  const offer = { id: 'jet', label: jet ? 'Leave jet mode' : 'Jet mode', icon: jet ? 'brake' : 'boost', note } as const;
  return priced(view, unit, pilot, TACTICAL, offer, flight === 'landed' && 'Take off first');
}
