import type { Placement } from '../../engine/contract/ruleset';
import type { Colour, Design } from '../../world/unit';

/** One row of a starter's table of units. The id comes from the name, and the foes are those in coral. */
export const placed = (name: string, template: Design, colour: Colour, at: Placement['at']): Placement => ({
  id: name.toLowerCase().replaceAll(' ', '-'),
  template,
  name,
  side: colour === 'coral' ? 'foe' : 'party',
  colour,
  at,
});
