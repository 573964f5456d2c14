import { z } from 'zod';
import type { Play } from '../../../engine/contract/play';
import { isInTurn } from '../../../engine/contract/turns';
import { distance } from '../../../geometry/point';
import type { Unit } from '../../../world/unit';

const MAX_CARRIED = 20;

const count = (title: string): z.ZodOptional<z.ZodNullable<z.ZodInt>> =>
  z.int().min(0).max(MAX_CARRIED).nullish().meta({ title, description: 'To drop behind it' });

/** Fields for every vehicle's sheet. */
export const GEAR_FIELDS = {
  oil: count('Oil slicks'),
  mines: count('Mines'),
  smoke: count('Smoke screens'),
  floats: z.boolean().optional().meta({ title: 'Floats' }),
};

export type Geared = z.infer<z.ZodObject<typeof GEAR_FIELDS>>;
export type GearIn<Sheet> = (sheet: Sheet) => Geared | null;

/**
 * Copies onto each unit how its sheet says that it meets the ground, since the planner and the other seats cannot read
 * sheets. It also forgets a move or a turn that is over.
 */
export function tidyUnits<Sheet>(play: Play<Sheet>, gearIn: GearIn<Sheet>, hovers?: (sheet: Sheet) => boolean): void {
  for (const unit of play.units()) {
    const { hovers: _, floats: __, hasDropped, going, ...plain } = unit;
    const { pause: ___, ...rest } = going ?? {};
    const goesOn = rest.border && distance(rest.border, unit.pose) < 1e-6 && isInTurn(play.fight, unit.id);
    const tidy: Unit<Sheet> = {
      ...plain,
      ...(hovers?.(unit.sheet) && { hovers: true }),
      ...(gearIn(unit.sheet)?.floats && { floats: true }),
      ...(hasDropped && isInTurn(play.fight, unit.id) && { hasDropped }),
      ...(goesOn && { going: rest }),
    };
    if (going || tidy.hovers !== unit.hovers || tidy.floats !== unit.floats || tidy.hasDropped !== hasDropped)
      play.put('unit', tidy, unit.id);
  }
}
