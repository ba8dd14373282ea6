/** The page's drawing of any menu: its lists, and then its form. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import {
  choose,
  goBack,
  idOf,
  isFirstScreen,
  type MenuAction,
  type MenuItem,
  type MenuList,
  type MenuScreen,
  type SharedLink,
} from "../../app/menus/menu.ts";
import { textOf } from "../../app/words/line.ts";
import { sanitize } from "../../game/text.ts";
import { Button, Confirm, Say, Styled } from "./controls.tsx";
import { Form, Thumb } from "./form.tsx";
import { Layout } from "./layout.tsx";

export function ThemeSwitch({ onClick }: { onClick(): void }): JSX.Element {
  return <Button icon="theme" name="Light or dark" kind="quiet" onClick={onClick} />;
}

export function Menu({ screen, switchTheme }: { screen: MenuScreen; switchTheme(): void }): JSX.Element {
  const view = screen.view();
  const { title, subtitle, notice, share, lists, form } = view;
  return (
    <Layout
      key={title}
      title={title}
      kind="page menu"
      phase={notice}
      tools={isFirstScreen(view) ? <ThemeSwitch onClick={switchTheme} /> : undefined}
      onBack={isFirstScreen(view) ? undefined : () => goBack(screen)}
    >
      <Say text={subtitle} tone="faint" />
      <Notice text={notice} />
      {share && <Shared key={share.link} {...share} />}
      {lists.map((list, index) => (
        <List key={list.title ?? index} {...{ list, screen }} />
      ))}
      {form && <Form {...{ form, screen }} />}
    </Layout>
  );
}

function Shared({ link, picture }: SharedLink): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  // A page that came over plain http has no `navigator.clipboard`.
  const copy = (): void => {
    input.current?.select();
    setCopied(document.execCommand("copy"));
  };
  return (
    <div class="shared-link field">
      <input ref={input} readOnly aria-label="The link" value={link} />
      <Button onClick={copy}>{isCopied ? "Copied" : "Copy"}</Button>
      <img src={picture} alt="The link as a QR code" />
    </div>
  );
}

export function Notice({ text }: { text?: string }): JSX.Element {
  return (
    <div role="alert">
      <Say text={text} tone="notice" />
    </div>
  );
}

export function List({ list, screen }: { list: MenuList; screen: MenuScreen }): JSX.Element {
  const { title, items, empty } = list;
  return (
    <>
      {title && <h2>{sanitize(title)}</h2>}
      {items.length === 0 ? (
        <Say text={empty} tone="faint" />
      ) : (
        <ul class="items">
          {items.map((item) => (
            <Item key={idOf(item)} {...{ item, screen }} />
          ))}
        </ul>
      )}
    </>
  );
}

function Item({ item, screen }: { item: MenuItem; screen: MenuScreen }): JSX.Element {
  const { label, icon, thumbnail, actions = [] } = item;
  const details = item.details?.filter(textOf) ?? [];
  const button = (action: MenuAction): JSX.Element => {
    const props = {
      icon: action.icon,
      name: action.icon && `${action.label} ${[label, ...details.map(textOf)].join(", ")}`,
      children: !action.icon && action.label,
      onClick: () => choose(screen, action),
    };
    return action.confirm ? (
      <Confirm key={action.key} kind="quiet" question={`${action.confirm.yes}?`} {...props} />
    ) : (
      <Button key={action.key} kind="quiet" {...props} />
    );
  };
  return (
    <li>
      <Button
        kind="quiet"
        icon={icon}
        takesFocus={idOf(item) === screen.view().focus}
        onClick={() => choose(screen, item)}
      >
        {thumbnail && <Thumb {...thumbnail} />}
        <span>
          <b>{sanitize(label)}</b>{" "}
          <small>
            {details.map((span, index) => (
              <Styled key={index} span={span} />
            ))}
          </small>
        </span>
      </Button>
      {actions.length > 0 && <div>{actions.map(button)}</div>}
    </li>
  );
}
