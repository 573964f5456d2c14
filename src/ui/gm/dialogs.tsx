import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { packOf, standingsOf } from '../../chase/standings';
import type { Board } from '../../client/board';
import { fateOf, outcomeOf } from '../../engine/fight';
import { plural } from '../../engine/log';
import { Dialog } from '../parts/Dialog';
import { EditForm } from '../parts/EditForm';
import { UnitArt } from '../parts/UnitArt';
import { Warning } from '../parts/Warning';
import { SHORTCUTS } from './keys';

export interface DialogProps {
  board: Board;
  onClose(): void;
}

const COMMON_DICE = ['d5', 'd6', 'd10', '2d10', 'd20', 'd100'];

export function DiceDialog({ board, onClose }: DialogProps): JSX.Element {
  const [text, setText] = useState('');
  const [secret, setSecret] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const roll = async (dice: string): Promise<void> => {
    const reply = await board.link.send({ type: 'roll', dice, secret });
    if ('refused' in reply) setRefusal(reply.refused);
    else onClose();
  };
  return (
    <Dialog title="Roll dice" onClose={onClose}>
      <form
        class="button-row"
        onSubmit={(event) => {
          event.preventDefault();
          void roll(text);
        }}
      >
        <input
          aria-label="Dice"
          placeholder="2d10+3"
          maxLength={60}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="primary">
          Roll
        </button>
      </form>
      {refusal && <Warning>{refusal}</Warning>}
      <div class="button-row">
        {COMMON_DICE.map((dice) => (
          <button key={dice} type="button" class="small" onClick={() => roll(dice)}>
            {dice}
          </button>
        ))}
      </div>
      <label class="check">
        <input type="checkbox" checked={secret} onChange={() => setSecret(!secret)} /> Roll in secret
      </label>
    </Dialog>
  );
}

export function HouseRulesDialog({ board, onClose }: DialogProps): JSX.Element {
  return (
    <Dialog title="House rules and map" onClose={onClose}>
      <EditForm board={board} subject={{ kind: 'house' }} />
      <hr />
      <EditForm board={board} subject={{ kind: 'scene' }} />
    </Dialog>
  );
}

export function ShortcutsDialog({ onClose }: DialogProps): JSX.Element {
  return (
    <Dialog title="Keyboard" onClose={onClose}>
      <dl class="shortcuts">
        {SHORTCUTS.map(([keys, does]) => (
          <div key={keys}>
            <dt>{keys}</dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

export function SummaryDialog({ board: { link, ruleset }, onClose }: DialogProps): JSX.Element {
  const { view } = link;
  const pack = view.get('pack');
  const standings = pack ? standingsOf(view, packOf(view)) : [];
  const placeOf = (id: string): string | undefined => {
    const standing = standings.find(({ unit }) => unit.id === id);
    return standing && (standing.isHead ? 'in the lead' : `${standing.behind} behind`);
  };
  const noun = pack ? 'chase' : 'fight';
  const end = async (): Promise<void> => {
    await link.send({ type: 'fight', on: false });
    onClose();
  };
  return (
    <Dialog title={outcomeOf(view, ruleset) ?? `End the ${noun}?`} onClose={onClose}>
      <p class="dim">
        After {plural(view.fight.round, 'round')}
        {pack && `, ${plural(pack.count, 'Activation')} and ${plural(view.entries('tile').size, 'tile')}`}:
      </p>
      <ul class="summary">
        {view
          .all('unit')
          .toSorted((a, b) => b.side.localeCompare(a.side))
          .map((unit) => {
            const { wrecked, tracks } = ruleset.card(view, unit);
            const left = tracks[0]?.left;
            return (
              <li key={unit.id}>
                <UnitArt art={unit.art} colour={unit.colour} wrecked={wrecked} width={34} height={26} />
                <b>{unit.name}</b>
                <span class={wrecked ? 'harm' : 'dim'}>
                  {[fateOf(view, ruleset, unit), placeOf(unit.id)].filter(Boolean).join(', ')}
                </span>
                <span>{left && `${left.value} of ${left.of}`}</span>
              </li>
            );
          })}
      </ul>
      <div class="button-row">
        <button type="button" class="primary" onClick={end}>
          End the {noun}
        </button>
        <button type="button" onClick={onClose}>
          Play on
        </button>
      </div>
    </Dialog>
  );
}
