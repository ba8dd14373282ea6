/** The page's drawing of any form. */
import type { JSX } from "preact";
import { chosenIn, type FieldView, type FormView, type Thumbnail } from "../../app/menus/form.ts";
import type { MenuScreen } from "../../app/menus/menu.ts";
import { sanitize } from "../../game/text.ts";
import { Input, Say, Segments, Select } from "./controls.tsx";
import { memo } from "./memo.ts";
import { Picture, Pointers } from "./picture.tsx";
import { usePainted } from "./timing.ts";

export function Form({ form, screen }: { form: FormView; screen: MenuScreen }): JSX.Element {
  const { fields, action, problem, fleet } = form;
  const submit = (event: Event): void => {
    event.preventDefault();
    screen.send({ type: "submit" });
  };
  const { isHome, focus } = screen.view();
  // The home screen's board and button are ready sooner if its many cards wait for the next frame.
  const shown = usePainted(true, !isHome) ? fields : [];
  const sending = [
    <button
      key="send"
      type="submit"
      class="primary"
      data-focus={!focus || undefined}
      aria-disabled={!!(problem ?? fleet?.clash) || undefined}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
    >
      {sanitize(action)}
    </button>,
    <div key="problem" role="status">
      <Say text={problem} tone="bad" />
    </div>,
  ];
  // On the home screen the default answers are ready to use, so the button comes first.
  return (
    <form class="panel form" onSubmit={submit}>
      {isHome && sending}
      {shown.map((field) => (
        <FormField
          key={field.name}
          field={field}
          onChange={(value) => screen.send({ type: "answer", name: field.name, value })}
        />
      ))}
      {!isHome && sending}
    </form>
  );
}

function FormField({ field, onChange }: { field: FieldView; onChange(value: string): void }): JSX.Element {
  const { name, label, value, options, look, isNumber, placeholder, maxLength } = field;
  const common = { label, value, onChange };
  if (!options) return <Input {...common} {...{ isNumber, placeholder, maxLength }} />;
  const labels = options.map((option) => [option.value, option.label] as const);
  if (!look) return <Select {...common} options={labels} />;
  if (look === "tabs")
    return (
      <div>
        <Segments {...common} options={labels} />
        <Say text={chosenIn(field)?.about} tone="faint" />
      </div>
    );
  return (
    <fieldset class={`options as-${look}`} aria-label={label}>
      {options.map(({ thumbnail, strength, tag, about, ...option }) => (
        <label key={option.value} class="button">
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {thumbnail && <Thumb {...thumbnail} />}
          {strength && <i style={{ "--share": strength }} />}
          <span>
            <b>{sanitize(option.label)}</b> {tag && <em>{sanitize(tag)}</em>}{" "}
            <small>{sanitize(about ?? "")}</small>
          </span>
        </label>
      ))}
      <Say text={field.about} tone="faint" />
    </fieldset>
  );
}

export const Thumb = memo((thumbnail: Thumbnail) => (
  <svg
    class="thumb"
    viewBox={`0 0 ${thumbnail.tiles[0].length} ${thumbnail.tiles.length}`}
    aria-hidden="true"
  >
    <Picture {...thumbnail} />
    <Pointers {...thumbnail} />
  </svg>
));
