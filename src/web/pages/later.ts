// The pages that nobody needs in order to play, which are left out of the first load.
import "../styles/review.css";

export { HistoryPage } from "./history.tsx";
export { ReplayPage } from "./replay.tsx";
export { ReviewPage } from "./review.tsx";
export { StatsPage } from "./stats.tsx";
