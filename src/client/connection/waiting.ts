import type { Ruleset } from '../../engine/contract/ruleset';
import { mayAnswer, type Owned } from '../../engine/store/seat';
import type { Unit } from '../../world/unit';
import type { TableLink } from './session';

export const isPaused = ({ seat, roomStatus }: TableLink): boolean => roomStatus.paused && seat.role !== 'gm';

export function mayAnswerNow(link: TableLink): boolean {
  const { view, seat } = link;
  const prompt = view.get('prompt');
  return !isPaused(link) && !!prompt?.question && mayAnswer(seat, view.get('unit', prompt.unit ?? ''), prompt.question);
}

/** A player or the autopilot plays it, so the GM need not. */
export const isDelegated = ({ order, owners }: Unit): boolean => order !== undefined || owners.length > 0;

/** The names of those of these seats that are players. */
export function namesOf({ roomStatus }: TableLink, seats: readonly string[]): string[] {
  return roomStatus.players.flatMap(({ id, name }) => (seats.includes(id) ? name : []));
}

/** Whom the game is waiting for, and about which unit. */
export function awaited(link: TableLink, ruleset: Ruleset): { who: string; unit: Unit | undefined } {
  const { view } = link;
  const prompt = view.get('prompt');
  const unit = view.get('unit', (prompt ? prompt.unit : view.fight.active) ?? '');
  // In a shared crew, only those who have not finished are offered an end of their own.
  const parts = prompt
    ? [prompt.question ?? {}]
    : unit
      ? ruleset.offers(view, unit).filter(({ slot }) => slot === 'end')
      : [];
  const seats = parts.flatMap(({ owner }: Owned) => (owner === undefined ? (unit?.owners ?? []) : (owner ?? [])));
  return { who: new Intl.ListFormat('en').format(namesOf(link, seats)) || 'the GM', unit };
}
