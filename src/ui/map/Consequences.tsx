import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { GroundMet, MovePreview } from '../../engine/contract/card';
import { obstacleName } from '../../engine/space/move';
import { remembered } from '../../geometry/memo';
import { Pool } from '../parts/Dice';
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
      <Ground met={preview.ground ?? []} />
      <Impacts impacts={preview.impacts} />
      {shots.length > 0 && <p class="plan-fire plan-shots">Can fire on {shots.join(', ')}</p>}
      {threats.length > 0 && <p class="plan-fire harm">Under fire from {threats.join(', ')}</p>}
      {preview.warnings?.map((warning) => (
        <Warning key={warning}>{warning}</Warning>
      ))}
    </>
  );
}

function Ground({ met }: { met: GroundMet[] }): JSX.Element {
  const lines = new Map<string, GroundMet[]>();
  for (const each of met) remembered(lines, each.title + each.detail, () => []).push(each);
  return (
    <>
      {[...lines].map(([key, same]) => {
        const { title, detail, pool } = same[0] as GroundMet;
        return (
          <div key={key} class="plan-impact">
            <b class="risk">{same.length > 1 ? `${title} ×${same.length}` : title}</b>
            {pool && <Pool pool={pool} size={24} />}
            <p class="dim">{[...(pool?.reasons ?? []), detail].join(' · ')}</p>
          </div>
        );
      })}
    </>
  );
}
