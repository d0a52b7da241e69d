/** Lets a gamepad work the page's own controls, in a dialog or the sheet. */

const WAYS: Record<string, [number, number]> = {
  Left: [-1, 0],
  Right: [1, 0],
  Up: [0, -1],
  Down: [0, 1],
};

export const CLOSES = ["B", "Start", "Back"];

/** The D-pad moves the focus, and A presses a button or steps a list. */
export function steer(area: HTMLElement, input: string): void {
  const controls = [...area.querySelectorAll<HTMLElement>("a, button:enabled, select")].filter(
    (control) => control.getClientRects().length,
  );
  const focused = controls.find((control) => control === document.activeElement);
  const way = WAYS[input];
  if (way) {
    (focused ? nextTo(focused, way, controls) : controls[0])?.focus({ focusVisible: true });
  } else if (input === "A" && focused instanceof HTMLSelectElement) {
    focused.selectedIndex = (focused.selectedIndex + 1) % focused.length;
    focused.dispatchEvent(new Event("change"));
  } else if (input === "A") {
    focused?.click();
  }
}

function nextTo(from: HTMLElement, [dx, dy]: [number, number], controls: HTMLElement[]) {
  const start = from.getBoundingClientRect();
  const distance = (control: HTMLElement) => {
    const box = control.getBoundingClientRect();
    const x = Math.max(0, box.left - start.right + 1) - Math.max(0, start.left - box.right + 1);
    const y = Math.max(0, box.top - start.bottom + 1) - Math.max(0, start.top - box.bottom + 1);
    const [along, across] = [x * dx + y * dy, Math.abs(x * dy + y * dx)];
    // Left and right keep to their line. Up and down go to the next line, wherever its controls are.
    return along > 0 && !(dx && across) ? along + across / innerWidth : Infinity;
  };
  const ahead = controls.filter((control) => distance(control) < Infinity);
  return ahead.sort((a, b) => distance(a) - distance(b))[0];
}
