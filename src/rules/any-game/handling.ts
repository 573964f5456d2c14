import * as kit from '../kit';
import { publicSheet, type Sheet, type Vehicle } from './sheet';
import type { Play, Seen, Unit, View } from './task';

// A sheet's distances are real ones. Here they become cells, and then the gaits that the planner takes.

/** In cells. The planner's work grows with the run, so a longer one counts as this. */
export const MAX_RUN = 20;
export const FINEST = ', the most on cells this small';
/** In cells, from a ramp. */
export const FLIGHT = 3;

const PACES = ['Steady', 'Brisk', 'Fast', 'Very fast', 'Racing', 'Headlong', 'Flat out'];

export function footprint(sheet: Sheet, scene: kit.Scene): kit.Unit['footprint'] {
  if (sheet.kind === 'figure') return { length: 0.8, width: 0.8, height: 1.8 };
  // Ruling: a fifth of a cell under its size, so that it fits a gap of its own width.
  const cells = (size: number): number => Math.min(30, Math.max(0.4, kit.inCells(scene, size, sheet.unit) - 0.2));
  return { length: cells(sheet.length), width: cells(sheet.width), height: 2 };
}

/** Distances go by halves where a diagonal counts 1.5. */
const grainOf = (scene: kit.Scene): number => kit.direction(kit.gridOf(scene), 1).length % 1 || 1;

/** Rounded down to a distance that can be driven. The allowance is for a speed that was itself converted from cells. */
const drivable = (scene: kit.Scene, speed: number, unit: kit.LengthUnit): number =>
  Math.floor(kit.inCells(scene, speed, unit) / grainOf(scene) + 1e-6) * grainOf(scene);

const speedIn = (scene: kit.Scene, { speed, unit }: Pick<Vehicle, 'speed' | 'unit'>): number =>
  speed && Math.min(kit.MAX_CELLS, Math.max(1, drivable(scene, speed, unit)));

export const atSpeed = (scene: kit.Scene, sheet: Vehicle, cells: number): Vehicle => ({
  ...sheet,
  speed: Math.min(sheet.topSpeed, kit.fromCells(scene, cells, sheet.unit)),
});

export const speedOf = ({ scene }: View, { sheet }: Seen): number => speedIn(scene, publicSheet(sheet));

/** A figure has no speed to set. */
export const putAtSpeed = (play: Play, id: string, cells: number): Unit =>
  play.update(id, (unit) => {
    if (unit.sheet.kind === 'vehicle') unit.sheet = atSpeed(play.scene, unit.sheet, cells);
  });

/** Ruling: a distance rounds down to whole cells, but is never less than one step on the present heading. */
function cellsOf(scene: kit.Scene, { unit }: Sheet, distance: number, facing = 0): number {
  const step = kit.direction(kit.gridOf(scene), facing).length;
  return distance && Math.min(kit.MAX_CELLS, Math.max(step, Math.floor(kit.inCells(scene, distance, unit))));
}

/** Its speeds above a standstill, divided where the run changes. Ruling: a run rounds up. */
function bandsOf(scene: kit.Scene, sheet: Vehicle, facing = 0): (kit.GaugeBand & { run: number })[] {
  const rows = [{ over: 0, run: sheet.run }, ...(sheet.runs ?? []).toSorted((a, b) => a.over - b.over)];
  const upTo = (speed: number): number => drivable(scene, speed, sheet.unit);
  const top = cellsOf(scene, sheet, sheet.topSpeed, facing);
  return rows.flatMap((row, index) => {
    const min = Math.max(1, upTo(row.over) + grainOf(scene));
    const max = Math.min(top, upTo(rows[index + 1]?.over ?? Infinity));
    if (min > max) return [];
    const run = Math.min(MAX_RUN, Math.ceil(kit.inCells(scene, row.run, sheet.unit)));
    const words = kit.cellsInWords(scene, run);
    const note = run > 0 ? `${words} straight before a turn${run === MAX_RUN ? FINEST : ''}` : 'Turns at once';
    return { id: `go ${index}`, label: (rows.length > 1 && PACES[index]) || 'Moving', note, min, max, run };
  });
}

/** How far it may go forwards this turn. A move that has waited for a tile keeps the limits that it began with. */
export function reachOf(scene: kit.Scene, sheet: Vehicle, facing = 0): kit.Range {
  const cells = (distance: number): number => cellsOf(scene, sheet, distance, facing);
  const now = Math.min(cells(sheet.topSpeed), sheet.turn.paused?.from ?? speedIn(scene, sheet));
  // Ruling: whatever its brakes, it can lose a step of speed.
  const min = sheet.keepsMoving ? Math.max(0, now - cells(sheet.braking || Number.MIN_VALUE)) : 0;
  return { min, max: Math.min(cells(sheet.topSpeed), now + cells(sheet.acceleration)) };
}

/** What lies about a unit. `blocked` is whether it cannot take one step forwards. */
type Standing = { facing?: number; leaps?: boolean; blocked?: boolean };

/** Every way in which a sheet may move this turn. */
export function gaitsOf(sheet: Sheet, scene: kit.Scene, { facing = 0, leaps, blocked }: Standing = {}): kit.Gait[] {
  const grid = kit.gridOf(scene);
  const afoot = (max: number) => ({ min: 0, max, automaton: kit.walkingAutomaton(grid) });
  // Someone on foot may set off on any heading, so their one step is the longest.
  if (sheet.kind === 'figure') return [{ id: 'walk', label: 'Move', ...afoot(cellsOf(scene, sheet, sheet.move, 1)) }];
  const [reach, bands, now] = [reachOf(scene, sheet, facing), bandsOf(scene, sheet, facing), speedIn(scene, sheet)];
  const steering = (run: number, reversing = false): kit.Automaton =>
    kit.steeringAutomaton({
      ...{ grid, facing, reversing, halfTurns: false, turningLength: Math.max(1, run) },
      run: run > 0 ? (sheet.straight ?? now) : 1,
      sharpest: sheet.skids ? 0 : Math.max(1, Math.floor(sheet.sharpestTurn / kit.notch(grid))),
      drift: sheet.drifts && !sheet.skids ? 1.5 : 0,
    });
  const { driven = 0 } = sheet.turn.paused ?? {};
  const forwards = bands.flatMap(({ id, label, run, ...band }): kit.Gait[] => {
    const [min, max] = [Math.max(band.min, reach.min), Math.min(band.max, reach.max)];
    if (min > max || (sheet.turn.paused && (now < min || now > max))) return [];
    const forced = sheet.keepsMoving ? { min: 1, max: Math.min(max + 1, kit.MAX_CELLS), step: kit.FORWARD } : undefined;
    const gait = { id, label, min: Math.max(0, min - driven), max: max - driven, automaton: steering(run), forced };
    if (!leaps) return [gait];
    const jumping = (jumps: number) => ({ ...gait, automaton: kit.withLeaps(gait.automaton, FLIGHT, jumps) });
    // A jump triples the planner's work, which a long move cannot afford.
    if (max > kit.QUICK_CELLS) return [jumping(0)];
    return [jumping(0), { ...jumping(1), id: `${id} jump`, label: `${label}, with a jump`, risky: true }];
  });
  const [slowest] = bands;
  if (!slowest || sheet.turn.paused) return forwards;
  const [free, back] = [now === 0 || !sheet.keepsMoving, cellsOf(scene, sheet, sheet.reverse, facing)];
  const stop = { id: 'stop', label: 'Stopped', min: 0, max: 0, automaton: steering(slowest.run) };
  const reverse = { id: 'reverse', label: 'Reverse', min: 1, max: back, automaton: steering(slowest.run, true) };
  // Ruling: a vehicle that has stopped against something may spend its move to face any way and take one step.
  const about = { id: 'about', label: 'Turn round', ...afoot(kit.direction(grid, 1).length), risky: true };
  return [
    ...(reach.min === 0 && (now > 0 || slowest.run === 0) ? [stop] : []),
    ...forwards.toSorted((a, b) => Number(a.risky ?? false) - Number(b.risky ?? false)),
    ...(free && back > 0 ? [{ ...reverse, rival: true }] : []),
    ...(free && blocked && !sheet.skids ? [about] : []),
  ];
}

/** Outside a fight, a band sets the speed to its top. */
export function gaugeOf({ scene, fight }: kit.Reader, sheet: Vehicle): kit.Gauge {
  const distance = speedIn(scene, sheet);
  const bands = [{ id: 'stop', label: 'Stopped', note: '', min: 0, max: 0 }, ...bandsOf(scene, sheet)].map(
    ({ id, label, note, min, max }) => ({
      ...{ id, label, note, min: Math.min(max, Math.ceil(min)), max: Math.max(min, Math.floor(max)) },
      ...(!fight.on && { offer: kit.startingSpeed(Math.floor(max), label).id }),
    }),
  );
  const current = (bands.findLast(({ min }) => Math.ceil(distance) >= min) as kit.GaugeBand).id;
  return { bands, distance, current, driven: sheet.turn.paused?.driven };
}
