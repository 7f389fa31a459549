import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Refusal } from "../../engine/refusal.ts";

interface PageProps {
  readonly title: string;
  /** The heading, where it is not the title. */
  readonly heading?: ComponentChildren;
  /** The game whose colours the page wears. */
  readonly game?: string;
  readonly subtitle?: ComponentChildren;
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** Does what loading a page would: sets the title, and starts the eye and the keyboard at the top. */
export function Page({ title, heading = title, game, subtitle, tools, children }: PageProps): VNode {
  const top = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = title === "Hindsight" ? title : `${title} · Hindsight`;
    document.body.dataset.game = game ?? "";
    scrollTo(0, 0);
    top.current?.focus({ preventScroll: true });
  }, [title, game]);
  return (
    <main>
      <div class="page-head">
        <div>
          <h1 ref={top} tabIndex={-1}>
            {heading}
          </h1>
          {subtitle && <p class="subtitle">{subtitle}</p>}
        </div>
        {tools && <div class="tools">{tools}</div>}
      </div>
      {children}
    </main>
  );
}

export function Trouble({ title, reason }: { title: string; reason: string }): VNode {
  return (
    <Page title={title}>
      <div class="card stack narrow">
        <p role="alert">{reason}</p>
        <div class="row">
          <a class="button primary" href="#/">
            Go to the games
          </a>
        </div>
      </div>
    </Page>
  );
}

export function BadLink({ refusal }: Refusal): VNode {
  return <Trouble title="This link cannot be opened" reason={refusal} />;
}
