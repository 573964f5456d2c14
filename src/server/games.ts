import type { z } from 'zod';
import type { Ruleset } from '../engine/contract/ruleset';
import { explainError } from '../engine/contract/schema-errors';
import type { NamedGame } from '../engine/store/named-game';
import { type Refusal, refuse } from '../engine/store/refusal';
import { checkHouse, readGameFile, writeGameFile } from '../formats/game-file';
import { rulesNamed } from '../formats/vehicle-file';
import { type editDesignSchema, withEdits } from '../protocol/edits';
import { gameFieldsSchema, type SavedGame, type saveGameSchema } from '../protocol/games';
import { pictureIn } from '../world/art';
import type { Design } from '../world/unit';
import type { Lobby } from './lobby';
import { storeArt } from './pictures/tokens';
import { listDesigns } from './storage/garage/designs';
import { GAMES, putGame } from './storage/garage/games';

// The games of the garage, and those that rulesets ship.

type Found = { ruleset: Ruleset; game: NamedGame };

function findGame({ database, rulesets }: Lobby, id: string): Found | Refusal {
  for (const ruleset of rulesets) {
    const game = ruleset.games?.find((each) => each.id === id);
    if (game) return { ruleset, game };
  }
  const saved = GAMES.list(database).find((each) => each.id === id && !each.deleted);
  if (!saved) return GAMES.gone;
  const ruleset = rulesNamed(rulesets, saved.ruleset);
  const designs = listDesigns(database).filter(({ game, deleted }) => game === id && !deleted);
  return 'refused' in ruleset ? ruleset : { ruleset, game: { ...saved, designs } };
}

/** The game, if a table of these rules can play it. */
export function gameFor(lobby: Lobby, ruleset: Ruleset, id: string): NamedGame | Refusal {
  const found = findGame(lobby, id);
  if ('refused' in found) return found;
  const { game } = found;
  return found.ruleset === ruleset ? game : refuse(`${game.name} is for ${found.ruleset.title}, not ${ruleset.title}.`);
}

export function saveGame(
  { database, rulesets }: Lobby,
  { ruleset: id, name, house }: z.infer<typeof saveGameSchema>,
): SavedGame | Refusal {
  const ruleset = rulesNamed(rulesets, id);
  const rules = 'refused' in ruleset ? ruleset : checkHouse(ruleset, house);
  return 'refused' in rules ? rules : putGame(database, id, { name, ...rules, designs: [] });
}

export function copyGame(lobby: Lobby, id: string): SavedGame | Refusal {
  const found = findGame(lobby, id);
  return 'refused' in found ? found : putGame(lobby.database, found.ruleset.id, found.game);
}

/** It reads and writes with no pause between, so two screens that save at once keep each other's edits. */
export function editGame(
  { database, rulesets }: Lobby,
  { id, edits }: z.infer<typeof editDesignSchema>,
): SavedGame | Refusal {
  const old = GAMES.find(database, id);
  if (!old) return GAMES.gone;
  const edited = withEdits({ name: old.name, house: old.house }, edits);
  const { data, error } = gameFieldsSchema.safeParse(edited);
  if (error) return refuse(explainError(error, gameFieldsSchema, edited));
  const ruleset = rulesNamed(rulesets, old.ruleset);
  const rules = 'refused' in ruleset ? ruleset : checkHouse(ruleset, data.house);
  return 'refused' in rules ? rules : GAMES.put(database, { ...old, name: data.name, ...rules });
}

export async function exportGame(lobby: Lobby, id: string): Promise<string | Refusal> {
  const found = findGame(lobby, id);
  if ('refused' in found) return found;
  const designs = [];
  for (const design of found.game.designs) {
    const own = pictureIn(design.art);
    designs.push({ design, picture: own && (await lobby.pictures.read(own.id)) });
  }
  return writeGameFile({ ...found.game, ruleset: found.ruleset, designs });
}

/** All of it is kept, or none. */
export async function importGame(
  { database, rulesets, pictures }: Lobby,
  bytes: Uint8Array,
): Promise<SavedGame | Refusal> {
  if (!GAMES.hasRoom(database)) return GAMES.full;
  const file = readGameFile(bytes, rulesets);
  if ('refused' in file) return file;
  const designs: Design[] = [];
  for (const { design, picture } of file.designs) {
    const token = picture ? await storeArt(pictures, picture) : design;
    if ('refused' in token) return refuse(`The token of ${design.name}: ${token.refused}`);
    designs.push({ ...design, art: token.art });
  }
  return putGame(database, file.ruleset.id, { ...file, designs });
}
