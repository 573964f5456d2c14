import { z } from 'zod';
import { playsFor } from '../../../world/sides';
import { isTraffic, MAX_NAME_LETTERS, type Unit } from '../../../world/unit';

/** What a sentence points at. It is empty until the GM has chosen, and stays as it is when the thing is deleted. */
export const referenceSchema = z.string().max(200);

export const MAX_GROUP_UNITS = 500;

export const groupSchema = z.strictObject({
  id: z.string().min(1).max(100),
  name: z.string().trim().min(1).max(MAX_NAME_LETTERS),
  units: z.array(referenceSchema).max(MAX_GROUP_UNITS),
});

export type Group = z.infer<typeof groupSchema>;

/** The units that a sentence is about. */
export const whoSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('anyone') }),
  z.strictObject({ kind: z.literal('unit'), id: referenceSchema }),
  z.strictObject({ kind: z.literal('group'), id: referenceSchema }),
  z.strictObject({ kind: z.literal('side'), id: referenceSchema }),
]);

export type Who = z.infer<typeof whoSchema>;

/** A vehicle stands for those who have got into it, and they are themselves again when they get out. */
export const idsOf = ({ id, formerId, boarders = [] }: Unit): string[] =>
  [id, formerId, ...boarders.map((boarder) => boarder.id)].filter((each) => each !== undefined);

export function isAmong(who: Who, unit: Unit, groups: readonly Group[]): boolean {
  if (who.kind === 'anyone') return !isTraffic(unit);
  if (who.kind === 'unit') return idsOf(unit).includes(who.id);
  if (who.kind === 'side') return playsFor(who.id, unit);
  return groups.some(({ id, units }) => id === who.id && idsOf(unit).some((each) => units.includes(each)));
}
