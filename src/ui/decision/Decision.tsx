import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { mayAnswerNow } from '../../client/connection/waiting';
import { isMove } from '../../engine/contract/offer';
import { useLoaded } from '../parts/use-loaded';
import { FirstCard } from './FirstCard';
import { OfferCard } from './OfferCard';
import { PromptCard } from './PromptCard';

const loadForm = () => import('./OfferForm').then(({ OfferForm }) => OfferForm);

/** The one question that the screen is asking, apart from where to drive and which tile to lay. */
export function Decision({ board, ending }: { board: Board; ending?: JSX.Element | null }): JSX.Element | null {
  const { link, selection } = board;
  const prompt = link.view.get('prompt');
  const offer = selection.chosen.value;
  const OfferForm = useLoaded(loadForm, offer?.input.kind === 'form', () => selection.choose(null));

  // A form comes first, so that what has been typed in it is not lost to a question.
  if (offer?.input.kind === 'form')
    return OfferForm && <OfferForm board={board} offer={offer} onClose={() => selection.choose(null)} />;
  if (prompt && (!offer || mayAnswerNow(link)))
    return prompt.question?.kind === 'tile' || prompt.question?.kind === 'rolls' ? null : (
      <PromptCard key={prompt.id} board={board} prompt={prompt} />
    );
  if (offer) return isMove(offer) || offer.input.kind === 'target' ? null : <OfferCard board={board} offer={offer} />;
  if (ending) return ending;
  return selection.first.value && <FirstCard board={board} />;
}
