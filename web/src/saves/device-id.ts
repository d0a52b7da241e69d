/** What the firmware takes for its chip's serial number. It counts this browser's games under it. */

import { newId, read, write } from "./tabs";

const KEY = "stackwell/device";

export function deviceId(): string {
  const id = read(KEY) ?? newId();
  write(KEY, id);
  return id;
}

/** Storage lacks some games that were counted under it, so no other tab may count on from there. */
export function retireDeviceId(): void {
  write(KEY, newId());
}
