import type { Router } from 'express';
import type { z } from 'zod';
import { type Refusal, refuse } from '../../engine/command';
import { checkDesign, readVehicleFile, rulesNamed, writeVehicleFile } from '../../formats/vehicle-file';
import { editDesignSchema, withEdits } from '../../protocol/edits';
import { idSchema, nothingSchema, type Parked, parkSchema, scrapSchema } from '../../protocol/files';
import { DONE } from '../../protocol/messages';
import { pictureIn } from '../../world/art';
import type { Lobby } from '../lobby';
import { makeToken, storeToken } from '../pictures/tokens';
import { listDesigns, markDesign, NO_DESIGN, putDesign } from '../storage/designs';
import { Attachment, Calls } from './calls';
import { asAnyGm } from './rights';

const NO_PICTURE = refuse('Hexroad no longer holds that picture. Choose its file again.');

/** The designs that all of the host's tables share, and their tokens. */
export function garageRoutes(lobby: Lobby): Router {
  const { database, pictures } = lobby;
  return new Calls(lobby, asAnyGm)
    .json('/api/garage', nothingSchema, () => ({ designs: listDesigns(database) }))
    .json('/api/garage/save', parkSchema, (body) => park(lobby, body))
    .json('/api/garage/edit', editDesignSchema, (body) => editDesign(lobby, body))
    .json('/api/garage/delete', scrapSchema, ({ id, deleted }) => markDesign(database, id, deleted) ?? DONE)
    .json('/api/garage/export', idSchema, ({ id }) => exportVehicle(lobby, id))
    .file('/api/garage/import', (bytes) => importVehicle(lobby, bytes))
    .file('/api/tokens', (bytes) => makeToken(pictures, bytes))
    .json('/api/tokens/turn', idSchema, async ({ id }) =>
      pictures.has(id) ? makeToken(pictures, await pictures.read(id), 90) : NO_PICTURE,
    ).router;
}

function park(
  { database, rulesets }: Lobby,
  { ruleset: rules, design: given }: z.infer<typeof parkSchema>,
): Parked | Refusal {
  const ruleset = rulesNamed(rulesets, rules);
  if ('refused' in ruleset) return ruleset;
  const design = checkDesign(ruleset, given);
  return 'refused' in design ? design : putDesign(database, ruleset.id, design);
}

/** It reads and writes with no pause between, so two screens that save at once keep each other's edits. */
function editDesign({ database, rulesets }: Lobby, { id, edits }: z.infer<typeof editDesignSchema>): Parked | Refusal {
  const old = listDesigns(database).find((each) => each.id === id);
  if (!old) return NO_DESIGN;
  const ruleset = rulesNamed(rulesets, old.ruleset);
  if ('refused' in ruleset) return ruleset;
  const design = checkDesign(ruleset, withEdits({ name: old.name, art: old.art, sheet: old.sheet }, edits));
  return 'refused' in design ? design : putDesign(database, ruleset.id, design, id);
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

async function importVehicle({ database, rulesets, pictures }: Lobby, bytes: Uint8Array): Promise<Parked | Refusal> {
  const file = readVehicleFile(bytes, rulesets);
  if ('refused' in file) return file;
  const token = file.picture ? await storeToken(pictures, file.picture) : file.design;
  return 'refused' in token ? token : putDesign(database, file.ruleset.id, { ...file.design, art: token.art });
}
