import { useComputed } from '@preact/signals';
import { LocateFixed, Minus, Plus, Scan } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { Zone } from '../../movement/plan';

import { IconButton } from '../parts/IconButton';

const SCALE_STEPS = [1, 2, 5, 10, 20];
/** The rules' dm is a decametre, which few readers would guess. */
const METRES_IN_A_DM = 10;
const MIN_SCALE_PIXELS = 28;

export function Legend({ board }: { board: Board }): JSX.Element {
  const { camera, plan, link, follow } = board;
  const { zoom } = camera.viewport.value;
  const cells = SCALE_STEPS.find((step) => step * zoom >= MIN_SCALE_PIXELS) ?? 20;
  const reachMap = plan.cells.reachMap.value;
  const gamble = plan.cells.offer.value?.input.kind === 'gamble';
  const gaits = plan.cells.gaits.value;
  const planned = useComputed(() => plan.cells.move.value?.gait.id).value;
  const main = gaits.find(({ id }) => id === planned) ?? gaits.find(({ id }) => id === reachMap?.direct[0]?.gait);
  const others = reachMap?.direct.filter(({ gait, cells }) => gait !== main?.id && cells.length > 0) ?? [];
  const isSafe = ({ gait }: Zone): boolean => gamble || gaits.some(({ id }) => id === gait);
  const regions = board.plan.destination.input.value?.regions.filter(({ refusal }) => !refusal);
  const extra = regions?.find((region) => region.extra)?.extra;
  const toggleFollow = (): void => {
    follow.on.value = !follow.on.value;
    if (follow.on.value) follow.reveal(link.view.fight.active);
  };
  const key = (style: string, text: string): JSX.Element => (
    <span>
      <i class={`swatch ${style}`} /> {text}
    </span>
  );
  return (
    <div class="legend">
      {regions && key('go', 'In reach')}
      {extra && key('risky', extra)}
      {reachMap?.deadEnd && key('hatched', 'Every path crashes')}
      {reachMap && !reachMap.deadEnd && (
        <>
          {key('go', gamble ? 'If it passes' : gaits.length > 1 ? `Can stop, ${main?.label}` : 'Can stop')}
          {others.some(isSafe) && key('other', gamble ? 'Pass or fail' : 'Other speed')}
          {!others.every(isSafe) && key('risky', 'Needs a check')}
          {reachMap.direct.length === 1 && reachMap.roundabout.length > 0 && key('other', 'By a loop')}
          {reachMap.direct.some(({ doomed }) => doomed.length > 0) && key('hatched', 'Crash next round')}
        </>
      )}
      <span>
        <i class="scale-bar" style={{ width: `${cells * zoom}px` }} /> {board.distances.words(cells)}
        {board.distances.unit === 'dm' && ` = ${cells * METRES_IN_A_DM} m`}
      </span>
      <div>
        <IconButton label="Zoom out" onClick={() => camera.zoomBy(1 / 1.3)}>
          <Minus size={16} />
        </IconButton>
        <IconButton label="Zoom in" onClick={() => camera.zoomBy(1.3)}>
          <Plus size={16} />
        </IconButton>
        <IconButton label="Show everyone" onClick={() => board.showEveryone(true)}>
          <Scan size={16} />
        </IconButton>
        <IconButton label="Follow the turn" pressed={follow.on.value} onClick={toggleFollow}>
          <LocateFixed size={16} />
        </IconButton>
      </div>
    </div>
  );
}
