import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Ruleset, Starter } from '../../engine/contract/ruleset';
import { radians } from '../../geometry/angle';
import { boxAround } from '../../geometry/polygon';
import { groundUnderSky } from '../../render/light/opening-ground';
import { unitArtUrl } from '../../render/unit-art';
import { artAspect } from '../../world/art';
import { fullSize } from '../../world/drawn/token';
import { useCanvas } from '../parts/use-canvas';

const WIDTH = 880;
const HEIGHT = 500;
const MARGIN_CELLS = 3;

async function paint(context: CanvasRenderingContext2D, ruleset: Ruleset, starter: Starter): Promise<void> {
  const opening = starter.build();
  const { scene, units } = opening;
  const { left, top, right, bottom } = boxAround(units.map(({ at }) => at));
  const fit = Math.min(WIDTH / ((right - left) * 1.2 + 2 * MARGIN_CELLS), HEIGHT / (bottom - top + 2 * MARGIN_CELLS));
  // A fixed map fills the card from side to side.
  const zoom = scene.route ? fit : Math.max(fit, WIDTH / scene.width);
  const x = (left + right - WIDTH / zoom) / 2;
  const corner = {
    x: scene.route ? x : Math.max(0, Math.min(scene.width - WIDTH / zoom, x)),
    y: (top + bottom - HEIGHT / zoom) / 2,
  };
  const view = { left: corner.x, top: corner.y, right: corner.x + WIDTH / zoom, bottom: corner.y + HEIGHT / zoom };
  (await groundUnderSky(opening, !ruleset.zoned)).paint(context, view, zoom);
  for (const { template, colour, at } of units) {
    const image = Object.assign(new Image(), { src: unitArtUrl(template.art, colour) });
    await image.decode();
    const footprint = ruleset.footprint(template.sheet, scene);
    const length = Math.max(54, fullSize({ art: template.art, footprint }, zoom).length * zoom);
    const width = length * artAspect(template.art);
    context.setTransform(1, 0, 0, 1, (at.x - corner.x) * zoom, (at.y - corner.y) * zoom);
    context.rotate(radians(at.heading));
    context.drawImage(image, -width / 2, -length / 2, width, length);
  }
}

/** A starter's opening position, painted from its own data. */
export function StarterPicture({ ruleset, starter }: { ruleset: Ruleset; starter: Starter }): JSX.Element {
  const canvas = useCanvas();
  useEffect(() => {
    void paint(canvas.current?.getContext('2d') as CanvasRenderingContext2D, ruleset, starter);
  }, [ruleset, starter]);
  return <canvas ref={canvas} width={WIDTH} height={HEIGHT} />;
}
