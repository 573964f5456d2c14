/** How large a table screen's pixels are, and how large a cell should be on it. */
export interface Calibration {
  devicePixelsAnInch: number;
  cellInches: number;
}

/** The long side of a bank card, which is 85.6 mm. */
export const CARD_INCHES = 85.6 / 25.4;

/** `screen` is in CSS pixels, as the browser gives it. */
export function fromDiagonal(inches: number, screen: { width: number; height: number }, pixelRatio: number): number {
  return (Math.hypot(screen.width, screen.height) * pixelRatio) / inches;
}

/** The CSS pixels to a cell. */
export const zoomOf = ({ devicePixelsAnInch, cellInches }: Calibration, pixelRatio: number): number =>
  (devicePixelsAnInch * cellInches) / pixelRatio;
