import { Check, Warehouse } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TableLink } from '../../client/connection/session';
import { isPassed, roadRulesOf, tileReached } from '../../engine/commands/setup/road';
import { designOf, keptRoad, keptRoadSchema } from '../../road-tiles/kept-road';
import { errorInRoad } from '../../road-tiles/road-rules';
import type { Route } from '../../world/scene';
import { FormDialog } from '../forms/FormDialog';
import { useGarage } from '../garage/garage';
import { RoadDialog } from './RoadDialog';

const NAME_FORM = keptRoadSchema.pick({ name: true });

interface Props {
  link: TableLink;
  route: Route;
  gmKey: string;
  onClose(): void;
}

/** The road of the chase that is on the screen, with the garage's roads to hand. */
export function ChaseRoadDialog({ link, route, gmKey, onClose }: Props): JSX.Element {
  const { view } = link;
  const garage = useGarage(gmKey);
  const [design, setDesign] = useState(designOf(roadRulesOf(view)));
  const [keeping, setKeeping] = useState(false);
  const [keptAs, setKeptAs] = useState<string | null>(null);
  const roads = garage.roads();

  const save = async (): Promise<string | null> => {
    if (JSON.stringify(design) === JSON.stringify(designOf(roadRulesOf(link.view)))) return null;
    const reply = await link.send({ type: 'road', change: { kind: 'design', design } });
    return 'refused' in reply ? reply.refused : null;
  };
  const change = (next: typeof design): void => {
    setDesign(next);
    setKeptAs(null);
  };
  const load = (select: HTMLSelectElement): void => {
    const saved = roads.find(({ id }) => id === select.value);
    if (saved) change(designOf(saved.road));
    select.value = '';
  };
  const keep = async (values: unknown): Promise<string | null> => {
    const reply = await garage.saveRoad(keptRoad(NAME_FORM.parse(values).name, design, route));
    if ('refused' in reply) return reply.refused;
    setKeptAs(reply.name);
    setKeeping(false);
    return null;
  };

  return (
    <>
      <RoadDialog
        title="The road’s tables"
        road={design}
        length={route.length}
        reached={tileReached(view)}
        isPassed={(tile) => isPassed(view, tile)}
        onChange={change}
        onSave={save}
        onClose={onClose}
      >
        <div class="button-row keep-row table-game">
          {roads.length > 0 && (
            <select aria-label="Load a road’s tables" onChange={({ currentTarget }) => load(currentTarget)}>
              <option value="">Load from the garage…</option>
              {roads.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          )}
          <button type="button" disabled={errorInRoad(design) !== null} onClick={() => setKeeping(true)}>
            <Warehouse size={16} /> Keep in the garage
          </button>
          <small role="status" class="dim">
            {keptAs && (
              <>
                <Check size={16} /> In the garage as {keptAs}
              </>
            )}
          </small>
        </div>
      </RoadDialog>
      {keeping && (
        <FormDialog
          title="Keep in the garage"
          action="Keep"
          form={{
            schema: NAME_FORM,
            initial: { name: view.scene.name },
            describe: () => ['It will have these tables, extras and pins, and this chase’s legs and traffic.'],
          }}
          onSubmit={keep}
          onClose={() => setKeeping(false)}
        />
      )}
    </>
  );
}
