import { EyeOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { sideName } from '../../../client/script/examples';
import { type ThingKind, thingsOf } from '../../../client/script/things';
import { lostNameOf, nameOfReference } from '../../../engine/store/script/queries';
import type { Reference } from '../../../engine/store/script/references';
import { capitalised } from '../../../engine/store/words';
import { Choice, type Option } from '../parts/Choice';
import { useEditor } from '../scene-editor';
import { AreaName } from './AreaName';

/** Something else that the list offers, above the things themselves. */
export interface Other {
  label: string;
  /** How it reads in the sentence, where the list says more. */
  text?: string;
  chosen?: boolean;
  run(): unknown;
}

interface Props {
  label: string;
  kinds: readonly ThingKind[];
  /** Without it, one of `others` is chosen. */
  thing?: Reference;
  others?: readonly Other[];
  /** It goes before the thing's name. */
  prefix?: string;
  comma?: boolean;
  onChoose(thing: Reference): unknown;
}

type Picked = Reference | Other;

const ON_MAP: readonly ThingKind[] = ['unit', 'area', 'door', 'hazard'];

const oneOf = (kind: ThingKind): string => `${kind === 'area' ? 'an' : 'a'} ${kind}`;

const HIDDEN = <EyeOff size={14} role="img" aria-label="hidden" />;

/** A name in a sentence. It lights what it names, and another can be picked from a list or on the map. */
export function Subject({ label, kinds, thing, others = [], prefix = '', comma, onChoose }: Props): JSX.Element {
  const editor = useEditor();
  const { link, camera } = editor.board;
  const { view } = link;
  const drawn = thing?.kind === 'area' && editor.unnamed.value === thing.id && view.get('area', thing.id);
  const wasNamed = useRef(false);
  wasNamed.current ||= Boolean(drawn);
  if (drawn) return <AreaName area={drawn} />;

  const name = thing && nameOfReference(view, thing);
  const other = others.find(({ chosen }) => chosen);
  const text = thing
    ? prefix +
      (name && thing.kind === 'side'
        ? sideName(view, thing.id)
        : (name ?? lostNameOf(view, thing) ?? oneOf(thing.kind)))
    : (other?.text ?? other?.label ?? '');
  const draw: Other = { label: 'Draw a new area…', run: () => editor.drawArea((id) => onChoose({ kind: 'area', id })) };
  const options = (): Option<Picked>[] => [
    ...others.map((each) => ({ label: each.label, value: each, chosen: each.chosen })),
    ...kinds.flatMap((kind): Option<Picked>[] => {
      const heading = kinds.length > 1 ? `${capitalised(kind)}s` : undefined;
      const things = thingsOf(view, kind, camera.viewport.peek().centre).map(({ id, name: words, hidden }) => ({
        label: words,
        value: { kind, id },
        chosen: kind === thing?.kind && id === thing.id,
        heading,
        icon: hidden && HIDDEN,
      }));
      return kind === 'area' && kinds.length === 1 ? [...things, { label: draw.label, value: draw }] : things;
    }),
  ];
  const tappable = kinds.filter((kind) => ON_MAP.includes(kind));
  const hint = `Tap ${tappable.length === 1 ? tappable.map(oneOf) : 'it'} on the map, or choose:`;
  return (
    <Choice<Picked>
      label={label}
      text={text}
      comma={comma}
      inheritsFocus={wasNamed.current}
      missing={thing && name === undefined}
      options={options}
      onChoose={(picked) => ('run' in picked ? picked.run() : onChoose(picked))}
      onMap={tappable.length > 0 ? { hint, listen: (choose) => editor.pickOnMap(tappable, choose) } : undefined}
      onPoint={(pointed) =>
        editor.light(pointed === 'chosen' ? thing : pointed && 'id' in pointed ? pointed : undefined)
      }
    />
  );
}

interface OneKindProps extends Omit<Props, 'kinds' | 'thing' | 'onChoose'> {
  kind: ThingKind;
  id: string | undefined;
  onChoose(id: string): unknown;
}

export function Named({ kind, id, onChoose, ...rest }: OneKindProps): JSX.Element {
  const thing = id === undefined ? undefined : { kind, id };
  return <Subject {...rest} kinds={[kind]} thing={thing} onChoose={(chosen) => onChoose(chosen.id)} />;
}
