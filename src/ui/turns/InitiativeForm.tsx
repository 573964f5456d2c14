import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import type { RollsQuestion } from '../../engine/store/prompt';
import { Card } from '../decision/Card';
import { Faces } from '../decision/RealDice';
import { Die } from '../parts/Dice';
import { KeyCommands } from '../parts/KeyCommands';
import { UnitArt } from '../parts/UnitArt';

type Roll = RollsQuestion['rolls'][number];

/** A die on the form, by its roll's key and its place in that roll. */
const nameOf = ({ key }: Roll, place: number): string => `${key} ${place}`;

/** Everyone's real dice for initiative, on one card. */
export function InitiativeForm({ board }: { board: Board }): JSX.Element | null {
  const prompt = board.link.view.get('prompt');
  if (prompt?.question?.kind !== 'rolls' || board.selection.chosen.value?.input.kind === 'form') return null;
  return <Rolls key={prompt.id} board={board} prompt={prompt.id} question={prompt.question} />;
}

function Rolls({ board, prompt, question }: { board: Board; prompt: string; question: RollsQuestion }): JSX.Element {
  const { link } = board;
  const { rolls, title } = question;
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState<Record<string, string>>({});
  const symbolDice = rolls.flatMap((roll) => roll.pool?.dice.map((die, i) => ({ die, name: nameOf(roll, i) })) ?? []);
  const [current, setCurrent] = useState(0);
  useLayoutEffect(() => {
    if (!document.activeElement?.matches('input, textarea')) form.current?.querySelector('input')?.focus();
  }, []);

  const entriesOf = (roll: Roll): string[] => roll.dice.map((_, place) => typed[nameOf(roll, place)] ?? '');
  const begun = rolls.filter((roll) => entriesOf(roll).some(Boolean));
  const unfinished = begun.find((roll) => !entriesOf(roll).every(Boolean));
  const send = (): void => {
    if (unfinished || !form.current?.reportValidity()) return;
    // Real d10s and percentile dice show their highest face as 0.
    const facesOf = (roll: Roll): number[] =>
      entriesOf(roll).map((face, i) => Number(face) || (roll.dice[i] as number));
    const answer = { rolls: begun.map((roll) => ({ key: roll.key, faces: facesOf(roll) })) };
    void link.send({ type: 'answer', prompt, answer });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    send();
  };
  const enter = (name: string, value: string): void => setTyped((before) => ({ ...before, [name]: value }));
  const tapped = symbolDice[current];
  const tap = (face: number): void => {
    if (tapped) enter(tapped.name, String(face));
    setCurrent(Math.min(current + 1, symbolDice.length - 1));
  };
  const unitName = (roll: Roll): string => link.view.get('unit', roll.unit ?? '')?.name ?? roll.title;

  function dieOf(roll: Roll, sides: number, place: number): JSX.Element {
    const [name, die] = [nameOf(roll, place), roll.pool?.dice[place]];
    const pick = (): void => setCurrent(symbolDice.findIndex((each) => each.name === name));
    return die ? (
      <button key={name} type="button" class="quiet die-button" aria-pressed={name === tapped?.name} onClick={pick}>
        <Die die={die} face={Number(typed[name]) || undefined} size={28} />
      </button>
    ) : (
      <input
        key={name}
        type="number"
        inputMode="numeric"
        aria-label={`${unitName(roll)}: d${sides}`}
        placeholder={`d${sides}`}
        min={sides === 10 || sides === 100 ? 0 : 1}
        max={sides}
        onInput={({ currentTarget }) => enter(name, currentTarget.value)}
      />
    );
  }

  return (
    <Card board={board} title={title}>
      <form ref={form} class="initiative" onSubmit={submit}>
        <KeyCommands owner="decision" confirm={send} />
        <ul>
          {rolls.map((roll) => {
            const unit = link.view.get('unit', roll.unit ?? '');
            return (
              <li key={roll.key}>
                {unit && <UnitArt art={unit.art} colour={unit.colour} width={34} height={26} />}
                <span class="who" title={roll.detail}>
                  <b>{unitName(roll)}</b> {roll.player && <small>or {roll.player} types it</small>}
                </span>
                <div>{roll.dice.map((sides, place) => dieOf(roll, sides, place))}</div>
              </li>
            );
          })}
        </ul>
        {tapped && <Faces die={tapped.die} onTap={tap} />}
        <p class={unfinished ? 'risk' : 'dim'}>
          {unfinished
            ? `${unitName(unfinished)} has dice still to enter.`
            : 'Enter the dice as they fell. Any that you leave out are rolled for you.'}
        </p>
        <button type="submit" class="primary" disabled={!!unfinished}>
          <Dices size={18} /> {begun.length === 0 ? 'Roll for me' : 'Enter the rolls'}
        </button>
      </form>
    </Card>
  );
}
