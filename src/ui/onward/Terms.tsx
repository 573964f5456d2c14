import type { JSX } from 'preact';
import { scriptOf } from '../../engine/store/script/queries';
import type { Reader } from '../../engine/store/state';
import { distancesOn } from '../../world/distances';

function whenAllAreOut(view: Reader): string {
  const { goals, onward } = scriptOf(view);
  if (view.scene.route?.partyPursues) return 'the quarry gets away';
  if (goals.length > 0) return 'the party rides on for its goals';
  return onward ? 'the party can go straight on to its destination' : 'the party wins';
}

/** What the route's terms come to. Nothing for a plain run to the finish. */
export function Terms({ view }: { view: Reader }): JSX.Element | null {
  const { partyPursues, escapeGap } = view.scene.route ?? {};
  if (!partyPursues && !escapeGap) return null;
  const gap = escapeGap && distancesOn(view.scene, 'hexes').words(escapeGap);
  return (
    <p class="dim">
      {partyPursues && 'The party wins by stopping its quarry before the finish. '}
      {gap && `A pursuer who ends a turn ${gap} behind is out. When all are, ${whenAllAreOut(view)}.`}
    </p>
  );
}
