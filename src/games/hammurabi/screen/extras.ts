// What play can do without, which is left out of the first load.
export { Account } from "./account.tsx";
export { ReignChart } from "./reign.tsx";
export { Verdicts } from "./verdicts.tsx";
