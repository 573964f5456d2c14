import { Minus, Plus, Scan } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';

const SCALE_STEPS = [1, 2, 5, 10, 20];
const LEAST_SCALE_PIXELS = 28;

export function Legend({ board }: { board: Board }): JSX.Element {
  const { camera, driver, link } = board;
  const { zoom } = camera.viewport.value;
  const cells = SCALE_STEPS.find((step) => step * zoom >= LEAST_SCALE_PIXELS) ?? 20;
  const survey = driver.survey.value;
  const gamble = driver.offer.value?.input.kind === 'gamble';
  const main = driver.gaits.value.find(({ id }) => id === (driver.draft.value?.gait.id ?? survey?.direct[0]?.gait));
  const key = (style: string, text: string): JSX.Element => (
    <span>
      <i class={`swatch ${style}`} /> {text}
    </span>
  );
  const button = (label: string, icon: JSX.Element, onClick: () => void): JSX.Element => (
    <button type="button" class="quiet square small" aria-label={label} title={label} onClick={onClick}>
      {icon}
    </button>
  );
  return (
    <div class="legend">
      {survey?.deadEnd && key('hatched', 'Every path crashes')}
      {survey && !survey.deadEnd && (
        <>
          {key('go', gamble ? 'If it passes' : `Can stop, ${main?.label}`)}
          {survey.direct.length > 1 && key('other', gamble ? 'Pass or fail' : 'Other speed')}
          {survey.direct.length === 1 && survey.roundabout.length > 0 && key('other', 'By a loop')}
          {survey.direct.some(({ doomed }) => doomed.length > 0) && key('hatched', 'Crash next round')}
        </>
      )}
      <span>
        <i class="scale-bar" style={{ width: `${cells * zoom}px` }} /> {cells} {link.view.scene.scale}
      </span>
      <div>
        {button('Zoom out', <Minus size={16} />, () => camera.zoomBy(1 / 1.3))}
        {button('Zoom in', <Plus size={16} />, () => camera.zoomBy(1.3))}
        {button('Show everyone', <Scan size={16} />, () => board.showEveryone(true))}
      </div>
    </div>
  );
}
