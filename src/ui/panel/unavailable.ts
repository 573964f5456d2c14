import type { Offer } from '../../engine/contract/offer';

/**
 * One line for all that cannot be done, with the commonest reason.
 * A reason keeps its capital if it starts with one of `names`, or may be a rule's name, as "Out of Control" is.
 */
export function whyUnavailable(refused: readonly Pick<Offer, 'refusal'>[], names: readonly string[]): string {
  const reasons = refused.map(({ refusal = '' }) => refusal.replace(/\.$/, ''));
  const count = (reason: string): number => reasons.filter((each) => each === reason).length;
  const [commonest = ''] = reasons.toSorted((a, b) => count(b) - count(a));
  const isName = /.\p{Lu}/u.test(commonest) || names.some((name) => commonest.startsWith(name));
  const reason = isName ? commonest : commonest.toLowerCase();
  return `${reasons.length} unavailable: ${reason}${count(commonest) < reasons.length ? ', and more' : ''}`;
}
