import { printable } from "@wordie/core";
import { syncText } from "@wordie/messages";
import { terminalSyncText } from "@wordie/messages/terminal";
import { qrCodeOf } from "@wordie/play/challenges";
import { addressForOthers } from "@wordie/play/server";
import {
  describeJoining,
  describeStatus,
  linkOf,
  type SyncController,
  type SyncCounts,
} from "@wordie/play/sync";
import { syncWhileWanted } from "../../platform/automatic-sync.ts";
import { STATUS, warn } from "../../platform/errors.ts";
import { type ServerFlags, serverFor } from "../../platform/server.ts";
import { t } from "../../platform/translator.ts";
import type { GlobalFlags } from "../../ui/command-line.ts";
import { openInput, YES } from "../../ui/input.ts";
import { paletteFor } from "../../ui/palette.ts";
import { lineWidth, print, printJson } from "../../ui/print.ts";
import { paragraph, widthOf, wrap } from "../../ui/text.ts";
import { qrLines } from "../challenges/sharing.ts";
import { openSync } from "./device.ts";

interface SyncFlags extends GlobalFlags, ServerFlags {
  yes?: boolean;
  background?: boolean;
}

const GAP = "  ";
/** The fewest columns in which words are worth putting beside a QR code. */
const NARROWEST = 28;

const prose = (text: string) => paragraph(text, lineWidth());
const statusLine = ({ status }: SyncController) => describeStatus(t, status, new Date());

/** A paired device stays with its server, whatever else is named. */
async function openPaired(flags: SyncFlags): Promise<SyncController> {
  const sync = openSync();
  const status = await sync.load();
  if (status.kind === "on" && flags.server && serverFor(flags) !== status.server) {
    warn(terminalSyncText(t).otherServer({ server: printable(status.server) }));
  }
  return sync;
}

function printCounts(sync: SyncController, counts: SyncCounts, flags: SyncFlags): void {
  const { skipped = 0, later = 0 } = sync.status.kind === "on" ? sync.status : {};
  if (flags.json) printJson({ ...counts, skipped, later });
  else print(...prose(`${statusLine(sync)} ${terminalSyncText(t).counts(counts)}`));
}

/** The phrase is shown even if the sync failed, since this device is paired under it all the same. */
async function printPairing(sync: SyncController, flags: SyncFlags, counts?: SyncCounts) {
  const { status } = sync;
  if (status.kind !== "on") return;
  const { phrase, server } = status;
  const reachable = await addressForOthers(server);
  const link = linkOf(reachable ?? server, phrase);
  if (!counts) {
    warn(statusLine(sync));
    process.exitCode = STATUS.failed;
  }
  if (flags.json) return printJson({ phrase, link, server, ...counts });
  const { value } = qrCodeOf(t, link);
  const palette = paletteFor(flags);
  const code = value
    ? qrLines(value.modules, palette.colour, { columns: process.stdout.columns })
    : [];
  const drawn = typeof code === "string" ? prose(code) : code;
  const notes = [syncText(t).keepPhrase(), ...(reachable ? [] : [syncText(t).onlyThisMachine()])];
  const command = `wordie sync join --server ${printable(reachable ?? server)}`;
  const about = (wrapped: (text: string) => string[], phraseLines: string[]) => [
    ...wrapped(terminalSyncText(t).howToPair({ command })),
    "",
    ...phraseLines.map((line) => palette.bold(line)),
    "",
    ...notes.flatMap(wrapped),
  ];
  // To fit 24 rows, the words go beside the code, which keeps half its margin above and below.
  const short = drawn.slice(1, -1);
  const room = lineWidth() - widthOf(short[0] ?? "") - GAP.length;
  const beside = room >= NARROWEST && about((text) => wrap(text, room), wrap(phrase, room));
  if (process.stdout.isTTY && beside && beside.length <= short.length) {
    print(link, "", ...short.map((line, at) => line + GAP + (beside[at] ?? "")));
  } else print(link, "", ...drawn, ...about(prose, [phrase]));
}

/** Gives nothing for a failure that leaves this device paired under another phrase than `old`. */
function unlessPaired(sync: SyncController, syncing: Promise<SyncCounts>, old?: string) {
  return syncing.catch((error) => {
    if (sync.status.kind === "off" || sync.status.phrase === old) throw error;
    return undefined;
  });
}

export async function runStart(flags: SyncFlags): Promise<void> {
  const sync = await openPaired(flags);
  if (sync.status.kind === "off") await sync.start(serverFor(flags));
  await printPairing(sync, flags, await unlessPaired(sync, sync.syncNow()));
}

export async function runNewPhrase(flags: SyncFlags): Promise<void> {
  const sync = await openPaired(flags);
  const old = sync.status.kind === "on" ? sync.status.phrase : undefined;
  const counts = await unlessPaired(sync, sync.renew(), old);
  if (counts && !flags.json) print(...prose(syncText(t).renewed()));
  await printPairing(sync, flags, counts);
}

export async function runJoin(words: readonly string[], flags: SyncFlags): Promise<void> {
  const [sync, input, text] = [openSync(), openInput(), terminalSyncText(t)];
  const asks = input.isTerminal && !flags.json;
  try {
    const typed = words.join(" ") || (await (asks ? input.ask(`${text.ask()} `) : input.line()));
    const joining = await sync.preview(typed ?? "", (linked) => serverFor(flags, linked));
    if (flags.json) warn(describeJoining(t, joining));
    else print(...prose(describeJoining(t, joining)));
    const { here, leavesAnother } = joining;
    if (asks && !flags.yes && (here.games + here.others > 0 || leavesAnother)) {
      const answer = await input.ask(`${text.confirm()} `);
      if (answer !== "" && !YES.test(answer ?? "")) return print(text.notJoined());
    }
    printCounts(sync, await sync.join(joining), flags);
  } finally {
    input.close();
  }
}

export async function runSync(flags: SyncFlags): Promise<void> {
  const sync = await openPaired(flags);
  if (!flags.background) return printCounts(sync, await sync.syncNow(), flags);
  // A failure is kept for the status line, and may have come after something was stored.
  await syncWhileWanted(() =>
    sync.syncNow().then(
      ({ received }) => received > 0,
      () => true,
    ),
  );
}

export async function runStatus(flags: SyncFlags): Promise<void> {
  const sync = await openPaired(flags);
  const { status } = sync;
  const message = statusLine(sync);
  if (!flags.json) return print(...prose(message));
  if (status.kind === "off")
    return printJson({ paired: false, ended: status.ended ?? null, message });
  const { server, syncedAt = null, failure, skipped, later } = status;
  printJson({
    paired: true,
    server,
    syncedAt,
    failure: failure?.code ?? null,
    skipped,
    later,
    message,
  });
}

export async function runOff(flags: SyncFlags): Promise<void> {
  const sync = openSync();
  const { kind } = await sync.load();
  await sync.off();
  if (flags.json) printJson({ paired: false });
  else print(...prose(kind === "on" ? syncText(t).turnedOff() : statusLine(sync)));
}

export async function runErase(flags: SyncFlags): Promise<void> {
  await (await openPaired(flags)).erase();
  if (flags.json) printJson({ paired: false, erased: true });
  else print(...prose(syncText(t).erased()));
}
