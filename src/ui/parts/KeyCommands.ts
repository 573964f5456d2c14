import { useLayoutEffect } from 'preact/hooks';

/** What a key can ask of whatever is on the screen. */
interface Commands {
  confirm?(): unknown;
  /** Counts from 0 along the list that is showing. */
  choose?(index: number): unknown;
  pauseOrResume?(): unknown;
  focusMap?(): unknown;
}

/** Where two offer the same command, the earlier gets it. */
const OWNERS = ['decision', 'tile', 'attack', 'actions', 'autopilot', 'replay', 'map'] as const;

type Props = Commands & { owner: (typeof OWNERS)[number] };

const mounted = new Set<Props>();

/** Offers commands to the keyboard for as long as it is rendered. It draws nothing. */
export function KeyCommands(props: Props): null {
  useLayoutEffect(() => {
    mounted.add(props);
    return () => void mounted.delete(props);
  });
  return null;
}

export function keyCommand<Name extends keyof Commands>(name: Name): Commands[Name] {
  const offering = [...mounted].filter((each) => each[name]);
  return offering.sort((a, b) => OWNERS.indexOf(a.owner) - OWNERS.indexOf(b.owner))[0]?.[name];
}
