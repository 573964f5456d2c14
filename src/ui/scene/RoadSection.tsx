import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { ROUTE_SECTIONS, type Route, routeSchema } from '../../world/scene';
import { Legs } from '../chase/Legs';
import { fieldsOfSubject } from '../forms/EditForm';
import type { FieldProps } from '../forms/field';
import { LengthFields } from '../forms/LengthFields';
import { Terms } from '../onward/Terms';
import { RoadTables } from '../road/RoadTables';
import { Section } from './parts/Section';

/** All of a chase's settings. */
export function RoadSection({ board, route }: { board: Board; route: Route }): JSX.Element {
  const fields = fieldsOfSubject(board, { kind: 'scene' }) as FieldProps;
  const own = Object.entries(fields.shape.properties ?? {}).filter(
    ([key]) => key in routeSchema.shape && key !== 'legs',
  );
  const shape = { ...fields.shape, properties: Object.fromEntries(own), sections: ROUTE_SECTIONS };
  return (
    <Section title="Road">
      <Legs route={route} onChange={(legs) => fields.onChange(['legs'], legs)} />
      <LengthFields {...fields} shape={shape} measure={board.link.view.scene.measure} />
      <Terms view={board.link.view} />
      <RoadTables />
    </Section>
  );
}
