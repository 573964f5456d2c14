import { TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';

export function Warning({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="warning">
      <TriangleAlert size={16} /> <span>{children}</span>
    </p>
  );
}
