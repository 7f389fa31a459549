import "./hurkle.css";

export { Cover } from "./meadow.tsx";
