import { z } from 'zod';
import { flag } from '../../engine/contract/fields';
import type { Offer } from '../../engine/contract/offer';

/** Fields for the form on which the GM calls for a test. */
export const REASON = z.string().trim().max(40).meta({ title: 'Reason for it' });
export const IN_SECRET = flag('Roll in secret');

interface Form {
  schema: z.ZodType;
  initial: unknown;
}

/** The GM's two offers on any unit, under any rules. `room` is how many more modifiers its sheet can hold. */
export function commonGmActions(test: Form, modifier: Form, room: number): Offer[] {
  const common = { note: '', slot: 'gm' } as const;
  return [
    { id: 'call-test', label: 'Call for a test', icon: 'dice', ...common, input: { kind: 'form', ...test } },
    {
      id: 'add-modifier',
      label: 'Add a modifier',
      icon: 'modifier',
      ...common,
      input: { kind: 'form', ...modifier },
      refusal: room > 0 ? undefined : 'The sheet can hold no more modifiers',
    },
  ];
}
