import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withValueAt } from '../../engine/commands/edit';
import { explainError, shapeOf } from '../../engine/contract/schema-errors';
import { plural } from '../../engine/store/words';
import { keptIn, type SavedRoad } from '../../protocol/roads';
import { type KeptRoad, keptRoadSchema, routeOf } from '../../road-tiles/kept-road';
import { USUAL_ROAD } from '../../road-tiles/road-rules';
import { Legs } from '../chase/Legs';
import type { Work } from '../files/work';
import { Fields } from '../forms/Form';
import { RoadDialog } from '../road/RoadDialog';
import { ShapePicture } from '../road/ShapePicture';
import { roadInWords } from '../road/words';
import type { Garage } from './garage';
import { Shelf } from './Shelf';

const USUAL_LENGTH = 10;
const NEW_ROAD: KeptRoad = { name: 'My road', ...USUAL_ROAD, legs: [{ land: 'country', tiles: USUAL_LENGTH }] };
const FIELDS = shapeOf(keptRoadSchema.omit({ tables: true, extras: true, pins: true, legs: true }));

function RoadChip({ saved, onClick }: { saved: SavedRoad; onClick(): unknown }): JSX.Element {
  const { length } = routeOf(keptIn(saved));
  return (
    <button type="button" class="chip" data-once onClick={onClick}>
      <ShapePicture shape={saved.road.pins[0]?.shape ?? 'curves'} from="highway" />
      <span>
        <b>{saved.name}</b> {length && `${plural(length, 'tile')} · `}
        {roadInWords(saved.road)}
      </span>
    </button>
  );
}

/** The host's roads, which any rules that race can use. */
export function Roads({ garage, work }: { garage: Garage; work: Work }): JSX.Element {
  const [draft, setDraft] = useState<{ id?: string; road: KeptRoad } | null>(null);
  const change = async (path: readonly PropertyKey[], value: unknown): Promise<null> => {
    setDraft((now) => now && { ...now, road: withValueAt(now.road, path as string[], value) as KeptRoad });
    return null;
  };
  const save = async (road: KeptRoad, id?: string): Promise<string | null> => {
    const { error } = keptRoadSchema.safeParse(road);
    if (error) return explainError(error, keptRoadSchema, road);
    const reply = await garage.saveRoad(road, id);
    return 'refused' in reply ? reply.refused : null;
  };
  return (
    <>
      <Shelf
        noun="road"
        label="Roads"
        about="tables and pins for a chase, under any rules"
        items={garage.roads()}
        deleted={garage.deletedRoads()}
        chipOf={(saved, onClick) => <RoadChip saved={saved} onClick={onClick} />}
        onNew={() => setDraft({ road: NEW_ROAD })}
        onEdit={(saved) => setDraft({ id: saved.id, road: keptIn(saved) })}
        onCopy={(saved) => work.run(garage.saveRoad(keptIn(saved)))}
        onExport={(saved) => work.run(garage.exportRoad(saved))}
        setDeleted={(id, deleted) => work.run(garage.setRoadDeleted(id, deleted))}
      />
      {draft && (
        <RoadDialog
          title={draft.id ? 'Edit a road' : 'New road'}
          road={draft.road}
          length={routeOf(draft.road).length}
          route={
            <>
              <Fields shape={FIELDS} value={draft.road} path={[]} onChange={change} />
              <Legs
                route={{ length: USUAL_LENGTH, ...routeOf(draft.road) }}
                onChange={(legs) => change(['legs'], legs)}
              />
            </>
          }
          onChange={(road) => setDraft({ ...draft, road })}
          onSave={() => save(draft.road, draft.id)}
          onClose={() => setDraft(null)}
        />
      )}
    </>
  );
}
