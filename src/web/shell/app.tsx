import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isRefusal } from "../../engine/refusal.ts";
import { CurrentPage } from "./current-page.tsx";
import { Messages } from "./messages.tsx";
import { routeOf } from "./routes.ts";

export function App(): VNode {
  const [{ route, visit }, setPlace] = useState(() => ({ route: routeOf(location.hash), visit: 0 }));
  useLayoutEffect(() => {
    const follow = (): void => setPlace((last) => ({ route: routeOf(location.hash), visit: last.visit + 1 }));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const current = (page: string): "page" | undefined =>
    !isRefusal(route) && route.page === page ? "page" : undefined;
  return (
    <>
      <header class="top">
        <nav aria-label="Hindsight">
          <a class="brand" href="#/" aria-current={current("")}>
            <img src="icon.svg" alt="" width="28" height="28" />
            Hindsight
          </a>
          <a href="#/history" aria-current={current("history")}>
            History
          </a>
          <a href="#/stats" aria-current={current("stats")}>
            Stats
          </a>
        </nav>
      </header>
      <Messages />
      <CurrentPage key={visit} route={route} />
    </>
  );
}
