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
  house: (house) => ({ ...house, sizeHindersJink: false }),
  job(job) {
    const { kind, drive } = job.task ?? {};
    // An impact that is waiting has already asked for its dice.
    if (!drive?.coasting || drive.wild || kind === 'impact') return job;
    return { ...job, task: { ...job.task, drive: { ...drive, test: 'none' } } };
  },
};
