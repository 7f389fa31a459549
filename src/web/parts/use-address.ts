import { useLayoutEffect } from "preact/hooks";
import { showAddress } from "../shell/links.ts";

/** In milliseconds. Browsers limit how often an address may change, and a dragged slider would pass that limit. */
const PAUSE = 200;

/** Keeps a page's state in its address, so that a reload or Back comes to it again. Null leaves the address alone. */
export function useAddress(link: () => string | null, state: unknown): void {
  // A plain effect waits for the next frame, and Enter may come before it.
  useLayoutEffect(() => {
    const here = location.hash;
    let shown = false;
    function show(): void {
      const address = !shown && location.hash === here && link();
      shown = true;
      if (address) showAddress(address);
    }
    const timer = setTimeout(show, PAUSE);
    // A click or a submitted form may leave the page before the pause is over.
    const leaving = (event: Event): unknown =>
      (event.type === "submit" || (event.target as Element).closest("a")) && show();
    for (const type of ["click", "submit"]) addEventListener(type, leaving, true);
    return () => {
      clearTimeout(timer);
      for (const type of ["click", "submit"]) removeEventListener(type, leaving, true);
    };
  }, [state]);
}
