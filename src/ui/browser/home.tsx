/** The first screen: a fleet that is already placed, and the way to everything else. */
import type { JSX } from "preact";
import { choose, type MenuScreen } from "../../app/menus/menu.ts";
import { openWater } from "../../game/board/tiles.ts";
import { Icon } from "./artwork.tsx";
import { Board } from "./board.tsx";
import { Button } from "./controls.tsx";
import { Form } from "./form.tsx";
import { PlacingBoard } from "./game/placing.tsx";
import { Layout } from "./layout.tsx";
import { List, Notice, ThemeSwitch } from "./menu.tsx";

/** What only a page can do. */
export interface PageTools {
  download(file: string): void;
  open(file: File): void;
  switchTheme(): void;
}

export function Home({ screen, open, switchTheme }: PageTools & { screen: MenuScreen }): JSX.Element {
  const { notice, lists, form, focus } = screen.view();
  const [unfinished, elsewhere] = lists;
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (file) open(file);
    currentTarget.value = "";
  };
  const tools = (
    <>
      <nav aria-label="More">
        {elsewhere.items.map((item) => (
          <Button key={item.label} icon={item.icon} kind="quiet" onClick={() => choose(screen, item)}>
            {item.label}
          </Button>
        ))}
        <label class="button">
          <Icon name="open" />
          Open a log
          <input type="file" class="unseen" onChange={take} />
        </label>
      </nav>
      <ThemeSwitch onClick={switchTheme} />
    </>
  );
  return (
    <Layout
      title="battle"
      subtitle="Battleships, with a coach"
      kind="single home"
      phase={focus}
      tools={tools}
    >
      {(notice || focus) && (
        <div class="top">
          <Notice text={notice} />
          <List list={unfinished} screen={screen} />
        </div>
      )}
      {form?.fleet && (
        <PlacingBoard
          fleet={form.fleet}
          title="Your fleet"
          arrange={(change) => screen.send({ type: "arrange", change })}
        />
      )}
      {form?.sea && !form.fleet && (
        <div class="placing">
          <Board title="Open water" rules={form.sea} tiles={openWater(form.sea)} ships={[]} marked={[]} />
        </div>
      )}
      {form && <Form {...{ form, screen }} />}
    </Layout>
  );
}
