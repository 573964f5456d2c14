import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import type { GridKind } from '../../geometry/grid';
import { type Measure, whyNotAMeasure } from '../../world/measure';
import { routeSchema } from '../../world/scene';
import { fieldsOfSubject } from '../forms/EditForm';
import { type FieldProps, useChange } from '../forms/field';
import { LengthFields } from '../forms/LengthFields';
import { MeasureFields } from '../forms/MeasureFields';

export function MapSettings({ board }: { board: Pick<Board, 'link' | 'ruleset'> }): JSX.Element {
  const { grid, measure } = board.link.view.scene;
  const fields = fieldsOfSubject(board, { kind: 'scene' }) as FieldProps;
  const properties = Object.fromEntries(
    Object.entries(fields.shape.properties ?? {}).filter(([key]) => key !== 'measure' && !(key in routeSchema.shape)),
  );
  return (
    <>
      <LengthFields {...fields} shape={{ ...fields.shape, properties }} measure={measure} />
      {measure && <Remeasure key={JSON.stringify(measure)} grid={grid} stored={measure} onChange={fields.onChange} />}
    </>
  );
}

/** Its parts are saved together: on the way from 5 feet to 2 metres, 5 metres would resize and shift every unit. */
function Remeasure({
  grid,
  stored,
  onChange,
}: Pick<FieldProps, 'onChange'> & { grid: GridKind; stored: Measure }): JSX.Element {
  const [measure, setMeasure] = useState(stored);
  const { change, notice } = useChange({
    path: ['measure'],
    onChange: async (path, value) => whyNotAMeasure(measure) ?? onChange(path, value),
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    void change(measure);
  };
  return (
    <form class="remeasure" onSubmit={submit} noValidate>
      <MeasureFields grid={grid} measure={measure} onChange={setMeasure} />
      {JSON.stringify(measure) !== JSON.stringify(stored) && (
        <>
          <small class="dim">The map keeps its cells. Units keep their real size and speed.</small>
          {notice}
          <button type="submit" class="small primary">
            Change the scale
          </button>
        </>
      )}
    </form>
  );
}
