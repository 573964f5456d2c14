import { type ReadonlySignal, signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Camera } from '../../client/camera/camera';
import { slideBetween, type Viewport } from '../../geometry/viewport';

// During a pan, the labels slide with the map as one sheet. They are laid out again when it comes to rest.

const REST_MS = 200;

export interface SheetView {
  viewport: Viewport;
  /** How far beyond the screen there must be labels, in pixels, ready to slide in. */
  margin: number;
}

/** The view that the labels are laid out for. */
export function sheetViewOf(camera: Camera): ReadonlySignal<SheetView> {
  const view = signal({ viewport: camera.viewport.peek(), margin: 0 });
  let timer: ReturnType<typeof setTimeout> | undefined;
  let frame = 0;
  camera.viewport.subscribe((viewport) => {
    const rest = (): void => {
      view.value = { viewport, margin: 0 };
    };
    clearTimeout(timer);
    cancelAnimationFrame(frame);
    const slide = slideBetween(view.peek().viewport, viewport);
    if (!slide) return rest();
    // Counted from the frame that shows it, or a slow screen would rest between every two.
    frame = requestAnimationFrame(() => {
      timer = setTimeout(rest, REST_MS);
    });
    if (Math.hypot(slide.x, slide.y) > view.peek().margin)
      view.value = { viewport, margin: Math.max(viewport.width, viewport.height) / 2 };
  });
  return view;
}

interface Props {
  camera: Camera;
  view: SheetView;
  children: ComponentChildren;
}

export function Sliding({ camera, view, children }: Props): JSX.Element {
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () =>
      camera.viewport.subscribe((viewport) => {
        const { x, y } = slideBetween(view.viewport, viewport) ?? { x: 0, y: 0 };
        (sheet.current as HTMLDivElement).style.translate =
          view.margin > 0 ? `${Math.round(x)}px ${Math.round(y)}px` : '';
      }),
    [camera, view],
  );
  // At rest it is no layer of its own, so that the plan's card can lie over the chrome.
  return (
    <div ref={sheet} class="map-labels" style={{ willChange: view.margin > 0 ? 'translate' : '' }}>
      {children}
    </div>
  );
}
