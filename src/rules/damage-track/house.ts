import { z } from 'zod';
import { whole } from '../kit';

export const houseSchema = z.strictObject({
  fastTarget: whole('Fast target', 1, 2000, 'From this speed in km/h, a target counts as three times as far'),
  cover: whole('Cover', 0, 50, 'Added to the number to hit'),
  fixedArc: whole('Fixed arc', 10, 180, 'In degrees, for a weapon that is fixed forward'),
  turningRun: whole('Run before a turn', 1, 6, 'In cells'),
});

export type HouseRules = z.infer<typeof houseSchema>;

export const DEFAULT_HOUSE: HouseRules = { fastTarget: 60, cover: 5, fixedArc: 90, turningRun: 1 };
