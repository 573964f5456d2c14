import { Hourglass } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { whyNoTurnChange } from '../../engine/commands/change-turn';

/** For a player, while their own unit has the turn and could put it off. */
export function DelayButton({ board: { link, ruleset, selection } }: { board: Board }): JSX.Element | null {
  const unit = selection.turnEnd.value?.unit;
  const change = unit && ({ kind: 'delay', unit: unit.id } as const);
  if (!change || whyNoTurnChange(link.view, ruleset, change)) return null;
  return (
    <button type="button" title="Let the others go first" data-once onClick={() => link.send({ type: 'turn', change })}>
      <Hourglass size={18} /> Delay
    </button>
  );
}
