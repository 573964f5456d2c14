import { z } from 'zod';
import type { Term } from '../../../engine/store/log';
import { conditionSchema, MAX_ROUNDS } from '../../../world/condition';

// The conditions on a sheet.

const heldSchema = conditionSchema.extend({
  /** At 0 it has run out, and waits for what it does as the round ends. */
  rounds: z.int().min(0).max(MAX_ROUNDS).optional(),
  /** It came too late in this round for the unit's turn, so this round is not counted. */
  late: z.literal(true).optional(),
  /** The crew slot, or else the name, of someone who got in with it. */
  person: z.string().max(200).optional(),
  /** Everyone aboard has it, and takes it with them if they get out. */
  onCrew: z.literal(true).optional(),
});

export type Held = z.infer<typeof heldSchema>;

/** A field for every sheet. It has keys, so that a unit that returns to an encounter is merged one condition at a time. */
export const CONDITIONS_FIELD = z.record(z.string().max(300), heldSchema).optional();

export interface Conditioned {
  conditions?: Record<string, Held>;
}

interface Person {
  name: string;
  place?: string | null;
}

export const keyOf = ({ name, person = '' }: Pick<Held, 'name' | 'person'>): string =>
  `${person}:${name.toLowerCase()}`;

export const heldOn = ({ conditions = {} }: Conditioned): Held[] => Object.values(conditions);

export const keyed = (held: readonly Held[]): Record<string, Held> =>
  Object.fromEntries(held.map((each) => [keyOf(each), each]));

export const isOn = ({ person }: Held, someone: Person | undefined): boolean =>
  person !== undefined && (person === someone?.place || person === someone?.name);

const crewOf = (sheet: Conditioned): readonly Person[] => (sheet as { crew?: Person[] }).crew ?? [];

/** Who aboard has it: undefined if it is the whole unit's, and null if they are no longer in the crew. */
export function bearerOf(sheet: Conditioned, held: Held): { member: number; name: string } | undefined | null {
  if (held.person === undefined) return undefined;
  const member = crewOf(sheet).findIndex((each) => isOn(held, each));
  const person = crewOf(sheet)[member];
  return person ? { member, name: person.name } : null;
}

/** What conditions add to a test. Those that someone got in with count only when that `member` of the crew makes it. */
export const conditionTerms = (sheet: Conditioned, member = -1): Term[] =>
  heldOn(sheet).flatMap((held) =>
    held.modifier && (held.person === undefined || isOn(held, crewOf(sheet)[member]))
      ? { label: held.name, value: held.modifier }
      : [],
  );

/** The vehicle's sheet, with those that a figure gets in with. */
export function withBoarderConditions<Sheet extends Conditioned>(
  vehicle: Sheet,
  figure: Conditioned,
  person: string,
): Sheet {
  const brought = heldOn(figure).map((held) => ({ ...held, person }));
  return brought.length > 0 ? { ...vehicle, conditions: keyed([...heldOn(vehicle), ...brought]) } : vehicle;
}

/** A figure's sheet, with those that they had aboard. */
export function withOwnConditions<Sheet>(figure: Sheet, vehicle: Conditioned, someone: Person): Sheet {
  const own = heldOn(vehicle).filter((held) => isOn(held, someone) || (held.onCrew && held.person === undefined));
  return own.length > 0 ? { ...figure, conditions: keyed(own.map(({ person: _, ...held }) => held)) } : figure;
}
