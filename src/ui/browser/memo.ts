import { Component, type ComponentChildren, type ComponentClass } from "preact";

/** A component that is drawn again only when a prop changes. Preact's own comes with all of its React layer. */
export function memo<Props extends object>(draw: (props: Props) => ComponentChildren): ComponentClass<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      return (Object.keys(next) as (keyof Props)[]).some((key) => next[key] !== this.props[key]);
    }

    render(): ComponentChildren {
      return draw(this.props);
    }
  };
}
