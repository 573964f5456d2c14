import { RotateCcw, RotateCw, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { z } from 'zod';
import type { GmBoard } from '../../client/gm-board';
import { speedUnitOf } from '../../engine/contract/ruleset';
import { explainError, shapeOf } from '../../engine/contract/schema-errors';
import { MAX_START_SPEED, type StartArea, startAreaSchema } from '../../world/start-area';
import type { FieldPath } from '../forms/Form';
import { LengthFields } from '../forms/LengthFields';
import { IconButton } from '../parts/IconButton';
import { compassName } from './start-overlay';

interface Props {
  board: Pick<GmBoard, 'camera' | 'link' | 'ruleset' | 'tools'>;
}

function StartFields({ board: { link, ruleset, tools }, area }: Props & { area: StartArea }): JSX.Element {
  const { scene } = link.view;
  const unit = speedUnitOf(ruleset, scene);
  const cells = unit?.cells ?? 1;
  const speed = z
    .int()
    .min(0)
    .max(Math.floor(MAX_START_SPEED / cells))
    .meta(unit ? { title: 'Speed', description: `In ${unit.name}, or as near as each can go` } : {});
  const schema = z.object({ length: startAreaSchema.shape.length, width: startAreaSchema.shape.width, speed });
  const value = { ...area, speed: Math.round(area.speed / cells) };
  const save = async ([field]: FieldPath, typed: unknown): Promise<string | null> => {
    const changed = { ...value, [String(field)]: typed };
    const { data, error } = schema.safeParse(changed);
    if (error) return explainError(error, schema, changed);
    return tools.edit.start.send({ ...area, ...data, speed: field === 'speed' ? data.speed * cells : area.speed });
  };
  return <LengthFields measure={scene.measure} shape={shapeOf(schema)} value={value} path={[]} onChange={save} />;
}

export function StartPanel({ board }: Props): JSX.Element {
  const { edit } = board.tools;
  const area = edit.start.area.value;
  const putInView = (): void => edit.putStart(board.camera.viewport.peek().centre);
  return (
    <section class="unit-sheet edit-panel" aria-label="Party start">
      <header>
        <h2>Party start</h2>
        {area && (
          <>
            <IconButton label="Turn left (Q)" onClick={() => edit.start.turn(-1)}>
              <RotateCcw size={16} />
            </IconButton>
            <IconButton label="Turn right (E)" onClick={() => edit.start.turn(1)}>
              <RotateCw size={16} />
            </IconButton>
            <IconButton label="Erase (Delete)" onClick={() => edit.start.send(null)}>
              <Trash2 size={16} />
            </IconButton>
          </>
        )}
      </header>
      <p class="dim">
        {area
          ? `The party arrives here, heading ${compassName(board.link.view.scene, area.heading)}. Foes who come along follow it. Only you see this.`
          : 'With no start area, the party arrives stationary, on clear ground.'}
      </p>
      {area && <StartFields board={board} area={area} />}
      {edit.mode.value === 'start' && (
        <button type="button" class="small" onClick={putInView}>
          Put it in the middle of the screen
        </button>
      )}
    </section>
  );
}
