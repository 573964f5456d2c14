import { ChevronsRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import { outcomeOf } from '../../engine/fight';
import { isMove } from '../../engine/offer';
import { Card } from './Card';
import { OfferCard } from './OfferCard';
import { OfferForm } from './OfferForm';
import { PromptCard } from './PromptCard';
import { Settings } from './Settings';

/** The one question that the screen is asking, apart from where to drive and which tile to lay. */
export function Decision({ board, onSummary }: { board: Board; onSummary?(): void }): JSX.Element | null {
  const { link, selection, ruleset } = board;
  const [playedOn, setPlayedOn] = useState(false);
  const prompt = link.view.get('prompt');
  const offer = selection.chosen.value;
  const first = selection.first.value;
  const outcome = link.seat.role === 'gm' && link.view.fight.on && outcomeOf(link.view, ruleset);
  if (playedOn && !outcome) setPlayedOn(false);

  if (prompt)
    return prompt.question?.kind === 'tile' ? null : <PromptCard key={prompt.id} board={board} prompt={prompt} />;
  if (offer?.input.kind === 'form')
    return <OfferForm board={board} offer={offer} onClose={() => selection.choose(null)} />;
  if (offer) return isMove(offer) || offer.input.kind === 'target' ? null : <OfferCard board={board} offer={offer} />;
  if (outcome && !playedOn) {
    return (
      <Card board={board} title={outcome}>
        <div class="button-row">
          <button type="button" class="primary" onClick={onSummary}>
            See the summary
          </button>
          <button type="button" onClick={() => setPlayedOn(true)}>
            Play on
          </button>
        </div>
      </Card>
    );
  }
  if (!first) return null;
  return (
    <Card board={board} title={`${first.unit.name}’s turn`}>
      <p class={first.offer.path?.crashes ? 'risk' : 'dim'}>{first.offer.note}</p>
      <Settings board={board} unit={first.unit.id} offers={first.offers} />
      <button
        type="button"
        class="primary"
        data-once
        onClick={() => selection.act(first.offer, { kind: 'none' }, first.unit)}
      >
        <ChevronsRight size={18} /> {first.offer.label}
      </button>
    </Card>
  );
}
