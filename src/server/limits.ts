import { TokenBucket } from 'limiter';
import { type Refusal, refuse } from '../engine/store/refusal';

export const MAX_PLAYERS = 16;

export const MAX_SCREENS_A_KEY = 20;

/** Of any kind, to the whole server. A browser opens about six while it loads a page. */
export const MAX_CONNECTIONS = 1000;

/** Wrong invitation codes from one peer. */
export const MAX_GUESSES_A_MINUTE = 20;

/** For each connection. A drag sends 30 gestures a second, and a form sends a burst of commands. */
export const RATES = {
  commands: { burst: 200, perSecond: 50 },
  gestures: { burst: 120, perSecond: 60 },
};

/** Each call spends one message, and is refused while none is left. */
export function rateLimiterOf(kind: keyof typeof RATES): () => Refusal | null {
  const { burst, perSecond } = RATES[kind];
  const bucket = new TokenBucket({ bucketSize: burst, tokensPerInterval: perSecond, interval: 'second' });
  bucket.content = burst;
  const tooFast = refuse(`This screen is over the limit of ${perSecond} ${kind} a second. Try again in a moment.`);
  return () => (bucket.tryRemoveTokens(1) ? null : tooFast);
}
