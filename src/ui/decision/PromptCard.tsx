import { ArrowUp } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { Answer, Prompt } from '../../engine/store/prompt';
import { KeyCommands } from '../parts/KeyCommands';
import { Card } from './Card';
import { RealDice, RealSymbolDice } from './RealDice';

export function PromptCard({
  board,
  prompt,
}: {
  board: Pick<Board, 'camera' | 'link' | 'selection'>;
  prompt: Prompt;
}): JSX.Element {
  const { link } = board;
  const { question } = prompt;
  const answer = (given: Answer): unknown => link.send({ type: 'answer', prompt: prompt.id, answer: given });
  if (!question)
    return <Card board={board} title={`Waiting for ${link.view.get('unit', prompt.unit ?? '')?.name ?? 'the GM'}`} />;
  return (
    <Card board={board} title={question.title}>
      {question.detail && <p class="dim">{question.detail}</p>}
      {question.kind === 'roll' && question.pool && <RealSymbolDice dice={question.pool.dice} onAnswer={answer} />}
      {question.kind === 'roll' && !question.pool && <RealDice dice={question.dice} onAnswer={answer} />}
      {question.kind === 'choice' && (
        <div class="options">
          <KeyCommands
            owner="decision"
            choose={(index) => question.options[index] && answer({ option: question.options[index].id })}
          />
          {question.options.map(({ id, label, note, degrees }) => (
            <button key={id} type="button" class="action" data-once onClick={() => answer({ option: id })}>
              {degrees !== undefined && <ArrowUp size={22} style={{ rotate: `${degrees}deg` }} />}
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
