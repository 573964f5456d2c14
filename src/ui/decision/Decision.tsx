import { ChevronsRight } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { mayAnswerNow } from '../../client/connection/waiting';
import { isMove } from '../../engine/contract/offer';
import { KeyCommands } from '../parts/KeyCommands';
import { useLoaded } from '../parts/use-loaded';
import { Card } from './Card';
import { OfferCard } from './OfferCard';
import { PromptCard } from './PromptCard';
import { Settings } from './Settings';

const loadForm = () => import('./OfferForm').then(({ OfferForm }) => OfferForm);

/** The one question that the screen is asking, apart from where to drive and which tile to lay. */
export function Decision({ board, ending }: { board: Board; ending?: JSX.Element | null }): JSX.Element | null {
  const { link, selection } = board;
  const prompt = link.view.get('prompt');
  const offer = selection.chosen.value;
  const OfferForm = useLoaded(loadForm, offer?.input.kind === 'form', () => selection.choose(null));
  const first = selection.first.value;

  // A form comes first, so that what has been typed in it is not lost to a question.
  if (offer?.input.kind === 'form')
    return OfferForm && <OfferForm board={board} offer={offer} onClose={() => selection.choose(null)} />;
  if (prompt && (!offer || mayAnswerNow(link)))
    return prompt.question?.kind === 'tile' || prompt.question?.kind === 'rolls' ? null : (
      <PromptCard key={prompt.id} board={board} prompt={prompt} />
    );
  if (offer) return isMove(offer) || offer.input.kind === 'target' ? null : <OfferCard board={board} offer={offer} />;
  if (ending) return ending;
  if (!first) return null;
  const takeFirst = (): unknown => selection.act(first.offer, { kind: 'none' }, first.unit);
  return (
    <Card board={board} title={`${first.unit.name}’s turn`}>
      <p class={first.offer.path?.crashes ? 'risk' : 'dim'}>{first.offer.note}</p>
      <KeyCommands owner="decision" confirm={takeFirst} />
      <Settings board={board} unit={first.unit.id} offers={first.offers} />
      <button type="button" class="primary" data-once onClick={takeFirst}>
        <ChevronsRight size={18} /> {first.offer.label}
      </button>
    </Card>
  );
}
