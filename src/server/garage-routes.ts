import { type Request, Router } from 'express';
import type { z } from 'zod';
import type { Refusal } from '../engine/command';
import { checkDesign, readVehicleFile, rulesNamed, writeVehicleFile } from '../formats/vehicle-file';
import { idSchema, nothingSchema, type Parked, parkSchema, scrapSchema } from '../protocol/files';
import { pictureIn } from '../world/art';
import { Attachment, call } from './calls';
import type { Lobby } from './lobby';
import { rightsOf } from './requests';
import { listDesigns, markDesign, NO_DESIGN, putDesign } from './storage/designs';
import { makeToken, pictureFile, storeToken, tokenOf } from './tokens';
import { answerWithProgress, NOT_A_GM, receiveFile } from './uploads';

/** The designs that all of the host's tables share, and their tokens. */
export function garageRoutes(lobby: Lobby): Router {
  const { database, pictures } = lobby;
  const anyGm = (request: Request): object => {
    const rights = rightsOf(lobby, request);
    return rights.mayCreate || rights.table ? rights : NOT_A_GM;
  };
  return Router()
    .post(
      '/api/garage',
      call(anyGm, nothingSchema, () => ({ designs: listDesigns(database) })),
    )
    .post(
      '/api/garage/save',
      call(anyGm, parkSchema, (body) => park(lobby, body)),
    )
    .post(
      '/api/garage/delete',
      call(anyGm, scrapSchema, ({ id, deleted }) => markDesign(database, id, deleted) ?? { done: true }),
    )
    .post(
      '/api/garage/export',
      call(anyGm, idSchema, ({ id }) => exportVehicle(lobby, id)),
    )
    .post('/api/garage/import', receiveFile(lobby), (request, response) =>
      answerWithProgress(response, () => importVehicle(lobby, request.body)),
    )
    .post('/api/tokens', receiveFile(lobby), (request, response) =>
      answerWithProgress(response, () => makeToken(pictures, request.body)),
    )
    .post(
      '/api/tokens/turn',
      call(anyGm, idSchema, async ({ id }) => makeToken(pictures, await pictureFile(pictures, id), 90)),
    )
    .get(/^\/tokens\/(\w+)\/([0-9A-F]{6})\/(normal|ghost|wreck)$/, async ({ params }, response, next) => {
      const folder = pictures.folderOf(params[0] as string);
      if (!folder) return next();
      const token = await tokenOf(folder, `#${params[1]}`, params[2] as string);
      response.type('png').set('Cache-Control', 'private, max-age=31536000, immutable').end(token);
    });
}

function park(
  { database, rulesets }: Lobby,
  { id, ruleset: rules, design: given }: z.infer<typeof parkSchema>,
): Parked | Refusal {
  const ruleset = rulesNamed(rulesets, rules);
  if ('refused' in ruleset) return ruleset;
  const design = checkDesign(ruleset, given);
  return 'refused' in design ? design : putDesign(database, ruleset.id, design, id);
}

async function exportVehicle({ database, rulesets, pictures }: Lobby, id: string): Promise<Attachment | Refusal> {
  const design = listDesigns(database).find((each) => each.id === id);
  if (!design) return NO_DESIGN;
  const ruleset = rulesNamed(rulesets, design.ruleset);
  if ('refused' in ruleset) return ruleset;
  const own = pictureIn(design.art);
  const picture = own && (await pictureFile(pictures, own.id));
  return new Attachment('application/json', writeVehicleFile({ ruleset, design, picture }));
}

async function importVehicle({ database, rulesets, pictures }: Lobby, bytes: Uint8Array): Promise<Parked | Refusal> {
  const file = readVehicleFile(bytes, rulesets);
  if ('refused' in file) return file;
  const token = file.picture ? await storeToken(pictures, file.picture) : file.design;
  return 'refused' in token ? token : putDesign(database, file.ruleset.id, { ...file.design, art: token.art });
}
