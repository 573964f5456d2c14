import type { Shape } from '../../contract/schema-errors';
import { isGms, isPerson } from './sheet-changes';

/** A sheet's shape as a player's form shows it: without what `editOwn` would refuse. `owner` is given for a shared crew. */
export function ownShape(shape: Shape, owner?: string): Shape {
  const { properties, items, oneOf, anyOf } = shape;
  const inner = (each: Shape): Shape => ownShape(each, owner);
  const field = (each: Shape): Shape => {
    if (isGms(each)) return { ...each, title: undefined };
    return owner && isPerson(shape) ? { ...inner(each), only: { ...each.only, owner: [owner] } } : inner(each);
  };
  return {
    ...shape,
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).map(([key, each]) => [key, field(each)])),
    }),
    ...(items && { items: inner(items), fixed: isPerson(items) }),
    ...(oneOf && { oneOf: oneOf.map(inner) }),
    ...(anyOf && { anyOf: anyOf.map(inner) }),
    // Without an example, someone such as a gunner cannot be switched on or off.
    ...(anyOf?.some(isPerson) && { examples: undefined }),
  };
}
