import "./hammurabi.css";

export { Cover } from "./city.tsx";
