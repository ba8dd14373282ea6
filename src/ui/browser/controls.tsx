/** The small parts that every screen is made of. */
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Span, STYLE, type Style, textOf } from "../../app/words/line.ts";
import { sanitize } from "../../game/text.ts";
import { tileWords } from "../board.ts";
import { hasMark, Icon, type IconName, type TileName } from "./artwork.tsx";

/** Longer than the gap in a double tap. */
const PAUSE_MS = 400;

interface ButtonProps {
  readonly icon?: IconName;
  /** For a button without words. */
  readonly name?: string;
  readonly kind?: "primary" | "danger" | "quiet";
  readonly isPressed?: boolean;
  /** It stays in the order of Tab, so that the focus is not lost. */
  readonly isOff?: boolean;
  readonly takesFocus?: boolean;
  /** For what a double tap or a held key must not set off: it is off for a moment when it appears, and when this changes. */
  readonly pausesFor?: unknown;
  readonly children?: ComponentChildren;
  onClick(): void;
}

export function Button({
  icon,
  name,
  kind,
  isPressed,
  isOff,
  takesFocus,
  pausesFor,
  children,
  onClick,
}: ButtonProps): JSX.Element {
  const [pausedFor, setPausedFor] = useState<unknown>();
  useLayoutEffect(() => {
    if (pausesFor === pausedFor) return;
    const timer = setTimeout(() => setPausedFor(pausesFor), pausesFor === undefined ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [pausesFor]);
  const isReady = !isOff && (pausesFor === undefined || pausesFor === pausedFor);
  return (
    <button
      type="button"
      class={kind}
      aria-label={name}
      title={name}
      aria-pressed={isPressed}
      aria-disabled={!isReady || undefined}
      data-focus={takesFocus || undefined}
      onClick={() => isReady && onClick()}
      onKeyDown={(event) =>
        (pausesFor || takesFocus) && event.repeat && event.key === "Enter" && event.preventDefault()
      }
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A button for what cannot be undone: the first press asks. */
export function Confirm({ question, ...button }: ButtonProps & { question: string }): JSX.Element {
  const [asks, setAsks] = useState(false);
  return (
    <span class="confirm" onFocusOut={() => setAsks(false)}>
      {asks ? (
        <Button kind="danger" pausesFor="asking" onClick={button.onClick}>
          {question}
        </Button>
      ) : (
        <Button {...button} onClick={() => setAsks(true)} />
      )}
    </span>
  );
}

interface SelectProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly (readonly [value: string, text?: string])[];
  onChange(value: string): void;
}

export function Select({ label, value, options, onChange }: SelectProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map(([each, text = each]) => (
          <option key={each} value={each}>
            {sanitize(text)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface InputProps extends Omit<SelectProps, "options"> {
  readonly placeholder?: string;
  readonly isNumber?: boolean;
  readonly maxLength?: number;
}

export function Input({ label, onChange, isNumber, ...input }: InputProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        {...input}
        inputMode={isNumber ? "numeric" : undefined}
        autoComplete="off"
        spellcheck={false}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

/** A few options side by side. */
export function Segments({ label, value, options, onChange }: SelectProps): JSX.Element {
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map(([each, text = each]) => (
        <Button key={each} isPressed={each === value} onClick={() => onChange(each)}>
          {sanitize(text)}
        </Button>
      ))}
    </fieldset>
  );
}

/** The class for one of the presenters' styles. */
export function toneOf(style?: Style): string | undefined {
  return Object.entries(STYLE).find(([, each]) => each === style)?.[0];
}

export function Styled({ span }: { span: Span }): JSX.Element {
  return <span class={typeof span === "string" ? undefined : toneOf(span[1])}>{sanitize(textOf(span))}</span>;
}

/** A paragraph that may hold someone's text. An empty one is left out. */
export function Say({ text, tone }: { text?: string | false; tone?: string }): JSX.Element | null {
  return text ? <p class={tone}>{sanitize(text)}</p> : null;
}

/** What an answer leaves on a square, on a patch of sea. */
export function Mark({ name }: { name: string }): JSX.Element {
  return (
    <svg class="mark" viewBox="-.5 -.5 1 1" aria-hidden="true">
      <use href={`#${name}`} />
    </svg>
  );
}

export function Legend({ close }: { close: boolean }): JSX.Element {
  return (
    <p class="legend">
      {Object.entries(tileWords(close)).map(
        ([name, word]) =>
          hasMark(name as TileName) && (
            <span key={name}>
              <Mark name={name} />
              {word}
            </span>
          ),
      )}
    </p>
  );
}

export function Terms({
  terms,
}: {
  terms: readonly (readonly [term: string, meaning: string])[];
}): JSX.Element {
  return (
    <dl>
      {terms.flatMap(([term, meaning]) => [
        <dt key={term}>{term}</dt>,
        <dd key={`${term} means`}>{meaning}</dd>,
      ])}
    </dl>
  );
}
