import { Fragment, type VNode } from "preact";
import type { NumberField } from "../../engine/fields.ts";
import { grouped } from "../../engine/wording.ts";
import { NAME } from "../../rules/read.ts";
import { type Draft, type FieldRefusal, mainFields, shownIn } from "./rules-draft.ts";

const idOf = (name: string): string => `rule-${name}`;

/** Brings the field at fault into view, with room below it for the reason. */
export function leadTo({ field }: FieldRefusal): void {
  const input = document.getElementById(idOf(field));
  input?.focus({ preventScroll: true });
  input?.parentElement?.scrollIntoView();
}

function limitsOf({ min, max, orNull }: NumberField): string {
  return `${grouped(min)} to ${grouped(max)}${orNull ? `, or empty for ${orNull}` : ""}`;
}

interface Props {
  readonly draft: Draft;
  readonly fault: FieldRefusal | null;
  onType(draft: Draft): void;
  /** Called when a field gets the focus. */
  onEnter(): void;
}

/** The main figures and the name, each with its limits. A refusal stands under the field that it names. */
export function RuleFields({ draft, fault, onType, onEnter }: Props): VNode {
  const { start, typed } = draft;
  const shown = shownIn(draft);
  const fields = [
    ...mainFields(start).map((field) => ({ ...field, limits: limitsOf(field) })),
    { name: "name", label: "Name", type: "text", limits: `Up to ${NAME.longest} characters, or none` },
  ];
  return (
    <div class="rule-fields">
      {fields.map(({ name, label, type, limits }) => {
        const id = idOf(name);
        const wrong = fault?.field === name;
        return (
          <Fragment key={name}>
            <div class={type === "text" ? "rule wide" : "rule"}>
              <label for={id}>{label}</label>
              <input
                id={id}
                inputMode={type === "text" ? "text" : "numeric"}
                autocomplete="off"
                aria-describedby={wrong ? "rules-fault" : `${id}-limits`}
                aria-invalid={wrong}
                value={shown[name]}
                onInput={({ currentTarget }) =>
                  onType({ start, typed: { ...typed, [name]: currentTarget.value } })
                }
                onFocus={onEnter}
              />
              <small id={`${id}-limits`}>{limits}</small>
            </div>
            {wrong && (
              <p id="rules-fault" class="refusal" role="alert">
                {fault.refusal}
              </p>
            )}
          </Fragment>
        );
      })}
    </div>
  );
}
