import type { JSX } from 'preact';
import { type Look, unitArtUrl } from '../../render/unit-art';
import { artAspect } from '../../world/art';
import type { Art, Colour } from '../../world/unit';

interface Props {
  art: Art;
  colour: Colour;
  look?: Look;
  /** The box that it fits, in pixels. It points to the right. */
  width: number;
  height: number;
}

export function UnitArt({ art, colour, look, width, height }: Props): JSX.Element {
  const length = Math.min(width, height / artAspect(art));
  return (
    <span class="unit-art" style={{ width: `${width}px`, height: `${height}px` }}>
      <img
        alt=""
        draggable={false}
        src={unitArtUrl(art, colour, look)}
        width={length * artAspect(art)}
        height={length}
      />
    </span>
  );
}
