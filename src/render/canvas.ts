/** Safari caps the memory of a page's canvases, and counts a discarded one until it is collected. An empty one costs nothing. */
export function releaseCanvas(canvas: HTMLCanvasElement): void {
  canvas.width = 0;
  canvas.height = 0;
}
