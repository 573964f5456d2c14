import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Answer } from '../../engine/store/prompt';
import { SYMBOL_DICE, type SymbolDie } from '../../engine/store/symbol-dice';
import { Die } from '../parts/Dice';
import { KeyCommands } from '../parts/KeyCommands';

interface Props<Kind> {
  dice: Kind[];
  onAnswer(answer: Answer): void;
}

function Buttons({ ready = true, onAnswer }: { ready?: boolean; onAnswer(answer: Answer): void }): JSX.Element {
  return (
    <div class="button-row">
      <button type="submit" class="primary" disabled={!ready}>
        Enter the roll
      </button>
      <button type="button" data-once onClick={() => onAnswer({ rollForMe: true })}>
        <Dices size={18} /> Roll for me
      </button>
    </div>
  );
}

export function RealDice({ dice, onAnswer }: Props<number>): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const typing = document.activeElement?.matches('input, textarea');
    if (!typing) form.current?.querySelector('input')?.focus();
  }, []);
  const send = (): void => {
    const typed = [...(form.current?.querySelectorAll('input') ?? [])].map((input) => input.valueAsNumber);
    // Real d10s and percentile dice show their highest face as 0.
    onAnswer({ faces: typed.map((face, i) => face || (dice[i] as number)) });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    send();
  };
  return (
    <form ref={form} onSubmit={submit}>
      <KeyCommands owner="decision" confirm={() => form.current?.reportValidity() && send()} />
      <div class="real-dice">
        {[...dice.entries()].map(([place, sides]) => (
          <label key={place} class="field">
            <span>d{sides}</span>
            <input type="number" inputMode="numeric" required min={sides === 10 || sides === 100 ? 0 : 1} max={sides} />
          </label>
        ))}
      </div>
      <Buttons onAnswer={onAnswer} />
    </form>
  );
}

/** Each die in turn shows its different faces, to be tapped. Tapping a die goes back to it. */
export function RealSymbolDice({ dice, onAnswer }: Props<SymbolDie>): JSX.Element {
  const [faces, setFaces] = useState<(number | undefined)[]>([]);
  const [current, setCurrent] = useState(0);
  const die = dice[current] as SymbolDie;
  const tap = (face: number): void => {
    const next = dice.map((_, place) => (place === current ? face : faces[place]));
    setFaces(next);
    if (next.includes(undefined)) setCurrent(next.indexOf(undefined));
  };
  const ready = dice.every((_, place) => faces[place]);
  const send = (): void => onAnswer({ faces: faces as number[] });
  const submit = (event: Event): void => {
    event.preventDefault();
    send();
  };
  return (
    <form onSubmit={submit}>
      <KeyCommands owner="decision" confirm={() => ready && send()} />
      <fieldset class="real-dice" aria-label="The pool">
        {[...dice.entries()].map(([place, each]) => (
          <button
            key={place}
            type="button"
            class="quiet die-button"
            aria-pressed={place === current}
            onClick={() => setCurrent(place)}
          >
            <Die die={each} face={faces[place]} size={40} />
          </button>
        ))}
      </fieldset>
      <Faces die={die} onTap={tap} />
      <Buttons ready={ready} onAnswer={onAnswer} />
    </form>
  );
}

/** A symbol die's different faces. */
export function Faces({ die, onTap }: { die: SymbolDie; onTap(face: number): void }): JSX.Element {
  const symbols: readonly string[] = SYMBOL_DICE[die];
  return (
    <fieldset class="real-dice faces" aria-label="What it shows">
      {[...new Set(symbols)].map((shown) => (
        <button key={shown} type="button" class="die-button" onClick={() => onTap(symbols.indexOf(shown) + 1)}>
          <Die die={die} face={symbols.indexOf(shown) + 1} size={48} />
        </button>
      ))}
    </fieldset>
  );
}
