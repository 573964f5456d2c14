import { RefreshCw } from 'lucide-preact';
import type { JSX } from 'preact';
import type { GmBoard } from '../../client/gm-board';
import type { NamedArea } from '../../client/tools/edit/drawn';
import { withValueAt } from '../../engine/commands/edit';
import { branchOf, type Shape, shapeOf } from '../../engine/contract/schema-errors';
import type { ExtraEffect } from '../../world/condition';
import { featureSchema } from '../../world/feature';
import { effectOf, type Hazard, type HazardEffect, withNumbers } from '../../world/hazard';
import { ExtraField, OwnConditions } from '../forms/ExtraField';
import { type FieldPath, Fields } from '../forms/Form';

// The forms of a hazard and of an area.

const HAZARD = branchOf(shapeOf(featureSchema), { kind: 'hazard' });

const only = (...keys: string[]): Shape => ({
  type: 'object',
  properties: Object.fromEntries(keys.map((key) => [key, HAZARD.properties?.[key] as Shape])),
});

const EFFECTS: Record<HazardEffect, [about: string, ...numbers: string[]]> = {
  slow: ['It slows whatever drives or walks into it.', 'cost'],
  deep: ['It stops whatever cannot float, hover or fly.'],
  slippery: ['Turning or braking on it calls for a control test.', 'modifier'],
  harmful: ['It hurts whatever drives or walks into it.', 'damage', 'slows'],
};

export function HazardFields({
  board: { tools, ruleset },
  hazard,
}: {
  board: Pick<GmBoard, 'ruleset' | 'tools'>;
  hazard: Hazard;
}): JSX.Element {
  const effect = effectOf(hazard);
  const [about, ...numbers] = EFFECTS[effect];
  const value = withNumbers(hazard, ruleset.hazardScale);
  const { condition, ...plain } = hazard;
  const { spent = [], ...armed } = hazard;
  // The numbers that the GM leaves alone stay the usual ones.
  const save = (path: FieldPath, next: unknown): Promise<string | null> =>
    tools.edit.send([withValueAt(path[0] === 'damage' ? value : hazard, path, next) as Hazard]);
  const saveCondition = (_: FieldPath, extra: unknown): Promise<string | null> => {
    const next = (extra as ExtraEffect | null)?.condition;
    return tools.edit.send([next ? { ...plain, condition: next } : plain]);
  };
  // In zones, slow ground always counts as one more.
  const form = only('name', 'hidden', ...(ruleset.zoned && effect === 'slow' ? [] : numbers));
  return (
    <>
      <p class="dim">
        {about} {hazard.style === 'mines' && 'Each cell has one mine, which goes off once.'}
      </p>
      <Fields shape={form} value={value} path={[]} onChange={save} />
      {effect === 'harmful' && (
        <OwnConditions value={ruleset.conditions}>
          <div class="fields">
            <ExtraField
              wordless
              shape={{ title: 'Condition' }}
              value={condition && { text: '', condition }}
              path={['condition']}
              onChange={saveCondition}
            />
          </div>
        </OwnConditions>
      )}
      {spent.length > 0 && (
        <button type="button" class="small" onClick={() => tools.edit.send([armed])}>
          <RefreshCw size={16} /> Lay the spent mines again
        </button>
      )}
    </>
  );
}

export function AreaFields({
  board: { tools },
  area,
}: {
  board: Pick<GmBoard, 'tools'>;
  area: NamedArea;
}): JSX.Element {
  const save = (path: FieldPath, next: unknown): Promise<string | null> =>
    tools.edit.send([withValueAt(area, path, next) as NamedArea]);
  return (
    <>
      <p class="dim">It does nothing by itself. Goals, events and orders can point at it.</p>
      <Fields shape={only('name', 'hidden')} value={area} path={[]} onChange={save} />
    </>
  );
}
