import type { VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { HomePage } from "../pages/home.tsx";
import { PlayPage } from "../pages/play.tsx";
import { Trouble } from "../parts/page.tsx";
import type { Route } from "./routes.ts";
import { Signal, useSignal } from "./signal.ts";

const laterPages = new Signal<typeof import("../pages/later.ts") | Refusal | null>(null);

export async function loadLaterPages(): Promise<void> {
  const failed = refuse("It could not be fetched. Check the connection, and reload.");
  laterPages.set(await import("../pages/later.ts").catch(() => failed));
}

export function CurrentPage({ route }: { route: Route | Refusal }): VNode | null {
  const [error] = useErrorBoundary(console.error);
  const later = useSignal(laterPages);
  if (error) return <Trouble title="Something went wrong" reason={`Your games are unharmed. ${error}`} />;
  if (isRefusal(route)) return <Trouble title="This link cannot be opened" reason={route.refusal} />;
  if (route.page === "home") return <HomePage />;
  if (route.page === "play") return <PlayPage {...route} />;
  if (!later) return null;
  if (isRefusal(later)) return <Trouble title="This page cannot be shown" reason={later.refusal} />;
  switch (route.page) {
    case "history":
      return <later.HistoryPage />;
    case "stats":
      return <later.StatsPage />;
    case "replay":
      return <later.ReplayPage {...route} />;
    case "review":
      return <later.ReviewPage {...route} />;
  }
}
