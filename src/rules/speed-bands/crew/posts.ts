import { personAt } from '../../kit';
import { gunnerOf, gunnersByHardpoint } from '../attack/arms';
import type { Vehicle } from '../sheet';
import { holderOf, livingOf } from '../sheet/numbers';
import { isAble, PASSENGER, type Person, POST_TITLES, POSTS, type Post } from '../sheet/person';

/** A post that is there to be taken. A Gunner's is at one hardpoint. */
export interface Vacancy {
  post: Post;
  hardpoint?: number;
}

const holdersOf = (vehicle: Vehicle, post: Post): Person[] =>
  livingOf(vehicle)
    .map((member) => personAt(vehicle, member))
    .filter(({ posts }) => posts[post]);

const isManned = (vehicle: Vehicle, hardpoint: number): boolean =>
  livingOf(vehicle).includes(gunnersByHardpoint(vehicle)[hardpoint] ?? -1);

function vacanciesOf(vehicle: Vehicle): Vacancy[] {
  const { hardpoints, assistants } = vehicle;
  const open: Record<Exclude<Post, 'gunner'>, boolean> = {
    commander: livingOf(vehicle).length > 1 && holdersOf(vehicle, 'commander').every(({ standIn }) => standIn),
    operator: !holdersOf(vehicle, 'operator').slice(0, 1).some(isAble),
    assistant: holdersOf(vehicle, 'assistant').length < assistants,
    loader: hardpoints.length > 0 && holderOf(vehicle, 'loader') === undefined,
  };
  const guns = hardpoints.flatMap(({ state }, hardpoint): Vacancy[] =>
    state === 'destroyed' || isManned(vehicle, hardpoint) ? [] : [{ post: 'gunner', hardpoint }],
  );
  return POSTS.flatMap((post) => (post === 'gunner' ? guns : open[post] ? [{ post }] : []));
}

/** The empty posts that would give someone anything new. A lone Operator already does every job. */
export function vacanciesFor(vehicle: Vehicle, member: number): Vacancy[] {
  const { posts } = personAt(vehicle, member);
  if (holderOf(vehicle, 'operator') === member && livingOf(vehicle).length === 1) return [];
  return vacanciesOf(vehicle).filter(({ post, hardpoint = 0 }) => {
    if (post === 'gunner') return !(posts.gunner && gunnerOf(vehicle, hardpoint) === member);
    return post === 'operator' ? holderOf(vehicle, post) !== member : !posts[post];
  });
}

export const titleOf = ({ post }: Vacancy): string => POST_TITLES[post];

/** Writes down each Gunner's hardpoint, so that nobody changes guns when the crew changes. */
export function fixGunners(vehicle: Vehicle): void {
  const gunners = gunnersByHardpoint(vehicle);
  for (const [member, person] of vehicle.crew.entries()) person.hardpoint = gunners.indexOf(member) + 1;
}

/** A Commander may hold a second post. Anyone else gives up the one that they had. */
export function takePost(vehicle: Vehicle, member: number, { post, hardpoint = -1 }: Vacancy): void {
  const person = personAt(vehicle, member);
  fixGunners(vehicle);
  if (post === 'commander' || post === 'operator') for (const { posts } of vehicle.crew) posts[post] = false;
  if (post === 'commander') person.posts.commander = true;
  else {
    person.posts = { ...PASSENGER.posts, commander: person.posts.commander, [post]: true };
    person.hardpoint = hardpoint + 1;
  }
}

/** Someone as they are once out of a vehicle: with no posts, and a note of those that were theirs. */
export function withoutPosts(person: Person, vehicle: string): Person {
  const posts = { ...person.posts, commander: person.posts.commander && !person.standIn };
  const formerPosts = POSTS.some((post) => posts[post]) && { vehicle, posts, hardpoint: person.hardpoint };
  return { ...person, posts: PASSENGER.posts, hardpoint: 0, standIn: false, ...(formerPosts && { formerPosts }) };
}

/** Someone who is about to get back in, with whichever of their posts nobody else has taken. */
export function withFormerPosts(person: Person, vehicle: Vehicle, id: string): Person {
  const { formerPosts, ...rest } = person;
  if (formerPosts?.vehicle !== id) return person;
  const { posts, hardpoint } = formerPosts;
  const free: Record<Post, boolean> = {
    commander: holdersOf(vehicle, 'commander').every(({ standIn }) => standIn),
    operator: holderOf(vehicle, 'operator') === undefined,
    assistant: holdersOf(vehicle, 'assistant').length < vehicle.assistants,
    gunner: !isManned(vehicle, hardpoint - 1),
    loader: true,
  };
  const held = Object.fromEntries(POSTS.map((post) => [post, posts[post] && free[post]])) as Person['posts'];
  return { ...rest, posts: held, hardpoint: held.gunner ? hardpoint : 0 };
}

/** Whoever stood in steps down once a Commander is back on their feet, or back aboard. */
export function relieveStandIns(vehicle: Vehicle): void {
  const commanded = holdersOf(vehicle, 'commander').some(({ standIn }) => !standIn);
  for (const person of vehicle.crew) {
    if (person.standIn && commanded) person.posts.commander = false;
    person.standIn &&= person.posts.commander;
  }
}
