import type { ComponentChildren, JSX } from 'preact';
import type { Board } from '../../client/board';
import { toScreen } from '../../geometry/viewport';
import { isRollingRoad } from '../../world/scene';

interface Props {
  board: Pick<Board, 'camera' | 'link' | 'selection'>;
  title: string;
  children?: ComponentChildren;
  /** It is pressed anywhere, or the keyboard comes to it. */
  onTouch?(): void;
}

/** It sits at the foot of the map, or at its head when that would cover the unit that it is about. */
export function Card({ board: { camera, link, selection }, title, children, onTouch }: Props): JSX.Element {
  const unit = link.view.get('unit', link.view.get('prompt')?.unit ?? '') ?? selection.unit.value;
  const viewport = camera.viewport.value;
  const high = unit && !isRollingRoad(link.view.scene) && toScreen(viewport, unit.pose).y > viewport.height * 0.58;
  return (
    <section
      class="decision"
      data-high={!!high}
      aria-label={title}
      aria-live="polite"
      onPointerDown={onTouch}
      onFocusIn={onTouch}
    >
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** A card in place of the sheet, for a choice that needs the whole map in view. */
export function PanelCard({ title, children }: Omit<Props, 'board'> & Partial<Props>): JSX.Element {
  return (
    <section class="panel-card" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
