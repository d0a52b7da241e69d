import { test as base, expect, type Page } from "@playwright/test";
import type { Game } from "../../src/game";
import { Server } from "./server";

declare global {
  interface Window {
    stackwell: Game;
  }
}

export const GAME = "game0.sav";
export const COUNTDOWN_MS = 2500;

export const test = base.extend<{ server: Server; player: Player }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    server.stop();
  },
  player: async ({ page, server }, use) => {
    const player = new Player(page, server.url);
    await use(player);
    expect(player.errors).toEqual([]);
  },
});

export { expect };

/** Someone at the page. */
export class Player {
  readonly errors: string[] = [];

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Traceback")) this.errors.push(message.text());
    });
  }

  async visit(): Promise<void> {
    await this.page.goto(this.url);
    await this.expectStatus("playing");
  }

  async expectStatus(status: string): Promise<void> {
    await expect(this.page.locator("#handheld")).toHaveAttribute("data-status", status);
  }

  /** Give the firmware that much time, without waiting for it. */
  async skip(ms: number): Promise<void> {
    await this.page.evaluate((ms) => {
      const { handheld } = window.stackwell;
      for (let left = ms; left > 0; left -= 50) handheld.interpreter.driver.run(50_000, 10_000);
      handheld.runUntil(performance.now());
      return new Promise(requestAnimationFrame);
    }, ms);
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.skip(300);
    }
  }

  async startGame(): Promise<void> {
    await this.press("Enter");
    await this.skip(COUNTDOWN_MS);
  }

  /** Drop pieces until the game is over and its replay is stored. */
  async topOut(): Promise<void> {
    for (let drops = 0; !(await this.stored())["last.replay"]; drops++) {
      expect(drops).toBeLessThan(60);
      await this.press("Space");
    }
  }

  /** The save folder in the browser's storage, as base64 by name. */
  stored(): Promise<Record<string, string>> {
    return this.page.evaluate(() => {
      const entries = Object.entries(localStorage) as [string, string][];
      const saves = entries.filter(([key]) => key.startsWith("stackwell/saves/"));
      return Object.fromEntries(saves.map(([key, text]) => [key.split("/")[2] ?? "", text]));
    });
  }

  /** The game saves itself when it pauses, and at no other time in its first lines. */
  async expectPaused(): Promise<void> {
    await expect.poll(() => this.stored().then(Object.keys)).toContain(GAME);
    await this.skip(500);
    const before = await this.picture();
    await this.skip(3000);
    expect((await this.picture()) === before).toBe(true);
  }

  picture(): Promise<string> {
    return this.page.locator("#screen").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  }

  /** The board's buttons that are down, as the firmware's pins see them. */
  buttonsDown(): Promise<string[]> {
    return this.page.evaluate(() => {
      const { board, interpreter } = window.stackwell.handheld;
      const { WIRING } = interpreter.python.pyimport("stackwell_web.machine") as { WIRING: object };
      const json = interpreter.python.pyimport("json") as { dumps(value: unknown): string };
      const levels = JSON.parse(json.dumps(Reflect.get(WIRING, "levels"))) as Record<
        number,
        number
      >;
      const down = Object.entries(board.buttons).filter(([, pin]) => levels[pin] === 0);
      return down.map(([name]) => name).sort();
    });
  }

  async buttonsOf(key: string): Promise<string[]> {
    await this.page.keyboard.down(key);
    const buttons = await this.buttonsDown();
    await this.page.keyboard.up(key);
    return buttons;
  }

  async chooseBoard(id: string): Promise<void> {
    await this.page.locator("#board").selectOption(id);
    await this.page.waitForFunction(
      (id) => window.stackwell.handheld.board.id === id && window.stackwell.status === "playing",
      id,
    );
  }

  async drop(files: Record<string, Uint8Array>): Promise<void> {
    const encoded = Object.entries(files).map(
      ([name, bytes]) => [name, Buffer.from(bytes).toString("base64")] as const,
    );
    await this.page.evaluate((encoded) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of encoded) {
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))], name),
        );
      }
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, encoded);
  }

  async setHidden(hidden: boolean): Promise<void> {
    await this.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
}
