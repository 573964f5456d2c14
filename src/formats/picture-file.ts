import { subtle } from 'node:crypto';

export type PictureFormat = 'PNG' | 'JPEG' | 'WebP';

/** Whether the bytes at `from` are these, each written as one character. */
export const hasMark = (bytes: Uint8Array, mark: string, from = 0): boolean =>
  [...mark].every((character, i) => bytes[from + i] === character.charCodeAt(0));

/** Its SHA-256, in hexadecimal. */
export const pictureIdOf = async (bytes: Uint8Array): Promise<string> =>
  Buffer.from(await subtle.digest('SHA-256', bytes)).toString('hex');

/** Told by content. No other format is ever handed to a decoder. */
export function pictureFormatOf(bytes: Uint8Array): PictureFormat | null {
  if (hasMark(bytes, '\x89PNG')) return 'PNG';
  if (hasMark(bytes, '\xff\xd8\xff')) return 'JPEG';
  return hasMark(bytes, 'RIFF') && hasMark(bytes, 'WEBP', 8) ? 'WebP' : null;
}
