import { RECENT_LOG } from '../../engine/store/log';
import type { Put } from '../../engine/store/records';
import type { State } from '../../engine/store/state';

/** Applies an update to a screen's view. Old log lines are let go, so that a long night costs no more than a short one. */
export function updateView(view: State, puts: readonly Put[]): void {
  view.apply(puts);
  if (view.entries('log').size <= 2 * RECENT_LOG) return;
  view.apply(
    view
      .all('log')
      .slice(0, -RECENT_LOG)
      .map(({ id }) => ({ kind: 'log', id, after: null })),
  );
}
