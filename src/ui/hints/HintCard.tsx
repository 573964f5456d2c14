import { Lightbulb, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { IconButton } from '../parts/IconButton';
import '../styles/hints.css';
import { reachStep } from './progress';

export function HintCard({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="hint-card" aria-label="Hint" aria-live="polite">
      <Lightbulb size={18} />
      <b>{title}</b>
      <div>{children}</div>
      <IconButton label="No more hints" onClick={() => reachStep('done')}>
        <X size={16} />
      </IconButton>
    </section>
  );
}
