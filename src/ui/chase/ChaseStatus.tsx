import type { JSX } from 'preact';
import { gapIn, headOf, runnersIn, tilesDone } from '../../client/chase-status';
import type { Reader } from '../../engine/store/state';
import { Compass } from './Compass';

/** How far the chase has come, the gap, and a compass. Nothing on a fixed map. */
export function ChaseStatus({ view }: { view: Reader }): JSX.Element | null {
  const { route } = view.scene;
  if (!route) return null;
  const gap = gapIn(view);
  return (
    <header class="chase-status">
      <p>
        <b class="tiles-done">{tilesDone(route, headOf(runnersIn(view)))}</b> of {route.length} tiles {route.direction}
      </p>
      {gap && (
        <p class="gap">
          <span>{gap.who}</span> <b>{gap.howFar}</b>
          {gap.escape && (
            <meter
              value={gap.escape.share}
              aria-label={`The pursuit ends at ${gap.escape.at}`}
              title={`The pursuit ends at ${gap.escape.at}`}
            />
          )}
        </p>
      )}
      <Compass route={route} />
    </header>
  );
}
