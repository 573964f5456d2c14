import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { outcomeOf } from '../../engine/fight';
import type { Offer, Target } from '../../engine/offer';
import { Warning } from '../parts/Warning';
import { Card } from './Card';
import { OfferForm } from './OfferForm';
import { PromptCard } from './PromptCard';

/** The one question that the screen is asking, apart from where to drive. */
export function Decision({ board, onSummary }: { board: Board; onSummary(): void }): JSX.Element | null {
  const { link, selection, ruleset } = board;
  const prompt = link.view.get('prompt');
  const offer = selection.chosen.value;
  if (offer?.input.kind === 'form') return <OfferForm key={offer.id} board={board} offer={offer} input={offer.input} />;
  if (prompt) return <PromptCard key={prompt.id} board={board} prompt={prompt} />;
  if (offer) return offer.input.kind === 'move' ? null : <OfferCard board={board} offer={offer} />;

  const outcome = link.seat.role === 'gm' && link.view.fight.on && outcomeOf(link.view, ruleset);
  return outcome ? (
    <Card title={outcome}>
      <button type="button" onClick={onSummary}>
        See the summary, and end the fight
      </button>
    </Card>
  ) : null;
}

function OfferCard({ board, offer }: { board: Board; offer: Offer }): JSX.Element {
  const { selection, tools } = board;
  const { input } = offer;
  const target = tools.drive.target.value;
  const confirm = async (): Promise<void> => {
    const done = await selection.act(offer, target ? { kind: 'target', target: target.id } : { kind: 'none' });
    if (done && input.kind === 'gamble') board.driver.begin();
  };
  return (
    <Card title={`${selection.unit.value?.name}: ${offer.label}`}>
      {offer.warning && <Warning>{offer.warning}</Warning>}
      {input.kind === 'gamble' && (
        <p>
          <b class="odds">{input.chance}%</b> {input.detail}
        </p>
      )}
      {input.kind === 'target' && <Targets board={board} targets={input.targets} />}
      <div class="button-row">
        <button type="button" class="primary" onClick={confirm}>
          {input.kind === 'none' ? (
            `${offer.label} anyway`
          ) : (
            <>
              <Dices size={18} /> Roll
            </>
          )}
        </button>
        <button type="button" onClick={() => selection.choose(null)}>
          Cancel
        </button>
      </div>
    </Card>
  );
}

function Targets({ board: { link, tools }, targets }: { board: Board; targets: Target[] }): JSX.Element {
  return (
    <div class="options">
      {targets.map(({ id, unit, label, note, refusal }) => (
        <button
          key={id}
          type="button"
          class="action"
          disabled={refusal !== undefined}
          aria-pressed={id === tools.drive.target.value?.id}
          onClick={() => {
            tools.drive.targetId.value = id;
          }}
        >
          <span>
            <b>{link.view.get('unit', unit)?.name}</b> {label}: {refusal?.toLowerCase() ?? note}
          </span>
        </button>
      ))}
    </div>
  );
}
