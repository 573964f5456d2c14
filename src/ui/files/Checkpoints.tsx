import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Session } from '../../client/connection/session';
import type { Checkpoints as Listed } from '../../protocol/files';
import { cutTo, MAX_TITLE_LETTERS } from '../../world/plain-text';
import { post } from '../home/post';
import { EraseButton } from './buttons';
import { useWork, WHEN } from './work';

export function Checkpoints({ session, onReturned }: { session: Session; onReturned(): void }): JSX.Element {
  const { scene, fight } = session.view;
  const { backstage } = session.roomStatus;
  const round = fight.on && !backstage ? `, round ${fight.round}` : '';
  const usual = `${cutTo(backstage?.onTable ?? scene.name, MAX_TITLE_LETTERS - 16)}${round}`;
  const [listed, setListed] = useState<Listed>({ checkpoints: [] });
  const [name, setName] = useState('');
  const work = useWork();
  const change = async (verb: string, body: object): Promise<boolean> => {
    const reply = await work.run(post<Listed>(`/api/table/checkpoints${verb}`, body, session.key));
    if (reply) setListed(reply);
    return reply !== null;
  };
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await change('/save', { name: name.trim() || usual })) setName('');
  };
  const goBack = async (id: string): Promise<void> => {
    if (await work.run(post<object>('/api/table/checkpoints/return', { id }, session.key))) onReturned();
  };
  useEffect(() => void change('', {}), []);

  return (
    <section class="file-group" aria-label="Checkpoints">
      <h3 class="caps">Checkpoints</h3>
      <form class="button-row" onSubmit={save}>
        <input
          aria-label="Checkpoint’s name"
          placeholder={usual}
          maxLength={MAX_TITLE_LETTERS}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <button type="submit" class="primary" data-once>
          Save checkpoint
        </button>
      </form>
      {work.refusal}
      <ul class="rows">
        {listed.checkpoints.map(({ id, name, savedAt }) => (
          <li key={id}>
            <span>
              <b>{name}</b> <small>{WHEN.format(savedAt)}</small>
            </span>
            <button type="button" class="small" aria-label={`Go back to ${name}`} data-once onClick={() => goBack(id)}>
              Go back
            </button>
            <EraseButton name={name} onErase={() => change('/delete', { id })} />
          </li>
        ))}
      </ul>
      <p class="dim">
        Every move is saved anyway. A checkpoint is a moment to come back to, and going back can be undone.
      </p>
    </section>
  );
}
