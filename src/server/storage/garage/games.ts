import type { NamedGame } from '../../../engine/store/named-game';
import type { Refusal } from '../../../engine/store/refusal';
import { upgradeHouse } from '../../../formats/upgrade';
import type { SavedGame } from '../../../protocol/games';
import type { Database } from '../database';
import { insertDesign } from './designs';
import { Shelf } from './shelf';

// A game's designs are rows of `designs`, so that they are changed and brought back as any others are.

export const GAMES = new Shelf<SavedGame, { ruleset: string; house: string }>({
  noun: 'game',
  columnsOf: ({ ruleset, house }) => ({ ruleset, house: JSON.stringify(house) }),
  read: ({ ruleset, house }, version) => ({ ruleset, house: upgradeHouse(JSON.parse(house), ruleset, version) }),
  areListedTogether: (a, b) => a.ruleset === b.ruleset,
});

export const putGame = (
  database: Database,
  ruleset: string,
  { name, house, designs }: NamedGame,
): SavedGame | Refusal =>
  GAMES.add(database, { ruleset, name, house }, (id) => {
    for (const design of designs) insertDesign(database, ruleset, design, id);
  });
