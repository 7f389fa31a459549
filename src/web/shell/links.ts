/** The link with the app's own address before it, for someone else. */
export function inFull(link: string): string {
  return location.origin + location.pathname + link;
}

/** Changes the address without changing the page, or what Back does. */
export function showAddress(link: string): void {
  if (location.hash !== link) history.replaceState(null, "", link);
}
