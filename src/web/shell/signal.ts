import { useLayoutEffect, useState } from "preact/hooks";

/** A value that any code may set and any component may watch. */
export class Signal<Value> {
  value: Value;
  readonly watchers = new Set<(value: Value) => void>();

  constructor(value: Value) {
    this.value = value;
  }

  set(value: Value): void {
    this.value = value;
    for (const watcher of this.watchers) watcher(value);
  }
}

export function useSignal<Value>(signal: Signal<Value>): Value {
  const [value, setValue] = useState(signal.value);
  useLayoutEffect(() => {
    setValue(signal.value);
    signal.watchers.add(setValue);
    return () => void signal.watchers.delete(setValue);
  }, [signal]);
  return value;
}
