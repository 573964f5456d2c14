/** In CSS pixels, before a narrow window shrinks it. */
export const PREVIEW = { width: 700, height: 460 };
/** Canvas pixels to each of those. */
export const SHARPNESS = Math.min(2, Math.ceil(devicePixelRatio));
export const PREVIEW_CANVAS = { width: PREVIEW.width * SHARPNESS, height: PREVIEW.height * SHARPNESS };

export function clearedContext(canvas: HTMLCanvasElement | null): CanvasRenderingContext2D {
  const context = canvas?.getContext('2d') as CanvasRenderingContext2D;
  context.resetTransform();
  context.clearRect(0, 0, PREVIEW_CANVAS.width, PREVIEW_CANVAS.height);
  return context;
}
