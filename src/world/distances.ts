import { lengthInWords, type Measure, roundLength, tidy, UNIT_SYMBOLS } from './measure';

/** How a scene's distances are shown and typed. Every distance on screen goes through it. */
export interface Distances {
  /** What follows a figure, such as "ft", "dm" or "hexes". */
  unit: string;
  /** The number that is shown for so many cells. */
  figure(cells: number): number;
  /** Such as "60 ft", "3 dm" or "1 hex". */
  words(cells: number): string;
  /** How many cells a typed figure is. */
  cellsIn(figure: number): number;
}

/** `cellName` is what the rules call their cells, on a scene with no measure. */
export function distancesOn({ measure }: { measure?: Measure | undefined }, cellName = 'hexes'): Distances {
  if (!measure) {
    const words = (cells: number): string => (cells === 1 && cellName === 'hexes' ? '1 hex' : `${cells} ${cellName}`);
    return { unit: cellName, figure: (cells) => cells, words, cellsIn: (figure) => figure };
  }
  const { length, unit } = measure;
  return {
    unit: UNIT_SYMBOLS[unit],
    figure: (cells) => roundLength(cells * length),
    words: (cells) => lengthInWords(cells * length, unit),
    cellsIn: (figure) => tidy(figure / length),
  };
}
