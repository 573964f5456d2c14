import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { Offer } from '../../engine/offer';
import { Pool } from '../parts/Dice';
import { Impacts } from '../parts/Impacts';
import { Warning } from '../parts/Warning';
import { Card, PanelCard } from './Card';
import { Targets } from './Targets';

/** An offer that needs a target, a look at the odds, or a second thought. */
export function OfferCard({ board, offer }: { board: Board; offer: Offer }): JSX.Element {
  const { selection, tools } = board;
  const { input } = offer;
  const target = tools.drive.target.value;
  const pool = input.kind === 'gamble' ? input.pool : target?.pool;
  const confirm = (): unknown =>
    selection.act(offer, target ? { kind: 'target', target: target.id } : { kind: 'none' });
  const Frame = input.kind === 'target' ? PanelCard : Card;
  return (
    <Frame board={board} title={`${selection.unit.value?.name}: ${offer.label}`}>
      {offer.warning && <Warning>{offer.warning}</Warning>}
      <Impacts impacts={offer.impacts ?? []} />
      {input.kind === 'gamble' && (
        <p>
          <b class="odds">{input.chance}%</b> {input.detail}
        </p>
      )}
      {input.kind === 'target' && <Targets board={board} input={input} />}
      {pool && (
        <div class="planned-pool">
          <Pool pool={pool} size={30} />
          <small>{pool.reasons.join(' · ')}</small>
        </div>
      )}
      <div class="button-row">
        <button type="button" class="primary" data-once onClick={confirm}>
          {input.kind !== 'none' && <Dices size={18} />} {input.kind === 'none' ? `${offer.label} anyway` : 'Roll'}
        </button>
        <button type="button" onClick={() => selection.choose(null)}>
          Cancel
        </button>
      </div>
    </Frame>
  );
}
