import type { JSX } from 'preact';
import { valueAt } from '../../engine/contract/schema-errors';
import type { Measure } from '../../world/measure';
import { type FieldPath, Fields } from './Form';
import type { FieldProps } from './field';
import { inMeasure, storedLength, whyOutOfRange } from './lengths';

/**
 * A form whose lengths are kept in cells or metres, and shown and typed in a scene's own unit.
 * One that follows the typing is given every value, and says for itself what is wrong.
 */
export function LengthFields({ measure, ...props }: FieldProps & { measure: Measure | undefined }): JSX.Element {
  const { shape, value, onChange, onType } = props;
  if (!measure) return <Fields {...props} />;
  const stored = (path: FieldPath, typed: unknown): unknown =>
    storedLength(measure, valueAt(shape.properties, path) ?? {}, typed);
  return (
    <Fields
      {...props}
      {...inMeasure(measure, shape, value)}
      onChange={async (path, typed) =>
        (!onType && whyOutOfRange(measure, shape, { [String(path)]: stored(path, typed) })) ||
        onChange(path, stored(path, typed))
      }
      onType={onType && ((path, typed) => onType(path, stored(path, typed)))}
    />
  );
}
