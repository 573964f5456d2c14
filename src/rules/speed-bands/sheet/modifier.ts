import { z } from 'zod';
import { MOST_MODIFIERS, modifierSchemaOf } from '../../kit/modifiers';

const ROLLS = ['any test', 'operate', 'dodge', 'attack', 'damage', 'initiative'] as const;
export const modifierSchema = modifierSchemaOf(
  ROLLS,
  100,
  { label: 'Talent', amount: 10, roll: 'operate', once: false },
  { dodge: 'Dodge or Jink' },
);

/** A figure's own modifiers become talents each time that it boards, so a person has room for more than a sheet. */
export const MOST_TALENTS = 3 * MOST_MODIFIERS;

export const talentsSchema = z.array(modifierSchema).max(MOST_TALENTS).meta({ title: 'Talents' });

export const modifiersSchema = z.array(modifierSchema).max(MOST_MODIFIERS).meta({ title: 'Modifiers' });
