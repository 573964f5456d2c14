import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Spare } from '../../engine/commands/setup/design';
import { type Path, type Shape, valueAt } from '../../engine/contract/schema-errors';
import { type LengthUnit, UNIT_SYMBOLS } from '../../world/measure';

export type FieldPath = (string | number)[];

export interface FieldProps {
  shape: Shape;
  value: unknown;
  path: FieldPath;
  /** The whole of the form's value, where this is only a part. */
  root?: unknown;
  /** The fields to mark as wrong. */
  errorPaths?: readonly Path[];
  /** Items of other sheets that a list may copy. */
  spares?(list: Shape): Spare[];
  /** Resolves to the reason, if the new value is refused. */
  onChange(path: FieldPath, value: unknown): Promise<string | null>;
  /** What a field would be if it were left now. */
  onType?(path: FieldPath, value: unknown): void;
}

export const hasError = ({ path, errorPaths = [] }: Pick<FieldProps, 'path' | 'errorPaths'>): boolean =>
  errorPaths.some((error) => path.every((key, depth) => error[depth] === key));

/** What a distance is in, such as "ft". */
export function unitOf({ shape, root }: Pick<FieldProps, 'shape' | 'root'>): string | undefined {
  const unit = valueAt(root, ['unit']) ?? valueAt(root, ['measure', 'unit']);
  return shape.distance ? UNIT_SYMBOLS[unit as LengthUnit] : undefined;
}

interface Change {
  /** Resolves to whether the value was taken. */
  change(value: unknown): Promise<boolean>;
  refusal: string | null;
  /** The refusal, for a field that has no line of help to show it in. */
  notice: JSX.Element | null;
}

export function useChange({ path, onChange }: Pick<FieldProps, 'path' | 'onChange'>): Change {
  // Each answer is a new object and draws the field again, which puts back a box that was ticked in vain.
  const [{ refusal }, setAnswer] = useState<{ refusal: string | null }>({ refusal: null });
  return {
    async change(value) {
      const reason = await onChange(path, value);
      setAnswer({ refusal: reason });
      return reason === null;
    },
    refusal,
    notice: refusal ? (
      <small role="alert" class="field-refusal">
        {refusal}
      </small>
    ) : null,
  };
}
