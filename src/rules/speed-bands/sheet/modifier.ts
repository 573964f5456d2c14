import { z } from 'zod';
import { gmOnly, MAX_MODIFIERS, modifierSchemaOf } from '../../kit';

const ROLLS = ['any test', 'operate', 'dodge', 'attack', 'damage', 'initiative'] as const;
export const modifierSchema = modifierSchemaOf(
  ROLLS,
  100,
  { label: 'Talent', amount: 10, roll: 'operate', once: false },
  { dodge: 'Dodge or Jink' },
);

/** A figure's own modifiers become talents each time that it boards, so a person has room for more than a sheet. */
export const MAX_TALENTS = 3 * MAX_MODIFIERS;

export const talentsSchema = z.array(modifierSchema).max(MAX_TALENTS).meta({ title: 'Talents' });

export const modifiersSchema = gmOnly(z.array(modifierSchema).max(MAX_MODIFIERS).meta({ title: 'Modifiers' }));
