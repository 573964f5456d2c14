import { DEFAULT_SIDES, type SideEntry } from '../../../world/sides';
import { capitalised } from '../words';

// A side's name in a sentence. The first three have words of their own until they are renamed.

type Named = Pick<SideEntry, 'id' | 'name'>;

const USUAL = new Map([
  ['party', 'the party'],
  ['foe', 'the foes'],
  ['neutral', 'the neutrals'],
]);

export const hasUsualName = (side: Named): boolean =>
  DEFAULT_SIDES.some(({ id, name }) => id === side.id && name === side.name);

/** "the foes", or "Raiders". */
export const phraseOf = (side: Named): string => (hasUsualName(side) && USUAL.get(side.id)) || side.name;

/** "Foes", or "Raiders": a heading over its units. */
export const labelOf = (side: Named): string =>
  hasUsualName(side) ? capitalised(phraseOf(side).replace('the ', '')) : side.name;

/** A guess from the ending of the name's main word: "Raiders", "Police" and "Sons of Dust" are many, "Traffic" is one. */
export const isPluralName = (name: string): boolean =>
  /([^su']s|police|people|folk|[^a]men|children)$/i.test(name.split(/ of /i)[0] ?? '');

/** The form of a verb, given as for many, that agrees with a name. */
export function agreeing(name: string, verb: string): string {
  if (isPluralName(name)) return verb;
  return verb === 'are' ? 'is' : `${verb}s`;
}

/** "the party holds", or "Raiders hold". */
export const sideDoes = (side: Named, verb: string): string => `${phraseOf(side)} ${agreeing(phraseOf(side), verb)}`;
