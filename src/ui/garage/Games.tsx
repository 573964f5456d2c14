import { Copy, Download, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Ruleset } from '../../engine/contract/ruleset';
import type { Refusal } from '../../engine/store/refusal';
import type { SavedGame } from '../../protocol/games';
import type { Work } from '../files/work';
import { IconButton } from '../parts/IconButton';
import { Bin } from './Bin';
import { Chip } from './Chip';
import type { GameChoice, Garage } from './garage';

interface Props {
  garage: Garage;
  ruleset: Ruleset;
  work: Work;
  onEdit(id: string | null): void;
}

/** The host's games and the ready-made, which can only be copied. */
export function Games({ garage, ruleset, work, onEdit }: Props): JSX.Element {
  const [removed, setRemoved] = useState<string | null>(null);
  const open = async (making: Promise<SavedGame | Refusal>): Promise<void> =>
    onEdit((await work.run(making))?.id ?? null);
  const copy = ({ id }: GameChoice): unknown =>
    open(garage.whenGameSaved(ruleset, id, () => garage.onGames('copy', { id })));
  const download = (game: GameChoice): unknown =>
    work.run(garage.whenGameSaved(ruleset, game.id, () => garage.exportGame(game)));
  const remove = async ({ id }: GameChoice): Promise<void> =>
    setRemoved((await work.run(garage.onGames('delete', { id, deleted: true }))) && id);
  const blank = { ruleset: ruleset.id, name: 'My game', house: ruleset.defaultHouse };

  return (
    <section class="games" aria-label="Games">
      <header>
        <h3 class="caps">Games: house rules with their vehicles</h3>
        <button type="button" class="small" data-once onClick={() => open(garage.onGames('save', blank))}>
          New game
        </button>
      </header>
      <ul class="rows designs">
        {garage.games(ruleset).map((game) => {
          const { id, name, description, isShipped, designs } = game;
          const edit = (): unknown => (isShipped ? copy(game) : onEdit(id));
          const verb = isShipped ? 'Make your own' : 'Edit';
          return (
            <li key={id}>
              <Chip
                design={{ name, art: designs[0]?.art ?? 'car', sheet: null }}
                note={description}
                colour={isShipped ? 'steel' : 'sky'}
                onClick={edit}
              />
              <button type="button" class="small" aria-label={`${verb} ${name}`} data-once onClick={edit}>
                {verb}
              </button>
              {!isShipped && (
                <>
                  <IconButton label={`Copy ${name}`} once onClick={() => copy(game)}>
                    <Copy size={18} />
                  </IconButton>
                  <IconButton label={`Export ${name}`} onClick={() => download(game)}>
                    <Download size={18} />
                  </IconButton>
                  <IconButton label={`Delete ${name}`} once onClick={() => remove(game)}>
                    <Trash2 size={18} />
                  </IconButton>
                </>
              )}
            </li>
          );
        })}
      </ul>
      <Bin
        title="Deleted games"
        deleted={garage.deletedGames(ruleset.id)}
        latest={removed}
        onRestore={(id) => work.run(garage.onGames('delete', { id, deleted: false }))}
      />
    </section>
  );
}
