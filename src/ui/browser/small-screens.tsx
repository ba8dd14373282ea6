import type { JSX } from "preact";
import { Button, Say } from "./controls.tsx";
import { Layout } from "./layout.tsx";

interface WaitingProps {
  readonly title: string;
  readonly lines: readonly string[];
  /** The share that is done, if that is known. */
  readonly progress?: number;
  onBack(): void;
}

export function WaitingScreen({ title, lines, progress, onBack }: WaitingProps): JSX.Element {
  return (
    <Layout kind="card" {...{ title, onBack }}>
      <div class="panel">
        <Say text={lines.join(" ")} />
        <progress value={progress} aria-label={title} />
        <Button onClick={onBack}>Give up</Button>
      </div>
    </Layout>
  );
}
