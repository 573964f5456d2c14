import type { JSX } from 'preact';
import { unitArtUrl } from '../../render/unit-art';
import { artAspect } from '../../world/art';
import type { Art, Colour } from '../../world/unit';

interface Props {
  art: Art;
  colour: Colour;
  wrecked?: boolean;
  /** The box that it fits, in pixels. It points to the right. */
  width: number;
  height: number;
}

export function UnitArt({ art, colour, wrecked, width, height }: Props): JSX.Element {
  const length = Math.min(width, height / artAspect(art));
  return (
    <span class="unit-art" style={{ width: `${width}px`, height: `${height}px` }}>
      <img
        alt=""
        draggable={false}
        src={unitArtUrl(art, colour, wrecked ? 'wreck' : 'normal')}
        width={length * artAspect(art)}
        height={length}
      />
    </span>
  );
}
