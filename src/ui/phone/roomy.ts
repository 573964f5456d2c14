import { signal } from '@preact/signals';

const query = matchMedia('(min-width: 720px) and (min-height: 560px)');

/** A laptop or a tablet, either way up. A phone on its side is too low. */
export const isRoomy = signal(query.matches);

query.addEventListener('change', () => {
  isRoomy.value = query.matches;
});
