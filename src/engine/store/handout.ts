import { z } from 'zod';
import { artSchema } from '../../world/art';
import type { Seat } from './seat';

export const MAX_HANDOUT_LETTERS = 500;

/** A line of text, a picture or both, that the GM shows until it is taken down. */
export const handoutSchema = z.strictObject({
  /** `table` is the table screen, and `everyone` the phones too. Anything else is one player's seat. */
  to: z.string().min(1).max(100),
  text: z.string().trim().max(MAX_HANDOUT_LETTERS),
  art: artSchema.optional(),
});

/** `command` tells it from the last that was shown there, which a player may have put away. */
export type Handout = z.infer<typeof handoutSchema> & { command: string };

export const isForOnePlayer = (to: string): boolean => to !== 'table' && to !== 'everyone';

/** Its record's id. The table screen shows one at a time, and so does each player's own place. */
export const placeOf = (to: string): string => (isForOnePlayer(to) ? to : 'table');

export const isShownTo = ({ id, role }: Seat, { to }: Handout): boolean =>
  role === 'gm' || (role === 'screen' ? !isForOnePlayer(to) : role === 'player' && (to === 'everyone' || to === id));
