import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { Offer } from '../../engine/contract/offer';
import { sum } from '../../engine/store/dice';
import { Arithmetic } from '../parts/Arithmetic';
import { Pool } from '../parts/Dice';
import { Impacts } from '../parts/Impacts';
import { KeyCommands } from '../parts/KeyCommands';
import { Warning } from '../parts/Warning';
import { Card, PanelCard } from './Card';
import { CaughtList } from './CaughtList';
import { Targets } from './Targets';

/** An offer that needs a target, a look at the odds, or a second thought. */
export function OfferCard({ board, offer }: { board: Board; offer: Offer }): JSX.Element {
  const { selection, aiming } = board;
  const { input } = offer;
  const target = aiming.target.value;
  const pool = input.kind === 'gamble' ? input.pool : target?.pool;
  const confirm = (): unknown => selection.act(offer, aiming.choice.value ?? { kind: 'none' });
  const ready = !offer.refusal && (input.kind !== 'target' || (!!target && !target.refusal));
  const action = input.kind === 'none' ? offer.label + (offer.warning ? ' anyway' : '') : (target?.confirm ?? 'Roll');
  const Frame = input.kind === 'target' ? PanelCard : Card;
  return (
    <Frame board={board} title={`${selection.unit.value?.name}: ${offer.label}`}>
      <KeyCommands owner={input.kind === 'target' ? 'attack' : 'decision'} confirm={() => ready && confirm()} />
      {offer.warning && <Warning>{offer.warning}</Warning>}
      <Impacts impacts={offer.impacts ?? []} />
      {input.kind === 'gamble' && (
        <p>
          <b class="odds">{input.chance}%</b> {input.detail}
        </p>
      )}
      {input.kind === 'target' && <Targets board={board} />}
      {target?.impact && <Impacts impacts={[target.impact]} />}
      {target?.terms && target.terms.length > 1 && (
        <Arithmetic
          sum={{ terms: target.terms, total: { label: 'target', value: sum(target.terms.map(({ value }) => value)) } }}
        />
      )}
      {pool && (
        <div class="planned-pool">
          <Pool pool={pool} size={30} />
          <small>{pool.reasons.join(' · ')}</small>
        </div>
      )}
      <div class="plan-buttons">
        <CaughtList caught={aiming.caughtBy(target)} />
        <div class="button-row">
          <button type="button" class="primary" disabled={!ready} data-once onClick={confirm}>
            {input.kind !== 'none' && !target?.confirm && <Dices size={18} />} {offer.refusal ? 'Waiting…' : action}
          </button>
          <button type="button" onClick={() => selection.choose(null)}>
            Cancel
          </button>
        </div>
      </div>
    </Frame>
  );
}
