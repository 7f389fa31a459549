import { useEffect, useState } from "preact/hooks";
import { localDate } from "../../engine/daily.ts";

export const today = (): string => localDate(new Date());

/** The local date, kept true in a tab that is left open overnight. */
export function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const check = (): void => setDate(today());
    const timer = setInterval(check, 30_000);
    document.addEventListener("visibilitychange", check);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, []);
  return date;
}

/** "29 March", from 2026-03-29. */
export function dayName(date: string): string {
  return new Date(`${date}T12:00`).toLocaleDateString("en-GB", { day: "numeric", month: "long" });
}
