import type { Router } from 'express';
import type { z } from 'zod';
import type { Ruleset } from '../../engine/contract/ruleset';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { numbered } from '../../engine/visibility/names';
import { isGameFile } from '../../formats/game-file';
import { isRoadFile } from '../../formats/road-file';
import { checkDesign, readVehicleFile, rulesNamed, writeVehicleFile } from '../../formats/vehicle-file';
import { editDesignSchema, withEdits } from '../../protocol/edits';
import {
  bringBackSchema,
  deleteDesignSchema,
  idSchema,
  nothingSchema,
  type SavedDesign,
  saveDesignSchema,
} from '../../protocol/files';
import { DONE } from '../../protocol/messages';
import { type Art, pictureIn } from '../../world/art';
import type { Design } from '../../world/unit';
import { NO_PICTURE } from '../failure';
import { importGame } from '../games';
import type { Lobby } from '../lobby';
import { makeHandout } from '../pictures/handouts';
import { makeToken, storeArt } from '../pictures/tokens';
import { listVersions } from '../storage/garage/design-versions';
import { changeDesign, listDesigns, markDesign, NO_DESIGN, putDesign } from '../storage/garage/designs';
import { GAMES } from '../storage/garage/games';
import { ROADS } from '../storage/garage/roads';
import { Attachment, Endpoints } from './endpoints';
import { asAnyGm, mayHavePicture, type Rights } from './rights';
import { importRoad } from './roads';

/** The designs that all of the host's tables share, and their tokens. */
export function garageRoutes(lobby: Lobby): Router {
  const { database, pictures } = lobby;
  return new Endpoints(lobby, asAnyGm)
    .json('/api/garage', nothingSchema, () => ({
      designs: listDesigns(database),
      games: GAMES.list(database),
      roads: ROADS.list(database),
    }))
    .json('/api/garage/save', saveDesignSchema, (body, rights) => saveDesign(lobby, rights, body))
    .json('/api/garage/edit', editDesignSchema, (body, rights) => editDesign(lobby, rights, body))
    .json('/api/garage/versions', idSchema, ({ id }, { table }) => ({ versions: listVersions(database, id, table) }))
    .json('/api/garage/bring-back', bringBackSchema, (body, rights) => bringBack(lobby, rights, body))
    .json('/api/garage/delete', deleteDesignSchema, ({ id, deleted }) => markDesign(database, id, deleted) ?? DONE)
    .json('/api/garage/export', idSchema, ({ id }) => exportVehicle(lobby, id))
    .file('/api/garage/import', (bytes) => importFile(lobby, bytes))
    .file('/api/tokens', (bytes, _, rights) => tokenFor(lobby, rights, bytes))
    .file('/api/handouts', async (bytes, _, rights) => sentBy(lobby, rights, await makeHandout(pictures, bytes)))
    .json('/api/tokens/turn', idSchema, async ({ id }, rights) =>
      pictures.has(id) && mayHavePicture(lobby, rights, id)
        ? tokenFor(lobby, rights, await pictures.read(id), 90)
        : NO_PICTURE,
    ).router;
}

async function importFile(lobby: Lobby, bytes: Uint8Array): Promise<object> {
  if (isRoadFile(bytes)) return importRoad(lobby, bytes);
  return isGameFile(bytes) ? importGame(lobby, bytes) : importVehicle(lobby, bytes);
}

/** Notes who has sent a picture, so that their table may use it. */
function sentBy({ pictures }: Lobby, { table }: Rights, made: { art: Art } | Refusal): { art: Art } | Refusal {
  const picture = 'art' in made && pictureIn(made.art);
  if (picture) pictures.noteSender(picture.id, table);
  return made;
}

const tokenFor = async (
  lobby: Lobby,
  rights: Rights,
  bytes: Uint8Array,
  degrees = 0,
): Promise<{ art: Art } | Refusal> => sentBy(lobby, rights, await makeToken(lobby.pictures, bytes, degrees));

/** Every GM may have the garage's pictures, so another table's must not be put in it. */
function checked(lobby: Lobby, rights: Rights, ruleset: Ruleset, given: unknown): Design | Refusal {
  const design = checkDesign(ruleset, given);
  const id = 'art' in design && pictureIn(design.art)?.id;
  return id && lobby.pictures.has(id) && !mayHavePicture(lobby, rights, id) ? NO_PICTURE : design;
}

function saveDesign(
  lobby: Lobby,
  rights: Rights,
  { ruleset: rules, design: given, game }: z.infer<typeof saveDesignSchema>,
): SavedDesign | Refusal {
  const { database, rulesets } = lobby;
  const ruleset = rulesNamed(rulesets, rules);
  if ('refused' in ruleset) return ruleset;
  if (game !== undefined && !GAMES.list(database).some((each) => each.id === game && each.ruleset === rules))
    return GAMES.gone;
  const design = checked(lobby, rights, ruleset, given);
  return 'refused' in design ? design : putDesign(database, ruleset.id, design, game);
}

/** It reads and writes with no pause between, so two screens that save at once keep each other's edits. */
function editDesign(
  lobby: Lobby,
  rights: Rights,
  { id, edits }: z.infer<typeof editDesignSchema>,
): SavedDesign | Refusal {
  const { database, rulesets } = lobby;
  const old = listDesigns(database).find((each) => each.id === id);
  if (!old) return NO_DESIGN;
  const ruleset = rulesNamed(rulesets, old.ruleset);
  if ('refused' in ruleset) return ruleset;
  const design = checked(lobby, rights, ruleset, withEdits({ name: old.name, art: old.art, sheet: old.sheet }, edits));
  return 'refused' in design ? design : changeDesign(database, old, design, { editor: rights.table, isWhole: false });
}

function bringBack(
  { database }: Lobby,
  { table }: Rights,
  { id, version }: z.infer<typeof bringBackSchema>,
): SavedDesign | Refusal {
  const present = listDesigns(database).find((each) => each.id === id);
  if (!present) return NO_DESIGN;
  const earlier = listVersions(database, id, table).find((each) => each.id === version);
  if (!earlier) return refuse('That version is no longer kept.');
  return changeDesign(database, present, earlier.design, { editor: table, isWhole: true });
}

async function exportVehicle({ database, rulesets, pictures }: Lobby, id: string): Promise<Attachment | Refusal> {
  const design = listDesigns(database).find((each) => each.id === id);
  if (!design) return NO_DESIGN;
  const ruleset = rulesNamed(rulesets, design.ruleset);
  if ('refused' in ruleset) return ruleset;
  const own = pictureIn(design.art);
  const picture = own && (await pictures.read(own.id));
  return new Attachment('application/json', writeVehicleFile({ ruleset, design, picture }));
}

async function importVehicle(
  { database, rulesets, pictures }: Lobby,
  bytes: Uint8Array,
): Promise<SavedDesign | Refusal> {
  const file = readVehicleFile(bytes, rulesets);
  if ('refused' in file) return file;
  const token = file.picture ? await storeArt(pictures, file.picture) : file.design;
  if ('refused' in token) return token;
  const kept = listDesigns(database).filter(
    ({ ruleset, deleted, game }) => ruleset === file.ruleset.id && !deleted && !game,
  );
  const name = numbered(file.design.name, new Set(kept.map((each) => each.name)));
  return putDesign(database, file.ruleset.id, { ...file.design, name, art: token.art });
}
