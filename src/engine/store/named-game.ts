import { MAX_TITLE_LETTERS, plainText } from '../../world/plain-text';
import type { Design } from '../../world/unit';

export const MAX_GAME_DESIGNS = 40;

export const gameNameSchema = plainText.trim().min(1).max(MAX_TITLE_LETTERS).meta({ title: 'Name of the game' });

/** House rules with a few designs, under a name. The screens call it a game. */
export interface NamedGame<House = unknown> {
  name: string;
  house: House;
  designs: Design[];
}

/** What a table keeps of its game, beside the house rules. It is a copy, which does not follow the garage. */
export type GameInUse = Omit<NamedGame, 'house'>;

export const gameInUse = ({ name, designs }: GameInUse): GameInUse => ({
  name,
  designs: designs.map(({ name, art, sheet }) => ({ name, art, sheet })),
});
