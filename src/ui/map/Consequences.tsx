import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { MovePreview } from '../../engine/contract/card';
import { obstacleName } from '../../engine/space/move';
import { Impacts } from '../parts/Impacts';
import { Warning } from '../parts/Warning';
import { gistOf } from './overlays/overlay';

/** What a planned move hits, who could fire on whom, and any warnings. */
export function Consequences({ board, preview }: { board: Pick<Board, 'link'>; preview: MovePreview }): JSX.Element {
  const threats = (preview.fire?.threats ?? []).map(
    ({ unit, facing }) => obstacleName(board.link.view, unit) + (facing ? ` (${facing})` : ''),
  );
  const shots = (preview.fire?.shots ?? []).map(
    ({ unit, note }) => `${obstacleName(board.link.view, unit)} ${gistOf(note)}`,
  );
  return (
    <>
      <Impacts impacts={preview.impacts} />
      {shots.length > 0 && <p class="plan-fire plan-shots">Can fire on {shots.join(', ')}</p>}
      {threats.length > 0 && <p class="plan-fire harm">Under fire from {threats.join(', ')}</p>}
      {preview.warnings?.map((warning) => (
        <Warning key={warning}>{warning}</Warning>
      ))}
    </>
  );
}
