import type { Unit } from '../../world/unit';
import type { Reader } from '../store/state';
import type { Placement, Ruleset } from './ruleset';

export function unitFrom(
  view: Reader,
  ruleset: Pick<Ruleset, 'footprint'>,
  { id, template, name, side, colour, at, hidden = false }: Placement,
): Unit {
  const { art, sheet } = template;
  const pose = { ...at, altitude: 0 };
  const footprint = ruleset.footprint(sheet, view.scene);
  return {
    id,
    name,
    side,
    colour,
    art,
    hidden,
    present: true,
    revealed: false,
    notes: '',
    fogged: false,
    pose,
    footprint,
    owners: [],
    reactions: 'ask',
    sheet,
  };
}
