import { openStarter } from '../engine/commands/setup/open';
import type { Opening, Ruleset } from '../engine/contract/ruleset';
import { type Refusal, refuse } from '../engine/store/refusal';
import { rulesNamed } from '../formats/vehicle-file';
import { yieldToEventLoop } from '../formats/yield';
import { newOpening } from '../protocol/new-opening';
import type { EncounterMade, NewEncounter } from '../protocol/prep';
import type { Feature } from '../world/feature';
import { eachFeatureOf } from '../world/pictures/floor-plan';
import { addEncounter } from './campaign/encounter-list';
import { randomStreams } from './campaign/loading';
import { gameFor } from './games';
import type { Lobby } from './lobby';
import type { MapUploads, PendingUpload } from './map-uploads';
import { withNewScenery } from './scenery-seed';
import { gameOf } from './storage/encounters';

/** The starter id that is recorded for a table that began from a new encounter. */
const OWN_MAP = 'own-map';

function whyNot({ grid, scale, measure, map }: NewEncounter, ruleset: Ruleset): Refusal | null {
  if (measure && !ruleset.usualMap) return refuse(`${ruleset.title} has its own scale, and takes no measure.`);
  if (map.kind === 'road') return ruleset.roads ? null : refuse(`${ruleset.title} cannot be played on a rolling road.`);
  if (!ruleset.grids.includes(grid)) return refuse(`${ruleset.title} cannot be played on that grid.`);
  return ruleset.usualMap || ruleset.scales.includes(scale)
    ? null
    : refuse(`${ruleset.title} cannot be played at that scale.`);
}

/** A file's walls are laid out a thousand at a time. */
async function openingOf(wanted: NewEncounter, upload: PendingUpload | undefined): Promise<Opening> {
  const { map } = wanted;
  if (map.kind !== 'file' || !upload?.plan) return newOpening(wanted, upload);
  const features: Feature[] = [];
  for (const feature of eachFeatureOf(upload.plan, map.box, map.unclosed))
    if (features.push(feature) % 1000 === 0) await yieldToEventLoop();
  return { ...newOpening(wanted, { ...upload, plan: null }), features };
}

/** Starts a table with an encounter, or adds it to one's list. After a refusal, its upload can still be used. */
export async function createEncounter(
  lobby: Lobby,
  uploads: MapUploads,
  wanted: NewEncounter,
): Promise<EncounterMade | Refusal> {
  const { table, rules, map } = wanted;
  const ruleset = rulesNamed(lobby.rulesets, rules);
  if ('refused' in ruleset) return ruleset;
  const unfit = whyNot(wanted, ruleset);
  if (unfit) return unfit;
  if (table !== null && wanted.game) return refuse('A table’s encounters share its game. Take one up in the garage.');
  const game = wanted.game === undefined ? undefined : gameFor(lobby, ruleset, wanted.game);
  if (game && 'refused' in game) return game;
  const upload = map.kind === 'file' ? uploads.get(map.upload) : undefined;
  if (map.kind === 'file' && !upload) return refuse('Hexroad no longer holds that file. Choose it again.');
  const played = table === null ? undefined : gameOf(lobby.database, table);
  const house = played?.ruleset === ruleset.id ? played.house : (game?.house ?? ruleset.defaultHouse);
  const measure = wanted.measure ?? ruleset.usualMap?.(house).measure;
  const opening = {
    ...(await openingOf({ ...wanted, measure }, upload)),
    roadRules: wanted.roadRules,
    fog: wanted.fog,
    sightRange: wanted.sightRange,
    game,
  };
  await yieldToEventLoop();

  let rollback: (() => void) | undefined;
  const onStored = (): void => {
    rollback = upload?.picture?.keep();
  };
  const join = async (id: string): Promise<EncounterMade | Refusal> => {
    const own = lobby.rulesets.find((each) => each.id === gameOf(lobby.database, id)?.ruleset);
    if (own !== ruleset) return refuse(`This table plays ${own?.title}, and so must each of its encounters.`);
    const records = openStarter(ruleset, withNewScenery(opening), randomStreams());
    const reply = await addEncounter(lobby.database, id, { records, onStored });
    return 'refused' in reply
      ? reply
      : { ...(lobby.tables().find((each) => each.id === id) as EncounterMade), ...reply };
  };
  let made: EncounterMade | Refusal | undefined;
  try {
    const starter = { id: OWN_MAP, title: opening.scene.name };
    made = await (table === null ? lobby.openTable(ruleset, opening, starter, onStored) : join(table));
    return made;
  } finally {
    if (!made || 'refused' in made) rollback?.();
    else if (upload) void uploads.release(upload.id);
  }
}
