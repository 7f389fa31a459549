import type { Screen } from "../parts/screen.ts";
import { useLater } from "../shell/later.ts";

/** Stands for the default screen, which is left out of the first load. */
export const PLAIN_WHEN_FETCHED: Screen = {
  Cover() {
    const screen = useLater()?.PLAIN_SCREEN;
    return screen ? <screen.Cover /> : <div />;
  },
  Table(props) {
    const screen = useLater()?.PLAIN_SCREEN;
    return screen ? <screen.Table {...props} /> : <div />;
  },
};
