export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** The parts that apply, on one line. */
export const wordsOf = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');

/** A chance from 0 to 1, as a whole percentage. */
export const percent = (chance: number): number => Math.round(100 * chance);
