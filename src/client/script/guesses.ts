import { tileReached } from '../../engine/commands/setup/road';
import { unitsOf } from '../../engine/store/script/queries';
import type { Script } from '../../engine/store/script/script';
import type { Who } from '../../engine/store/script/who';
import type { Reader } from '../../engine/store/state';
import { MAX_ROUNDS } from '../../world/condition';
import { isDoor } from '../../world/feature';
import { sideOf } from '../../world/sides';
import type { Side } from '../../world/unit';
import { groupOfExactly, isWaiting, membersOf } from './things';

/** What a new sentence is likeliest to be about. An id is empty where there is nothing to guess. */
export interface Guesses {
  who: Who;
  /** The side of `who`, and one that is against it. */
  side: Side;
  enemy: Side;
  /** Those who have yet to come on. */
  waiting: { kind: 'unit' | 'group'; id: string };
  /** Oldest first. */
  areas: readonly string[];
  area: string;
  door: string;
  /** One that is still to come. */
  round: number;
  /** The same, on a rolling road. */
  tile: number;
}

const USUAL_ROUND = 3;
const TILES_AHEAD = 2;

export function guessesFor(
  view: Reader,
  script: Script,
  selected: readonly string[],
  areas: readonly string[],
): Guesses {
  const group = selected.length > 0 ? groupOfExactly(view, script.groups, selected) : undefined;
  const picked: Guesses['waiting'][] = [
    ...(group ? [{ kind: 'group' as const, id: group.id }] : []),
    ...(selected.length === 1 ? selected.map((id) => ({ kind: 'unit' as const, id })) : []),
  ];
  const groups = script.groups.toReversed();
  const hasWaiting = (each: Who): boolean => unitsOf(view, each).some(isWaiting);
  // A wave that is still selected from being named is not what the goals are about.
  const subjects = [...picked.filter((each) => !hasWaiting(each)), ...script.goals.map(({ who }) => who).reverse()];
  const who = subjects.find((each) => each.kind !== 'anyone' && unitsOf(view, each).length > 0) ?? {
    kind: 'side',
    id: 'party',
  };
  const side = unitsOf(view, who)[0]?.side ?? 'party';
  const [waiting = { kind: 'group' as const, id: groups[0]?.id ?? '' }] = [
    ...picked.filter(hasWaiting),
    ...groups.filter((each) => membersOf(view, each).some(isWaiting)).map(({ id }) => ({ kind: 'group' as const, id })),
    ...view.all('unit').flatMap((unit) => (isWaiting(unit) ? { kind: 'unit' as const, id: unit.id } : [])),
  ];
  const [door, ...otherDoors] = view.featuresOf('wall').filter(isDoor);
  return {
    who,
    side,
    enemy: sideOf(view, side).hostileTo[0] ?? (side === 'party' ? 'foe' : 'party'),
    waiting,
    areas,
    area: areas.at(-1) ?? '',
    door: door && otherDoors.length === 0 ? door.id : '',
    round: Math.min(MAX_ROUNDS, Math.max(USUAL_ROUND, view.fight.on ? view.fight.round + 1 : 0)),
    tile: Math.min(view.scene.route?.length ?? 1, tileReached(view) + TILES_AHEAD),
  };
}
