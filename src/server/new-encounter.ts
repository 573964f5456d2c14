import type { Ruleset } from '../engine/contract/ruleset';
import { type Refusal, refuse } from '../engine/store/refusal';
import { rulesNamed } from '../formats/vehicle-file';
import type { TableSummary } from '../protocol/home';
import { newOpening } from '../protocol/new-opening';
import type { NewEncounter } from '../protocol/prep';
import type { Lobby } from './lobby';
import type { MapUploads } from './map-uploads';

/** The starter id that is recorded for a table that began from a new encounter. */
const OWN_MAP = 'own-map';

function whyNot({ grid, scale, map }: NewEncounter, ruleset: Ruleset): Refusal | null {
  if (map.kind === 'road') return ruleset.roads ? null : refuse(`${ruleset.title} cannot be played on a rolling road.`);
  if (!ruleset.grids.includes(grid)) return refuse(`${ruleset.title} cannot be played on that grid.`);
  return ruleset.scales.includes(scale) ? null : refuse(`${ruleset.title} cannot be played at that scale.`);
}

/** Starts a table with an encounter, or adds it to one. After a refusal, its upload can still be used. */
export function createEncounter(lobby: Lobby, uploads: MapUploads, wanted: NewEncounter): TableSummary | Refusal {
  const { table, rules, map } = wanted;
  const ruleset = rulesNamed(lobby.rulesets, rules);
  if ('refused' in ruleset) return ruleset;
  const unfit = whyNot(wanted, ruleset);
  if (unfit) return unfit;
  const upload = map.kind === 'file' ? uploads.get(map.upload) : undefined;
  if (map.kind === 'file' && !upload) return refuse('Hexroad no longer holds that file. Choose it again.');
  const opening = { ...newOpening(wanted, upload), fog: wanted.fog };

  const join = (id: string): TableSummary | Refusal =>
    lobby.withRoom(id, (room) => {
      const own = room.table.ruleset;
      if (own !== ruleset) return refuse(`This table plays ${own.title}, and so must each of its encounters.`);
      const reply = room.commandAsGm({ type: 'new-encounter', opening, sightRange: wanted.sightRange });
      return 'refused' in reply ? reply : (lobby.tables().find((each) => each.id === id) as TableSummary);
    });
  const rollback = upload?.picture?.keep();
  let made: TableSummary | Refusal | undefined;
  try {
    made = table === null ? lobby.openTable(ruleset, opening, { id: OWN_MAP, title: opening.scene.name }) : join(table);
    return made;
  } finally {
    if (!made || 'refused' in made) rollback?.();
    else if (upload) void uploads.release(upload.id);
  }
}
