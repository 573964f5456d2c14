import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TableLink } from '../../client/connection/session';
import { Dialog } from './Dialog';
import { remembered } from './remembered';
import { Warning } from './Warning';

const COMMON_DICE = ['d5', 'd6', 'd10', '2d10', 'd20', 'd100'];
const MAX_RECENT = 4;

/** What was last typed in this browser, latest first. */
const recent = remembered<string[]>('recent-dice');

export function DiceDialog({ board: { link }, onClose }: { board: { link: TableLink }; onClose(): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [secret, setSecret] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  // A phone's keyboard would cover the buttons.
  useLayoutEffect(() => (matchMedia('(pointer: coarse)').matches ? field.current?.blur() : undefined), []);
  const roll = async (dice: string): Promise<void> => {
    const reply = await link.send({ type: 'roll', dice, secret });
    if ('refused' in reply) return setRefusal(reply.refused);
    if (!COMMON_DICE.includes(dice)) recent.value = [...new Set([dice, ...(recent.value ?? [])])].slice(0, MAX_RECENT);
    onClose();
  };
  return (
    <Dialog title="Roll dice" onClose={onClose}>
      <form
        class="button-row"
        onSubmit={(event) => {
          event.preventDefault();
          void roll(text.trim());
        }}
      >
        <input
          ref={field}
          aria-label="Dice"
          placeholder="2d10+3"
          autocapitalize="off"
          autocomplete="off"
          maxLength={60}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="primary">
          Roll
        </button>
      </form>
      {refusal && <Warning>{refusal}</Warning>}
      <div class="button-row dice-choices">
        {[...COMMON_DICE, ...(recent.value ?? [])].map((dice) => (
          <button key={dice} type="button" class="small" data-once onClick={() => roll(dice)}>
            {dice}
          </button>
        ))}
      </div>
      <p class="dim">
        <b>2d20kh1</b> keeps the highest, <b>1d8!</b> explodes, <b>3d6&gt;=5</b> counts successes, and <b>4dF</b> rolls
        Fudge dice.
      </p>
      {link.seat.role === 'gm' && (
        <label class="check">
          <input type="checkbox" checked={secret} onChange={() => setSecret(!secret)} /> Roll in secret
        </label>
      )}
    </Dialog>
  );
}
