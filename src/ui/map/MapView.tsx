import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Board } from '../../client/board';
import { Stage } from '../../render/stage';
import { KeyCommands } from '../parts/KeyCommands';
import { composeMap, type OwnOverlays } from './compose';
import { listenOn } from './input';
import { type MapChrome, MapLabels } from './MapLabels';
import { planAheadWhenStill } from './plan-ahead';

const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** The map, for as long as the page is open. */
export function MapView({ board, chrome, own }: { board: Board; chrome: MapChrome; own?: OwnOverlays }): JSX.Element {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const { picture, overlay } = useMemo(() => composeMap(board, own), [board, own]);

  board.camera.coveredRight = chrome.coveredRight;
  board.camera.coveredBottom = chrome.coveredBottom ?? 0;

  useLayoutEffect(() => {
    const canvas = canvasRef.current as HTMLCanvasElement;
    const frame = canvas.parentElement as HTMLElement;
    const resize = (): void => board.camera.resize(frame.clientWidth, frame.clientHeight);
    resize();
    new ResizeObserver(resize).observe(frame);
    board.open();
    listenOn(canvas, board);
    void Stage.open(canvas, (time) => {
      board.camera.tick(time, lessMotion.matches);
      board.animation.tick(time, lessMotion.matches);
      // Lets a browser test find a cell on the screen.
      canvas.dataset.viewport = JSON.stringify(picture.value.viewport);
      return picture.value;
    }).then((stage) => {
      effect(() => {
        picture.value;
        stage.requestFrame();
      });
      planAheadWhenStill(board);
    });
  }, [board, picture]);

  return (
    <div class="map" data-tool={board.toolName}>
      <canvas ref={canvasRef} tabIndex={0} aria-label="Battle map. The arrow keys plan a move." />
      <KeyCommands owner="map" focusMap={() => canvasRef.current?.focus()} />
      <MapLabels board={board} overlay={overlay} chrome={chrome} />
    </div>
  );
}
