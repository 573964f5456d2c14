import { z } from 'zod';
import { MOST_MODIFIERS, modifierSchemaOf } from '../../../engine/modifiers';

const ROLLS = ['any test', 'operate', 'dodge', 'attack', 'damage', 'initiative'] as const;
export const modifierSchema = modifierSchemaOf(
  ROLLS,
  100,
  { label: 'Talent', amount: 10, roll: 'operate', once: false },
  { dodge: 'Dodge or Jink' },
);

export const modifiersSchema = z.array(modifierSchema).max(MOST_MODIFIERS).meta({ title: 'Modifiers' });
