import { z } from 'zod';
import { breachesIn } from './legality';
import { figureSchema, plainVehicle } from './shape';

export * from './shape';

const vehicleSchema = plainVehicle.superRefine((vehicle, context) => {
  for (const [path, message] of breachesIn(vehicle)) context.addIssue({ code: 'custom', path, message });
});

export const sheetSchema = z.discriminatedUnion('kind', [vehicleSchema, figureSchema]);
