import { type Colour, type Placement, placed } from '../../kit';
import type { Band } from '../bands';
import { RUN_IN, setGear } from '../motion';
import { type TemplateId, templateOf } from '../templates';

export type Row = [
  name: string,
  TemplateId,
  Colour,
  x: number,
  y: number,
  heading: number,
  Band,
  distance: number,
  'hidden'?,
];

export function placement([name, id, colour, x, y, heading, band, distance, secret]: Row): Placement {
  const template = templateOf(id);
  if (template.sheet.kind === 'vehicle') {
    setGear(template.sheet, band, distance);
    template.sheet.motion.run = RUN_IN;
  }
  return { ...placed(name, template, colour, { x, y, heading }), hidden: secret === 'hidden' };
}
