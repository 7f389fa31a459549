import "./scrap.css";

export { Cover } from "./site.tsx";
