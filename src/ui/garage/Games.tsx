import type { JSX } from 'preact';
import type { Ruleset } from '../../engine/contract/ruleset';
import type { Refusal } from '../../engine/store/refusal';
import type { SavedGame } from '../../protocol/games';
import type { Work } from '../files/work';
import { Chip } from './Chip';
import type { Garage } from './garage';
import { Shelf } from './Shelf';

interface Props {
  garage: Garage;
  ruleset: Ruleset;
  work: Work;
  onEdit(id: string | null): void;
}

/** The host's games and the ready-made. */
export function Games({ garage, ruleset, work, onEdit }: Props): JSX.Element {
  const open = async (making: Promise<SavedGame | Refusal>): Promise<void> =>
    onEdit((await work.run(making))?.id ?? null);
  const blank = { ruleset: ruleset.id, name: 'My game', house: ruleset.defaultHouse };
  return (
    <Shelf
      noun="game"
      label="Games"
      about="house rules with their vehicles"
      items={garage.games(ruleset)}
      deleted={garage.deletedGames(ruleset.id)}
      chipOf={({ name, description, isShipped, designs }, onClick) => (
        <Chip
          design={{ name, art: designs[0]?.art ?? 'car', sheet: null }}
          note={description}
          colour={isShipped ? 'steel' : 'sky'}
          onClick={onClick}
        />
      )}
      onNew={() => open(garage.onGames('save', blank))}
      onEdit={({ id }) => onEdit(id)}
      onCopy={({ id }) => open(garage.whenGameSaved(ruleset, id, () => garage.onGames('copy', { id })))}
      onExport={(game) => work.run(garage.whenGameSaved(ruleset, game.id, () => garage.exportGame(game)))}
      setDeleted={(id, deleted) => work.run(garage.onGames('delete', { id, deleted }))}
    />
  );
}
