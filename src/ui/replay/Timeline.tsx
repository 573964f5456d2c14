import { Pause, Play, StepBack, StepForward, Tv, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Session } from '../../client/connection/session';
import type { ReplayControls } from '../../protocol/replay';
import { IconButton } from '../parts/IconButton';
import { KeyCommands } from '../parts/KeyCommands';

const MAX_ROUND_MARKS = 16;

export function Timeline({ session, replay }: { session: Session; replay: ReplayControls }): JSX.Element {
  const { first, last, step, rounds, label, playing, onTableScreen } = replay;
  /** Where the slider is held. Only one seek is on its way at a time, and the latest follows it. */
  const [held, setHeld] = useState<number | null>(null);
  const wanted = useRef<number | null>(null);
  const seek = async (to: number): Promise<void> => {
    const busy = wanted.current !== null;
    wanted.current = to;
    setHeld(to);
    if (busy) return;
    for (let sent = null; sent !== wanted.current; ) {
      sent = wanted.current;
      await session.replay({ type: 'seek', step: sent });
    }
    wanted.current = null;
    setHeld(null);
  };
  const play = async (): Promise<void> => {
    if (!playing && step === last) await seek(first);
    await session.replay({ type: 'play', on: !playing });
  };
  const every = Math.ceil(rounds.length / MAX_ROUND_MARKS);
  return (
    <section class="timeline" aria-label="Replay">
      <KeyCommands owner="replay" pauseOrResume={() => first !== last && play()} />
      <header>
        <h2 class="caps">Replay</h2>
        <p aria-live={playing ? 'off' : 'polite'}>{label}</p>
        <button
          type="button"
          class="small"
          aria-pressed={onTableScreen}
          onClick={() => session.replay({ type: 'table-screen', on: !onTableScreen })}
        >
          <Tv size={14} /> On the table screen
        </button>
        <button
          type="button"
          class="small"
          title="The game as it stands is kept as a checkpoint"
          disabled={step === last}
          onClick={() => session.replay({ type: 'resume' })}
        >
          Resume play from here
        </button>
        <IconButton label="Close the replay" onClick={() => session.replay({ type: 'close' })}>
          <X size={18} />
        </IconButton>
      </header>
      <div class="timeline-controls">
        <IconButton label="Step back" disabled={step === first} onClick={() => seek(step - 1)}>
          <StepBack size={18} />
        </IconButton>
        <button
          type="button"
          class="primary square"
          aria-label={playing ? 'Pause' : 'Play'}
          disabled={first === last}
          onClick={play}
        >
          {playing ? <Pause size={18} /> : <Play size={18} />}
        </button>
        <IconButton label="Step forward" disabled={step === last} onClick={() => seek(step + 1)}>
          <StepForward size={18} />
        </IconButton>
        <div class="timeline-track">
          <input
            type="range"
            aria-label="Step"
            aria-valuetext={label}
            min={first}
            max={last}
            value={held ?? step}
            onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
          />
          {rounds.map(
            (mark, place) =>
              place % every === 0 && (
                <small
                  key={mark.step}
                  aria-hidden="true"
                  style={{ '--share': (mark.step - first) / Math.max(1, last - first) }}
                >
                  R{mark.round}
                </small>
              ),
          )}
        </div>
        <output class="dim">
          {step - first} of {last - first}
        </output>
      </div>
    </section>
  );
}
