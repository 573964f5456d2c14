import { belongsToPlayers, colourOfSide, sideOf } from '../../world/sides';
import { type Colour, PARTY_COLOURS, type Side, type Unit } from '../../world/unit';
import type { Reader } from '../store/state';
import type { Placement, Ruleset } from './ruleset';

export function colourFor(view: Reader, side: Side): Colour {
  if (!belongsToPlayers({ side })) return colourOfSide(sideOf(view, side));
  const uses = (colour: Colour): number =>
    view.all('unit').filter((unit) => !unit.hidden && unit.colour === colour).length;
  return PARTY_COLOURS.reduce((a, b) => (uses(b) < uses(a) ? b : a));
}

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
