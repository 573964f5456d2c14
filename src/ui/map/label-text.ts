import { signal } from '@preact/signals';
import { memo } from '../../geometry/memo';

// Labels are laid out before they are on the page, so their words are measured on a canvas.

const FONTS = { plain: '600 100px Barlow', narrow: '600 100px "Barlow Semi Condensed"' };

const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
const widths = memo<number>(1000);

/** What was measured in a stand-in font is measured again. */
const fontsLoaded = signal(false);
void Promise.allSettled(Object.values(FONTS).map((font) => document.fonts.load(font))).then(() => {
  fontsLoaded.value = true;
});

export function widthOf(text: string, pixels: number, font: keyof typeof FONTS = 'plain'): number {
  const atHundred = widths(`${fontsLoaded.value} ${font} ${text}`, () => {
    ruler.font = `${FONTS[font]}, sans-serif`;
    // The page's figures are all as wide as a nought.
    return ruler.measureText(text.replace(/\d/g, '0')).width;
  });
  return Math.ceil((atHundred * pixels) / 100) + 1;
}
