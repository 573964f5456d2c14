import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { openPlannerClient } from '../../client/planning/planner-client';
import { type Lattice, type TestDrive, type TestRun, testDrive } from '../../client/planning/test-drive';
import type { Arc } from '../../engine/contract/offer';
import type { Ruleset } from '../../engine/contract/ruleset';
import { toward } from '../../geometry/angle';
import type { Cell } from '../../geometry/grid';
import { bordersOf } from '../../geometry/outline';
import type { Point } from '../../geometry/point';
import { MAX_CELLS, NO_CONSTRAINTS, type Problem, type ReachMap } from '../../movement/plan';
import { type Distances, distancesOn } from '../../world/distances';
import { gridOf } from '../../world/scene';
import type { Design } from '../../world/unit';
import { pathOf, Sketch } from './Sketch';
import '../styles/panel/test-drive.css';

interface Props {
  ruleset: Ruleset;
  house: unknown;
  lattice: Lattice;
  /** It is legal. */
  design: Design;
  /** There is little room, so they wait until they are wanted. */
  held?: boolean;
}

/** A design's reach and arcs. They start folded where the rules have a scale of their own. */
export function TestDrivePictures(props: Props): JSX.Element | null {
  const unfolds = props.lattice.measure !== undefined && !props.held;
  const [open, setOpen] = useState(unfolds);
  useLayoutEffect(() => setOpen(unfolds), [unfolds]);
  // In the panel, they take their room from the fields.
  useLayoutEffect(() => {
    if (open) document.activeElement?.closest('.field')?.scrollIntoView({ block: 'nearest' });
  }, [open]);
  if (props.ruleset.zoned) return null;
  return (
    <details class="test-drive" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Reach and arcs</summary>
      {open && <Pictures {...props} />}
    </details>
  );
}

function Pictures({ ruleset, house, lattice, design }: Props): JSX.Element {
  const recipe = JSON.stringify([house, lattice.grid, lattice.scale, lattice.measure, design.art, design.sheet]);
  const drive = useMemo(() => testDrive(ruleset, house, lattice, design), [ruleset, recipe]);
  const distances = distancesOn(drive.scene, ruleset.cellName?.(drive.scene));
  return (
    <div>
      {drive.runs.map((run, place) => (
        <Reach key={place} {...{ drive, distances, run }} />
      ))}
      {drive.arcs.length > 0 && <Arcs {...{ drive, distances }} />}
    </div>
  );
}

/** While a long move is being planned, the last reach stays. */
function useReach(problem: Problem | null): ReachMap | null {
  const [reach, setReach] = useState<ReachMap | null>(null);
  useLayoutEffect(() => {
    if (!problem) return setReach(null);
    const planner = openPlannerClient({ test: problem }, (advice) => setReach(advice?.reachMap ?? null));
    planner.ask({ offer: 'test', ramOffer: null, constraints: NO_CONSTRAINTS, aim: null, facing: null });
    return planner.close;
  }, [problem]);
  return reach;
}

interface Drawn {
  drive: TestDrive;
  distances: Distances;
}

function extentOf({ gaits }: Problem, { figure, words }: Distances): string {
  const [least, most] = [Math.min(...gaits.map(({ min }) => min)), Math.max(...gaits.map(({ max }) => max))];
  if (most >= MAX_CELLS) return `no move passes ${words(MAX_CELLS)}`;
  return least > 1 && least < most
    ? `${figure(least)} to ${words(most)}`
    : `${least === most ? '' : 'up to '}${words(most)}`;
}

function Reach({ drive, distances, run: { label, problem } }: Drawn & { run: TestRun }): JSX.Element {
  const reach = useReach(problem);
  const grid = gridOf(drive.scene);
  const regions = useMemo(() => {
    const isRisky = (id: string): boolean => problem?.gaits.some((gait) => gait.id === id && gait.risky) ?? false;
    const cells = (risky: boolean): Cell[] =>
      reach?.direct.flatMap(({ gait, cells }) => (isRisky(gait) === risky ? cells : [])) ?? [];
    const kinds = { loop: reach?.roundabout ?? [], risky: cells(true), go: cells(false) };
    return Object.entries(kinds).map(([kind, each]) => ({ kind, borders: bordersOf(grid, each) }));
  }, [reach, problem, grid]);
  const note = problem ? extentOf(problem, distances) : 'it cannot move';
  return (
    <Figure {...{ drive, distances, label, note }} points={regions.flatMap(({ borders }) => borders.flat())}>
      {regions.map(({ kind, borders }) => (
        <path key={kind} class={kind} d={pathOf(borders)} />
      ))}
    </Figure>
  );
}

const ARC_POINTS = 48;

function sectorOf(from: Point, { degrees, width, range }: Arc): Point[] {
  const rim = Array.from({ length: ARC_POINTS + 1 }, (_, i) =>
    toward(from, degrees + width * (i / ARC_POINTS - 0.5), range),
  );
  return width < 360 ? [from, ...rim] : rim;
}

function Arcs({ drive, distances }: Drawn): JSX.Element {
  const sectors = drive.arcs.map((arc) => sectorOf(drive.unit.pose, arc));
  const note = [...new Set(drive.arcs.map(({ label }) => label))].join(', ');
  return (
    <Figure {...{ drive, distances, note }} label="Arcs" points={sectors.flat()}>
      {[...sectors.entries()].map(([place, sector]) => (
        <path key={place} class="arc" d={pathOf([sector])} />
      ))}
    </Figure>
  );
}

function Figure(
  props: Drawn & { label: string; note: string; points: Point[]; children: ComponentChildren },
): JSX.Element {
  const { drive, label, note, ...sketch } = props;
  return (
    <figure aria-label={label}>
      <Sketch {...sketch} unit={drive.unit} grid={gridOf(drive.scene)} />
      <figcaption title={note}>
        <b>{label}</b> <span>{note}</span>
      </figcaption>
    </figure>
  );
}
