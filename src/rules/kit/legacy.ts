import { z } from 'zod';
import type { Ruleset } from '../../engine/contract/ruleset';

/** Runs a ruleset that is not yet on the kit. It goes when the last one is. */
// biome-ignore lint/suspicious/noExplicitAny: it goes with the last ruleset that needs it.
export const legacyRuleset = (old: any): Ruleset => ({
  ...old,
  legacy: true,
  actionSchema: z.looseObject({}),
  taskSchema: z.looseObject({}),
  howHurt: () => 0,
  perform: (play, { unit, offer, choice }) => old.perform(play, unit, offer, choice),
});
