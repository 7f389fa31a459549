import { useEffect, useState } from "preact/hooks";

/** The card is no part of the first load. Until it comes, or if it cannot, the game is played without suggestions. */
export function useCard<Card>(edition: { loadCard?(): Promise<Card> }): Card | undefined {
  const [loaded, setLoaded] = useState<{ edition: object; card: Card }>();
  useEffect(() => {
    edition.loadCard?.().then(
      (card) => setLoaded({ edition, card }),
      () => {},
    );
  }, [edition]);
  return loaded?.edition === edition ? loaded.card : undefined;
}
