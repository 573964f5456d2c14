import { awaitedUnit } from '../../autopilot/pilot';
import { pendingEnding } from '../../engine/commands/play-on';
import type { Table } from '../../engine/commands/table';
import { mayAnswer, type Seat } from '../../engine/store/seat';
import type { TableNews } from '../../protocol/encounters';

export interface TableNow {
  table: Table;
  /** Those who are connected and can play, other than the GM. */
  players: Seat[];
  isPaused: boolean;
  isAutopilotPlaying: boolean;
}

function waitingFor({ table: { state, ruleset }, players, isPaused, isAutopilotPlaying }: TableNow): string | null {
  if (isPaused) return 'The game is paused.';
  const [prompt, unit] = [state.get('prompt'), awaitedUnit(state)];
  const ending = prompt ? null : pendingEnding(state, ruleset);
  if (ending) return `${ending.text}.`;
  if (!prompt && !unit) return null;
  if (isAutopilotPlaying || players.some((seat) => mayAnswer(seat, unit, prompt?.question ?? {}))) return null;
  if (!unit) return 'There is a question for you.';
  return prompt ? `${unit.name} has a question to answer.` : `It is ${unit.name}’s turn.`;
}

export function tableNewsOf(now: TableNow): TableNews {
  const { state } = now.table;
  const turn = state.get('unit', state.fight.active ?? '')?.name ?? null;
  return { onTable: state.scene.name, turn, waiting: waitingFor(now) };
}
