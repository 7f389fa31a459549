import type { VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import type { Link } from "../../engine/links.ts";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import { HomePage } from "../pages/home.tsx";
import { PlayPage } from "../pages/play.tsx";
import { BadLink, Trouble } from "../parts/page.tsx";
import { later } from "./later.ts";
import { namesAFile, startsGame } from "./routes.ts";
import { useSignal } from "./signal.ts";

export function CurrentPage({ route }: { route: Link | Refusal }): VNode | null {
  const [error] = useErrorBoundary(console.error);
  const rest = useSignal(later);
  if (error) return <Trouble title="Something went wrong" reason={`Your games are unharmed. ${error}`} />;
  if (isRefusal(route)) return <BadLink {...route} />;
  if (route.page === "") return <HomePage />;
  // A game under a rules file waits for the reader of such files.
  if (startsGame(route) && (!namesAFile(route) || (rest && !isRefusal(rest))))
    return <PlayPage link={route} />;
  if (isRefusal(rest)) return <Trouble title="This page cannot be shown" reason={rest.refusal} />;
  return rest && <rest.LaterPage link={route} />;
}
