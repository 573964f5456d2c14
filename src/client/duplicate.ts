import type { Unit } from '../world/unit';
import { randomId } from './connection/random-id';
import type { Parts } from './tools/parts';

/** Puts a copy of the units beside them, and selects the copies so that they can be dragged away. */
export async function duplicateUnits(
  { link, selection }: Pick<Parts, 'link' | 'selection'>,
  units: readonly Unit[],
): Promise<void> {
  const ids = units.map(randomId);
  const reply = await link.send({ type: 'duplicate', units: units.map(({ id }) => id), ids });
  if ('done' in reply) selection.selectAll(ids);
}
