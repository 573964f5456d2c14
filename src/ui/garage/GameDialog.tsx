import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Ruleset } from '../../engine/contract/ruleset';
import { shapeOf } from '../../engine/contract/schema-errors';
import type { Reader } from '../../engine/store/state';
import { editTo } from '../../protocol/edits';
import { gameFieldsSchema } from '../../protocol/games';
import { useWork } from '../files/work';
import { OwnConditions } from '../forms/ExtraField';
import { type FieldPath, Fields } from '../forms/Form';
import { Dialog } from '../parts/Dialog';
import { Designs } from './Designs';
import type { GameChoice, Garage } from './garage';

interface Props {
  garage: Garage;
  game: GameChoice;
  ruleset: Ruleset;
  table?: Reader;
  onEditDesign(id: string | null): void;
  onClose(): void;
}

const NAME_SHAPE = shapeOf(gameFieldsSchema.pick({ name: true }));
const PARTS = ['Vehicles', 'House rules'] as const;

/** Each field is saved as it is left. */
export function GameDialog({ garage, game, ruleset, table, onEditDesign, onClose }: Props): JSX.Element {
  const [part, setPart] = useState<(typeof PARTS)[number]>('Vehicles');
  const work = useWork();
  const { id, house } = game;
  const change = async (path: FieldPath, value: unknown): Promise<string | null> => {
    const reply = await garage.onGames('edit', { id, edits: [editTo(game, path, value)] });
    return 'refused' in reply ? reply.refused : null;
  };
  return (
    <Dialog wide title={`Edit ${game.name}`} onClose={onClose}>
      <div class="garage-bar game-bar design-name">
        <Fields shape={NAME_SHAPE} value={game} path={[]} onChange={change} />
        <fieldset class="segmented" aria-label="Part of the game">
          {PARTS.map((each) => (
            <button key={each} type="button" aria-pressed={each === part} onClick={() => setPart(each)}>
              {each}
            </button>
          ))}
        </fieldset>
      </div>
      {work.refusal}
      {part === 'Vehicles' ? (
        <Designs {...{ garage, ruleset, house, table, work }} game={id} onEdit={onEditDesign} />
      ) : (
        <OwnConditions value={ruleset.conditions}>
          <Fields
            shape={shapeOf(ruleset.houseSchema)}
            value={house}
            path={[]}
            onChange={(path, value) => change(['house', ...path], value)}
          />
        </OwnConditions>
      )}
      <footer>
        <span class="dim">Each change is saved as you make it. A table gets it when it next takes up the game.</span>
        <button type="button" class="primary" onClick={onClose}>
          Done
        </button>
      </footer>
    </Dialog>
  );
}
