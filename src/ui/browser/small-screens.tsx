import type { JSX } from "preact";
import { Button, Say } from "./controls.tsx";
import { Layout } from "./layout.tsx";

interface WaitingProps {
  readonly title: string;
  readonly lines: readonly string[];
  onBack(): void;
}

export function WaitingScreen({ title, lines, onBack }: WaitingProps): JSX.Element {
  return (
    <Layout kind="card" {...{ title, onBack }}>
      <div class="panel">
        <Say text={lines.join(" ")} />
        <progress aria-label={title} />
        <Button onClick={onBack}>Give up</Button>
      </div>
    </Layout>
  );
}
