import type { Old } from './upgrade';

/** Format 1 knew those who had got in by name. They are now known by their place, or where there is no crew, as the rider. */
export function withKeyedBoarders(unit: Old): Old {
  if (!unit.boarders) return unit;
  const { crew } = unit.sheet;
  const keyed = ({ name, ...looks }: Old): Old => ({
    key: crew ? (crew.find((person: Old) => person.name === name)?.place ?? name) : 'rider',
    ...looks,
  });
  return { ...unit, boarders: (crew ? unit.boarders : unit.boarders.slice(-1)).map(keyed) };
}
