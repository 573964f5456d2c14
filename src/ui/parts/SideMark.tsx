import type { JSX } from 'preact';
import type { Shape } from '../../world/sides';

/** Each fits a square of 12 about the origin, and is filled by the even-odd rule. */
export const SHAPE_PATHS: Record<Shape, string> = {
  circle: 'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0',
  diamond: 'M0-6 6 0 0 6-6 0Z',
  ring: 'M-5.5 0a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0M-3.3 0a3.3 3.3 0 1 0 6.6 0a3.3 3.3 0 1 0-6.6 0',
  square: 'M-4.7-4.7H4.7V4.7H-4.7Z',
  triangle: 'M0-5.5 6 5H-6Z',
  star: 'M0-6 1.6-1.8 6-1.6 2.6 1.2 3.8 5.6 0 3.1-3.8 5.6-2.6 1.2-6-1.6-1.6-1.8Z',
  cross: 'M-1.7-5.5H1.7V-1.7H5.5V1.7H1.7V5.5H-1.7V1.7H-5.5V-1.7H-1.7Z',
  crescent: 'M4-5.2A5.8 5.8 0 1 0 4 5.2A5.6 5.6 0 0 1 4-5.2Z',
};

/** A side's shape. Without a `label` it goes beside words that say the same. */
export function SideMark({ shape, colour, label }: { shape: Shape; colour?: string; label?: string }): JSX.Element {
  return (
    <svg
      class="pip"
      viewBox="-6 -6 12 12"
      data-shape={shape}
      style={{ '--pip': colour }}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={SHAPE_PATHS[shape]} fill-rule="evenodd" />
    </svg>
  );
}
