import type { Step } from "./steps.ts";

/** The page's script. Its source is copied into the page, so it may use nothing from outside itself. */
export function player(steps: readonly Step["maps"][], opening: number): void {
  const one = <Found extends Element = HTMLElement>(selector: string): Found =>
    document.querySelector(selector) as Found;
  const figures = [...document.querySelectorAll("figure")];
  const tiles = figures.map((figure) => figure.querySelectorAll(".tiles use"));
  const moves = [...document.querySelectorAll<HTMLElement>("#moves li")];
  const slider = one<HTMLInputElement>("#slider");
  const last = steps.length - 1;
  let at = 0;
  let timer: number | undefined;

  function paint(step: number, side: 1 | 2): void {
    for (const [index, { changes }] of steps[step].entries()) {
      for (const change of changes) tiles[index][change[0]].setAttribute("href", `#${change[side]}`);
    }
  }

  function show(wanted: number): void {
    moves[at].removeAttribute("aria-current");
    while (at < Math.min(wanted, last)) paint(++at, 2);
    while (at > Math.max(wanted, 0)) paint(at--, 1);
    for (const [index, figure] of figures.entries()) {
      figure.querySelector("figcaption")?.replaceChildren(steps[at][index].caption);
      figure.querySelector(".mark")?.setAttribute("d", steps[at][index].marks);
      for (const hull of figure.querySelectorAll<SVGElement>(".hull"))
        hull.style.display = Number(hull.dataset.from) <= at ? "" : "none";
    }
    slider.value = String(at);
    moves[at].setAttribute("aria-current", "step");
    one("#now").replaceChildren(...[...moves[at].childNodes].map((node) => node.cloneNode(true)));
    // Only the list scrolls: on a phone the maps must stay where they are.
    one("#moves").scrollTop = moves[at].offsetTop - one("#moves").clientHeight / 2;
  }

  function play(on: boolean): void {
    window.clearTimeout(timer);
    timer =
      on && at < last
        ? window.setTimeout(advance, Number(one<HTMLSelectElement>("#speed").value))
        : undefined;
    one("#play").textContent = timer === undefined ? "Play" : "Pause";
  }

  function advance(): void {
    show(at + 1);
    play(true);
  }

  function seek(step: number): void {
    play(false);
    show(step);
  }

  const actions: Record<string, () => void> = {
    Home: () => seek(0),
    ArrowLeft: () => seek(at - 1),
    ArrowRight: () => seek(at + 1),
    End: () => seek(last),
    " ": () => {
      if (at === last) show(opening);
      play(timer === undefined);
    },
  };
  for (const button of document.querySelectorAll("button")) button.onclick = actions[button.value];
  for (const [step, move] of moves.entries()) move.onclick = () => seek(step);
  slider.oninput = () => seek(Number(slider.value));
  document.onkeydown = (event) => {
    const theirs =
      event.target instanceof HTMLSelectElement ||
      (event.key === " " && event.target instanceof HTMLButtonElement);
    if (!actions[event.key] || theirs || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    actions[event.key]();
  };
  show(opening);
}
