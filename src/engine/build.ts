import { z } from 'zod';
import { featureSchema } from '../world/feature';
import type { CommandOf } from './command';
import type { Handled, Sender } from './sender';
import type { Draft } from './state';

export const buildFields = { put: z.array(featureSchema).max(200), erase: z.array(z.string().max(100)).max(200) };

export function build(draft: Draft, _: Sender, { put, erase }: CommandOf<'build'>): Handled {
  for (const id of erase) draft.put('feature', null, id);
  for (const feature of put) draft.put('feature', feature, feature.id);
  return { label: 'Edit the map' };
}
