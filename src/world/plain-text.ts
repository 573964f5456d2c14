import { z } from 'zod';

/** For an id or a name that is stored outside JSON. SQLite's text ends at a NUL, and has no half characters. */
export const plainText = z.string().regex(/^[^\0\p{Cs}]*$/u, 'It has a character that cannot be stored');

/** The longest name of a table, an encounter or a checkpoint. Each can be made from another, so they share one limit. */
export const MAX_TITLE_LETTERS = 80;

/** The start of a text, with no half character at its end. */
export const cutTo = (text: string, maxLength: number): string => text.slice(0, maxLength).replace(/\p{Cs}$/u, '');
