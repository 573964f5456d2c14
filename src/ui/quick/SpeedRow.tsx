import { Minus, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { MAX_CELLS_A_TURN, nextSpeed, speedIfSet, speedNow } from '../../client/speeds';
import { speedUnitOf } from '../../engine/contract/ruleset';
import type { QuickProps } from './item';

/** Presses that come this close together are one change, with one line in the log and one Undo. */
const PAUSE_MS = 500;

/** With several units it shows the speed of the first that has one, and sets them all. */
export function SpeedRow({ board: { link, ruleset }, units }: QuickProps): JSX.Element | null {
  const { view } = link;
  const [wanted, setWanted] = useState<number | null>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const waiting = useRef<{ timer: number; send(): void } | null>(null);
  useLayoutEffect(() => () => waiting.current?.send(), []);

  const unit = useMemo(
    () =>
      units.find((each) =>
        [0, MAX_CELLS_A_TURN].some(
          (cells) => speedIfSet(view, ruleset, each, cells).cells !== ruleset.speedOf(view, each),
        ),
      ),
    [view, ruleset, units],
  );
  if (!unit) return null;
  const speed = wanted === null ? speedNow(view, ruleset, unit) : speedIfSet(view, ruleset, unit, wanted);

  const set = (cells: number): void => {
    const { encounter } = view.game;
    const send = async (): Promise<void> => {
      clearTimeout(waiting.current?.timer);
      waiting.current = null;
      if (link.view.game.encounter !== encounter) return;
      await link.send({ type: 'verb', units: units.map(({ id }) => id), verb: { kind: 'set-speed', cells } });
      if (!waiting.current) setWanted(null);
    };
    clearTimeout(waiting.current?.timer);
    waiting.current = { timer: window.setTimeout(send, PAUSE_MS), send };
    setWanted(cells);
  };
  const enter = (text: string): void => {
    const cells = Math.round(Number(text) * (speedUnitOf(ruleset, view.scene)?.cells ?? 1));
    if (text.trim() && cells >= 0) set(Math.min(MAX_CELLS_A_TURN, cells));
    setTyped(null);
  };
  const stepper = (way: 1 | -1, label: string, Icon: typeof Plus): JSX.Element => {
    const cells = nextSpeed(view, ruleset, unit, speed.cells, way);
    return (
      <button
        type="button"
        class="small square"
        aria-label={label}
        aria-disabled={cells === null}
        onClick={() => cells !== null && set(cells)}
      >
        <Icon size={16} />
      </button>
    );
  };
  return (
    <div class="speed-row">
      <span class="dim">Speed</span>
      {stepper(-1, 'Slower', Minus)}
      <label data-named={speed.unit !== ''}>
        <input
          aria-label="Speed"
          inputMode="numeric"
          autocomplete="off"
          value={typed ?? speed.value}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onChange={({ currentTarget }) => enter(currentTarget.value)}
        />
        <b>{speed.unit}</b> <span class="dim">{speed.band}</span>
      </label>
      {stepper(1, 'Faster', Plus)}
    </div>
  );
}
