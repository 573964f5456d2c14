import type { z } from 'zod';
import { legsOf, lengthOf } from '../world/lands/land';
import { MAX_TITLE_LETTERS, plainText } from '../world/plain-text';
import { type Route, routeSchema } from '../world/scene';
import { type RoadDesign, roadDesignSchema } from './road-rules';

// A road as the garage and its file keep it, for any rules.

/** Its pins are counted along its legs, so those are kept with them. */
export const keptRoadSchema = roadDesignSchema.extend({
  name: plainText.trim().min(1).max(MAX_TITLE_LETTERS).meta({ title: 'Name of the road' }),
  ...routeSchema.pick({ legs: true, traffic: true }).shape,
});

export type KeptRoad = z.infer<typeof keptRoadSchema>;

export const designOf = ({ tables, extras, pins }: RoadDesign): RoadDesign => ({ tables, extras, pins });

export const keptRoad = (name: string, design: RoadDesign, route: Route): KeptRoad => ({
  name,
  ...designOf(design),
  legs: legsOf(route),
  ...(route.traffic && { traffic: route.traffic }),
});

/** What a kept road sets in a new chase's route. */
export const routeOf = ({ legs, traffic }: KeptRoad): Partial<Route> => ({
  ...(legs && { legs, length: lengthOf(legs) }),
  traffic,
});
