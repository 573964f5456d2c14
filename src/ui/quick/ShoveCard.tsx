import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Board } from '../../client/board';
import { ShoveTool } from '../../client/tools/shove';
import type { Unit } from '../../world/unit';
import { ARROWS } from '../gm/keys';
import { Popup } from './Popup';

/** In pixels: how much of the map round the unit is left free to aim on. */
const ROOM_TO_AIM = 170;

/** While it shows, the map and the arrow keys aim a shove. */
export function ShoveCard({ board, unit, onClose }: { board: Board; unit: Unit; onClose(): void }): JSX.Element {
  const tool = useMemo(() => new ShoveTool(board, unit.id), [board, unit.id]);
  useLayoutEffect(() => {
    board.quickMenu.shove.value = tool;
    return () => {
      board.quickMenu.shove.value = null;
    };
  }, [board, tool]);

  const { plan } = tool;
  const confirm = (): void => {
    if (!plan?.cells) return;
    void board.link.send({ type: 'shove', unit: unit.id, way: plan.way, steps: plan.steps });
    onClose();
  };
  const onKey = ({ key, target }: KeyboardEvent): boolean => {
    const name = key.toLowerCase();
    const way = ARROWS[name];
    if (way) tool.nudge(way);
    else if (name === 'q' || name === 'e') tool.turn(name === 'q' ? -1 : 1);
    else if (name === 'enter' && !(target instanceof HTMLButtonElement)) confirm();
    else return false;
    return true;
  };
  const outcome = plan?.leavesMap ? 'It leaves the map' : plan?.stopper && `Stopped by ${plan.stopper}`;
  return (
    <Popup board={board} label={`Shove ${unit.name}`} units={[unit]} room={ROOM_TO_AIM} onKey={onKey}>
      <div class="shove-card">
        <h2>Shove {unit.name}</h2>
        <output>
          {plan ? (
            <b>{board.distances.words(plan.cells)}</b>
          ) : (
            <span class="dim">Tap where to, or use the arrow keys</span>
          )}
          {outcome && <span class="risk"> · {outcome}</span>}
        </output>
        <div class="button-row">
          <button type="button" class="primary" disabled={!plan?.cells} onClick={confirm}>
            Shove
          </button>
          <button type="button" onClick={onClose}>
            Cancel
          </button>
        </div>
      </div>
    </Popup>
  );
}
