import type { Migration } from '../migration';
import { withKeyedBoarders } from './boarders';
import { DAMAGE_TRACK } from './damage-track';
import { upgradeJob } from './jobs';
import { ROAD_CHASE } from './road-chase';
import { SEGMENTS } from './segments';
import { SPEED_BANDS } from './speed-bands';
import type { Old, RulesetUpgrade } from './upgrade';
import { ZONES } from './zones';

const RULESETS: Record<string, RulesetUpgrade> = {
  'damage-track': DAMAGE_TRACK,
  'road-chase': ROAD_CHASE,
  segments: SEGMENTS,
  'speed-bands': SPEED_BANDS,
  zones: ZONES,
};

function upgradeRecord(record: Old, kind: string, rules: RulesetUpgrade): Old {
  const { sheet = same, unit = same, house = same } = rules;
  if (kind === 'design') return { ...record, sheet: sheet(record.sheet) };
  if (kind === 'unit') return unit({ ...withKeyedBoarders(record), sheet: sheet(record.sheet) });
  if (kind === 'game') return { ...record, house: house(record.house) };
  if (kind === 'pack') return { ...record, crossed: [], tilesLaid: null };
  if (kind === 'agenda')
    return record.flatMap((item: Old) => upgradeJob(item.job, rules).map((job) => ({ ...item, job })));
  return record;
}

const same = (old: Old): Old => old;

export const TO_FORMAT_2: Migration = {
  record: (record, { kind, ruleset }) => upgradeRecord(record, kind, RULESETS[ruleset] ?? {}),
  event: (event: Old) => (event.kind === 'shot' ? { ...event, weapon: 'bullet' } : event),
};
