import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseJson } from "@wordie/core";
import { terminalRoomsText } from "@wordie/messages/terminal";
import type { SeatStore } from "@wordie/play/rooms";
import { folders } from "@wordie/words/node";
import { causeOf, warn } from "../../platform/errors.ts";
import { textOf } from "../../platform/storage/read.ts";
import { replaceFile } from "../../platform/storage/replace.ts";
import { t } from "../../platform/translator.ts";

const folder = () => join(folders().data, "seats");
/** Others may list the folder, so a name has too little of the token to be of use. */
const pathOf = (token: string) => join(folder(), `${token.slice(0, 8)}.json`);

/** A file for each seat, which only its owner may read. */
export const seatFiles: SeatStore = {
  list() {
    try {
      const names = readdirSync(folder()).filter((name) => name.endsWith(".json"));
      return names.map((name) => parseJson(textOf(join(folder(), name))));
    } catch {
      return [];
    }
  },
  save(seat) {
    try {
      replaceFile(pathOf(seat.token), JSON.stringify(seat), { mode: 0o600, flush: false });
    } catch (error) {
      warn(terminalRoomsText(t).seatUnsaved({ cause: causeOf(error) }));
    }
  },
  forget(token) {
    try {
      rmSync(pathOf(token));
    } catch {
      // Another terminal forgot it first, or it was never saved.
    }
  },
};
