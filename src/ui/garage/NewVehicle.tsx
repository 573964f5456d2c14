import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GmBoard } from '../../client/gm-board';
import type { Design } from '../../world/unit';
import { useWork } from '../files/work';
import { DesignDialog } from './DesignDialog';
import { designIn, type Garage } from './garage';

interface Props {
  board: Pick<GmBoard, 'link' | 'ruleset' | 'tools'>;
  garage: Garage;
  /** What it starts as. */
  from: Design;
}

/** Makes a design in the garage, and leaves it in the Add tool's hand. */
export function NewVehicle({ board: { link, ruleset, tools }, garage, from }: Props): JSX.Element {
  const [id, setId] = useState<string | null>(null);
  const work = useWork();
  const design = garage.find(id);
  const create = async (): Promise<void> => setId((await work.run(garage.add(ruleset.id, from)))?.id ?? null);
  return (
    <>
      <button type="button" class="new-vehicle" data-once onClick={create}>
        <Plus size={18} /> New vehicle
      </button>
      {work.refusal}
      {design && (
        <DesignDialog
          {...{ garage, design, ruleset }}
          house={link.view.game.house}
          lattice={link.view.scene}
          onPlace={(made) => tools.add.arm(designIn(made))}
          onClose={() => setId(null)}
        />
      )}
    </>
  );
}
