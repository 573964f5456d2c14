/** Characters that take no ink, such as joiners, fillers and the blank Braille cell. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;
const INKED = /[\p{L}\p{N}\p{P}\p{S}]/u;
/** These draw a name's letters in another order, so that it can pass for someone else's. */
const REORDERING = /[\u202D\u202E]/;

/** What is left of a name once case, width, spacing and invisible characters are set aside. */
export const comparableName = (name: string): string =>
  name
    .replaceAll(INVISIBLE, '')
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[\s\p{Cc}]+/gu, ' ')
    .trim();

export const isReadable = (name: string): boolean => INKED.test(comparableName(name)) && !REORDERING.test(name);
