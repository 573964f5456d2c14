import { useSignal } from '@preact/signals';
import { Maximize, ZoomIn, ZoomOut } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { LiningUp } from '../../client/lining-up';
import type { GridKind } from '../../geometry/grid';
import { add, distance, type Point, scale, subtract } from '../../geometry/point';
import type { Box } from '../../geometry/polygon';
import { toMap, toScreen, type Viewport } from '../../geometry/viewport';
import { releaseCanvas } from '../../render/canvas';
import { paintLineUp, type Sheet, sheetFor } from '../../render/line-up';
import type { Pixels } from '../../world/pictures/pyramid';
import { IconButton } from '../parts/IconButton';
import { useCanvas } from '../parts/use-canvas';
import { clearedContext, PREVIEW, PREVIEW_CANVAS, SHARPNESS } from './preview-canvas';

const MAX_ZOOM = 8;
const GRIP_PIXELS = 14;
/** A press that moves less than this is a click. */
const CLICK_PIXELS = 4;
const SETTLE_MS = 80;
const MIDDLE = { x: PREVIEW.width / 2, y: PREVIEW.height / 2 };

function fitting([width, height]: Pixels): Viewport {
  const zoom = 0.96 * Math.min(PREVIEW.width / width, PREVIEW.height / height);
  return { ...PREVIEW, centre: { x: width / 2, y: height / 2 }, zoom, rotation: 0 };
}

/** The picture with the grid over it. A click sets a mark, a drag moves a mark or the picture, and the wheel zooms. */
export function LineUpPreview({
  lining,
  grid,
  box,
}: {
  lining: LiningUp;
  grid: GridKind;
  box: Box | null;
}): JSX.Element {
  const { pixels, upload } = lining;
  const canvas = useCanvas();
  const shown = useSignal(fitting(pixels));
  /** The whole picture, and over it the part that was last looked at. */
  const sheets = useSignal<Sheet[]>([]);
  const press = useRef<{ from: Point; moved: boolean; drag(to: Point): void } | null>(null);
  const viewport = shown.value;
  const marks = lining.marks.value;

  useEffect(() => {
    const { picture } = upload;
    if (!picture) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      const sheet = await sheetFor(picture.id, pixels, viewport, SHARPNESS);
      const [whole, replaced] = sheets.value;
      if (wanted) sheets.value = whole ? [whole, sheet] : [sheet];
      const spare = wanted ? replaced : sheet;
      if (spare) releaseCanvas(spare.canvas);
    }, SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [upload, pixels, viewport, sheets]);
  useEffect(
    () => () => {
      for (const sheet of sheets.value) releaseCanvas(sheet.canvas);
    },
    [sheets],
  );
  const view = { viewport, pixels, sheets: sheets.value, grid, box, plan: upload.plan, marks };
  // At once, because a sheet that has been released cannot be drawn.
  useLayoutEffect(() => paintLineUp(clearedContext(canvas.current), view, SHARPNESS));

  /** Brings a point of the picture under a point of the preview. */
  const hold = (point: Point, under: Point, zoom: number): void => {
    const { x, y } = add(point, scale(subtract(MIDDLE, under), 1 / zoom));
    const centre = { x: Math.max(0, Math.min(pixels[0], x)), y: Math.max(0, Math.min(pixels[1], y)) };
    shown.value = { ...shown.value, centre, zoom };
  };
  const zoomBy = (factor: number, about = MIDDLE): void => {
    const zoom = Math.max(fitting(pixels).zoom, Math.min(MAX_ZOOM, shown.value.zoom * factor));
    hold(toMap(shown.value, about), about, zoom);
  };
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { x, y, width } = (canvas.current as HTMLCanvasElement).getBoundingClientRect();
    return scale({ x: clientX - x, y: clientY - y }, PREVIEW.width / width);
  };
  const down = (event: PointerEvent): void => {
    if (!event.isPrimary || event.button === 2) return;
    const from = pointOf(event);
    const point = toMap(viewport, from);
    const nearest = lining.nearest(point);
    const mark = marks[nearest];
    const move = mark && distance(toScreen(viewport, mark), from) < GRIP_PIXELS && lining.lift(grid, nearest);
    const drag = (to: Point): void => (move ? move(toMap(shown.value, to)) : hold(point, to, shown.value.zoom));
    press.current = { from, moved: false, drag };
    canvas.current?.setPointerCapture(event.pointerId);
  };
  const move = (event: PointerEvent): void => {
    if (!press.current || !event.isPrimary) return;
    press.current.moved ||= distance(pointOf(event), press.current.from) >= CLICK_PIXELS;
    if (press.current.moved) press.current.drag(pointOf(event));
  };
  const up = ({ type, button }: PointerEvent): void => {
    if (type === 'pointerup' && button === 0 && press.current?.moved === false)
      lining.mark(grid, toMap(viewport, press.current.from));
    press.current = null;
  };
  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    // Browsers report a trackpad's pinch as a wheel with Ctrl held, in small steps.
    const steps = event.deltaY * (event.ctrlKey ? 0.01 : 0.003) * (event.deltaMode === 0 ? 1 : 33);
    zoomBy(Math.exp(-Math.max(-0.5, Math.min(0.5, steps))), pointOf(event));
  };

  return (
    <div class="line-up">
      <canvas
        ref={canvas}
        class="preview"
        {...PREVIEW_CANVAS}
        aria-label="The map, with the grid over it"
        data-viewport={JSON.stringify(viewport)}
        onPointerDown={down}
        onPointerMove={move}
        onPointerUp={up}
        onPointerCancel={up}
        onWheel={wheel}
      />
      <div class="zoom-buttons">
        <IconButton label="Zoom in" onClick={() => zoomBy(2)}>
          <ZoomIn size={18} />
        </IconButton>
        <IconButton label="Zoom out" onClick={() => zoomBy(0.5)}>
          <ZoomOut size={18} />
        </IconButton>
        <IconButton
          label="Show the whole map"
          onClick={() => hold(fitting(pixels).centre, MIDDLE, fitting(pixels).zoom)}
        >
          <Maximize size={18} />
        </IconButton>
      </div>
    </div>
  );
}
