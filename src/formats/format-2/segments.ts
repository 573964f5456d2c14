import type { RulesetUpgrade } from './upgrade';

export const SEGMENTS: RulesetUpgrade = {
  house: (house) => ({
    ...house,
    injuries: ['rattled', 'concussed', 'wounded'].flatMap((effect) => [{ effect }, { effect }]),
  }),
  action(kind, words) {
    const [first, ...rest] = words;
    if (kind === 'attack')
      return { battery: first, member: Number(rest[0]), called: rest[1] === 'called', target: rest.slice(2).join(' ') };
    if (kind === 'pervade') return { member: Number(first), target: rest.join(' ') };
    if (kind === 'hold') return { hold: first, target: rest.join(' ') };
    if (kind === 'get-in') return { vehicle: words.join(' ') };
    return first === undefined ? {} : { member: Number(first) };
  },
};
