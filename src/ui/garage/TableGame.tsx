import { Check, Warehouse } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { gameOfTable } from '../../engine/commands/setup/design';
import type { Ruleset } from '../../engine/contract/ruleset';
import type { Reader } from '../../engine/store/state';
import { plural } from '../../engine/store/words';
import { gameFieldsSchema } from '../../protocol/games';
import { useWork } from '../files/work';
import { FormDialog } from '../forms/FormDialog';
import { post } from '../home/post';
import { useGarage } from './garage';

const NAME_FORM = gameFieldsSchema.pick({ name: true });

interface Props {
  ruleset: Ruleset;
  view: Reader;
  gmKey: string;
}

/** Taking up a game at this table, and keeping the table's own as one. */
export function TableGame({ ruleset, view, gmKey }: Props): JSX.Element | null {
  const garage = useGarage(gmKey);
  const work = useWork();
  const [keeping, setKeeping] = useState<ReturnType<typeof gameOfTable> | null>(null);
  const [keptAs, setKeptAs] = useState<string | null>(null);
  const games = garage.games(ruleset);
  if (games.length === 0) return null;

  const takeUp = (select: HTMLSelectElement): void => {
    void work.run(post<object>('/api/table/game', { id: select.value }, gmKey));
    select.value = '';
    setKeptAs(null);
  };
  const keep = async (values: unknown): Promise<string | null> => {
    if (!keeping) return null;
    const reply = await garage.addGame(ruleset.id, { ...keeping, ...NAME_FORM.parse(values) });
    if ('refused' in reply) return reply.refused;
    setKeptAs(reply.name);
    setKeeping(null);
    return null;
  };
  const names = keeping?.designs.map(({ name }) => name) ?? [];
  const contents = `It will have these house rules${names.length > 0 ? ` and ${plural(names.length, 'design')}: ${names.join(', ')}` : ''}.`;

  return (
    <section class="table-game" aria-label="Game">
      <div class="button-row keep-row">
        {view.game.named && <b>{view.game.named.name}</b>}
        <select aria-label="Take up a game" onChange={({ currentTarget }) => takeUp(currentTarget)}>
          <option value="">Take up a game…</option>
          {games.map(({ id, name, isShipped }) => (
            <option key={id} value={id}>
              {isShipped ? `${name} (ready-made)` : name}
            </option>
          ))}
        </select>
        <button type="button" onClick={() => setKeeping(gameOfTable(ruleset, view))}>
          <Warehouse size={16} /> Save as a game
        </button>
        <small role="status" class="dim">
          {keptAs && (
            <>
              <Check size={16} /> In the garage as {keptAs}
            </>
          )}
        </small>
      </div>
      {work.refusal}
      {keeping && (
        <FormDialog
          title="Save as a game"
          action="Save"
          form={{ schema: NAME_FORM, initial: { name: keeping.name }, describe: () => [contents] }}
          onSubmit={keep}
          onClose={() => setKeeping(null)}
        />
      )}
    </section>
  );
}
