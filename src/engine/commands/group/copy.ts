import type { z } from 'zod';
import type { likenessSchema, Unit } from '../../../world/unit';
import type { Ruleset } from '../../contract/ruleset';
import { withoutLetter } from '../../visibility/names';
import { designOf } from '../setup/design';

export type Copy = z.infer<typeof likenessSchema> & { sheet: unknown };

export function copyOf(ruleset: Ruleset, unit: Unit): Copy {
  const { id, side, colour, art, hidden, revealed, notes, pose, reactions, order } = unit;
  const [name, { sheet }] = [withoutLetter(unit), designOf(ruleset, unit)];
  return { id, name, side, colour, art, hidden, revealed, notes, pose, reactions, ...(order && { order }), sheet };
}
