import type { Placement } from '../../engine/contract/ruleset';
import type { Area } from '../../engine/store/script/area';
import { type Plot, patch } from '../../world/scenery';
import type { Colour, Design } from '../../world/unit';

const idOf = (name: string): string => name.toLowerCase().replaceAll(' ', '-');

/** One row of a starter's table of units. The id comes from the name, and the foes are those in coral. */
export const placed = (name: string, template: Design, colour: Colour, at: Placement['at']): Placement => ({
  id: idOf(name),
  template,
  name,
  side: colour === 'coral' ? 'foe' : 'party',
  colour,
  at,
});

/** An area that the players see. Its id comes from its name. */
export const boxArea = (name: string, plot: Plot): Area => ({
  id: idOf(name),
  name,
  outline: patch('grass', plot).outline,
  hidden: false,
});
