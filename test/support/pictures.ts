import sharp from 'sharp';

export const CORNERS = {
  topLeft: [220, 40, 40],
  topRight: [40, 200, 60],
  bottomLeft: [40, 60, 220],
  bottomRight: [230, 210, 40],
};

/** A picture whose four quarters have the colours of `CORNERS`. */
export function quartered(width, height) {
  const pixels = Buffer.from(Object.values(CORNERS).flat());
  return sharp(pixels, { raw: { width: 2, height: 2, channels: 3 } }).resize(width, height, {
    fit: 'fill',
    kernel: 'nearest',
  });
}

/** The name of the corner whose colour this is, allowing for compression and the grid. */
export const cornerOf = (colour) =>
  Object.keys(CORNERS).find((name) => CORNERS[name].every((value, i) => Math.abs(value - colour[i]) < 40));
