import { ImageUp } from 'lucide-preact';
import type { JSX, TargetedEvent } from 'preact';
import { useRef } from 'preact/hooks';
import type { Refusal } from '../../engine/store/refusal';
import { Warning } from '../parts/Warning';
import type { Progress } from './upload';

const STAGES = { sending: 'Sending', working: 'Cutting into tiles' };

type OnFile = (file: File | null) => void;

export function ChooseFile({ again, onFile }: { again?: boolean; onFile: OnFile }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    const [file] = currentTarget.files ?? [];
    // Or the same file could not be chosen twice.
    currentTarget.value = '';
    if (file) onFile(file);
  };
  return (
    <>
      <button type="button" class={again ? 'small' : ''} onClick={() => input.current?.click()}>
        {again ? 'Another file' : 'Choose a file'}
      </button>
      <input ref={input} type="file" hidden aria-label="Map file" onChange={take} />
    </>
  );
}

interface Props {
  file: File | null;
  state: Progress | Refusal | null;
  onFile: OnFile;
}

/** Stands in for the preview until a file has been read. */
export function FilePicker({ file, state, onFile }: Props): JSX.Element {
  if (state && 'stage' in state) {
    return (
      <div class="preview file-picker">
        <b>{file?.name}</b>
        <progress aria-label={STAGES[state.stage]} value={state.share} />
        <p class="dim">
          {STAGES[state.stage]}: {Math.floor(state.share * 100)}%
        </p>
        <button type="button" onClick={() => onFile(null)}>
          Cancel
        </button>
      </div>
    );
  }
  return (
    <div class="preview file-picker">
      <ImageUp size={40} />
      <b>Drop a map here</b>
      <p class="dim">
        A PNG, JPEG or WebP picture, or a Universal VTT file (.dd2vtt, .df2vtt, .uvtt), of up to 200 MB and 150
        megapixels.
      </p>
      <ChooseFile onFile={onFile} />
      <div role="alert">
        {state && (
          <Warning>
            {file?.name}: {state.refused}
          </Warning>
        )}
      </div>
    </div>
  );
}
