import { count } from "../../engine/wording.ts";

export const acres = (amount: number): string => count(amount, "acre");
export const bushels = (amount: number): string => count(amount, "bushel");
export const people = (amount: number): string => count(amount, "person", "people");
export const stars = (amount: number): string => count(amount, "star");
