/** Asks the browser for a board's serial port, and says why there is none. */

import { UserError } from "../files";
import { site } from "../site";

/** Why this browser cannot reach a board by USB, if it cannot. */
export function whyNoSerial(): string | null {
  // Chrome there has `navigator.serial`, but only for Bluetooth.
  if (navigator.userAgent.includes("Android")) {
    return "A browser on Android cannot reach a handheld by USB. Use a computer.";
  }
  if ("serial" in navigator) return null;
  return "This browser has no Web Serial, so it cannot install by USB. Use Chrome, Edge, or Firefox 151 or later on a computer, or a way below.";
}

export async function choosePort(): Promise<SerialPort> {
  try {
    return await navigator.serial.requestPort({ filters: [{ usbVendorId: site.usbVendor }] });
  } catch (error) {
    const allow = navigator.userAgent.includes("Firefox")
      ? "Firefox first asks to add a permission for this site: accept that. "
      : "";
    if (error instanceof DOMException && error.name === "NotFoundError") {
      throw new UserError(
        `No board was chosen. ${allow}If it is not listed, try another cable, or put MicroPython on it.`,
      );
    }
    throw new UserError(
      `The browser did not allow this page to use a serial port. ${allow}Check the site's permissions.`,
    );
  }
}
