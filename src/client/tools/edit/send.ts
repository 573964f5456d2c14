import { type CommandOf, MAX_BUILT_AT_ONCE } from '../../../engine/commands/command';
import { explainError } from '../../../engine/contract/schema-errors';
import { tileIdFor } from '../../../engine/space/scenery';
import { type Refusal, refuse } from '../../../engine/store/refusal';
import { areaSchema } from '../../../engine/store/script/area';
import type { Reader } from '../../../engine/store/state';
import { distancesOn } from '../../../world/distances';
import { type Feature, type FeatureOf, featureSchema } from '../../../world/feature';
import { fitsAHazard, MAX_HAZARD_ACROSS } from '../../../world/hazard';
import { rounded } from '../../../world/reshape';
import { gridOf } from '../../../world/scene';
import { shareEdge } from '../../../world/zone-map';
import { type Drawn, isFeature, isNamedArea, type NamedArea, type NewDrawn } from './drawn';
import { holdingACell } from './ground';

let lastTime = 0;

/** Later ids sort later, so what is drawn last is painted on top. */
function newStem(): string {
  lastTime = Math.max(lastTime + 1, Date.now());
  return `e${lastTime.toString(36)}${Math.random().toString(36).slice(2, 5)}`;
}

export function withNewIds(newFeatures: readonly NewDrawn[]): Drawn[] {
  const stem = newStem();
  return newFeatures.map((newFeature, i) => ({ ...newFeature, id: `${stem}-${i}` }));
}

function areaCommand({ kind: _, ...area }: NamedArea): CommandOf<'area'> | Refusal {
  const { error } = areaSchema.safeParse(area);
  return error ? refuse(explainError(error, areaSchema, area)) : { type: 'area', change: { kind: 'put', area } };
}

/** The command for one gesture, which is about one area or else about scenery. */
export function commandFor(
  view: Reader,
  drawn: readonly Drawn[],
  gone: readonly Drawn[],
): CommandOf<'area' | 'build'> | Refusal {
  const put = drawn.map((each) =>
    each.kind === 'hazard' || isNamedArea(each)
      ? { ...each, outline: holdingACell(gridOf(view.scene), rounded(each).outline) }
      : each,
  );
  const [area, erased] = [put.find(isNamedArea), gone.find(isNamedArea)];
  if (area) return areaCommand(rounded(area));
  if (erased) return { type: 'area', change: { kind: 'erase', id: erased.id } };
  return buildCommand(view, put.filter(isFeature), gone.filter(isFeature));
}

/** On a road, a feature takes its id from the tile that it ends up on. */
export function buildCommand(
  view: Reader,
  features: readonly Feature[],
  gone: readonly Feature[],
): CommandOf<'build'> | Refusal {
  const put = features.map(rounded).map((feature) => {
    const tile = tileIdFor(view, feature);
    const own = tile === null || feature.id.startsWith(`${tile}/`);
    return own ? feature : { ...feature, id: `${tile}/${withNewIds([feature])[0]?.id}` };
  });
  const rehoused = features.filter(({ id }, i) => id.includes('/') && id !== put[i]?.id);
  const erase = [...gone, ...rehoused].map(({ id }) => id);
  if (Math.max(put.length, erase.length) > MAX_BUILT_AT_ONCE)
    return refuse(`That is more than ${MAX_BUILT_AT_ONCE} pieces at once. Do it in parts.`);
  const { words } = distancesOn(view.scene, 'cells');
  for (const feature of put) {
    if (feature.kind === 'hazard' && !fitsAHazard(feature.outline))
      return refuse(`A hazard can be at most ${words(MAX_HAZARD_ACROSS)} across.`);
    const { error } = featureSchema.safeParse(feature);
    if (error) return refuse(explainError(error, featureSchema, feature));
  }
  const hidesDoor = put.some((feature) => feature.kind === 'wall' && feature.secret);
  return { type: 'build', put, erase, ...(hidesDoor && { stem: newStem() }) };
}

type Zone = FeatureOf<'zone'>;

/** Two zones, with the least exception that makes them neighbours or not. */
export function withLink(a: Zone, b: Zone, joined: boolean): [Zone, Zone] {
  const forgetting = (zone: Zone, { id }: Zone): Zone => ({
    ...zone,
    linked: zone.linked.filter((each) => each !== id),
    cut: zone.cut.filter((each) => each !== id),
  });
  const [plain, list] = [forgetting(a, b), joined ? 'linked' : 'cut'] as const;
  return [
    shareEdge(a.outline, b.outline) === joined ? plain : { ...plain, [list]: [...plain[list], b.id] },
    forgetting(b, a),
  ];
}

/** Zones and areas are picked from lists by name, so a new one is numbered. */
export function withFreeName<Each extends NewDrawn>(view: Reader, drawn: Each): Each {
  if (drawn.kind !== 'zone' && drawn.kind !== 'named-area') return drawn;
  const taken = new Set((drawn.kind === 'zone' ? view.featuresOf('zone') : view.all('area')).map(({ name }) => name));
  const stem = drawn.kind === 'zone' ? 'Zone' : 'Area';
  let number = 1;
  while (taken.has(`${stem} ${number}`)) number++;
  return { ...drawn, name: `${stem} ${number}` };
}
