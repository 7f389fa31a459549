import type { VNode } from "preact";

// Both stand on y = 0.

const PAINT = ["#ffb52e", "#5fd4d0", "#ff8266", "#b9e05a"];

export function Robot({ number, broken }: { number: number; broken?: boolean }): VNode {
  const paint = broken ? "#8b929b" : PAINT[number % PAINT.length];
  return (
    <g stroke-linecap="round">
      <path d="M0-42v-8" stroke="#dfe6ee" stroke-width="2" />
      <circle cy="-51" r="2.6" fill={broken ? "#555" : "#ff5d5d"} />
      <path d="M-12-21l-5 8M12-21l5 8" stroke="#dfe6ee" stroke-width="3" />
      <rect x="-11" y="-25" width="22" height="17" rx="3" fill={paint} />
      <rect x="-14" y="-43" width="28" height="18" rx="6" fill={paint} />
      <rect x="-10" y="-39" width="20" height="10" rx="4" fill="#131a24" />
      <path
        d={broken ? "m-7-36 4 4m0-4-4 4m10-4 4 4m0-4-4 4" : "M-4-35v2M5-35v2"}
        stroke={broken ? "#ff8266" : "#c8fbff"}
        stroke-width={broken ? 1.5 : 3.5}
      />
      <path d="M-10-4.5h20" stroke="#131a24" stroke-width="9" />
      <path d="M-9-4.5h0M0-4.5h0M9-4.5h0" stroke="#aab4c0" stroke-width="4" />
    </g>
  );
}

export function Ship({ flying }: { flying: boolean }): VNode {
  return (
    <>
      {flying ? (
        <path class="flame" d="M-38-16l8 30 8-30M18-16l8 30 8-30" fill="#7fe3ff" />
      ) : (
        <path d="M-36-20l-10 20h-8 16M32-20L42 0h8-16" fill="none" stroke="#aab4c0" stroke-width="4" />
      )}
      <path d="M-58-56l-8-26h16l22 20z" fill="#ffb52e" />
      <path d="M-40-22h20v8h-20zM16-22h20v8H16z" fill="#566070" />
      <path d="M-60-56q0-8 10-8h68q32 2 44 30 2 14-14 14h-98q-10 0-10-10z" fill="#e6ebf1" />
      <path d="M-60-34H62q2 14-14 14h-98q-10 0-10-10z" fill="#aab4c0" />
      <path d="M22-58q20 3 30 18H22z" fill="#1b7f9e" />
      <path d="M-46-56h50v16h-50z" fill="#ffb52e" />
      <path d="M-42-40l10-16h7l-10 16zM-26-40l10-16h7l-10 16zM-10-40l10-16h4v5l-7 11z" fill="#131a24" />
    </>
  );
}
