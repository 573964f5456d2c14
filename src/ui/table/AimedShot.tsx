import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { sharedTarget } from '../../client/planning/aiming';
import { caughtIn } from '../../client/planning/caught';
import { CaughtList } from '../decision/CaughtList';

/** An attack on an area that is being aimed on another screen, so that the room can object in time. */
export function AimedShot({
  board: { link, ruleset, aiming },
}: {
  board: Pick<Board, 'aiming' | 'link' | 'ruleset'>;
}): JSX.Element | null {
  const plan = link.gestures.of('plan').at(-1)?.value;
  const shot = plan && sharedTarget(link.view, ruleset, plan);
  if (!shot?.target.area || aiming.target.value) return null;
  const { shooter, attackMode, target } = shot;
  return (
    <section class="aimed-shot" aria-label="Being aimed">
      <p>
        <b>{attackMode?.group}</b> at <b>{target.label}</b> <small class="ammunition">{attackMode?.ammunition}</small>
      </p>
      <CaughtList caught={caughtIn(link.view, shooter, target.area)} />
    </section>
  );
}
