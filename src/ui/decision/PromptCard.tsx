import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Board } from '../../client/board';
import type { Answer, Prompt } from '../../engine/prompt';
import { Card } from './Card';

export function PromptCard({ board: { link }, prompt }: { board: Board; prompt: Prompt }): JSX.Element {
  const { question } = prompt;
  const answer = (given: Answer): unknown => link.send({ type: 'answer', prompt: prompt.id, answer: given });
  if (!question) return <Card title={`Waiting for ${link.view.get('unit', prompt.unit ?? '')?.name ?? 'the GM'}`} />;
  return (
    <Card title={question.title}>
      {question.detail && <p class="dim">{question.detail}</p>}
      {question.kind === 'roll' ? (
        <RealDice dice={question.dice} onAnswer={answer} />
      ) : (
        <div class="options">
          {question.options.map(({ id, label, note }) => (
            <button key={id} type="button" class="action" onClick={() => answer({ option: id })}>
              <span>
                <b>{label}</b> {note}
              </span>
            </button>
          ))}
        </div>
      )}
    </Card>
  );
}

function RealDice({ dice, onAnswer }: { dice: number[]; onAnswer(answer: Answer): void }): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector('input')?.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    const typed = [...(form.current?.querySelectorAll('input') ?? [])].map((input) => input.valueAsNumber);
    // Real d10s and percentile dice show their highest face as 0.
    onAnswer({ faces: typed.map((face, i) => face || (dice[i] as number)) });
  };
  return (
    <form ref={form} onSubmit={submit}>
      <div class="real-dice">
        {[...dice.entries()].map(([place, sides]) => (
          <label key={place} class="field">
            <span>d{sides}</span>
            <input type="number" inputMode="numeric" required min={sides === 10 || sides === 100 ? 0 : 1} max={sides} />
          </label>
        ))}
      </div>
      <div class="button-row">
        <button type="submit" class="primary">
          Enter the roll
        </button>
        <button type="button" onClick={() => onAnswer({ rollForMe: true })}>
          <Dices size={18} /> Roll for me
        </button>
      </div>
    </form>
  );
}
