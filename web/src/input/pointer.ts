/** The mouse, or a finger, on the game's own screen. The rules are the window's pointer.py. */

import type { Game } from "../game";

const WHEEL_LINE = 50; // pixels of a trackpad's scrolling; a wheel's notch is one line

export function listenToPointer(screen: HTMLCanvasElement, game: Game): void {
  const { controls, handheld } = game;
  const isRunning = () => handheld.state === "running";
  screen.addEventListener("click", ({ offsetX, offsetY }) => {
    const x = Math.floor((offsetX * screen.width) / screen.clientWidth);
    const y = Math.floor((offsetY * screen.height) / screen.clientHeight);
    if (isRunning()) controls.tap(handheld.interpreter.driver.click(x, y));
  });
  screen.addEventListener("mouseup", ({ button }) => {
    if (button === 2) controls.tap("key_back");
  });
  let scrolled = 0;
  const scroll = (event: WheelEvent) => {
    // On the title it is the page that should scroll.
    if (handheld.place !== "menus" || !isRunning() || event.ctrlKey) return;
    event.preventDefault();
    scrolled += event.deltaY;
    if (Math.abs(scrolled) < WHEEL_LINE) return;
    controls.tap(handheld.interpreter.driver.scroll(Math.sign(scrolled)));
    scrolled = 0;
  };
  screen.addEventListener("wheel", scroll, { passive: false });
}
