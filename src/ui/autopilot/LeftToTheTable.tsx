import type { JSX } from 'preact';
import type { Ruleset } from '../../engine/contract/ruleset';
import type { Reader } from '../../engine/store/state';
import { Warning } from '../parts/Warning';

/** Says which rolls the autopilot cannot make, before the GM relies on it. */
export function LeftToTheTable({
  ruleset,
  view,
  inTrial,
}: {
  ruleset: Ruleset;
  view: Reader;
  inTrial?: boolean;
}): JSX.Element | null {
  const text = ruleset.leftToTheTable?.(view);
  return text ? (
    <Warning>{inTrial ? `${text} A trial run has no GM, so it cannot judge that fight.` : text}</Warning>
  ) : null;
}
