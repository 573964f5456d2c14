import { Check, EyeOff, Flag, X } from 'lucide-preact';
import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import { type GoalLine, MAX_GOAL_LINES } from '../../engine/store/script/briefing';
import '../styles/player/goal-lines.css';

const ICONS = { open: Flag, met: Check, failed: X };

function Line({ line: { task, progress, state, secret } }: { line: GoalLine }): JSX.Element {
  const Icon = secret ? EyeOff : ICONS[state];
  return (
    <p data-state={state} data-secret={secret}>
      <Icon size="1em" aria-hidden />
      <span>
        {secret && 'Secret · '}
        {task}
        {progress.map((part) => (
          <Fragment key={part}>
            <span class="goal-dot"> · </span>
            <b>{part}</b>
          </Fragment>
        ))}
      </span>
    </p>
  );
}

/** What the fight is for, and how far it has got. Only the GM is sent more lines than are shown at first. */
export function GoalLines({ board: { link } }: { board: Pick<Board, 'link'> }): JSX.Element | null {
  const { goals = [] } = link.view.fight;
  const [unfolded, setUnfolded] = useState(false);
  const more = goals.length - MAX_GOAL_LINES;
  if (goals.length === 0) return null;
  return (
    <section class="goal-lines" aria-label="Goals">
      {goals.slice(0, unfolded ? undefined : MAX_GOAL_LINES).map((line, index) => (
        <Line key={index} line={line} />
      ))}
      {more > 0 && (
        <button type="button" class="quiet small" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          {unfolded ? 'Fewer' : `${more} more`}
        </button>
      )}
    </section>
  );
}

/** How the last fight came out, for a screen with no other place to say so in full. */
export function Outcome({ board: { link } }: { board: Pick<Board, 'link'> }): JSX.Element | null {
  const { outcome, victor } = link.view.fight;
  if (!outcome || !victor || outcome === victor) return null;
  return (
    <section class="goal-lines outcome" aria-label="Ending">
      <b>{outcome}</b>
    </section>
  );
}
