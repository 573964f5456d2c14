import type { Old, RulesetUpgrade } from './upgrade';

const isDown = ({ lost, wounds }: Old): boolean => lost >= wounds;

/** The modifiers that someone had on foot were put by while they were aboard. They are now their talents. */
function upgradePerson({ afoot, ...person }: Old, crew: Old[]): Old {
  const commanderIsDown = crew.some((each) => each.posts.commander && isDown(each));
  return {
    ...person,
    ...(afoot && { afoot: { model: afoot.model, size: afoot.size } }),
    talents: afoot?.modifiers ?? [],
    hardpoint: 0,
    standIn: person.posts.commander && !isDown(person) && commanderIsDown,
  };
}

/** Gunners who were down held no hardpoint, so those still standing keep the ones that they had moved up to. */
function withHardpoints(crew: Old[], hardpoints: Old[] = []): Old[] {
  const gunners = crew.filter(({ posts }) => posts.gunner);
  if (!gunners.some(isDown)) return crew;
  const manning = gunners.filter((person) => !isDown(person)).slice(0, hardpoints.length);
  return crew.map((person) => ({ ...person, hardpoint: manning.indexOf(person) + 1 }));
}

/** A target's id was as in `1.mount0:semi+slaved 2 truck`, with a dash in place of the 2 if no one of its crew was picked. */
function attackOf([use = '', member, ...target]: string[]): Old {
  const [arm, mode, slaved] = use.split(/[:+]/);
  const person = member !== '-' && { member: Number(member) };
  return { arm, mode, withSlaved: slaved !== undefined, target: target.join(' '), ...person };
}

const crewActionOf = (id: string): Old =>
  id.startsWith('board-') ? { does: 'board', target: id.replace('board-', '') } : { does: id };

/** The Hull's critical table was not among the house rules. */
// biome-ignore format: a list
const HULL = [
  'heavy jolt', 'gas leak', 'thrown about', 'live cable', 'plating lost',
  'blast inside', 'torn open', 'torn open and alight', 'gutted', 'blown apart',
];

export const SPEED_BANDS: RulesetUpgrade = {
  sheet: ({ crew, turn, ...sheet }) => ({
    ...sheet,
    crew: withHardpoints(
      crew.map((person: Old) => upgradePerson(person, crew)),
      sheet.hardpoints,
    ),
    // A change of altitude now pays for the next maneuver only until that is made.
    turn: { ...turn, climbed: turn.climbed && !turn.moved },
  }),
  // No GM chose the penalty, and it contradicts the rules' own example, so an old table starts without it too.
  house: (house) => ({ ...house, sizeHindersJink: false, hull: HULL.map((effect) => ({ effect })) }),
  action(kind, words) {
    // The id of a crew's action began with the index of whoever did it.
    if (/^\d+$/.test(kind)) return { kind: 'crew', member: Number(kind), ...crewActionOf(words.join(' ')) };
    if (kind === 'attack') return attackOf(words);
    return kind === 'speed' ? { band: words[0] } : {};
  },
  job(job) {
    const { kind, drive } = job.task ?? {};
    // It used to queue this itself.
    if (kind === 'open-round') return [job, { kind: 'rule', task: { kind: 'settle' } }];
    // An impact that is waiting has already asked for its dice.
    if (!drive?.coasting || drive.wild || kind === 'impact') return job;
    return { ...job, task: { ...job.task, drive: { ...drive, test: 'none' } } };
  },
};
