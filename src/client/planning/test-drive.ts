import { runAgenda } from '../../engine/commands/agenda';
import { freshSheet } from '../../engine/commands/encounters/travelling-sheet';
import { designOf } from '../../engine/commands/setup/design';
import { openStarter } from '../../engine/commands/setup/open';
import type { Arc, Offer } from '../../engine/contract/offer';
import type { Ruleset } from '../../engine/contract/ruleset';
import { problemOf } from '../../engine/space/move';
import { seededStreams } from '../../engine/store/dice';
import { schedule } from '../../engine/store/schedule';
import { type Reader, State, Transaction } from '../../engine/store/state';
import { MAX_CELLS, type Problem } from '../../movement/plan';
import { type Scene, scaleFor } from '../../world/scene';
import type { Design, Unit } from '../../world/unit';

// A design is put alone on open ground and given the turn, so that a form can draw what its own rules then offer.

export type Lattice = Pick<Scene, 'grid' | 'scale' | 'measure'>;

export interface TestRun {
  label: string;
  /** Null if it cannot move. */
  problem: Problem | null;
}

export interface TestDrive {
  scene: Scene;
  unit: Unit;
  /** From rest and at top speed, or one run if speed makes no difference. */
  runs: TestRun[];
  arcs: (Arc & { label: string })[];
}

const ID = 'test';
const MIDDLE = 3 * MAX_CELLS;
/** Every ruleset brings this down to the unit's own top speed. */
const FLAT_OUT = 1000;

/** The grid and the scale that a new map would have. */
export function usualLattice(ruleset: Ruleset, house: unknown): Lattice {
  const usual = ruleset.usualMap?.(house);
  if (usual) return { ...usual, scale: scaleFor(usual.measure) };
  return { grid: ruleset.grids[0] ?? 'square', scale: ruleset.scales[0] ?? 'm' };
}

function atSpeed(state: State, ruleset: Ruleset, cells: number): Reader {
  const transaction = new Transaction(state);
  schedule(transaction, { kind: 'verb', unit: ID, verb: { kind: 'set-speed', cells } }, 'first');
  runAgenda(transaction, { ruleset, seats: [] }, 1);
  return transaction;
}

function problemIn(view: Reader, ruleset: Ruleset): Problem | null {
  const unit = view.get('unit', ID) as Unit;
  const [input] = ruleset
    .offers(view, unit)
    .flatMap(({ input, refusal }) => (input.kind === 'move' && !input.rams && !refusal ? input : []));
  return input ? problemOf(view, unit, input) : null;
}

/** One for each weapon. */
function arcsIn(offers: readonly Offer[]): TestDrive['arcs'] {
  const modes = offers.flatMap(({ input }) => (input.kind === 'target' ? input.attackModes : []));
  const armed = modes.filter(({ arc }) => arc);
  return armed.flatMap((mode) =>
    mode.arc && mode === armed.find(({ group }) => group === mode.group) ? { ...mode.arc, label: mode.group } : [],
  );
}

/** `design` must be legal, and the rules must count in cells. */
export function testDrive(
  ruleset: Ruleset,
  house: unknown,
  { grid, scale, measure }: Lattice,
  design: Design,
): TestDrive {
  const size = { width: 2 * MIDDLE, height: 2 * MIDDLE };
  const scene: Scene = { name: '', grid, scale, measure, ...size, ground: 'grass', seed: 0 };
  const at = { x: MIDDLE, y: MIDDLE, heading: grid === 'pointy-hex' ? 90 : 0 };
  const game = { name: '', house, designs: [] };
  const tableWith = (template: Design): State => {
    const units = [{ id: ID, name: '', side: 'party', colour: 'sky', at, template } as const];
    return new State(openStarter(ruleset, { scene, features: [], units, game }, seededStreams(0)));
  };
  // A unit in play would otherwise bring its skid, or the run that it has half made.
  const asItIs = tableWith(designOf(ruleset, design));
  const state = tableWith({ ...design, sheet: freshSheet(asItIs, ruleset, asItIs.get('unit', ID) as Unit, 0) });
  const unit = state.get('unit', ID) as Unit;
  const [resting, speeding] = [0, FLAT_OUT].map((cells) => problemIn(atSpeed(state, ruleset, cells), ruleset));
  const runs =
    JSON.stringify(resting?.gaits) === JSON.stringify(speeding?.gaits)
      ? [{ label: 'In a turn', problem: resting ?? null }]
      : [
          { label: 'From rest', problem: resting ?? null },
          { label: 'At top speed', problem: speeding ?? null },
        ];
  return { scene, unit, runs, arcs: arcsIn(ruleset.offers(state, unit)) };
}
