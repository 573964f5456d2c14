import { Ban, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Callout } from '../../client/effects/callouts';
import { toScreen, type Viewport } from '../../geometry/viewport';
import type { Token } from '../../render/picture';
import { BadgeIcon } from './Badges';
import type { Layout, Size } from './layout';

/** In pixels, as in callouts.css. A letter's width is a generous average. */
const NUMBER = { digit: 31, height: 54 };
const PLATE = { letter: 8.6, padding: 44, height: 32 };
const WORD = { width: 64, height: 34 };
const GAP = 8;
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
    const { left, top } = layout.claim(toScreen(viewport, token?.pose ?? callout.at), clear, size);
    const word = wordOf(callout);
    return (
      <div
        key={callout.unit}
        class="callout"
        aria-hidden="true"
        style={{
          translate: `${Math.round(left)}px ${Math.round(top)}px`,
          scale: String(scale),
          width: `${size.width / scale}px`,
          height: `${size.height / scale}px`,
        }}
      >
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
