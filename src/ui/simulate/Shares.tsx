import type { JSX } from 'preact';
import { drawLabelOf, type Results, sharesOf, UNDECIDED } from '../../autopilot/results';
import { UNIT_COLOURS } from '../../render/palette';
import { colourOfSide, type Shape } from '../../world/sides';
import { SideMark } from '../parts/SideMark';

export interface Outcome {
  name: string;
  label: string;
  runs: number;
  colour: string;
  /** Only a side's win has one. */
  shape?: Shape;
}

const colourOf = ({ key, shape }: { key: string; shape: Shape }): string =>
  UNIT_COLOURS[colourOfSide({ id: key, shape })];

/** Each side's wins, and then any runs that nobody won. */
export function outcomesOf(results: Results): Outcome[] {
  const { runs, finished, draws } = results;
  const unwon = [
    { name: 'Drawn', label: drawLabelOf(results), runs: draws, colour: 'var(--dim)' },
    { name: 'Undecided', label: UNDECIDED, runs: runs - finished, colour: '#566575' },
  ];
  const won = sharesOf(results).map((share) => ({ ...share, colour: colourOf(share) }));
  return [...won, ...unwon.filter((each) => each.runs > 0)];
}

export function ResultsBar({ outcomes }: { outcomes: Outcome[] }): JSX.Element {
  return (
    <div class="results-bar" aria-hidden="true">
      {outcomes.map(
        ({ label, runs, colour }) => runs > 0 && <i key={label} style={{ flexGrow: runs, background: colour }} />,
      )}
    </div>
  );
}

/** The mark of the side with this key. */
export function MarkOf({ results: { sides }, side }: { results: Results; side: string | null }): JSX.Element {
  const found = sides.find(({ key }) => key === side);
  return found ? <SideMark shape={found.shape} colour={colourOf(found)} label={found.name} /> : <i class="pip" />;
}
