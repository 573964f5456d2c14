import type { JSX } from 'preact';
import { drawLabelOf, type Results, sharesOf, UNDECIDED } from '../../autopilot/results';
import { sideColour } from '../../render/palette';
import type { Shape } from '../../world/sides';
import { SideMark } from '../parts/SideMark';

export interface Outcome {
  name: string;
  label: string;
  runs: number;
  colour: string;
  /** Only a side's win has one. */
  shape?: Shape;
}

/** Each side's wins, and then any runs that nobody won. */
export function outcomesOf(results: Results): Outcome[] {
  const { runs, finished, draws } = results;
  const unwon = [
    { name: 'Drawn', label: drawLabelOf(results), runs: draws, colour: 'var(--dim)' },
    { name: 'Undecided', label: UNDECIDED, runs: runs - finished, colour: '#566575' },
  ];
  const won = sharesOf(results).map((share) => ({ ...share, colour: sideColour(share.rank) }));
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
  const rank = sides.findIndex(({ key }) => key === side);
  const found = sides[rank];
  return found ? <SideMark shape={found.shape} colour={sideColour(rank)} label={found.name} /> : <i class="pip" />;
}
