/** What `tools/web` takes from the Python side when the site is built. */

export type Scope = "play" | "menus" | "both";

export interface Binding {
  action: string;
  label: string;
  scope: Scope;
  buttons: string[];
  keys: string[];
  gamepad: string[];
  note: string;
}

/** Pairs are columns and rows as the controller counts them, before any turn. */
export interface Glass {
  memory: [number, number];
  size: [number, number];
  origin: [number, number];
  turn: number;
  mirrored: boolean;
  inverted: boolean;
  bgr: boolean;
}

export interface Board {
  id: string;
  name: string;
  width: number;
  height: number;
  glass: Glass;
  source: string;
  buttons: Record<string, number>;
  backlight: number | null;
  buzzer: number | null;
  powerOff: number | null;
  /** For each preset, its place in `keys.layouts`. */
  presets: Record<string, number>;
  /** For each preset, the button that each arrow presses in menus. */
  arrows: Record<string, Record<string, string>>;
  themes: string;
  release: string;
  /** The one-file images that were built, by chip. */
  images: Partial<Record<string, string>>;
}

export interface Site {
  version: string;
  firmware: string;
  boards: [Board, ...Board[]];
  themes: { id: string; name: string }[];
  themeFolder: string;
  sourceUrl: string | null;
  usbVendor: number;
  keys: {
    layouts: Binding[][];
    defaultPreset: string;
    gamepadButtons: string[];
    /** The actions that always keep a key. */
    needed: string[];
    /** What the game calls each key. */
    names: Record<string, string>;
  };
  saves: {
    folder: string;
    autoplay: string;
    maxFileBytes: number;
    replayMagic: string;
    /** The latest that the firmware reads of each kind of file, by its magic. */
    versions: Record<string, number>;
    maxReplayBytes: number;
  };
}

declare const SITE: Site;
export const site = SITE;

export function boardNamed(id: string | null): Board {
  return site.boards.find((board) => board.id === id) ?? site.boards[0];
}
