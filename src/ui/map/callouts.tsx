import { Ban, TriangleAlert } from 'lucide-preact';
import type { CSSProperties, JSX } from 'preact';
import type { Callout } from '../../client/effects/callouts';
import { bearing } from '../../geometry/angle';
import { distance, type Point } from '../../geometry/point';
import { type Box, centreOfBox } from '../../geometry/polygon';
import { toScreen, type Viewport } from '../../geometry/viewport';
import type { Token } from '../../render/picture';
import { BadgeIcon } from './Badges';
import type { Size } from './boxes';
import type { Layout } from './layout';

/** In pixels, as in callouts.css. A letter's width is a generous average. */
const NUMBER = { digit: 31, height: 54 };
const PLATE = { letter: 8.6, padding: 44, height: 32 };
const WORD = { width: 64, height: 34 };
const GAP = 8;
const POINTER_INSET = 6;
const ICON_PIXELS = 18;

const numbersOf = ({ lost, mended }: Callout): string[] => [
  ...(lost ? [`−${lost}`] : []),
  ...(mended ? [`+${mended}`] : []),
];

/** That it was hit goes without saying, once there is more to tell. */
const wordOf = (callout: Callout): string | null =>
  callout.shot === 'Hit' && callout.lost + callout.consequences.length > 0 ? null : callout.shot;

function sizeOf(callout: Callout, scale: number): Size {
  const letters = callout.consequences.map(({ words = '' }) => words.length);
  const parts: Size[] = numbersOf(callout).map(({ length }) => ({
    width: length * NUMBER.digit,
    height: NUMBER.height,
  }));
  if (wordOf(callout)) parts.push(WORD);
  if (letters.length > 0)
    parts.push({ width: Math.max(...letters) * PLATE.letter + PLATE.padding, height: letters.length * PLATE.height });
  return {
    width: scale * parts.reduce((sum, { width }) => sum + width + GAP, -GAP),
    height: scale * Math.max(0, ...parts.map(({ height }) => height)),
  };
}

/** A wedge from the nearest point of a callout's box to its unit, in the box's own pixels. */
function pointerStyle({ left, top, right, bottom }: Box, at: Point, clear: number, scale: number): CSSProperties {
  const inset = POINTER_INSET * scale;
  const from = {
    x: Math.min(right - inset, Math.max(left + inset, at.x)),
    y: Math.min(bottom - inset, Math.max(top + inset, at.y)),
  };
  return {
    left: `${(from.x - left) / scale}px`,
    top: `${(from.y - top) / scale}px`,
    width: `${(distance(from, at) - clear * 0.45) / scale}px`,
    rotate: `${bearing(from, at) - 90}deg`,
  };
}

/** What each blow did, beside its target. The log says the same to a screen reader. */
export function calloutLabels(
  callouts: readonly Callout[],
  tokens: readonly Token[],
  layout: Layout,
  viewport: Viewport,
  scale: number,
): JSX.Element[] {
  return callouts.map((callout) => {
    const token = tokens.find(({ id }) => id === callout.unit);
    const size = sizeOf(callout, scale);
    const clear = ((token?.length ?? 1) * viewport.zoom) / 2;
    const at = toScreen(viewport, token?.pose ?? callout.at);
    const box = layout.claim(at, clear, size);
    const { left, top } = box;
    const middle = centreOfBox(box);
    // In a crowd it would seem to be about a neighbour, so it points to its own.
    const isInDoubt = tokens.some(
      ({ id, pose }) => id !== callout.unit && distance(toScreen(viewport, pose), middle) < 1.3 * distance(at, middle),
    );
    const word = wordOf(callout);
    return (
      <div
        key={callout.unit}
        class="callout"
        aria-hidden="true"
        data-leftward={box.right < at.x}
        style={{
          translate: `${Math.round(left)}px ${Math.round(top)}px`,
          scale: String(scale),
          width: `${size.width / scale}px`,
          height: `${size.height / scale}px`,
        }}
      >
        {isInDoubt && <i style={pointerStyle(box, at, clear, scale)} />}
        {numbersOf(callout).map((number) => (
          <b key={number} data-mended={number.startsWith('+')}>
            {number}
          </b>
        ))}
        {callout.consequences.length > 0 && (
          <ul>
            {callout.consequences.map(({ words, badge, out }) => {
              const Icon = out ? Ban : TriangleAlert;
              return (
                <li key={words}>
                  {badge ? <BadgeIcon badge={badge} size={ICON_PIXELS} /> : <Icon size={ICON_PIXELS} />}
                  {words}
                </li>
              );
            })}
          </ul>
        )}
        {word && <strong data-word={word}>{word}</strong>}
      </div>
    );
  });
}
