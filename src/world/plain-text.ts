import { z } from 'zod';

/** For an id or a name that is stored outside JSON. SQLite's text ends at a NUL, and has no half characters. */
export const plainText = z.string().regex(/^[^\0\p{Cs}]*$/u, 'It has a character that cannot be stored');
